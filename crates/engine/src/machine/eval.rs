//! Evaluates expressions. Whatever needs a large frame is kept out of line, because this recurses.

use duskwright_lang::ir::{BodyId, Each, Expr, FieldOwner, Purpose, Seats, Site, Slot, Word};
use duskwright_lang::reference::Global;
use duskwright_lang::syntax::ast::Operator;

use super::{Eval, List, Machine};
use crate::SeatId;
use crate::seat_set::SeatSet;
use crate::state::{Stage, Subject, instance, node_of, store};

impl<'p> Machine<'p> {
    #[inline(always)]
    pub fn eval(&mut self, expr: &'p Expr) -> Eval<Word> {
        match expr {
            Expr::Const(word) => Ok(*word),
            Expr::Local(slot) => Ok(self.local(*slot)),
            _ => self.compound(expr),
        }
    }

    #[inline(always)]
    pub fn list(&mut self, expr: &'p Expr) -> Eval<List> {
        self.eval(expr).map(List)
    }

    #[inline(always)]
    pub(super) fn pair(&mut self, [first, second]: &'p [Expr; 2]) -> Eval<(Word, Word)> {
        Ok((self.eval(first)?, self.eval(second)?))
    }

    /// A collection of characters where neither order nor repeats matter.
    pub fn seat_set(&mut self, expr: &'p Expr) -> Eval<SeatSet> {
        match expr {
            Expr::Seats(seats) => self.seats(seats),
            _ => self.list(expr).map(|list| self.seats_in(list)),
        }
    }

    fn compound(&mut self, expr: &'p Expr) -> Eval<Word> {
        self.fuel -= 1;
        Ok(match expr {
            Expr::Block(statements) => {
                let mut value = 0;
                for statement in statements {
                    value = self.eval(statement)?;
                }
                value
            }
            Expr::Let(slot, value) => {
                let value = self.eval(value)?;
                self.set_local(*slot, value);
                0
            }
            Expr::If(parts) => {
                let branch = if self.eval(&parts[0])? != 0 { &parts[1] } else { &parts[2] };
                return self.eval(branch);
            }
            Expr::IfLet(slot, parts) => {
                let maybe = self.list(&parts[0])?;
                let Some(&value) = self.elements(maybe).first() else { return self.eval(&parts[2]) };
                self.set_local(*slot, value);
                return self.eval(&parts[1]);
            }
            Expr::Not(inner) => self.eval(inner)? ^ 1,
            Expr::And(tests) => return self.until(tests, 0),
            Expr::Or(tests) => return self.until(tests, 1),
            Expr::Compare(operator, pair) => {
                let (left, right) = self.pair(pair)?;
                compare(*operator, left, right).into()
            }
            Expr::CountSeats(seats) => self.seats(seats)?.len() as Word,
            Expr::AnySeat(seats) => self.seats(seats)?.any().into(),
            Expr::Seats(seats) => {
                let seats = self.seats(seats)?;
                self.list_seats(seats)?.0
            }
            Expr::LetSeats(slot, seats) => {
                let [low, high] = self.seats(seats)?.to_words();
                self.set_local(*slot, low);
                self.set_local(slot + 1, high);
                0
            }
            Expr::IsCharacter(pair) => {
                let (seat, character) = self.pair(pair)?;
                self.state.of_character[character as usize].contains(seat).into()
            }
            Expr::InTeam(pair) => {
                let (seat, team) = self.pair(pair)?;
                self.state.of_team[team as usize].contains(seat).into()
            }
            Expr::HasLabel(kind, pair) => {
                let (host, label) = self.pair(pair)?;
                self.has_label(*kind, host, label as usize).into()
            }
            Expr::Arithmetic(operator, site, pair) => return self.arithmetic(*operator, *site, pair),
            Expr::List(elements) => return self.literal(elements),
            Expr::Each(each) => return self.each(each),
            Expr::Call(body, site, arguments) => return self.call(*body, *site, arguments),
            Expr::Builtin(call) => return self.builtin(call),
            Expr::AddLabel(add) => return self.add_label(add),
            Expr::SpawnVoting(spawn) => return self.spawn_voting(spawn).map(|()| 0),
            Expr::Notify(notify) => return self.notify(notify).map(|()| 0),
            Expr::Ask(ask) => return self.ask(ask),
            _ => return self.uncommon(expr),
        })
    }

