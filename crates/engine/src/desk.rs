//! A seat's view in pieces, for a computer player that needs one piece at a time and needs it fast.

use duskwright_lang::Intent;
use duskwright_lang::ir::Word;

use crate::machine::Machine;
use crate::play::Move;
use crate::seat_set::SeatSet;
use crate::{Action, Datum, Fields, Hypothesis, LabelView, Picks, Runner, SeatId, Sight};

/// It gives out nothing that the seat's [`View`](crate::View) does not hold.
pub struct Desk<'r, 'p> {
    runner: &'r mut Runner<'p>,
    seat: SeatId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PromptKind {
    Voting,
    Question,
    /// One of the mode's actions, which nobody waits for.
    Action,
}

/// A choice that is put to a seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prompt {
    pub kind: PromptKind,
    pub name: String,
    pub intent: Option<Intent>,
    pub fields: Fields,
    /// What the seat may pick. Empty for a text, and for an action without a pick.
    pub options: Vec<Datum>,
    pub picks: Option<Picks>,
    /// The voting, and where each option stands on its ballot.
    ballot: Option<(Word, Vec<u32>)>,
}

impl<'r, 'p> Desk<'r, 'p> {
    pub(crate) fn new(runner: &'r mut Runner<'p>, seat: SeatId) -> Self {
        runner.machine.refuel();
        Self { runner, seat }
    }

    fn machine(&mut self) -> &mut Machine<'p> {
        &mut self.runner.machine
    }

    /// The seats in their order.
    pub fn seats(&self) -> &[SeatId] {
        &self.runner.machine.state.order
    }

    /// The number of the character that this seat sees at a seat or slot.
    pub fn sees(&mut self, other: SeatId) -> Option<(u32, Sight)> {
        let (seat, state) = (self.seat, &self.runner.machine.state);
        let both_there = state.seated.contains(seat) && (state.seated | state.slots).contains(other);
        both_there.then(|| self.machine().seen_character(other, seat)).flatten()
    }

    /// The labels that this seat sees on a seat or slot.
    pub fn labels(&mut self, other: SeatId) -> Vec<LabelView> {
        let (own, state) = (SeatSet::only(self.seat), &self.runner.machine.state);
        let both_there = state.seated.covers(own) && (state.seated | state.slots).contains(other);
        if both_there { self.machine().seen_labels(other, own) } else { Vec::new() }
    }

    pub fn may_talk(&mut self) -> bool {
        let own = SeatSet::only(self.seat);
        self.machine().attempt(|machine| machine.chatters(own)).is_some_and(SeatSet::any)
    }

    /// The numbers of the characters that may be claimed.
    pub fn claimable(&mut self) -> Vec<u32> {
        self.machine().attempt(Machine::claimable).unwrap_or_default()
    }

    /// A game with what is public of this one, for trying out guesses.
    pub fn imagine(&self) -> Hypothesis<'p> {
        Hypothesis::like(&self.runner.machine)
    }

    /// The question or the oldest voting that waits for this seat.
    pub fn prompt(&mut self) -> Option<Prompt> {
        let seat = Some(self.seat);
        if let Some(question) = self.runner.question() {
            return (question.seat == seat).then(|| Prompt {
                kind: PromptKind::Question,
                name: question.name.clone(),
                intent: None,
                fields: question.fields.clone(),
                options: question.options.clone(),
                picks: question.picks,
                ballot: None,
            });
        }
        let machine = self.machine();
        let id = machine.voting_awaiting(seat)?;
        let mut positions = machine.attempt(|machine| machine.pickable(id, seat))?;
        let (declared, voting, several) =
            (machine.declared(id), machine.state.voting(id), machine.takes_several(id));
        if several {
            positions.sort_unstable();
            positions.dedup();
        }
        Some(Prompt {
            kind: PromptKind::Voting,
            name: declared.name.clone(),
            intent: declared.intent,
            fields: machine.named_fields(&voting.fields, &declared.fields),
            options: positions
                .iter()
                .map(|&at| machine.datum(voting.options[at as usize], declared.choice))
                .collect(),
            picks: several
                .then(|| Picks::within(voting.picks.0.into(), voting.picks.1.into(), positions.len())),
            ballot: Some((id, positions)),
        })
    }

    /// The actions that this seat may take unasked.
    pub fn offers(&mut self) -> Vec<Prompt> {
        let (seat, is_paused) = (Some(self.seat), self.runner.question().is_some());
        let machine = self.machine();
        let takes_moves = !is_paused && machine.state.ending.is_none();
        let offered = machine.program.actions.iter().filter(|_| takes_moves).filter_map(|action| {
            let options = machine.attempt(|machine| machine.offer(action, seat))??;
            Some(Prompt {
                kind: PromptKind::Action,
                name: action.name.clone(),
                intent: action.intent,
                fields: Fields::new(),
                options: machine.data(machine.elements(options), action.choice),
                picks: None,
                ballot: None,
            })
        });
        offered.collect()
    }

    /// The actions that pick the options at these positions, or `None` if the rules would not take that.
    pub fn choose(&mut self, prompt: &Prompt, chosen: &[usize]) -> Option<Vec<Action>> {
        let single = u32::from(!prompt.options.is_empty());
        let Picks { min, max } = prompt.picks.unwrap_or(Picks { min: single, max: single });
        if !(min..=max).contains(&(chosen.len() as u32))
            || chosen.iter().any(|&at| at >= prompt.options.len())
        {
            return None;
        }
        let (name, seat) = (|| prompt.name.clone(), Some(self.seat));
        let mut options = chosen.iter().map(|&at| prompt.options[at].clone());
        let Some((id, positions)) = &prompt.ballot else {
            return Some(vec![match prompt.kind {
                PromptKind::Action => Action::Use { action: name(), actor: seat, option: options.next() },
                _ if prompt.picks.is_some() => {
                    Action::Answer { question: name(), answer: Datum::List(options.collect()) }
                }
                _ => Action::Answer { question: name(), answer: options.next()? },
            }]);
        };
        let (id, machine) = (*id, self.machine());
        machine.state.open_votings().find(|voting| voting.id == id)?;
        let chosen = match prompt.picks {
            None => Move::Vote(positions[chosen[0]]),
            Some(_) => {
                let wanted: Vec<u32> = chosen.iter().map(|&at| positions[at]).collect();
                machine
                    .attempt(|machine| machine.may_submit_with(id, |vote| vote.voter != seat, &wanted))
                    .filter(|&allowed| allowed)?;
                machine.submission(id, seat, &wanted)
            }
        };
        Some(machine.spell(Some(id), seat, chosen))
    }
}
