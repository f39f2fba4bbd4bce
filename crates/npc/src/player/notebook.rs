//! What an NPC remembers besides its beliefs: who is in play, who said what, and its own story.

use duskwright_engine::{Ground, MAX_SEATS, SeatId, SeatSet, Speech};

use super::cards::CardTalk;
use crate::fact::{Key, Secrets};
use crate::playbook::{Cast, Kinds, Tell};

/// What is known of one seat, over the whole game.
#[derive(Clone, Debug)]
pub(super) struct Page {
    /// A kind.
    pub claim: Option<usize>,
    /// The seats that this one has reported as hostile, and as friendly.
    pub exposed: SeatSet,
    pub cleared: SeatSet,
    /// Who has reported this one as hostile.
    pub exposers: SeatSet,
    /// Whom it has accused, or picked to harm in the open.
    pub opposed: SeatSet,
    /// Whom it has inspected in the open.
    pub examined: SeatSet,
    /// How much more often it voted on a group as one who knew the sides would, than otherwise.
    pub insight: i16,
    /// The strongest evidence against the seat, and for it.
    pub against: (i16, Ground),
    pub favour: (i16, Ground),
    pub now: Stand,
}

/// Of this phase alone.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Stand {
    pub accusers: SeatSet,
    pub defenders: SeatSet,
    /// Whom it last accused or announced, and whom it votes for in the open voting.
    pub aim: Option<SeatId>,
    pub vote: Option<SeatId>,
    /// How many are against it by their [`Self::target`], and how many vote for it.
    pub heat: u8,
    pub votes: u8,
}

impl Stand {
    #[inline]
    pub fn target(&self) -> Option<SeatId> {
        self.vote.or(self.aim)
    }
}

impl Default for Page {
    fn default() -> Self {
        let (none, hunch) = (SeatSet::NONE, (0, Ground::Hunch));
        Self {
            claim: None,
            exposed: none,
            cleared: none,
            exposers: none,
            opposed: none,
            examined: none,
            insight: 0,
            against: hunch,
            favour: hunch,
            now: Stand::default(),
        }
    }
}

/// Someone's word that a position was dealt a kind.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sighting {
    pub by: SeatId,
    pub seat: SeatId,
    pub kind: usize,
}

/// An inspection whose answer must be read from signs.
#[derive(Clone, Debug)]
pub(super) struct Reading {
    pub seat: SeatId,
    pub tell: Tell,
    pub signs: Vec<Key>,
}

/// The seats that have a question to answer, or that wait for this NPC's answer.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Questions {
    pub character: SeatSet,
    pub suspect: SeatSet,
}

/// Of this phase alone.
#[derive(Clone, Debug, Default)]
pub(super) struct Round {
    pub has_talk: bool,
    pub has_voted: bool,
    pub has_accusations: bool,
    pub has_questions: bool,
    /// Who has been voted for or spoken against.
    pub targets: SeatSet,
    pub said: i64,
    pub announced: SeatSet,
    /// Whom it has accused, and whom it has openly picked for a place of trust.
    pub accused: SeatSet,
    pub proposed: SeatSet,
    pub was_asked: SeatSet,
    /// Who has been asked in the open, and who has asked this NPC in private.
    pub asked: Questions,
    pub askers: Questions,
    /// Who has yet to answer, and how many more things may be said before that counts against them.
    pub awaited: Vec<(SeatId, u8)>,
    pub used: Vec<Key>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Notebook {
    /// By seat.
    pages: Vec<Page>,
    /// For a personality that asks about `nobody`.
    nobody: Page,
    pub living: SeatSet,
    pub living_count: i64,
    /// The kind that it was dealt; `None` before its first look.
    pub role: Option<usize>,
    /// Until it is told, it passes for one of the majority.
    pub knows_role: bool,
    /// The kind that it takes itself for, if that has changed.
    pub guise: Option<usize>,
    /// It has been put on a side that nobody was dealt.
    pub is_outsider: bool,
    /// Those whose fate is its own.
    pub partners: SeatSet,
    /// Seats to look at again.
    pub unseen: SeatSet,
    /// Seats that it inspected, those of them about which it learned something, and those that signs made it
    /// take for hostile.
    pub inspected: SeatSet,
    pub findings: SeatSet,
    pub read_as_hostile: SeatSet,
    pub reading: Option<Reading>,
    /// Whom it last picked to harm in secret.
    pub struck: SeatSet,
    /// Whom it has accused in earlier phases, since the last open vote to harm.
    pub grievances: SeatSet,
    /// How often it has made each choice since a seat last left or entered play.
    pub choices: Vec<(Key, i64)>,
    pub has_told_swap: bool,
    /// What it has said in private, and to whom. Its opinions are kept for one phase.
    pub whispers: Vec<(SeatId, Speech)>,

    /// Who has ever spoken, has claimed a character, was reported as friendly, and has left a question unanswered.
    pub speakers: SeatSet,
    pub claimants: SeatSet,
    pub vouched_for: SeatSet,
    pub dodgers: SeatSet,
    pub sightings: Vec<Sighting>,
    /// The kinds that more seats claim than can have them.
    pub contested: Kinds,

    /// Deaths that no notice has accounted for yet, with their phase.
    pub deaths: Vec<(SeatId, Key)>,
    pub mentioned: SeatSet,
    pub has_new_deaths: bool,
    pub secrets: Secrets,
    pub cards: CardTalk,
    pub phase: Key,
    /// How many phases have had talk in them.
    pub talks: i64,
    pub round: Round,
    /// Whether anyone has a vote standing, whether the open voting harms, and whether only a minority has a say in it.
    pub has_votes: bool,
    pub is_vote_harmful: bool,
    pub is_hushed: bool,

    heard: u32,
    thoughts: u32,
}

impl Notebook {
    pub fn new(cast: &Cast) -> Self {
        Self {
            pages: vec![Page::default(); cast.positions],
            living: SeatSet::below(cast.players),
            living_count: cast.players as i64,
            has_new_deaths: true,
            ..Self::default()
        }
    }

