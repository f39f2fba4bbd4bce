//! The closure for each built-in function.

use duskwright_lang::ir::{FIRST_OPTION, Purpose, Site, Stream, Word};
use duskwright_lang::reference::Op;
use duskwright_lang::syntax::ast::Operator;

use super::emit::{Code, Emitter, done, listed, run};
use super::tree::{Kind, Node};
use crate::SeatId;
use crate::attendance::Detour;
use crate::machine::{Eval, List, Machine};
use crate::seat_set::SeatSet;

/// A number of elements, where a negative one means none.
fn amount(number: Word) -> usize {
    usize::try_from(number.max(0)).unwrap_or(usize::MAX)
}

/// A position, where a negative one is past every end.
fn position(number: Word) -> usize {
    usize::try_from(number).unwrap_or(usize::MAX)
}

impl Emitter<'_> {
    /// The opposite of `test` in one closure, if that asks whether a set has a seat.
    pub fn is_empty(&self, test: &Node) -> Option<Code> {
        let set = test.operands.first().filter(|set| test.is_builtin(Op::Any) && set.facts.is_set)?;
        Some(self.of_set(set, |_, seats| Ok(seats.is_empty().into())))
    }

    /// Those that a set or a pile answers without being copied into a collection.
    #[inline(never)]
    fn shortcut(&self, op: Op, operands: &[Node]) -> Option<Code> {
        let first = operands.first()?;
        let of_pile = matches!(first.kind, Kind::ReadPile).then_some(&first.operands[..]);
        Some(match (op, of_pile) {
            (Op::Any, _) if first.facts.is_set => self.of_set(first, |_, seats| Ok(seats.any().into())),
            (Op::Length, _) if first.facts.is_set => self.of_set(first, |_, seats| Ok(seats.len() as Word)),
            (Op::Length, None) => return self.count_of_equals(first),
            (Op::Contains, _) if first.facts.is_set && operands[1].is_pure() => {
                let set = self.members(first);
                self.with(&operands[1..], move |machine, [seat]| {
                    Ok(machine.sift(&set, SeatSet::only(seat))?.any().into())
                })
            }
            (Op::Any, Some(pile)) => {
                self.with(pile, |machine, [pile]| Ok((!machine.state.pile(pile).is_empty()).into()))
            }
            (Op::Length, Some(pile)) => {
                self.with(pile, |machine, [pile]| Ok(machine.state.pile(pile).len() as Word))
            }
            (Op::Contains, Some(pile)) if operands[1].is_pure() => {
                let card = self.code(&operands[1]);
                self.with(pile, move |machine, [pile]| {
                    let card = machine.eval(&card)?;
                    machine.charge(machine.state.pile(pile).len());
                    Ok(machine.state.pile(pile).contains(&card).into())
                })
            }
            _ => return None,
        })
    }

    /// The length of `filtered`, if that keeps the elements that equal one value.
    fn count_of_equals(&self, filtered: &Node) -> Option<Code> {
        let (&Kind::Each(Purpose::Filter, slot, site), [source, test]) =
            (&filtered.kind, &filtered.operands[..])
        else {
            return None;
        };
        let wanted = match (&test.kind, &test.operands[..]) {
            (Kind::Compare(Operator::Equal), [element, wanted] | [wanted, element])
                if element.is_local(slot) && !wanted.mentions(slot) && wanted.is_pure() =>
            {
                wanted
            }
            _ => return None,
        };
        let (source, wanted) = (self.code(source), self.code(wanted));
        Some(run(move |machine| {
            let (elements, wanted) = (machine.list(&source)?, machine.eval(&wanted)?);
            machine.site = site;
            machine.spend(elements.len())?;
            Ok(machine.elements(elements).iter().filter(|&&element| element == wanted).count() as Word)
        }))
    }

    /// For a collection and its viewers. What only views read is left undone if there will be none.
    fn showing(
        &self,
        site: Site,
        operands: &[Node],
        is_only_for_views: bool,
        show: impl Fn(&mut Machine, List, SeatSet) -> Eval<()> + Send + Sync + 'static,
    ) -> Code {
        let (shown, viewers) = (self.code(&operands[0]), self.operand(&operands[1]));
        let is_optional = is_only_for_views && operands.iter().all(Node::is_pure);
        run(move |machine| {
            if is_optional && machine.is_unseen() {
                return Ok(0);
            }
            let (shown, viewers) = (machine.list(&shown)?, machine.seat_set(&viewers)?);
            machine.site = site;
            done(show(machine, shown, viewers))
        })
    }

    #[inline(never)]
    #[rustfmt::skip]
    pub fn builtin(&self, op: Op, site: Site, stream: Stream, operands: &[Node]) -> Code {
        if let Some(code) = self.shortcut(op, operands) {
            return code;
        }
        // The first cannot fail and makes no event, so it needs no site.
        macro_rules! quiet { ($($work:tt)*) => { self.with(operands, move $($work)*) }; }
        macro_rules! traced { ($($work:tt)*) => { self.at(site, operands, move $($work)*) }; }
        let is_short = operands.len() == 1;
        let visible = matches!(op, Op::ShowTypes | Op::ShowLabels);
        let count: fn(Word, Word) -> Option<Word> = if op == Op::Increase { Word::checked_add } else { Word::checked_sub };
        match op {
            Op::Any => quiet!(|_, [list]| Ok((!List(list).is_empty()).into())),
            Op::Length => quiet!(|_, [list]| Ok(List(list).len() as Word)),
            Op::Get => quiet!(|_, [at, list]| Ok(List(list).part(position(at), 1).0)),
            Op::Get2 => quiet!(|m, [at, lists]| Ok(m.elements(List(lists)).get(position(at)).map_or(0, |list| *list))),
            Op::First => quiet!(|_, [list]| Ok(List(list).part(0, 1).0)),
            Op::Last => quiet!(|_, [list]| Ok(List(list).part(List(list).len().saturating_sub(1), 1).0)),
            Op::Take => quiet!(|_, [most, list]| Ok(List(list).part(0, amount(most)).0)),
            Op::Flatten => traced!(|m, [lists]| listed(m.flatten(List(lists)))),
            Op::Split => traced!(|m, [parts, list]| listed(m.split(amount(parts).max(1), List(list)))),
            Op::Reverse => traced!(|m, [list]| listed(m.rearranged(List(list), <[Word]>::reverse))),
            Op::Distinct => traced!(|m, [list]| listed(m.distinct(List(list)))),
            Op::Without => traced!(|m, [list, others]| listed(m.without(List(list), List(others)))),
            Op::Contains => traced!(|m, [list, wanted]| Ok(m.index_of(List(list), wanted)?.is_some().into())),
            Op::IndexOf => traced!(|m, [list, wanted]| listed(m.index_of(List(list), wanted).and_then(|at| m.list_of(at)))),
            Op::Range => traced!(|m, [from, to]| listed(m.range(from, to))),
            Op::Repeat => traced!(|m, [times, element]| listed(m.repeat(amount(times), element))),
            Op::Or => quiet!(|m, [maybe, default]| Ok(m.elements(List(maybe)).first().map_or(default, |value| *value))),
            Op::Sum => traced!(|m, [list]| m.sum(List(list))),
            Op::Min => quiet!(|_, [a, b]| Ok(a.min(b))),
            Op::Max => quiet!(|_, [a, b]| Ok(a.max(b))),
            Op::Abs => traced!(|m, [number]| number.checked_abs().ok_or_else(|| m.overflow())),
            Op::AsSeat => traced!(|m, [option]| listed(m.list_of((option < FIRST_OPTION).then_some(option)))),
            Op::Empty | Op::Plus | Op::Nothing => unreachable!("these are folded into others"),

            Op::Rand => quiet!(|m, [bound]| Ok(m.draw(stream).below(bound.max(0) as u64) as Word)),
            Op::Pick => quiet!(|m, [list]| Ok(List(list).part(m.draw(stream).index(List(list).len()), 1).0)),
            Op::Shuffle => traced!(|m, [list]| {
                let mut rng = m.draw(stream);
                listed(m.rearranged(List(list), |elements| rng.shuffle(elements)))
            }),

            Op::IsEnabled => quiet!(|m, [seat]| Ok(m.state.enabled.contains(seat).into())),
            Op::SetEnabled => traced!(|m, [seat, enabled]| done(m.set_enabled(seat as SeatId, enabled != 0))),
            Op::TypeOf => quiet!(|m, [seat]| Ok(m.state.seat(seat).character.into())),
            Op::Dealt => quiet!(|m, [seat]| Ok(m.state.seat(seat).dealt.into())),
            Op::Believed => quiet!(|m, [seat]| Ok(m.state.seat(seat).believed.into())),
            Op::Alignment => traced!(|m, [seat]| listed(m.list_of(m.state.seat(seat).true_alignment(m.program).map(Word::from)))),
            Op::TeamOf => traced!(|m, [character]| listed(m.list_of(m.program.characters[character as usize].team.map(Word::from)))),
            Op::Become => traced!(|m, [seat, character]| {
                m.set_character(seat as SeatId, character as u32)?;
                done(m.believe(seat as SeatId, character as u32))
            }),
            Op::Recast => traced!(|m, [seat, character]| done(m.set_character(seat as SeatId, character as u32))),
            Op::Believe => traced!(|m, [seat, character]| done(m.believe(seat as SeatId, character as u32))),
            Op::BelieveTeam => traced!(|m, [seat, team]| done(m.believe_alignment(seat as SeatId, Some(team as u32)))),
            Op::Swap => traced!(|m, [a, b]| done(m.swap(a as SeatId, b as SeatId))),
            Op::SetAlignment => traced!(|m, [seat, team]| done(m.set_alignment(seat as SeatId, Some(team as u32)))),
            Op::Show => self.showing(site, operands, false, |m, seats, viewers| m.show(seats, viewers)),
            Op::ShowTypes | Op::HideTypes => self.showing(site, operands, true, move |m, seats, viewers| m.grant_characters(seats, viewers, visible)),
            Op::ShowLabels | Op::HideLabels => self.showing(site, operands, true, move |m, labels, viewers| m.grant_labels(labels, viewers, visible)),
            Op::Clockwise => traced!(|m, [seat]| listed(m.clockwise(seat as SeatId))),
            Op::Neighbours if is_short => traced!(|m, [seat]| listed(m.neighbours(seat as SeatId, None))),
            Op::Neighbours => traced!(|m, [seat, among]| listed(m.neighbours(seat as SeatId, Some(List(among))))),
            Op::NextSeat if is_short => quiet!(|m, [seat]| Ok(m.next_seat(seat as SeatId, None).into())),
            Op::NextSeat => quiet!(|m, [seat, among]| Ok(m.next_seat(seat as SeatId, Some(List(among))).into())),

            Op::Put => traced!(|m, [cards, pile]| done(m.put(List(cards), pile))),
            Op::Draw => traced!(|m, [most, from, to]| listed(m.draw_cards(amount(most), from, to))),
            Op::Move => traced!(|m, [cards, from, to]| done(m.move_cards(List(cards), from, to))),
            Op::Peek => traced!(|m, [most, pile]| listed(m.top_cards(pile, amount(most)))),
            Op::ShufflePile => traced!(|m, [pile]| {
                let mut rng = m.draw(stream);
                done(m.change_pile(pile, |cards| rng.shuffle(cards)))
            }),
            Op::Clear => traced!(|m, [pile]| done(m.change_pile(pile, Vec::clear))),
            Op::Set => traced!(|m, [counter, value]| done(m.set_counter(counter, value))),
            Op::Increase | Op::Decrease if is_short => traced!(|m, [counter]| done(m.count(counter, count, 1))),
            Op::Increase | Op::Decrease => traced!(|m, [counter, by]| done(m.count(counter, count, by))),

            Op::Cancel => traced!(|m, [id]| done(m.cancel(id))),
            Op::Votes => traced!(|m, [id, option]| m.state.voting(id).position_of(option).map_or(Ok(0), |at| m.weigh(id, at))),
            Op::Voters if is_short => traced!(|m, [id]| listed(m.list_seats(m.voters_for(id, None)))),
            Op::Voters => traced!(|m, [id, option]| listed(m.list_seats(m.voters_for(id, Some(option))))),
            Op::Round => quiet!(|m, [phase]| Ok(m.state.visits[phase as usize].count.into())),
            Op::DuringPhase => quiet!(|m, [phase]| Ok((m.state.progress.phase == Some(phase as u32)).into())),
            Op::DuringScene => quiet!(|m, [scene]| Ok((m.state.progress.scene == Some(scene as u32)).into())),
            Op::GoToPhase => traced!(|m, [phase]| done(m.plan_detour(Detour::Phase(phase as u32)))),
            Op::GoToScene => traced!(|m, [scene]| done(m.plan_detour(Detour::Scene(scene as u32)))),
            Op::EndGame => traced!(|m, [winners]| done(m.plan_detour(Detour::End(m.seats_in(List(winners)))))),
            Op::AbortGame => traced!(|m, [reason]| done(m.plan_detour(Detour::Abort(m.text(reason).to_owned())))),

            Op::Connected => quiet!(|m, [seat]| Ok((m.state.seated - m.absent()).contains(seat).into())),
            Op::Absent => traced!(|m, []| listed(m.list_seats(m.absent()))),
            Op::HandOver => traced!(|m, [seats]| done(m.hand_over(m.seats_in(List(seats))))),
            Op::Pause if operands.is_empty() => traced!(|m, []| done(m.pause(None))),
            Op::Pause => traced!(|m, [seconds]| done(m.pause(Some(seconds)))),
            Op::Resume => traced!(|m, []| done(m.resume(false))),
        }
    }
}
