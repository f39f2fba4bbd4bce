//! The compiled personalities, and the numbers in them that the listening code reads.

use std::sync::Arc;

use duskwright_engine::Rng;
use duskwright_templates::vocabulary::seat::SeatOccasion;
use duskwright_templates::{Library, Mind, Template};

use crate::fact::Key;

/// It gives its numbers to a personality that does not derive from it.
const BASE: &str = "WeighsEvidence";
pub(super) const EVIDENCE_FAMILY: &str = "evidence.";
/// No single piece of talk or conduct may outweigh proof.
const HEAVIEST: i64 = 100;

/// The properties of [`BASE`], which says what each means.
#[derive(Clone, Copy)]
pub(super) enum Weight {
    Credulity,
    Lie,
    HarmingAnAlly,
    JoiningALandslide,
    ExposingAnAlly,
    AccusingAnAlly,
    DefendingAnAlly,
    TrustingAnAlly,
    DaringAClaim,
    Confessing,
    ChangingOnesStory,
    Straying,
    Dodging,
    Backing,
    CondemningAnAlly,
    DyingUnseen,
    Testimony,
}

const WEIGHTS: [&str; Weight::Testimony as usize + 1] = [
    "credulity",
    "evidence.lie",
    "evidence.harming_an_ally",
    "evidence.joining_a_landslide",
    "evidence.exposing_an_ally",
    "evidence.accusing_an_ally",
    "evidence.defending_an_ally",
    "evidence.trusting_an_ally",
    "evidence.daring_a_claim",
    "evidence.confessing",
    "evidence.changing_ones_story",
    "evidence.straying",
    "evidence.dodging",
    "evidence.backing",
    "evidence.condemning_an_ally",
    "evidence.dying_unseen",
    "evidence.testimony",
];

/// Compiled `personality` templates.
#[derive(Clone)]
pub struct Personalities {
    pub(super) library: Arc<Library>,
    /// The value of each name that the templates spell out.
    pub(super) names: Arc<[i64]>,
    /// The slot of each [`Weight`].
    weights: [Option<u16>; WEIGHTS.len()],
    base: Option<usize>,
    dealt: Arc<[usize]>,
}

impl Personalities {
    pub fn new(library: Arc<Library>) -> Self {
        let names = library.names().iter().map(|name| Key::of(&name.text).word()).collect();
        let weights = WEIGHTS.map(|name| library.slot(name).map(|slot| slot as u16));
        let talks = |it: &Template| {
            it.decisions.iter().any(|decision| decision.occasion == SeatOccasion::Talk as usize)
        };
        let templates = library.templates().iter().enumerate();
        let dealt = templates.filter(|(_, it)| !it.is_abstract && talks(it)).map(|(at, _)| at).collect();
        Self { weights, dealt, base: library.find(BASE), names, library }
    }

    pub fn library(&self) -> &Library {
        &self.library
    }

    /// The number of one that can be seated.
    pub fn find(&self, name: &str) -> Option<usize> {
        self.library.find(name).filter(|&found| !self.library.templates()[found].is_abstract)
    }

    /// Those that are dealt when nobody picks: all but the abstract ones and those that never talk.
    pub fn dealt(&self) -> Vec<usize> {
        self.dealt.to_vec()
    }

    pub(super) fn roll(&self, personality: usize, rng: &mut Rng) -> Mind {
        let template = &self.library.templates()[personality];
        let mut mind = Mind::roll(&self.library, personality, |bound| rng.below(bound));
        if let Some(base) = self.base.filter(|&base| !template.is(base)) {
            let usual = Mind::roll(&self.library, base, |bound| rng.below(bound));
            let is_missing = |slot: &usize| template.initial.iter().all(|initial| initial.slot != *slot);
            for slot in self.weights.into_iter().flatten().map(usize::from).filter(is_missing) {
                mind.values[slot] = usual.values[slot];
            }
        }
        mind
    }

    #[inline]
    pub(super) fn weight(&self, mind: &Mind, weight: Weight) -> i16 {
        self.weights[weight as usize]
            .map_or(0, |slot| mind.values[usize::from(slot)].clamp(-HEAVIEST, HEAVIEST) as i16)
    }
}