    #[inline(always)]
    pub fn page(&self, seat: SeatId) -> &Page {
        self.pages.get(usize::from(seat)).unwrap_or(&self.nobody)
    }

    #[inline(always)]
    pub fn page_mut(&mut self, seat: SeatId) -> &mut Page {
        let at = usize::from(seat);
        if at < self.pages.len() { &mut self.pages[at] } else { self.new_page(at) }
    }

    #[cold]
    fn new_page(&mut self, at: usize) -> &mut Page {
        let at = at.min(MAX_SEATS - 1);
        self.pages.resize(self.pages.len().max(at + 1), Page::default());
        &mut self.pages[at]
    }

    pub fn set_living(&mut self, seat: SeatId, is_living: bool) {
        self.living.set(seat, is_living);
        self.living_count = self.living.len() as i64;
        self.take_aim(seat, None);
        self.choices.clear();
    }

    pub fn count_choice(&mut self, topic: Key) {
        self.round.used.push(topic);
        match self.choices.iter_mut().find(|choice| choice.0 == topic) {
            Some(choice) => choice.1 += 1,
            None => self.choices.push((topic, 1)),
        }
    }

    /// A vote to harm a seat stands in for the voter's aim, and any other only counts as a vote.
    #[inline]
    pub fn take_vote(&mut self, by: SeatId, vote: Option<SeatId>) {
        let stand = &mut self.page_mut(by).now;
        let (before, aim) = (std::mem::replace(&mut stand.vote, vote), stand.aim);
        self.has_votes = true;
        self.round.targets |= SeatSet::maybe(vote);
        self.shift(before, vote, |stand| &mut stand.votes);
        if self.is_vote_harmful {
            self.shift(before.or(aim), vote.or(aim), |stand| &mut stand.heat);
        }
    }

    #[inline]
    pub fn take_aim(&mut self, by: SeatId, aim: Option<SeatId>) {
        let stand = &mut self.page_mut(by).now;
        let (before, vote) = (std::mem::replace(&mut stand.aim, aim), stand.vote);
        self.round.targets |= SeatSet::maybe(aim);
        if vote.is_none() || !self.is_vote_harmful {
            self.shift(before, aim, |stand| &mut stand.heat);
        }
    }

    #[inline(always)]
    fn shift(&mut self, from: Option<SeatId>, to: Option<SeatId>, count: fn(&mut Stand) -> &mut u8) {
        from.into_iter().for_each(|seat| *count(&mut self.page_mut(seat).now) -= 1);
        to.into_iter().for_each(|seat| *count(&mut self.page_mut(seat).now) += 1);
    }

    pub fn clear_votes(&mut self) {
        if std::mem::take(&mut self.has_votes) {
            self.pages
                .iter_mut()
                .for_each(|page| (page.now.vote, page.now.votes, page.now.heat) = (None, 0, 0));
            for by in 0..self.pages.len() {
                self.shift(None, self.pages[by].now.aim, |stand| &mut stand.heat);
            }
        }
    }

    /// The seats whose page `holds`.
    #[inline]
    pub fn who(&self, holds: impl Fn(&Page) -> bool) -> SeatSet {
        (0_u8..).zip(&self.pages).filter(|(_, page)| holds(page)).map(|(seat, _)| seat).collect()
    }

    pub fn claimants_of(&self, kind: usize) -> SeatSet {
        self.claimants.iter().filter(|&seat| self.page(seat).claim == Some(kind)).collect()
    }

    pub fn begin_phase(&mut self, phase: Key) {
        if self.round.has_talk || self.has_votes {
            self.pages.iter_mut().for_each(|page| page.now = Stand::default());
        }
        self.grievances =
            if self.round.has_voted { SeatSet::NONE } else { self.grievances | self.round.accused };
        let mut used = std::mem::take(&mut self.round.used);
        used.clear();
        (self.phase, self.round) = (phase, Round { used, ..Round::default() });
        (self.has_votes, self.is_hushed) = (false, false);
        self.whispers.retain(|(_, speech)| {
            matches!(
                speech,
                Speech::Claim { .. }
                    | Speech::Report { .. }
                    | Speech::Learned { .. }
                    | Speech::Swapped { .. }
            )
        });
    }

    pub fn whispered_to(&self, listener: Option<SeatId>) -> impl Iterator<Item = &Speech> {
        self.whispers.iter().filter(move |whisper| Some(whisper.0) == listener).map(|whisper| &whisper.1)
    }

    #[inline]
    pub fn count_fact(&mut self) {
        (self.heard, self.thoughts) = (self.heard.wrapping_add(1), 0);
    }

    /// A number for each thought that is the same whenever the same was heard and thought before it.
    pub fn next_draw(&mut self) -> u64 {
        self.thoughts += 1;
        u64::from(self.heard.wrapping_shl(10).wrapping_add(self.thoughts))
    }

    /// Lets asking for the same deed twice give the same deed.
    pub fn begin_thinking(&mut self, occasion: u32) {
        self.thoughts = 256 * (occasion + 1);
    }
}
