//! Holds the number of connected players against the rules' sizes, and runs their hooks.

use duskwright_lang::ir::Word;
use duskwright_lang::reference::Hook;
use duskwright_lang::{Hooks, SizeDef, SizeScope, Threshold};

use crate::SeatId;
use crate::attendance::{Breach, Level};
use crate::machine::{Eval, Machine};
use crate::seat_set::SeatSet;

/// One seat has come or gone.
#[derive(Clone, Copy)]
pub(super) struct Shift {
    pub seat: SeatId,
    /// The count before it.
    pub before: u32,
    pub by_stand_in: bool,
}

fn level(size: &SizeDef) -> Level {
    match size.scope {
        SizeScope::Everywhere | SizeScope::Mode(_) => Level::Mode,
        SizeScope::Phase(_) => Level::Phase,
        SizeScope::Scene(_) => Level::Scene,
    }
}

impl<'p> Machine<'p> {
    fn size(&self, number: u32) -> &'p SizeDef {
        &self.program.sizes[number as usize]
    }

    fn sizes_in_force(&self) -> impl Iterator<Item = u32> + use<> {
        let progress = &self.state.progress;
        self.program.sizes_in(self.state.terms.mode, progress.phase, progress.scene).into_iter().flatten()
    }

    fn gap(&self, breach: &Breach, count: u32) -> u32 {
        self.size(breach.size).bound.gap(breach.wanted, count)
    }

    /// `None` for `*`, which wants whatever was there before a change.
    fn wanted(&self, size: &SizeDef) -> Option<u32> {
        match size.threshold {
            Threshold::Players(count) => Some(count),
            Threshold::AtEntry => Some(self.state.attendance.at_entry[level(size) as usize].max(1)),
            Threshold::AnyChange | Threshold::Off => None,
        }
    }

    #[inline]
    pub(super) fn note_entry(&mut self, entered: Level) {
        let matters = match entered {
            Level::Mode => !self.program.sizes.is_empty(),
            _ => self.program.has_inner_sizes,
        };
        if matters {
            let (count, attendance) = (self.head_count(), &mut self.state.attendance);
            attendance.at_entry[entered as usize] = count;
            attendance.entered = Some(attendance.entered.map_or(entered, |earlier| earlier.min(entered)));
            attendance.needs_care = true;
        }
    }

    /// A size whose own scope was entered starts afresh. One from further out keeps its breach.
    pub(super) fn check_entry(&mut self) -> Eval<()> {
        let Some(entered) = self.state.attendance.entered.take() else { return Ok(()) };
        for number in self.sizes_in_force() {
            let size = self.size(number);
            let Some(wanted) = self.wanted(size) else { continue };
            let is_known =
                self.state.attendance.breaches.iter().any(|it| (it.size, it.wanted) == (number, wanted));
            if size.bound.gap(wanted, self.head_count()) > 0 && (level(size) >= entered || !is_known) {
                self.breach(Breach { size: number, wanted, seat: None, lapsed: false })?;
            }
        }
        Ok(())
    }

    pub(super) fn recount(&mut self, shift: Shift) -> Eval<()> {
        let (count, breaches) = (self.head_count(), &self.state.attendance.breaches);
        let eased: Vec<u32> = breaches
            .iter()
            .filter(|it| self.gap(it, count) < self.gap(it, shift.before))
            .map(|it| it.size)
            .collect();
        if shift.by_stand_in {
            self.state.attendance.owed.extend(eased.iter().map(|&size| (shift.seat, size)));
            self.state.attendance.owed.dedup();
        }
        // To a `*`, a move towards what another breach wants is no change of its own.
        let is_news = eased.is_empty() && !shift.by_stand_in;
        let new_breaches = self.sizes_in_force().filter_map(|number| {
            let size = self.size(number);
            let wanted = self.wanted(size).or(is_news.then_some(shift.before))?;
            let has_widened = size.bound.gap(wanted, count) > size.bound.gap(wanted, shift.before);
            has_widened.then_some(Breach { size: number, wanted, seat: Some(shift.seat), lapsed: false })
        });
        let new_breaches: Vec<Breach> = new_breaches.collect();
        self.mend_breaches(shift)?;
        new_breaches.into_iter().try_for_each(|breach| self.breach(breach))
    }

    fn breach(&mut self, breach: Breach) -> Eval<()> {
        let attendance = &mut self.state.attendance;
        let is_counting_down = attendance.countdown.is_some();
        if is_counting_down && attendance.breaches.iter().any(|it| it.size == breach.size && !it.lapsed) {
            return Ok(());
        }
        // A breach for which `on_wrong_size` did not pause is past waiting for.
        attendance.breaches.iter_mut().for_each(|it| it.lapsed |= !is_counting_down);
        attendance.breaches.retain(|it| (it.size, it.wanted) != (breach.size, breach.wanted));
        attendance.breaches.push(breach);
        let hooks = &self.mode().hooks;
        match hooks.get(Hook::ModeWrongSize) {
            Some(_) => self.fire_about(hooks, Hook::ModeWrongSize, self.concerned(&breach), None),
            None => self.pause(None),
        }
    }

    fn mend_breaches(&mut self, shift: Shift) -> Eval<()> {
        let (count, breaches) = (self.head_count(), &self.state.attendance.breaches);
        let (mended, open): (Vec<Breach>, Vec<Breach>) =
            breaches.iter().partition(|it| self.gap(it, count) == 0);
        let ends_the_wait = mended.iter().any(|it| !it.lapsed) && open.iter().all(|it| it.lapsed);
        self.state.attendance.breaches = open;
        let (hooks, seat) = (&self.mode().hooks, Some(shift.seat));
        let is_replaced = hooks.get(Hook::ModeCorrectSize).is_some() && !shift.by_stand_in;
        if ends_the_wait && is_replaced {
            self.fire_about(hooks, Hook::ModeCorrectSize, seat, None)?;
        } else if ends_the_wait {
            self.resume(false)?;
        }
        for breach in mended.iter().filter(|it| !shift.by_stand_in && (it.lapsed || !is_replaced)) {
            self.fire_about(&self.size(breach.size).hooks, Hook::SizeRecovery, seat, Some(breach.lapsed))?;
        }
        Ok(())
    }

    pub(super) fn recover_after_stand_in(&mut self, seat: SeatId) -> Eval<()> {
        let owed: Vec<_> = self.state.attendance.owed.extract_if(.., |owed| owed.0 == seat).collect();
        owed.into_iter().try_for_each(|(_, size)| {
            self.fire_about(&self.size(size).hooks, Hook::SizeRecovery, Some(seat), Some(true))
        })
    }

    pub(super) fn lapse_breaches(&mut self) -> Eval<()> {
        let running = self.state.attendance.breaches.iter_mut().filter(|breach| !breach.lapsed);
        let due: Vec<Breach> =
            running.map(|it| std::mem::replace(it, Breach { lapsed: true, ..*it })).collect();
        due.iter().try_for_each(|breach| {
            self.fire_about(&self.size(breach.size).hooks, Hook::SizeThreshold, self.concerned(breach), None)
        })
    }

    /// Who caused the breach; but of too few, one who is still missing.
    fn concerned(&self, breach: &Breach) -> Option<SeatId> {
        let missing = if self.head_count() < breach.wanted { self.absent() } else { SeatSet::NONE };
        let is_back =
            |seat: &SeatId| self.state.seated.contains(*seat) && missing.any() && !missing.contains(*seat);
        breach.seat.filter(|seat| !is_back(seat)).or_else(|| self.state.in_order(missing).next())
    }

    fn fire_about(
        &mut self,
        hooks: &Hooks,
        hook: Hook,
        seat: Option<SeatId>,
        late: Option<bool>,
    ) -> Eval<()> {
        let seat = self.list_of(seat.map(Word::from))?.0;
        match late {
            Some(late) => self.fire(hooks, hook, &[seat, late.into()]),
            None => self.fire(hooks, hook, &[seat]),
        }
    }
}
