//! Everything that a game consists of between two hooks. Nodes are their numbers in the program.

mod rows;
mod voting;

pub(crate) use rows::Rows;
pub(crate) use voting::{Stage, Vote, Voting};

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

/// The piles or the counters, as far as they were touched.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Stores<T> {
    declared: usize,
    /// Those without an owner, then those of each seat.
    values: Vec<T>,
}

impl<T: Default> Stores<T> {
    #[inline]
    fn position(&self, store: Word) -> usize {
        (store >> 32) as usize * self.declared + store as u32 as usize
    }

    #[inline]
    pub fn get_mut(&mut self, store: Word) -> &mut T {
        let at = self.position(store);
        if at >= self.values.len() {
            self.values.resize_with(at + 1, T::default);
        }
        &mut self.values[at]
    }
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
    #[inline]
    fn dealt(character: u32) -> Self {
        let (alignment, believed_alignment) = (None, None);
        Self {
            character,
            dealt: character,
            believed: character,
            alignment,
            believed_alignment,
            granted: SeatSet::NONE,
        }
    }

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
    pub sets: Vec<SeatSet>,
    pub rows: Rows,
    /// What `show` showed, by viewer and seat.
    pub snapshots: BTreeMap<(SeatId, SeatId), u32>,

    /// All oldest first.
    pub labels: Vec<Label>,
    #[expect(clippy::vec_box, reason = "votings come and go all the time, and are large to move")]
    pub votings: Vec<Box<Voting>>,
    pub sequences: Vec<Sequence>,
    pub events: Vec<(Word, Site)>,
    pub history: Vec<Record>,
    /// Top first.
    pub piles: Stores<Vec<Word>>,
    pub counters: Stores<i64>,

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
        self.rows = Rows::of(program);
        refill(&mut self.sets, self.rows.team(program.teams.len()));
        refill(&mut self.visits, program.phases.len());
        self.seats.clear();
        self.order.clear();
        if !self.snapshots.is_empty() {
            self.snapshots.clear();
        }
        self.labels.clear();
        self.votings.clear();
        self.sequences.clear();
        self.events.clear();
        self.history.clear();
        (self.piles.declared, self.counters.declared) = (program.piles.len(), program.counters.len());
        self.piles.values.iter_mut().for_each(Vec::clear);
        self.counters.values.clear();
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
        let seat = self.seats.len() as SeatId;
        self.seats.push(Seat::dealt(character));
        self.index_seat(program, seat, true);
        seat
    }

    /// Makes all the seats of a new game at once.
    pub fn deal(&mut self, program: &Program, characters: &[u32], players: usize) {
        self.seats.extend(characters.iter().map(|&character| Seat::dealt(character)));
        self.order.extend(0..players as SeatId);
        self.seated = SeatSet::below(players);
        (self.enabled, self.slots) = (self.seated, SeatSet::below(characters.len()) - self.seated);
        let (sets, rows) = (&mut self.sets[..], self.rows);
        for (seat, &character) in (0..).zip(characters) {
            let seat = SeatSet::only(seat);
            sets[rows.character(character as usize)] |= seat;
            let Some(team) = program.characters[character as usize].team else { continue };
            sets[rows.team(team as usize)] |= seat;
            if let Some(side) = program.teams[team as usize].side {
                sets[rows.team(side as usize)] |= seat;
            }
        }
    }

    /// The one way to change a character or an alignment, which keeps the sets of them right.
    pub fn recast(&mut self, program: &Program, seat: SeatId, change: impl FnOnce(&mut Seat)) {
        self.index_seat(program, seat, false);
        change(&mut self.seats[usize::from(seat)]);
        self.index_seat(program, seat, true);
    }

    fn index_seat(&mut self, program: &Program, id: SeatId, present: bool) {
        let seat = &self.seats[usize::from(id)];
        self.sets[self.rows.character(seat.character as usize)].set(id, present);
        let declared = program.characters[seat.character as usize].team;
        if let Some(side) = seat.true_alignment(program) {
            self.sets[self.rows.team(side as usize)].set(id, present);
        }
        if let Some(subteam) = declared.filter(|&team| program.teams[team as usize].side.is_some()) {
            self.sets[self.rows.team(subteam as usize)].set(id, present);
        }
    }

    #[inline]
    pub fn of_character(&self, character: u32) -> SeatSet {
        self.sets[self.rows.character(character as usize)]
    }

    #[inline]
    pub fn of_team(&self, team: u32) -> SeatSet {
        self.sets[self.rows.team(team as usize)]
    }

    /// The seats of each character, and then of each team.
    pub fn cast(&self) -> &[SeatSet] {
        &self.sets[self.rows.character(0)..]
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

    #[inline(always)]
    pub fn push_in_order(&self, seats: SeatSet, words: &mut Vec<Word>) {
        if self.reordered { self.push_reordered(seats, words) } else { seats.push_mapped(words, Word::from) }
    }

    #[cold]
    fn push_reordered(&self, seats: SeatSet, words: &mut Vec<Word>) {
        words.extend(self.in_order(seats).map(Word::from));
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
        self.votings.iter().find(|voting| voting.id == id).expect("a voting outlives its hooks")
    }

    #[inline]
    pub fn voting_mut(&mut self, id: Word) -> &mut Voting {
        self.votings.iter_mut().find(|voting| voting.id == id).expect("a voting outlives its hooks")
    }

    #[inline]
    pub fn open_votings(&self) -> impl Iterator<Item = &Voting> {
        self.votings.iter().map(|voting| &**voting).filter(|voting| voting.stage == Stage::Open)
    }

    pub fn open_voting_ids(&self) -> Vec<Word> {
        self.open_votings().map(|voting| voting.id).collect()
    }

    #[inline]
    pub fn pile(&self, pile: Word) -> &[Word] {
        self.piles.values.get(self.piles.position(pile)).map_or(&[], Vec::as_slice)
    }

    #[inline]
    pub fn counter(&self, counter: Word) -> i64 {
        self.counters.values.get(self.counters.position(counter)).copied().unwrap_or(0)
    }

    /// About how much work a copy is.
    pub fn weight(&self) -> usize {
        let cards: usize =
            self.piles.values.iter().map(|pile| pile.len() + 1).sum::<usize>() + self.counters.values.len();
        self.labels.len() + self.votings.len() + self.sequences.len() + self.history.len() + cards / 16
    }
}
