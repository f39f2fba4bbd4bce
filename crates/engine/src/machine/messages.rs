//! `notify`, `record`, `history` and `ask`.

use duskwright_lang::Type;
use duskwright_lang::ir::{Argument, Ask, Notify, Word};

use super::{Cause, Eval, List, Machine};
use crate::attendance::Detour;
use crate::seat_set::SeatSet;
use crate::state::{Record, Stored, instance};
use crate::{
    Action, Audience, Fault, Fields, Happening, Inquiry, Picks, Presence, QuestionView, Rng, SeatId, limits,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reply {
    /// Positions among the choices.
    Chosen(Vec<usize>),
    Text(String),
    /// No answer: this happened while the question was open, and is done again at the same point.
    Meanwhile(Presence),
}

/// Who answers an `ask`.
#[derive(Debug)]
pub(crate) enum Replies {
    /// The answers given so far. The question after them stops the machine.
    Given(std::vec::IntoIter<Reply>),
    Bots {
        rng: Rng,
        answered: u32,
    },
}

impl Default for Replies {
    fn default() -> Self {
        Self::Given(Default::default())
    }
}

impl Reply {
    /// `choices` is `None` for a text.
    pub fn random(choices: Option<usize>, picks: Option<Picks>, rng: &mut Rng) -> Self {
        match (choices, picks) {
            (None, _) => Self::Text("…".to_owned()),
            (Some(choices), None) => Self::Chosen(vec![rng.index(choices)]),
            (Some(choices), Some(Picks { min, max })) => {
                let mut positions: Vec<usize> = (0..choices).collect();
                rng.shuffle(&mut positions);
                positions.truncate(min as usize + rng.index((max - min) as usize + 1));
                Self::Chosen(positions)
            }
        }
    }
}

/// An `ask` with its clauses evaluated.
struct Posed {
    arguments: List,
    seat: Option<SeatId>,
    choices: Option<List>,
    picks: Option<Picks>,
    truth: Option<Word>,
}

/// A `notify` with its clauses evaluated.
struct Sent {
    name: Word,
    seats: List,
    arguments: List,
    viewers: Option<SeatSet>,
    inquiry: List,
    truth: Option<Word>,
}

fn answer_type(ask: &Ask) -> Type {
    if ask.picks.is_some() { ask.choice.list() } else { ask.choice }
}

impl<'p> Machine<'p> {
    fn arguments(&mut self, arguments: &'p [Argument]) -> Eval<List> {
        if arguments.is_empty() {
            return Ok(List::EMPTY);
        }
        let mark = self.memory.stack.len();
        for argument in arguments {
            let value = self.eval(&argument.value)?;
            self.memory.stack.push(value);
        }
        self.gather(mark)
    }

    fn named_arguments(&mut self, arguments: &[Argument], values: List) -> Eval<Fields> {
        let named = arguments.iter().zip(values.range());
        named
            .map(|(argument, at)| {
                Ok((argument.name.clone(), self.export(self.memory.arena[at], argument.ty)?))
            })
            .collect()
    }

    #[inline(never)]
    pub(super) fn notify(&mut self, notify: &'p Notify) -> Eval<()> {
        let mut sent = Sent {
            name: self.eval(&notify.name)?,
            seats: notify.seats.as_ref().map_or(Ok(List::EMPTY), |seats| self.list(seats))?,
            arguments: self.arguments(&notify.arguments)?,
            viewers: notify.viewers.as_ref().map(|viewers| self.seat_set(viewers)).transpose()?,
            inquiry: List::EMPTY,
            truth: None,
        };
        if let Some(question) = &notify.question {
            let mark = self.push_all(&question.arguments)?;
            sent.inquiry = self.gather(mark)?;
            self.site = notify.site;
            if question.truthful {
                let (body, base) =
                    (&self.program.bodies[question.function as usize], self.memory.stack.len());
                self.memory.stack.extend_from_slice(&self.memory.arena[sent.inquiry.range()]);
                sent.truth = Some(self.enter(body, base, |machine| machine.eval(&body.expr))?);
            }
        }
        self.site = notify.site;
        if let Some((notice, fields)) = &notify.declared {
            self.remember(*notice, fields, sent.arguments)?;
        }
        self.emit(|machine| machine.notice(notify, &sent))
    }

    #[inline(never)]
    fn remember(&mut self, notice: u32, positions: &[u32], values: List) -> Eval<()> {
        self.bound(self.state.history.len() + 1, limits::COLLECTION, "remembered notices in a game")?;
        let declared = &self.program.notices[notice as usize].fields;
        let mut fields = vec![Stored::Word(0); declared.len()];
        for (&field, at) in positions.iter().zip(values.range()) {
            fields[field as usize] = self.keep(self.memory.arena[at], declared[field as usize].ty)?;
        }
        self.state.history.push(Record { notice, fields });
        Ok(())
    }

    fn notice(&mut self, notify: &Notify, sent: &Sent) -> Eval<(Audience, Happening)> {
        let mut fields = self.named_arguments(&notify.arguments, sent.arguments)?;
        let mut inquiry = None;
        if let Some(question) = &notify.question {
            let function = &self.program.functions[question.function as usize];
            let typed = sent.inquiry.range().zip(&function.parameters);
            let arguments =
                typed.map(|(at, &ty)| self.export(self.memory.arena[at], ty)).collect::<Eval<_>>()?;
            inquiry = Some(Inquiry { function: function.name.clone(), arguments });
            if let Some(truth) = sent.truth {
                fields.insert("answer".to_owned(), self.export(truth, function.result)?);
            }
        }
        let name = self.text(sent.name).to_owned();
        self.spend(name.len() + sent.seats.len())?;
        let seats = self.elements(sent.seats).iter().map(|&seat| seat as SeatId).collect();
        let audience = sent.viewers.map_or(Audience::Everyone, |viewers| Audience::Seats(viewers.to_vec()));
        Ok((audience, Happening::Notice { name, seats, fields, private: sent.viewers.is_some(), inquiry }))
    }

    #[inline(never)]
    pub(super) fn history(&mut self, notice: u32, since: Option<Word>) -> Eval<List> {
        let first = since.map_or(0, |phase| match self.state.visits[phase as usize] {
            visits if visits.count == 0 => self.state.history.len(),
            visits => visits.history_start,
        });
        self.spend(self.state.history.len() - first)?;
        let start = self.memory.arena.len();
        let records =
            (first as u32..).zip(&self.state.history[first..]).filter(|(_, record)| record.notice == notice);
        self.memory.arena.extend(records.map(|(at, _)| instance(notice, at)));
        self.seal(start)
    }

    #[inline(never)]
    pub(super) fn ask(&mut self, ask: &'p Ask) -> Eval<Word> {
        let arguments = self.arguments(&ask.arguments)?;
        let seat =
            ask.target.as_ref().map(|target| self.eval(target)).transpose()?.map(|seat| seat as SeatId);
        let choices = ask.choices.as_ref().map(|choices| self.list(choices)).transpose()?;
        let mut picks = None;
        if let Some((fewest, most)) = &ask.picks {
            let fewest = self.eval(fewest)?;
            let most = most.as_ref().map_or(Ok(fewest), |most| self.eval(most))?;
            picks = Some(Picks::within(fewest, most, choices.map_or(0, List::len)));
        }
        let truth = ask.truth.as_ref().map(|truth| self.eval(truth)).transpose()?;
        self.site = ask.site;
        self.obtain_answer(ask, &Posed { arguments, seat, choices, picks, truth })
    }

    #[inline(never)]
    fn obtain_answer(&mut self, ask: &Ask, posed: &Posed) -> Eval<Word> {
        if posed.seat.is_some_and(|seat| !self.state.seated.contains(seat)) {
            return Err(self.fault(format!("`{}` asks a character that has no player.", ask.name)));
        }
        match (posed.choices, posed.picks) {
            (Some(choices), _) if choices.is_empty() => {
                return Err(self.fault(format!("`{}` is asked with nothing to choose from.", ask.name)));
            }
            // A player is asked even then, or the others could tell from the pace what they hold.
            _ if posed.seat.is_some() => {}
            (Some(choices), None) if choices.len() == 1 => return Ok(self.elements(choices)[0]),
            (Some(choices), Some(picks)) if picks.min as usize == choices.len() => return Ok(choices.0),
            _ => {}
        }
        let (question, seat, asked) = (|| ask.name.clone(), posed.seat, SeatSet::maybe(posed.seat));
        let fields =
            if self.logs() { self.named_arguments(&ask.arguments, posed.arguments)? } else { Fields::new() };
        self.tell(asked, |_| Happening::Asked { question: question(), seat, fields: fields.clone() })?;
        let answer = loop {
            match self.next_reply(posed)? {
                None => return Err(Cause::Question(self.question_view(ask, posed, fields)?).into()),
                Some(Reply::Meanwhile(change)) => self.interrupt(&change)?,
                Some(Reply::Text(text)) => break self.intern(&text),
                Some(Reply::Chosen(positions)) => break self.chosen(posed, &positions)?,
            }
        };
        (self.state.progress.idle_scenes, self.state.progress.idle_steps) = (0, 0);
        self.record(|machine| {
            Ok(vec![Action::Answer {
                question: question(),
                answer: machine.export(answer, answer_type(ask))?,
            }])
        })?;
        self.emit(|machine| {
            let answer = machine.export(answer, answer_type(ask))?;
            Ok((
                Audience::Seats(asked.to_vec()),
                Happening::Answered { question: question(), seat, fields, answer },
            ))
        })?;
        Ok(answer)
    }

    fn chosen(&mut self, posed: &Posed, positions: &[usize]) -> Eval<Word> {
        let (choices, start) = (posed.choices.unwrap_or(List::EMPTY), self.memory.arena.len());
        for &at in positions {
            self.memory.arena.extend_from_within(choices.part(at, 1).range());
        }
        let chosen = self.seal(start)?;
        Ok(if posed.picks.is_some() { chosen.0 } else { self.elements(chosen)[0] })
    }

    /// A size's hooks cannot wait for the answer: it may be the missing player's.
    #[cold]
    fn interrupt(&mut self, change: &Presence) -> Eval<()> {
        let had_detour = self.state.attendance.detour.is_some();
        self.change_presence(change)?;
        // A game whose start is half done cannot go elsewhere yet.
        let leaves = match self.state.attendance.detour {
            Some(Detour::Phase(_) | Detour::Scene(_)) => self.state.progress.phase.is_some(),
            ref ending => ending.is_some(),
        };
        if leaves && !had_detour { Err(Cause::Dropped.into()) } else { Ok(()) }
    }

    fn next_reply(&mut self, posed: &Posed) -> Eval<Option<Reply>> {
        let reply = match &mut self.replies {
            Replies::Given(replies) => replies.next(),
            Replies::Bots { answered: limits::STALL_QUESTIONS, .. } => {
                self.note_fault(Fault::NoEnd { site: Some(self.site) });
                return Err(Cause::Stalled.into());
            }
            Replies::Bots { rng, answered } => {
                *answered += 1;
                Some(Reply::random(posed.choices.map(List::len), posed.picks, rng))
            }
        };
        self.refuel();
        Ok(reply)
    }

    fn question_view(&mut self, ask: &Ask, posed: &Posed, fields: Fields) -> Eval<QuestionView> {
        Ok(QuestionView {
            name: ask.name.clone(),
            seat: posed.seat,
            fields,
            options: self.data(self.elements(posed.choices.unwrap_or(List::EMPTY)), ask.choice),
            picks: posed.picks,
            truth: posed.truth.map(|truth| self.export(truth, answer_type(ask))).transpose()?,
        })
    }
}
