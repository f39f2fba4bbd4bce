//! `notify`, `record`, `history` and `ask`.

use duskwright_lang::Type;
use duskwright_lang::ir::{self, Word};

use super::{Cause, Eval, List, Machine, Operand};
use crate::attendance::Detour;
use crate::seat_set::SeatSet;
use crate::state::{Record, instance};
use crate::{
    Action, Audience, Fault, Fields, Happening, Inquiry, Picks, Presence, QuestionView, Rng, SeatId, limits,
};

type Argument = ir::Argument<Operand>;
type Ask = ir::Ask<Operand>;
type Notify = ir::Notify<Operand>;

/// What a bot says when it is asked for a text.
const BOT_TEXT: &str = "…";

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
            (None, _) => Self::Text(BOT_TEXT.to_owned()),
            (Some(choices), None) => Self::Chosen(vec![rng.index(choices)]),
            (Some(choices), Some(picks)) => {
                let mut positions: Vec<usize> = (0..choices).collect();
                let count = pick_at_random(&mut positions, picks, rng);
                positions.truncate(count);
                Self::Chosen(positions)
            }
        }
    }
}

/// Moves the picks to the front, and gives their number.
fn pick_at_random<T>(choices: &mut [T], Picks { min, max }: Picks, rng: &mut Rng) -> usize {
    rng.shuffle(choices);
    min as usize + rng.index((max - min) as usize + 1)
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

impl Machine<'_> {
    fn arguments(&mut self, arguments: &[Argument]) -> Eval<List> {
        if arguments.is_empty() {
            return Ok(List::EMPTY);
        }
        self.list_operands(arguments.iter().map(|argument| &argument.value))
    }

    fn list_operands<'o>(&mut self, operands: impl Iterator<Item = &'o Operand>) -> Eval<List> {
        let mark = self.memory.stack.len();
        for operand in operands {
            let value = self.operand(operand)?;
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
    pub(super) fn notify(&mut self, notify: &Notify) -> Eval<()> {
        let mut sent = Sent {
            name: self.operand(&notify.name)?,
            seats: notify.seats.as_ref().map_or(Ok(List::EMPTY), |seats| self.operand(seats).map(List))?,
            arguments: self.arguments(&notify.arguments)?,
            viewers: notify.viewers.as_ref().map(|viewers| self.seat_set(viewers)).transpose()?,
            inquiry: List::EMPTY,
            truth: None,
        };
        if let Some(question) = &notify.question {
            sent.inquiry = self.list_operands(question.arguments.iter())?;
            self.site = notify.site;
            if question.truthful {
                let mark = self.memory.stack.len();
                self.memory.stack.extend_from_slice(&self.memory.arena[sent.inquiry.range()]);
                sent.truth = Some(self.run_on_stack(question.function, mark)?);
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
        let mut fields = self.blank_fields(declared.len());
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
    pub(super) fn ask(&mut self, ask: &Ask) -> Eval<Word> {
        let arguments = self.arguments(&ask.arguments)?;
        let seat =
            ask.target.as_ref().map(|target| self.operand(target)).transpose()?.map(|seat| seat as SeatId);
        let choices = ask.choices.as_ref().map(|choices| self.operand(choices).map(List)).transpose()?;
        let mut picks = None;
        if let Some((fewest, most)) = &ask.picks {
            let fewest = self.operand(fewest)?;
            let most = most.as_ref().map_or(Ok(fewest), |most| self.operand(most))?;
            picks = Some(Picks::within(fewest, most, choices.map_or(0, List::len)));
        }
        let truth = ask.truth.as_ref().map(|truth| self.operand(truth)).transpose()?;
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
        let Some(answer) = self.next_answer(posed)? else {
            return Err(Cause::Question(self.question_view(ask, posed, fields)?).into());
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

    fn next_answer(&mut self, posed: &Posed) -> Eval<Option<Word>> {
        self.refuel();
        while let Replies::Given(replies) = &mut self.replies
            && let Some(Reply::Meanwhile(change)) = replies.as_slice().first().cloned()
        {
            replies.next();
            self.interrupt(&change)?;
            self.refuel();
        }
        let (choices, arena) = (posed.choices.unwrap_or(List::EMPTY), &mut self.memory.arena);
        let start = arena.len();
        match &mut self.replies {
            Replies::Given(replies) => match replies.next() {
                None | Some(Reply::Meanwhile(_)) => return Ok(None),
                Some(Reply::Text(text)) => return Ok(Some(self.intern(&text))),
                Some(Reply::Chosen(positions)) => {
                    positions
                        .into_iter()
                        .for_each(|at| arena.extend_from_within(choices.part(at, 1).range()));
                }
            },
            Replies::Bots { answered: limits::STALL_QUESTIONS, .. } => {
                self.note_fault(Fault::NoEnd { site: Some(self.site) });
                return Err(Cause::Stalled.into());
            }
            Replies::Bots { rng, answered } => {
                *answered += 1;
                match (posed.choices, posed.picks) {
                    (None, _) => return Ok(Some(self.intern(BOT_TEXT))),
                    (_, None) => return Ok(Some(arena[choices.range()][rng.index(choices.len())])),
                    (_, Some(picks)) => {
                        arena.extend_from_within(choices.range());
                        let count = pick_at_random(&mut arena[start..], picks, rng);
                        arena.truncate(start + count);
                    }
                }
            }
        }
        let chosen = self.seal(start)?;
        Ok(Some(if posed.picks.is_some() { chosen.0 } else { self.elements(chosen)[0] }))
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