    #[inline(never)]
    fn uncommon(&mut self, expr: &'p Expr) -> Eval<Word> {
        match expr {
            Expr::Game => return Ok(instance(self.state.terms.mode, 0)),
            Expr::Setting(setting) => return Ok(self.state.terms.settings[*setting as usize]),
            Expr::Global(global) => return self.global(*global).map(|list| list.0),
            Expr::InstanceOf(pair) => {
                return self.pair(pair).map(|(value, node)| (node_of(value) as Word == node).into());
            }
            Expr::Labels(kind, only, host) => {
                let host = self.eval(host)?;
                return self.labels_on(*kind, host, *only).map(|list| list.0);
            }
            Expr::Field(owner, field, value) => {
                let value = self.eval(value)?;
                return self.field(*owner, value, *field);
            }
            Expr::GetWith(label, field, value) => {
                let value = self.eval(value)?;
                let fits = node_of(value) == *label as usize;
                let field = fits.then(|| self.field(FieldOwner::Label, value, *field)).transpose()?;
                return self.list_of(field).map(|list| list.0);
            }
            Expr::Owned(node, owner) => {
                return self.eval(owner).map(|seat| store(*node, Some(seat as SeatId)));
            }
            Expr::ReadPile(pile) => {
                let pile = self.eval(pile)?;
                return self.top_cards(pile, usize::MAX).map(|list| list.0);
            }
            Expr::ReadCounter(counter) => {
                return self.eval(counter).map(|counter| self.state.counter(counter));
            }
            Expr::History(notice, since) => {
                let since = since.as_deref().map(|phase| self.eval(phase)).transpose()?;
                return self.history(*notice, since).map(|list| list.0);
            }
            Expr::RemoveLabels(kind, site, pair) => {
                let (host, label) = self.pair(pair)?;
                self.site = *site;
                self.remove_labels(*kind, host, label as usize, |_| true)?;
            }
            Expr::RemoveLabel(kind, site, pair) => {
                let (host, id) = self.pair(pair)?;
                self.site = *site;
                self.remove_labels(*kind, host, node_of(id), |label| label.id == id)?;
            }
            Expr::SetField(field, site, pair) => {
                let (label, value) = self.pair(pair)?;
                self.site = *site;
                self.set_field(label, *field as usize, value)?;
            }
            Expr::SpawnSequence(sequence, site, target) => {
                let target = self.eval(target)?;
                self.site = *site;
                self.push_sequence(*sequence, Subject::Seat(target as SeatId), *site)?;
            }
            Expr::Probe(probe) => self.program.probes[*probe as usize].hit(),
            Expr::SpawnEvent(site, stream) => {
                self.site = *site;
                self.spawn_event(*stream)?;
            }
            _ => unreachable!("`eval` and `compound` take the other expressions"),
        }
        Ok(0)
    }

    /// `&&` and `||`: evaluates the tests up to the first that gives `decisive`.
    #[inline(always)]
    fn until(&mut self, tests: &'p [Expr], decisive: Word) -> Eval<Word> {
        for test in tests {
            if self.eval(test)? == decisive {
                return Ok(decisive);
            }
        }
        Ok(decisive ^ 1)
    }

    #[inline(never)]
    fn arithmetic(&mut self, operator: Operator, site: Site, pair: &'p [Expr; 2]) -> Eval<Word> {
        let (left, right) = self.pair(pair)?;
        let result = match operator {
            Operator::Add => left.checked_add(right),
            Operator::Subtract => left.checked_sub(right),
            Operator::Multiply => left.checked_mul(right),
            Operator::Divide => left.checked_div(right),
            _ => left.checked_rem(right),
        };
        result.ok_or_else(|| {
            self.site = site;
            if right == 0 { self.fault("This divides by zero.") } else { self.overflow() }
        })
    }

    #[cold]
    pub(super) fn overflow(&self) -> super::Halt {
        self.fault("The result is too large for a number.")
    }

    #[inline]
    pub(super) fn push_all(&mut self, exprs: &'p [Expr]) -> Eval<usize> {
        let mark = self.memory.stack.len();
        for expr in exprs {
            let value = self.eval(expr)?;
            self.memory.stack.push(value);
        }
        Ok(mark)
    }

    #[inline(never)]
    fn literal(&mut self, elements: &'p [Expr]) -> Eval<Word> {
        let mark = self.push_all(elements)?;
        self.gather(mark).map(|list| list.0)
    }

    #[inline(never)]
    fn call(&mut self, body: BodyId, site: Site, arguments: &'p [Expr]) -> Eval<Word> {
        let (body, base) = (&self.program.bodies[body as usize], self.push_all(arguments)?);
        self.site = site;
        self.enter(body, base, |machine| machine.eval(&body.expr))
    }

