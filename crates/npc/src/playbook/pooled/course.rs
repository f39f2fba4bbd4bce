//! The public course of a game: its rounds, its deaths and what led to them, and its votes on a seat.

use std::collections::BTreeMap;

use duskwright_engine::{Datum, Fields, Happening, SeatId, SeatSet, seats_in};
use duskwright_lang::{Intent, Program, Type};

use crate::fact::Key;

/// The yes-or-no votings with `intent harm`. A yes harms the seat of the last seat field, and the seat of an earlier
/// one called the vote.
#[derive(Clone, Debug)]
pub(crate) struct Motions {
    /// Each with its seat fields.
    votings: Vec<(String, Vec<String>)>,
    /// By notice and field: how often it listed those who had just said yes.
    lists: BTreeMap<(String, String), usize>,
    /// The public notice and its field that tell who said yes, where the ballot itself does not.
    roll: Option<(String, String)>,
}

impl Motions {
    pub(super) fn of(program: &Program) -> Self {
        let votings =
            program.votings.iter().filter(|it| it.choice == Type::BOOL && it.intent == Some(Intent::Harm));
        let votings = votings.map(|voting| {
            let seats = voting.fields.iter().filter(|field| field.ty == Type::SEAT);
            (voting.name.clone(), seats.map(|field| field.name.clone()).collect())
        });
        Self { votings: votings.collect(), lists: BTreeMap::new(), roll: None }
    }

    pub(super) fn includes(&self, voting: &str) -> bool {
        self.votings.iter().any(|(name, _)| name == voting)
    }

    /// For a public notice that came when these had said yes.
    pub(super) fn note_notice(&mut self, notice: &str, fields: &Fields, ayes: SeatSet) {
        for (field, _) in fields.iter().filter(|(_, value)| ayes.several() && seats_in([*value]) == ayes) {
            *self.lists.entry((notice.to_owned(), field.clone())).or_default() += 1;
        }
    }

    pub(super) fn conclude(&mut self) {
        self.roll = std::mem::take(&mut self.lists).into_iter().max_by_key(|list| list.1).map(|list| list.0);
    }

    /// Who called the vote, and whom it is on.
    pub fn parties(&self, voting: &str, fields: &Fields) -> Option<(Option<SeatId>, SeatId)> {
        let (last, earlier) = self.votings.iter().find(|(name, _)| name == voting)?.1.split_last()?;
        let seat =
            |field: &String| if let Some(Datum::Seat(seat)) = fields.get(field) { Some(*seat) } else { None };
        Some((earlier.first().and_then(seat), seat(last)?))
    }
}

/// Something public between two seats: an action on a seat, or a notice that names two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Deed {
    pub name: Key,
    pub seats: [SeatId; 2],
}

impl Deed {
    pub fn other_than(&self, seat: SeatId) -> SeatId {
        self.seats[usize::from(seat == self.seats[0])]
    }

    /// Stands for its being followed at once by this death.
    pub fn ending(&self, dead: SeatId) -> Key {
        self.name.and(u64::from(dead == self.seats[1]))
    }
}

/// One number of the phases' `round`. Players learn things in it first, and then talk.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Round {
    pub is_first: bool,
    pub living_at_start: SeatSet,
    /// Those who died in it with no public vote or deed to explain it.
    pub lost: SeatSet,
    /// The last to die in the open in the round before.
    pub condemned: Option<SeatId>,
}

