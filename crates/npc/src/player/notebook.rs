//! What an NPC remembers besides its beliefs: who is in play, who said what, and its own story.

use duskwright_engine::{Ground, MAX_SEATS, SeatId, SeatSet};

use crate::fact::{Key, Secrets};
use crate::playbook::Cast;

#[derive(Clone, Debug)]
pub(super) struct Page {
    /// A kind.
    pub claim: Option<usize>,
    /// The seats that this one has reported as hostile, and as friendly.
    pub exposed: SeatSet,
    pub cleared: SeatSet,
    /// Whom it has picked to harm in the open, and whom it has accused, in the whole game.
    pub harmed: SeatSet,
    pub accused: SeatSet,
    /// The strongest evidence against the seat, and for it.
    pub against: (i16, Ground),
    pub favour: (i16, Ground),

    /// The rest is of this phase alone.
    pub accusers: SeatSet,
    pub defenders: SeatSet,
    /// Whose vote, or else whose aim, is this seat.
    pub opponents: SeatSet,
    /// Whom it last accused or announced, and whom it votes for in the open voting.
    pub aim: Option<SeatId>,
    pub vote: Option<SeatId>,
}

impl Default for Page {
    fn default() -> Self {
        let (none, hunch) = (SeatSet::NONE, (0, Ground::Hunch));
        Self {
            claim: None,
            exposed: none,
            cleared: none,
            harmed: none,
            accused: none,
            against: hunch,
            favour: hunch,
            accusers: none,
            defenders: none,
            opponents: none,
            aim: None,
            vote: None,
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Notebook {
    /// By seat.
    pages: Vec<Page>,
    /// For a personality that asks about `nobody`.
    nobody: Page,
    pub living: SeatSet,
    /// The kind that it was dealt; `None` before its first look.
    pub role: Option<usize>,
    /// It has been put on a side that nobody was dealt.
    pub is_outsider: bool,
    /// Those whose fate is its own.
    pub partners: SeatSet,
    /// Seats to look at again.
    pub unseen: SeatSet,
    /// Seats that it inspected, and those of them about which it learned something.
    pub inspected: SeatSet,
    pub findings: SeatSet,
    pub has_told_swap: bool,
    /// Deaths that no notice has accounted for yet, with their phase.
    pub deaths: Vec<(SeatId, Key)>,
    pub mentioned: SeatSet,
    pub has_new_deaths: bool,
    pub secrets: Secrets,
    pub phase: Key,
    /// How many phases have had talk in them.
    pub talks: i64,

    /// These are of this phase alone.
    pub has_talk: bool,
    pub has_voted: bool,
    pub said: i64,
    pub announced: SeatSet,
    pub asked_character: SeatSet,
    pub asked_suspect: SeatSet,
    pub was_asked: SeatSet,
    pub used: Vec<Key>,

    heard: u32,
    thoughts: u32,
}

impl Notebook {
    pub fn new(cast: &Cast) -> Self {
        let none = SeatSet::NONE;
        Self {
            pages: vec![Page::default(); cast.positions],
            nobody: Page::default(),
            living: SeatSet::below(cast.players),
            role: None,
            is_outsider: false,
            partners: none,
            unseen: SeatSet::below(cast.positions),
            inspected: none,
            findings: none,
            has_told_swap: false,
            deaths: Vec::new(),
            mentioned: none,
            has_new_deaths: true,
            secrets: Secrets::default(),
            phase: Key::NONE,
            talks: 0,
            has_talk: false,
            has_voted: false,
            said: 0,
            announced: none,
            asked_character: none,
            asked_suspect: none,
            was_asked: none,
            used: Vec::new(),
            heard: 0,
            thoughts: 0,
        }
    }

    #[inline]
    pub fn page(&mut self, seat: SeatId) -> &mut Page {
        let at = usize::from(seat);
        if at < self.pages.len() { &mut self.pages[at] } else { self.new_page(at) }
    }

    #[cold]
    fn new_page(&mut self, at: usize) -> &mut Page {
        if at >= MAX_SEATS {
            return &mut self.nobody;
        }
        self.pages.resize(at + 1, Page::default());
        &mut self.pages[at]
    }

    /// Changes a seat's vote or aim, and keeps the others' `opponents` in step.
    #[inline]
    pub fn take_stand(&mut self, by: SeatId, change: impl FnOnce(&mut Page)) {
        let page = self.page(by);
        let before = page.vote.or(page.aim);
        change(page);
        let after = page.vote.or(page.aim);
        before.into_iter().for_each(|seat| self.page(seat).opponents.set(by, false));
        after.into_iter().for_each(|seat| self.page(seat).opponents.set(by, true));
    }

    /// The seats whose page `holds`.
    #[inline]
    pub fn who(&self, holds: impl Fn(&Page) -> bool) -> SeatSet {
        let mut seats = SeatSet::NONE;
        for (seat, page) in self.pages.iter().enumerate() {
            if holds(page) {
                seats |= SeatSet::only(seat as SeatId);
            }
        }
        seats
    }

    pub fn begin_phase(&mut self, phase: Key) {
        for page in &mut self.pages {
            (page.accusers, page.defenders, page.opponents) = (SeatSet::NONE, SeatSet::NONE, SeatSet::NONE);
            (page.aim, page.vote) = (None, None);
        }
        (self.announced, self.asked_character, self.asked_suspect) =
            (SeatSet::NONE, SeatSet::NONE, SeatSet::NONE);
        (self.phase, self.has_talk, self.has_voted, self.said) = (phase, false, false, 0);
        self.was_asked = SeatSet::NONE;
        self.used.clear();
    }

    pub fn clear_votes(&mut self) {
        for voter in self.who(|page| page.vote.is_some()).iter() {
            self.take_stand(voter, |page| page.vote = None);
        }
    }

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