    #[inline(never)]
    fn each(&mut self, each: &'p Each) -> Eval<Word> {
        let source = self.list(&each.source)?;
        let (mark, mut sum) = (self.memory.stack.len(), 0 as Word);
        for at in source.range() {
            let element = self.memory.arena[at];
            self.set_local(each.slot, element);
            let value = self.eval(&each.body)?;
            self.site = each.site;
            self.spend(1)?;
            match each.purpose {
                Purpose::Map | Purpose::Sort => self.memory.stack.push(value),
                Purpose::Filter if value != 0 => self.memory.stack.push(element),
                Purpose::Sum => sum = sum.checked_add(value).ok_or_else(|| self.overflow())?,
                Purpose::Any if value != 0 => return Ok(1),
                Purpose::All if value == 0 => return Ok(0),
                _ => {}
            }
        }
        match each.purpose {
            Purpose::Map | Purpose::Filter => self.gather(mark).map(|list| list.0),
            Purpose::Sort => self.sorted(source, mark).map(|list| list.0),
            Purpose::All => Ok(1),
            Purpose::Run | Purpose::Sum | Purpose::Any => Ok(sum),
        }
    }

    #[inline(never)]
    fn global(&mut self, global: Global) -> Eval<List> {
        let (start, state) = (self.memory.arena.len(), &self.state);
        let characters = &self.mode().characters;
        let arena = &mut self.memory.arena;
        match global {
            Global::CharacterTypes => arena.extend(characters.iter().map(|&character| Word::from(character))),
            Global::Votings => {
                let listed = state
                    .votings
                    .iter()
                    .filter(|voting| matches!(voting.stage, Stage::Open | Stage::Counting));
                arena.extend(listed.map(|voting| voting.id));
            }
            Global::Events => arena.extend(state.events.iter().map(|event| event.0)),
            Global::Sequences => arena.extend(state.sequences.iter().map(|sequence| sequence.id)),
            Global::Enabled | Global::Seated | Global::Slots => unreachable!("these are `Seats`"),
        }
        self.seal(start)
    }

    #[inline(always)]
    pub(super) fn seats(&mut self, seats: &'p Seats) -> Eval<SeatSet> {
        match seats {
            Seats::Enabled => Ok(self.state.enabled),
            Seats::Labelled(label) => Ok(self.state.of_label[*label as usize]),
            Seats::OfType(character) => Ok(self.state.of_character[*character as usize]),
            _ => self.combined_seats(seats),
        }
    }

    fn combined_seats(&mut self, seats: &'p Seats) -> Eval<SeatSet> {
        self.fuel -= 1;
        Ok(match seats {
            Seats::Seated => self.state.seated,
            Seats::Slots => self.state.slots,
            Seats::Local(slot) => SeatSet::from_words([self.local(*slot), self.local(slot + 1)]),
            Seats::Always(true) => SeatSet::ALL,
            Seats::Always(false) => SeatSet::NONE,
            Seats::InTeam(team) => self.state.of_team[*team as usize],
            Seats::Only(slot) => SeatSet::only(self.local(*slot)),
            Seats::Not(inner) => !self.seats(inner)?,
            Seats::And(parts) => {
                let mut common = SeatSet::ALL;
                for part in parts {
                    common &= self.seats(part)?;
                }
                common
            }
            Seats::Or(parts) => {
                let mut union = SeatSet::NONE;
                for part in parts {
                    union |= self.seats(part)?;
                }
                union
            }
            Seats::Filter(source, slot, test) => return self.filter_seats(source, *slot, test),
            Seats::Enabled | Seats::Labelled(_) | Seats::OfType(_) => unreachable!("`seats` takes these"),
        })
    }

    #[inline(never)]
    fn filter_seats(&mut self, source: &'p Seats, slot: Slot, test: &'p Expr) -> Eval<SeatSet> {
        let (mut rest, mut kept) = (self.seats(source)?, SeatSet::NONE);
        while let Some(seat) = self.state.pop_in_order(&mut rest) {
            self.spend(1)?;
            self.set_local(slot, seat.into());
            kept.set(seat, self.eval(test)? != 0);
        }
        Ok(kept)
    }
}

#[inline(always)]
fn compare(operator: Operator, left: Word, right: Word) -> bool {
    match operator {
        Operator::Less => left < right,
        Operator::AtMost => left <= right,
        Operator::Greater => left > right,
        Operator::AtLeast => left >= right,
        Operator::NotEqual => left != right,
        _ => left == right,
    }
}
