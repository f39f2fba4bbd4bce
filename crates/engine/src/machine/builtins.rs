//! The dispatch over built-in functions.

use duskwright_lang::ir::{BuiltinCall, FIRST_OPTION, Word};
use duskwright_lang::reference::Op;

use super::{Eval, List, Machine};
use crate::SeatId;
use crate::attendance::Detour;

/// A number of elements, where a negative one means none.
fn amount(number: Word) -> usize {
    usize::try_from(number.max(0)).unwrap_or(usize::MAX)
}

impl<'p> Machine<'p> {
    #[inline(never)]
    pub(super) fn builtin(&mut self, call: &'p BuiltinCall) -> Eval<Word> {
        let mut values = [0; 3];
        for (value, argument) in values.iter_mut().zip(&call.arguments) {
            *value = self.eval(argument)?;
        }
        self.site = call.site;
        self.operate(call, values)
    }

    #[inline(never)]
    fn operate(&mut self, call: &BuiltinCall, [a, b, c]: [Word; 3]) -> Eval<Word> {
        let (first, second) = (List(a), List(b));
        // The value of a last parameter that may be left out.
        let optional = (call.arguments.len() > 1).then_some(b);
        let seat = a as SeatId;
        let word = |list: Eval<List>| list.map(|list| list.0);
        let done = |result: Eval<()>| result.map(|()| 0);
        match call.op {
            Op::Empty => Ok(first.is_empty().into()),
            Op::Any => Ok((!first.is_empty()).into()),
            Op::Length => Ok(first.len() as Word),
            Op::Get => Ok(second.part(usize::try_from(a).unwrap_or(usize::MAX), 1).0),
            Op::Get2 => Ok(usize::try_from(a)
                .ok()
                .and_then(|at| self.elements(second).get(at))
                .map_or(0, |list| *list)),
            Op::First => Ok(first.part(0, 1).0),
            Op::Last => Ok(first.part(first.len().saturating_sub(1), 1).0),
            Op::Take => Ok(second.part(0, amount(a)).0),
            Op::Flatten => word(self.flatten(first)),
            Op::Split => word(self.split(amount(a).max(1), second)),
            Op::Reverse => word(self.rearranged(first, <[Word]>::reverse)),
            Op::Distinct => word(self.distinct(first)),
            Op::Without => word(self.without(first, second)),
            Op::Plus => word(self.list_of([a, b]).and_then(|both| self.flatten(both))),
            Op::Contains => Ok(self.index_of(first, b)?.is_some().into()),
            Op::IndexOf => word(self.index_of(first, b).and_then(|at| self.list_of(at))),
            Op::Range => word(self.range(a, b)),
            Op::Repeat => word(self.repeat(amount(a), b)),
            Op::Or => Ok(self.elements(first).first().map_or(b, |value| *value)),
            Op::Nothing => Ok(List::EMPTY.0),
            Op::Sum => self.sum(first),
            Op::Min => Ok(a.min(b)),
            Op::Max => Ok(a.max(b)),
            Op::Abs => a.checked_abs().ok_or_else(|| self.overflow()),
            Op::AsSeat => word(self.list_of((a < FIRST_OPTION).then_some(a))),

            Op::Rand => Ok(self.draw(call.stream).below(a.max(0) as u64) as Word),
            Op::Pick => Ok(first.part(self.draw(call.stream).index(first.len()), 1).0),
            Op::Shuffle => {
                let mut rng = self.draw(call.stream);
                word(self.rearranged(first, |elements| rng.shuffle(elements)))
            }

            Op::IsEnabled => Ok(self.state.enabled.contains(a).into()),
            Op::SetEnabled => done(self.set_enabled(seat, b != 0)),
            Op::TypeOf => Ok(self.state.seat(a).character.into()),
            Op::Dealt => Ok(self.state.seat(a).dealt.into()),
            Op::Believed => Ok(self.state.seat(a).believed.into()),
            Op::Alignment => {
                word(self.list_of(self.state.seat(a).true_alignment(self.program).map(Word::from)))
            }
            Op::TeamOf => word(self.list_of(self.program.characters[a as usize].team.map(Word::from))),
            Op::Become => {
                done(self.set_character(seat, b as u32).and_then(|()| self.believe(seat, b as u32)))
            }
            Op::Recast => done(self.set_character(seat, b as u32)),
            Op::Believe => done(self.believe(seat, b as u32)),
            Op::BelieveTeam => done(self.believe_alignment(seat, Some(b as u32))),
            Op::Swap => done(self.swap(seat, b as SeatId)),
            Op::SetAlignment => done(self.set_alignment(seat, Some(b as u32))),
            Op::Show => done(self.show(first, self.seats_in(second))),
            Op::ShowTypes | Op::HideTypes => {
                done(self.grant_characters(first, self.seats_in(second), call.op == Op::ShowTypes))
            }
            Op::ShowLabels | Op::HideLabels => {
                done(self.grant_labels(first, self.seats_in(second), call.op == Op::ShowLabels))
            }
            Op::Clockwise => word(self.clockwise(seat)),
            Op::Neighbours => word(self.neighbours(seat, optional.map(List))),
            Op::NextSeat => Ok(self.next_seat(seat, optional.map(List)).into()),

            Op::Put => done(self.put(first, b)),
            Op::Draw => word(self.draw_cards(amount(a), b, c)),
            Op::Move => done(self.move_cards(first, b, c)),
            Op::Peek => word(self.top_cards(b, amount(a))),
            Op::ShufflePile => {
                let mut rng = self.draw(call.stream);
                done(self.change_pile(a, |cards| rng.shuffle(cards)))
            }
            Op::Clear => done(self.change_pile(a, Vec::clear)),
            Op::Set => done(self.set_counter(a, b)),
            Op::Increase => done(self.count(a, Word::checked_add, optional.unwrap_or(1))),
            Op::Decrease => done(self.count(a, Word::checked_sub, optional.unwrap_or(1))),

            Op::Cancel => done(self.cancel(a)),
            Op::Votes => self.state.voting(a).position_of(b).map_or(Ok(0), |option| self.weigh(a, option)),
            Op::Voters => word(self.list_seats(self.voters_for(a, optional))),
            Op::Round => Ok(self.state.visits[a as usize].count.into()),
            Op::DuringPhase => Ok((self.state.progress.phase == Some(a as u32)).into()),
            Op::DuringScene => Ok((self.state.progress.scene == Some(a as u32)).into()),
            Op::GoToPhase => done(self.plan_detour(Detour::Phase(a as u32))),
            Op::GoToScene => done(self.plan_detour(Detour::Scene(a as u32))),
            Op::EndGame => done(self.plan_detour(Detour::End(self.seats_in(first)))),
            Op::AbortGame => done(self.plan_detour(Detour::Abort(self.text(a).to_owned()))),

            Op::Connected => Ok((self.state.seated - self.absent()).contains(a).into()),
            Op::Absent => word(self.list_seats(self.absent())),
            Op::HandOver => done(self.hand_over(self.seats_in(first))),
            Op::Pause => done(self.pause((!call.arguments.is_empty()).then_some(a))),
            Op::Resume => done(self.resume(false)),
        }
    }
}
