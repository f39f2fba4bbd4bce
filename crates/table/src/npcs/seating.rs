//! The NPCs in their seats, each told what reaches that seat and no more.

use std::collections::BTreeMap;
use std::sync::Arc;

use duskwright_engine::{Action, Desk, Event, Game, Happening, SeatId, SeatSet, Viewer};
use duskwright_npc::{Deed, Npc, Personalities, Playbook};

use super::conversation::{Conversation, Listener, Turn};
use crate::history::{History, Move};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Roster {
    /// The number of each NPC's personality.
    pub npcs: BTreeMap<SeatId, usize>,
    pub people: SeatSet,
    pub private_talks: bool,
}

pub(crate) struct Seating {
    /// In step with what the NPCs have heard, and only there to give them their desks.
    game: Game,
    heard: usize,
    npcs: BTreeMap<SeatId, Npc>,
    talk: Conversation,
    /// The private words of this phase, which are not said twice.
    whispered: Vec<Action>,
    /// Kept until the next move, since the table asks again and again whether anyone wants to speak.
    next_word: Option<Option<Deed>>,
}

impl Seating {
    /// At the start of the game.
    pub(super) fn new(playbook: &Arc<Playbook>, roster: &Roster, history: &History) -> Option<Self> {
        let (mode, setup) = (&history.rules.mode, &history.setup);
        let personalities = Personalities::new(mode.personalities()?.clone());
        let npc = |(&seat, &personality): (&SeatId, &usize)| {
            let npc = Npc::new(playbook.clone(), personalities.clone(), personality, seat, setup.seed);
            (seat, npc.explaining())
        };
        let seats = roster.npcs.keys().copied().collect();
        let mut seating = Self {
            game: Game::start(mode.program()?.clone(), setup).ok()?.0,
            heard: 0,
            npcs: roster.npcs.iter().map(npc).collect(),
            talk: Conversation::new(
                setup.seed,
                setup.seats.len(),
                seats,
                roster.people,
                roster.private_talks,
            ),
            whispered: Vec::new(),
            next_word: None,
        };
        seating.talk.has_tip_offs = !playbook.pool().is_empty();
        seating.hear(&history.opening);
        Some(seating)
    }

    pub(super) fn heard(&self) -> usize {
        self.heard
    }

    pub fn awaited(&self) -> Vec<Option<SeatId>> {
        self.game.awaited()
    }

    pub fn follow(&mut self, step: &Move) {
        // The table has taken this action under the same rules.
        let _ = self.game.apply(&step.action);
        if matches!(step.action, Action::Say { to: Some(_), .. }) {
            self.whispered.push(step.action.clone());
        }
        (self.heard, self.next_word) = (self.heard + 1, None);
        self.hear(&step.events);
    }

    fn hear(&mut self, events: &[Event]) {
        for event in events {
            self.talk.follow(event);
            if matches!(event.what, Happening::PhaseEntered { .. }) {
                self.whispered.clear();
            }
            let hearers =
                self.npcs.iter_mut().filter(|(seat, _)| event.audience.includes(Viewer::Seat(**seat)));
            hearers.for_each(|(_, npc)| npc.hear(&event.what));
        }
        // All look after every move, so that what they see does not depend on when they were last asked.
        let mut runner = self.game.runner();
        for (&seat, npc) in &mut self.npcs {
            let mut desk = runner.desk(seat);
            if desk.seats().contains(&seat) {
                npc.sit_down(&mut desk);
            }
        }
    }

    /// `None` if no NPC sits there, or it has yet to join.
    pub fn ask<T>(&mut self, seat: SeatId, what: impl FnOnce(&mut Npc, &mut Desk) -> T) -> Option<T> {
        let (npc, mut runner) = (self.npcs.get_mut(&seat)?, self.game.runner());
        let mut desk = runner.desk(seat);
        desk.seats().contains(&seat).then(|| what(npc, &mut desk))
    }

    /// What an NPC says next or, when all is said, an ability that one uses before the vote.
    pub fn next_word(&mut self) -> Option<Deed> {
        if self.next_word.is_none() {
            let turns: Vec<Turn> = self.talk.turns.iter().copied().collect();
            let word = turns.into_iter().find_map(|turn| self.speak(turn));
            self.next_word = Some(word.or_else(|| self.unasked_action()));
        }
        self.next_word.clone().flatten()
    }

    fn speak(&mut self, turn: Turn) -> Option<Deed> {
        let deed = self.ask(turn.speaker, |npc, desk| match turn.listener {
            Listener::Table => npc.talk(desk),
            Listener::Confidant => npc.confidant(desk).and_then(|friend| npc.confide(desk, friend)),
            Listener::Ally => npc.tip_off(desk),
            Listener::Seat(listener) => npc.confide(desk, listener),
        })??;
        (!deed.actions.iter().any(|action| self.whispered.contains(action))).then_some(deed)
    }

    fn unasked_action(&mut self) -> Option<Deed> {
        let seats = if self.talk.is_before_the_vote { self.talk.order.clone() } else { Vec::new() };
        seats.into_iter().find_map(|seat| self.ask(seat, Npc::use_ability)?)
    }

    /// Those who vote first lead the others, so the NPCs vote in the order in which they spoke.
    pub fn voting_rank(&self, seat: SeatId) -> Option<usize> {
        self.talk.order.iter().position(|&other| other == seat)
    }

    /// The number of the public voting before which one of these people could still sway an NPC.
    pub fn open_floor(&self, people: impl IntoIterator<Item = SeatId>) -> Option<u64> {
        if !self.talk.is_floor_open {
            return None;
        }
        let mut runner = self.game.runner();
        let mut may_talk = |seat| runner.desk(seat).may_talk();
        let is_heard = people.into_iter().any(&mut may_talk) && self.npcs.keys().copied().any(may_talk);
        is_heard.then_some(self.talk.round)
    }
}