impl Round {
    pub fn living(&self) -> SeatSet {
        self.living_at_start - self.lost
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum News {
    Moved { by: Option<SeatId>, seat: SeatId },
    Did(Deed),
    Counted { seat: SeatId, ayes: SeatSet },
    Died { seat: SeatId, is_open: bool, after: Option<Deed> },
}

#[derive(Clone, Debug)]
pub(crate) struct Course {
    pub living: SeatSet,
    pub rounds: Vec<Round>,
    /// This phase's votes on a seat, with those who said yes.
    pub motions: Vec<(SeatId, SeatSet)>,
    pub is_voting: bool,
    /// The last vote has finished without showing who said yes.
    awaits_roll: bool,
    /// Those who have had a part in a public vote or deed in this phase.
    exposed: SeatSet,
    condemned: Option<SeatId>,
    deed: Option<Deed>,
}

impl Course {
    pub fn new(players: usize) -> Self {
        let living = SeatSet::below(players);
        Self {
            living,
            rounds: vec![Round {
                is_first: true,
                living_at_start: living,
                lost: SeatSet::NONE,
                condemned: None,
            }],
            motions: Vec::new(),
            is_voting: false,
            awaits_roll: false,
            exposed: SeatSet::NONE,
            condemned: None,
            deed: None,
        }
    }

    pub fn follow(&mut self, motions: &Motions, what: &Happening) -> Option<News> {
        match what {
            Happening::PhaseEntered { round, .. } => self.begin_phase(*round as usize),
            Happening::ActionUsed { action, actor: Some(by), option: Some(Datum::Seat(seat)) } => {
                return Some(self.note_deed(action, [*by, *seat]));
            }
            Happening::Notice { name, fields, private: false, .. } => {
                if let Some((_, field)) =
                    motions.roll.as_ref().filter(|roll| self.awaits_roll && roll.0 == *name)
                {
                    return self.count(seats_in(fields.get(field)));
                }
                let mut seats = fields
                    .values()
                    .filter_map(|it| if let Datum::Seat(seat) = it { Some(*seat) } else { None });
                if let (Some(one), Some(other), None) = (seats.next(), seats.next(), seats.next()) {
                    return Some(self.note_deed(name, [one, other]));
                }
            }
            Happening::VotingOpened { voting, fields, .. } => {
                let Some((by, seat)) = motions.parties(voting, fields) else {
                    self.deed = None;
                    return None;
                };
                self.motions.push((seat, SeatSet::NONE));
                (self.is_voting, self.exposed) = (true, self.exposed | SeatSet::only(seat));
                return Some(News::Moved { by, seat });
            }
            Happening::VoteCast { .. } => self.deed = None,
            Happening::VotingFinished { voting, tallies, .. }
                if self.is_voting && motions.includes(voting) =>
            {
                (self.is_voting, self.awaits_roll, self.deed) = (false, true, None);
                if tallies.iter().any(|tally| !tally.voters.is_empty()) {
                    let ayes = tallies.iter().filter(|tally| tally.option == Datum::Bool(true));
                    return self.count(ayes.flat_map(|tally| tally.voters.iter().copied()).collect());
                }
            }
            Happening::VotingCancelled { voting, .. } if motions.includes(voting) => self.is_voting = false,
            Happening::EnabledChanged { seat, enabled: false } => return Some(self.note_death(*seat)),
            Happening::EnabledChanged { seat, .. } | Happening::SeatJoined { seat } => {
                self.living.set(*seat, true)
            }
            Happening::SeatLeft { seat } => self.living.set(*seat, false),
            _ => {}
        }
        None
    }

    fn begin_phase(&mut self, round: usize) {
        if round > self.rounds.len() {
            let condemned = self.condemned.take();
            self.rounds.push(Round {
                is_first: false,
                living_at_start: self.living,
                lost: SeatSet::NONE,
                condemned,
            });
        }
        self.motions.clear();
        (self.is_voting, self.exposed, self.deed) = (false, SeatSet::NONE, None);
    }

    fn note_deed(&mut self, name: &str, seats: [SeatId; 2]) -> News {
        self.exposed |= seats.into_iter().collect();
        News::Did(*self.deed.insert(Deed { name: Key::of(name), seats }))
    }

    fn count(&mut self, ayes: SeatSet) -> Option<News> {
        self.awaits_roll = false;
        let motion = self.motions.last_mut()?;
        motion.1 = ayes;
        Some(News::Counted { seat: motion.0, ayes })
    }

    fn note_death(&mut self, seat: SeatId) -> News {
        let is_open = self.exposed.contains(seat);
        self.living.set(seat, false);
        match self.rounds.last_mut() {
            Some(round) if !is_open => round.lost.set(seat, true),
            _ => self.condemned = Some(seat),
        }
        let after =
            self.deed.take().filter(|deed| deed.seats.contains(&seat) && deed.seats[0] != deed.seats[1]);
        News::Died { seat, is_open, after }
    }
}
