//! Everything that a game consists of between two hooks. Nodes are their numbers in the program.

use std::collections::BTreeMap;

use duskwright_lang::Program;
use duskwright_lang::ir::{Host, Site, Word};

use crate::attendance::Attendance;
use crate::seat_set::SeatSet;
use crate::{Outcome, RevealRules, SeatId};

/// The word for something in the running game.
#[inline]
pub(crate) fn instance(node: u32, serial: u32) -> Word {
    Word::from(node) << 32 | Word::from(serial)
}

#[inline]
pub(crate) fn node_of(instance: Word) -> usize {
    (instance >> 32) as usize
}

/// The word for a pile or a counter.
#[inline]
pub(crate) fn store(node: u32, owner: Option<SeatId>) -> Word {
    owner.map_or(0, |seat| Word::from(seat) + 1) << 32 | Word::from(node)
}

pub(crate) fn node_and_owner(store: Word) -> (usize, Option<SeatId>) {
    (store as u32 as usize, ((store >> 32) as u32).checked_sub(1).map(|seat| seat as SeatId))
}

/// A value that outlives the hook that made it. A Maybe is a list of none or one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Stored {
    Word(Word),
    List(Vec<Stored>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Seat {
    pub character: u32,
    pub dealt: u32,
    pub believed: u32,
    /// Set where they do not follow the character.
    pub alignment: Option<u32>,
    pub believed_alignment: Option<u32>,
    /// Who was granted sight of the true character.
    pub granted: SeatSet,
}

impl Seat {
    pub fn true_alignment(&self, program: &Program) -> Option<u32> {
        self.alignment.or_else(|| program.side_of(self.character))
    }

    pub fn own_alignment(&self, program: &Program) -> Option<u32> {
        self.believed_alignment.or_else(|| program.side_of(self.believed))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Label {
    pub id: Word,
    pub kind: Host,
    pub host: Word,
    pub fields: Vec<Stored>,
    pub granted: SeatSet,
    /// A removed label stays until the running hooks are done, which may still read its fields.
    pub present: bool,
}

impl Label {
    #[inline]
    pub fn is_on(&self, kind: Host, host: Word) -> bool {
        self.host == host && self.kind == kind && self.present
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Stage {
    /// Its options and `create` are being worked out.
    #[default]
    Opening,
    Open,
    /// Its result hook runs.
    Counting,
    /// Kept until the running hooks are done, like a removed label.
    Closed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Vote {
    /// `None` is the game master.
    pub voter: Option<SeatId>,
    /// The first position that the option has on the ballot.
    pub option: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Voting {
    pub id: Word,
    pub target: Option<SeatId>,
    pub stage: Stage,
    pub fields: Vec<Stored>,
    pub options: Vec<Word>,
    pub votes: Vec<Vote>,
    /// From `with eligible` and `with viewer`.
    pub eligible: Option<SeatSet>,
    pub viewers: Option<SeatSet>,
    pub order: Option<Vec<SeatId>>,
    /// The fewest and the most, for `multi_each`.
    pub picks: (u32, u32),
    pub spawned_at: Site,
}

impl Voting {
    /// `$this` and `$target`, with which most of its hooks begin.
    #[inline]
    pub fn arguments(&self) -> [Word; 2] {
        [self.id, self.target.unwrap_or(0).into()]
    }

    pub fn voted(&self) -> SeatSet {
        self.votes.iter().filter_map(|vote| vote.voter).collect()
    }

    #[inline]
    pub fn position_of(&self, option: Word) -> Option<u32> {
        self.options.iter().position(|&other| other == option).map(|at| at as u32)
    }

    /// Where the option at this position first stands.
    #[inline]
    pub fn first_like(&self, at: usize) -> u32 {
        self.position_of(self.options[at]).unwrap_or(at as u32)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sequence {
    pub id: Word,
    pub next_step: usize,
    pub subject: Subject,
    pub spawned_at: Site,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Subject {
    Seat(SeatId),
    Event(Word),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Record {
    pub notice: u32,
    pub fields: Vec<Stored>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct PhaseVisits {
    pub count: u32,
    /// The length of the history at the latest one.
    pub history_start: usize,
}

/// How far the game has come.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Progress {
    pub phase: Option<u32>,
    pub scene: Option<u32>,
    /// A position among the phase's scenes.
    pub next_scene: usize,
    /// Who has been told the scene's name.
    pub scene_known: SeatSet,
    /// The game's serial when the scene began.
    pub scene_serial: u32,
    /// Since the game last waited for someone.
    pub idle_scenes: u32,
    pub idle_steps: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Won(u32, SeatSet),
    LastStanding(SeatSet),
    Declared(SeatSet),
    Aborted(String),
}

impl Ending {
    pub fn outcome(&self, program: &Program) -> Outcome {
        match self {
            Self::Won(win, winners) => {
                Outcome::Won { win: program.wins[*win as usize].name.clone(), winners: winners.to_vec() }
            }
            Self::LastStanding(winners) => Outcome::LastStanding { winners: winners.to_vec() },
            Self::Declared(winners) => Outcome::Declared { winners: winners.to_vec() },
            Self::Aborted(reason) => Outcome::Aborted { reason: reason.clone() },
        }
    }
}

/// What is chosen before a game, apart from the deal.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Terms {
    pub mode: u32,
    pub rules: RevealRules,
    pub settings: Vec<Word>,
    /// The texts that players gave and the rules do not have, numbered after the program's.
    pub texts: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct State {
    pub terms: Terms,
    pub seed: u64,
    /// How often each of the program's streams was drawn from.
    pub draws: Vec<u32>,
    pub serial: u32,

    /// By id, with the slots and the seats that left.
    pub seats: Vec<Seat>,
    pub order: Vec<SeatId>,
    /// Whether `order` differs from the order of the ids.
    pub reordered: bool,
    pub seated: SeatSet,
    pub enabled: SeatSet,
    pub slots: SeatSet,
    /// The seats of each character, each team and each label.
    pub of_character: Vec<SeatSet>,
    pub of_team: Vec<SeatSet>,
    pub of_label: Vec<SeatSet>,
    /// What `show` showed, by viewer and seat.
    pub snapshots: BTreeMap<(SeatId, SeatId), u32>,

    /// All oldest first.
    pub labels: Vec<Label>,
    pub votings: Vec<Voting>,
    pub sequences: Vec<Sequence>,
    pub events: Vec<(Word, Site)>,
    pub history: Vec<Record>,
    /// Top first.
    pub piles: BTreeMap<Word, Vec<Word>>,
    pub counters: BTreeMap<Word, i64>,

    pub progress: Progress,
    pub visits: Vec<PhaseVisits>,
    /// The phases entered since a scene last ran.
    pub empty_phases: Vec<u32>,
    pub scene_enabled: Vec<bool>,
    pub attendance: Attendance,
    pub ending: Option<Ending>,
}

fn refill<T: Clone + Default>(items: &mut Vec<T>, length: usize) {
    items.clear();
    items.resize(length, T::default());
}

impl State {
    pub fn new(program: &Program, terms: Terms, seed: u64) -> Self {
        let mut state = Self { terms, ..Self::default() };
        state.reset(program, seed);
        state
    }

    /// Clears the table for another game on the same terms, and keeps the memory.
    pub fn reset(&mut self, program: &Program, seed: u64) {
        (self.seed, self.serial, self.reordered) = (seed, 0, false);
        (self.seated, self.enabled, self.slots) = (SeatSet::NONE, SeatSet::NONE, SeatSet::NONE);
        (self.progress, self.ending) = (Progress::default(), None);
        self.attendance = Attendance::default();
        refill(&mut self.draws, program.streams.len());
        refill(&mut self.of_character, program.characters.len());
        refill(&mut self.of_team, program.teams.len());
        refill(&mut self.of_label, program.labels.len());
        refill(&mut self.visits, program.phases.len());
        self.seats.clear();
        self.order.clear();
        self.snapshots.clear();
        self.labels.clear();
        self.votings.clear();
        self.sequences.clear();
        self.events.clear();
        self.history.clear();
        self.piles.values_mut().for_each(Vec::clear);
        self.counters.values_mut().for_each(|value| *value = 0);
        self.empty_phases.clear();
        self.scene_enabled.clear();
    }

    #[inline]
    pub fn new_instance(&mut self, node: u32) -> Word {
        self.serial = self.serial.wrapping_add(1);
        instance(node, self.serial)
    }

    /// Makes a seat that is neither seated nor a slot yet.
    pub fn add_seat(&mut self, program: &Program, character: u32) -> SeatId {
        self.seats.push(Seat {
            character,
            dealt: character,
            believed: character,
            alignment: None,
            believed_alignment: None,
            granted: SeatSet::NONE,
        });
        let seat = (self.seats.len() - 1) as SeatId;
        self.index_seat(program, seat, true);
        seat
    }

    /// The one way to change a character or an alignment, which keeps the sets of them right.
    pub fn recast(&mut self, program: &Program, seat: SeatId, change: impl FnOnce(&mut Seat)) {
        self.index_seat(program, seat, false);
        change(&mut self.seats[usize::from(seat)]);
        self.index_seat(program, seat, true);
    }

    fn index_seat(&mut self, program: &Program, id: SeatId, present: bool) {
        let seat = &self.seats[usize::from(id)];
        self.of_character[seat.character as usize].set(id, present);
        let declared = program.characters[seat.character as usize].team;
        let subteam = declared.filter(|&team| program.teams[team as usize].side.is_some());
        for team in [seat.true_alignment(program), subteam].into_iter().flatten() {
            self.of_team[team as usize].set(id, present);
        }
    }

    #[inline]
    pub fn seat(&self, seat: impl Into<Word>) -> &Seat {
        &self.seats[seat.into() as usize]
    }

    /// Takes the first in seat order out of `rest`. Those without a place at the table come last.
    #[inline]
    pub fn pop_in_order(&self, rest: &mut SeatSet) -> Option<SeatId> {
        if self.reordered
            && let Some(&seat) = self.order.iter().find(|&&seat| rest.contains(seat))
        {
            rest.set(seat, false);
            return Some(seat);
        }
        rest.pop_lowest()
    }

    pub fn in_order(&self, mut seats: SeatSet) -> impl Iterator<Item = SeatId> {
        std::iter::from_fn(move || self.pop_in_order(&mut seats))
    }

    /// Puts a seat at this place in the order, or at the end.
    pub fn place(&mut self, seat: SeatId, position: usize) {
        self.order.retain(|&other| other != seat);
        self.order.insert(position.min(self.order.len()), seat);
        self.reordered = !self.order.is_sorted();
    }

    fn label_position(&self, id: Word) -> usize {
        self.labels.partition_point(|label| (label.id as u32) < id as u32)
    }

    /// Ids of labels and votings live only in running hooks, so what they name is always still there.
    pub fn label(&self, id: Word) -> &Label {
        &self.labels[self.label_position(id)]
    }

    pub fn label_mut(&mut self, id: Word) -> &mut Label {
        let at = self.label_position(id);
        &mut self.labels[at]
    }

    #[inline]
    pub fn voting_position(&self, id: Word) -> usize {
        self.votings.iter().take_while(|voting| voting.id != id).count()
    }

    #[inline]
    pub fn voting(&self, id: Word) -> &Voting {
        &self.votings[self.voting_position(id)]
    }

    #[inline]
    pub fn voting_mut(&mut self, id: Word) -> &mut Voting {
        let at = self.voting_position(id);
        &mut self.votings[at]
    }

    #[inline]
    pub fn open_votings(&self) -> impl Iterator<Item = &Voting> {
        self.votings.iter().filter(|voting| voting.stage == Stage::Open)
    }

    pub fn open_voting_ids(&self) -> Vec<Word> {
        self.open_votings().map(|voting| voting.id).collect()
    }

    pub fn pile(&self, pile: Word) -> &[Word] {
        self.piles.get(&pile).map_or(&[], Vec::as_slice)
    }

    pub fn counter(&self, counter: Word) -> i64 {
        self.counters.get(&counter).copied().unwrap_or(0)
    }

    /// About how much work a copy is.
    pub fn weight(&self) -> usize {
        let cards: usize = self.piles.values().map(Vec::len).sum();
        self.labels.len() + self.votings.len() + self.sequences.len() + self.history.len() + cards / 16
    }
}
