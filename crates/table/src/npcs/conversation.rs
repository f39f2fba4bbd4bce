//! Who has the word. It follows from the events alone, so a resumed game talks on where it was.

use std::collections::VecDeque;

use duskwright_engine::{Audience, Event, Happening, Rng, SeatId, SeatSet, Speech};

/// Keeps the order of speakers apart from the other random streams.
const SPEAKERS: u64 = 0x7A1C << 48;
/// How often the word goes round before a public voting, and how much one says on having it.
const LAPS: usize = 3;
const SENTENCES: u8 = 4;
const SENTENCES_IN_REPLY: u8 = 3;
/// How many allies one can tip off in a phase.
const TIP_OFFS: usize = 3;
/// For each NPC. Past it, only those who were asked something speak.
const LINES_IN_A_ROUND: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Listener {
    Table,
    /// Whomever the speaker trusts most.
    Confidant,
    /// One of its side who has yet to hear which characters are safe to claim.
    Ally,
    Seat(SeatId),
}

/// A chance to speak. Passing it up leaves no event, so it lapses when a later turn is taken.
#[derive(Clone, Copy, Debug)]
pub(super) struct Turn {
    pub speaker: SeatId,
    pub listener: Listener,
    sentences: u8,
}

pub(super) struct Conversation {
    seed: u64,
    everyone: SeatSet,
    out_of_play: SeatSet,
    people: SeatSet,
    private_talks: bool,
    /// Where the line-up is secret, allies share what they know of it even if there are no other private talks.
    pub has_tip_offs: bool,
    /// The NPCs, in an order that each public voting draws anew.
    pub order: Vec<SeatId>,
    /// How many public votings there have been.
    pub round: u64,
    pub turns: VecDeque<Turn>,
    lines_left: usize,
    /// There has been a public voting in this phase.
    is_in_session: bool,
    /// A public voting is open, and no bot has voted in it.
    pub is_before_the_vote: bool,
    /// No person has either.
    pub is_floor_open: bool,
}

impl Conversation {
    pub fn new(seed: u64, seats: usize, npcs: Vec<SeatId>, people: SeatSet, private_talks: bool) -> Self {
        Self {
            seed,
            everyone: SeatSet::below(seats),
            out_of_play: SeatSet::NONE,
            people,
            private_talks,
            has_tip_offs: false,
            order: npcs,
            round: 0,
            turns: VecDeque::new(),
            lines_left: 0,
            is_in_session: false,
            is_before_the_vote: false,
            is_floor_open: false,
        }
    }

    pub fn follow(&mut self, event: &Event) {
        match &event.what {
            // A last wish is no matter for debate.
            Happening::VotingOpened { target: Some(seat), .. } if self.out_of_play.contains(*seat) => {}
            Happening::EnabledChanged { seat, enabled } => self.out_of_play.set(*seat, !enabled),
            Happening::VotingOpened { .. } if self.reaches_everyone(&event.audience) => self.open_round(),
            Happening::Said { from, to, speech } if self.order.contains(from) => {
                self.take_turn(*from, *to, speech);
            }
            Happening::Said { from, to, speech } => self.answer_person(*from, *to, speech),
            Happening::VoteCast { voter: Some(voter), .. } if self.people.contains(*voter) => {
                self.is_floor_open = false;
            }
            Happening::PhaseEntered { .. } => {
                self.is_in_session = false;
                self.close_round();
            }
            Happening::VoteCast { .. }
            | Happening::VotingFinished { .. }
            | Happening::VotingCancelled { .. } => self.close_round(),
            Happening::SeatLeft { seat } => self.everyone.set(*seat, false),
            _ => {}
        }
    }

    fn reaches_everyone(&self, audience: &Audience) -> bool {
        match audience {
            Audience::Everyone | Audience::AllButGameMaster => true,
            Audience::Seats(seats) | Audience::OnlySeats(seats) => {
                self.everyone.iter().all(|seat| seats.contains(&seat))
            }
        }
    }

    fn open_round(&mut self) {
        self.round += 1;
        Rng::stream(self.seed, SPEAKERS | self.round).shuffle(&mut self.order);
        self.turns.clear();
        let is_first = !std::mem::replace(&mut self.is_in_session, true);
        for _ in 0..if is_first && self.has_tip_offs { TIP_OFFS } else { 0 } {
            self.turns.extend(self.order.iter().map(|&speaker| Turn {
                speaker,
                listener: Listener::Ally,
                sentences: 1,
            }));
        }
        if is_first && self.private_talks {
            self.add_lap(Listener::Confidant);
        }
        (0..LAPS).for_each(|_| self.add_lap(Listener::Table));
        self.lines_left = LINES_IN_A_ROUND * self.order.len();
        (self.is_before_the_vote, self.is_floor_open) = (true, true);
    }

    fn close_round(&mut self) {
        self.turns.clear();
        (self.is_before_the_vote, self.is_floor_open) = (false, false);
    }

    fn add_lap(&mut self, listener: Listener) {
        self.turns.extend(self.order.iter().map(|&speaker| Turn { speaker, listener, sentences: SENTENCES }));
    }

    fn give_word(&mut self, place: usize, speaker: SeatId, listener: Listener) {
        if self.order.contains(&speaker) {
            let turn = Turn { speaker, listener, sentences: SENTENCES_IN_REPLY };
            self.turns.insert(place.min(self.turns.len()), turn);
        }
    }

    fn take_turn(&mut self, from: SeatId, to: Option<SeatId>, speech: &Speech) {
        let fits = |turn: &Turn| turn.speaker == from && (turn.listener == Listener::Table) == to.is_none();
        let taken = self.turns.iter().position(fits).unwrap_or(self.turns.len());
        self.turns.drain(..taken);
        let Some(turn) = self.turns.pop_front() else { return };
        let goes_on = turn.sentences > 1;
        if goes_on {
            let listener = to.map_or(Listener::Table, Listener::Seat);
            self.turns.push_front(Turn { listener, sentences: turn.sentences - 1, ..turn });
        }
        if to.is_some() {
            return;
        }
        let had_lines_left = self.lines_left > 0;
        self.lines_left = self.lines_left.saturating_sub(1);
        if self.lines_left == 0 {
            self.turns.clear();
        }
        match *speech {
            Speech::AskCharacter { seat } | Speech::AskSuspect { seat } if had_lines_left => {
                self.give_word(0, seat, Listener::Table);
            }
            Speech::Accuse { seat, .. } | Speech::Report { seat, hostile: true, .. }
                if self.lines_left > 0 && self.is_in_session =>
            {
                self.give_word(goes_on.into(), seat, Listener::Table);
            }
            _ => {}
        }
    }

    /// Outside a phase of public votings, such as among wolves at night, only a question gets an answer.
    fn answer_person(&mut self, from: SeatId, to: Option<SeatId>, speech: &Speech) {
        if let Some(to) = to {
            return self.give_word(0, to, Listener::Seat(from));
        }
        self.lines_left = self.lines_left.max(self.order.len().max(SENTENCES.into()));
        if self.is_in_session {
            self.add_lap(Listener::Table);
        }
        if self.is_in_session || matches!(speech, Speech::AskCharacter { .. } | Speech::AskSuspect { .. }) {
            speech.seats().for_each(|seat| self.give_word(0, seat, Listener::Table));
        }
    }
}
