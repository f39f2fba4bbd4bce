//! Who sees which character, and which characters the table can tell at a glance.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use duskwright_engine::{Runner, SeatId, Setup, Sight, Viewer};
use duskwright_lang::NodeKind;
use duskwright_lang::reference::Hook;

use crate::edition::Edition;
use crate::lead::Sign;
use crate::lineup::count_of;
use crate::{FindingKind, Seen, SightGrid};

pub(super) struct Looks<'a> {
    pub edition: &'a Edition<'a>,
    pub setup: &'a Setup,
    /// How most seats look to most others at the start.
    usual: Option<u32>,
}

impl<'a> Looks<'a> {
    pub fn new(edition: &'a Edition, setup: &'a Setup, runner: &mut Runner) -> Self {
        let mut looks = Self { edition, setup, usual: None };
        let mut counts: BTreeMap<Option<u32>, usize> = BTreeMap::new();
        for seat in looks.seats() {
            for viewer in looks.others(seat) {
                *counts.entry(runner.desk(viewer).sees(seat).map(|seen| seen.0)).or_default() += 1;
            }
        }
        looks.usual =
            counts.into_iter().max_by_key(|&(look, count)| (count, Reverse(look))).and_then(|it| it.0);
        looks
    }

    fn seats(&self) -> impl Iterator<Item = SeatId> + Clone + use<> {
        (0..self.setup.seats.len()).map(|seat| seat as SeatId)
    }

    pub fn others(&self, seat: SeatId) -> impl Iterator<Item = SeatId> + Clone + use<> {
        self.seats().filter(move |&other| other != seat)
    }

    pub fn name(&self, character: u32) -> &'a str {
        &self.edition.program.characters[character as usize].name
    }

    /// Whether most of the table has yet to learn anything about the living player in this seat.
    pub fn is_secret(&self, runner: &mut Runner, seat: SeatId) -> bool {
        let is_blind = |&viewer: &SeatId| {
            let seen = runner.desk(viewer).sees(seat);
            seen.is_none_or(|(look, sight)| sight == Sight::Appearance && Some(look) == self.usual)
        };
        let blind = self.others(seat).filter(is_blind).count();
        runner.living().contains(seat) && 2 * blind >= self.setup.seats.len()
    }

    /// How the seat looks, if its `view` makes it stand out to most others, the plainest of them included.
    /// That one comes with it. What the rules show on purpose does not count.
    fn giveaway(&self, runner: &mut Runner, seat: SeatId) -> Option<(u32, SeatId)> {
        let dealt = |seat: SeatId| &self.setup.seats[usize::from(seat)];
        let strangers = self.others(seat).filter(|&other| dealt(other) != dealt(seat));
        let plainest =
            strangers.max_by_key(|&other| (count_of(&self.setup.seats, dealt(other)), dealt(other)))?;
        let mut odd_look = |viewer| match runner.desk(viewer).sees(seat) {
            Some((look, Sight::Appearance)) if Some(look) != self.usual => Some(look),
            _ => None,
        };
        let look = odd_look(plainest)?;
        (2 * self.others(seat).filter_map(odd_look).count() >= self.setup.seats.len())
            .then_some((look, plainest))
    }

    pub fn leaks(&self, runner: &mut Runner) -> Vec<Sign> {
        let mut odd: BTreeMap<(u32, u32), SeatId> = BTreeMap::new();
        for seat in runner.living().iter().filter(|&seat| usize::from(seat) < self.setup.seats.len()) {
            odd.extend(
                self.giveaway(runner, seat).map(|(look, witness)| ((runner.character(seat), look), witness)),
            );
        }
        let sign = |(&(character, look), &witness): (&(u32, u32), &SeatId)| {
            // Where several wear the same mask, the fault is that the crowd wears none.
            let shares_mask = odd.keys().filter(|other| other.1 == look && other.0 != look).count() > 1;
            let bare = self.usual.filter(|&usual| self.seats().any(|seat| runner.character(seat) == usual));
            let (character, look) = bare.filter(|_| shares_mask).map_or((character, look), |it| (it, it));
            let (name, hooks) =
                (self.name(character), &self.edition.program.characters[character as usize].hooks);
            let text = if character == look {
                format!("Most of the table can see who is `{name}`.")
            } else {
                format!(
                    "Most of the table can tell who is `{name}`, who alone looks like `{}`.",
                    self.name(look)
                )
            };
            let place = self.edition.place_of_hook(NodeKind::Character, name, hooks, Hook::CharacterView);
            Sign::new(FindingKind::Secret, "Visible character", place, text).about(name).seen_by(Some(witness)).help(
                "Its `view` should give what the other characters' does. To show it on purpose, use `set_visible`.",
            )
        };
        odd.iter().map(sign).collect()
    }

    pub fn grid(&self, runner: &mut Runner) -> SightGrid {
        let characters = self.edition.counted(&self.setup.seats);
        let holders = |name: &'_ String| {
            let name = name.clone();
            self.seats().filter(move |&seat| self.setup.seats[usize::from(seat)] == name)
        };
        let usual = self.usual.map(|usual| self.name(usual));
        let mut rows = Vec::new();
        for viewer in characters.iter().filter_map(|(name, _)| holders(name).next()) {
            let view = runner.view(Viewer::Seat(viewer)).0;
            let seen = |(name, _): &(String, usize)| {
                let seat = holders(name).find(|&seat| seat != viewer)?;
                let seen = view.seats.iter().find(|seen| seen.id == seat)?;
                let stands_out = seen.character.as_deref() != usual;
                Some(Seen {
                    character: seen.character.clone(),
                    labels: seen.labels.iter().map(|label| label.name.clone()).collect(),
                    stands_out,
                    is_leak: stands_out && self.giveaway(runner, seat).is_some(),
                })
            };
            rows.push(characters.iter().map(seen).collect());
        }
        SightGrid { version: 0, players: self.setup.seats.len(), characters, rows }
    }
}
