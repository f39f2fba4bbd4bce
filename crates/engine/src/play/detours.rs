//! Where settling leaves its usual way: for a pause, or because the rules sent the game elsewhere.

use duskwright_lang::ir::Host;

use crate::Fault;
use crate::attendance::Detour;
use crate::machine::{Eval, Machine};
use crate::state::{Ending, Stage, instance};

impl Machine<'_> {
    /// The first of several counts.
    pub fn plan_detour(&mut self, detour: Detour) -> Eval<()> {
        if matches!((&detour, &self.state.attendance.detour), (Detour::Abort(_), None)) {
            self.note_fault(Fault::CalledOff { site: self.site });
        }
        self.state.attendance.detour.get_or_insert(detour);
        self.state.attendance.needs_care = true;
        // Going round in circles uses up the steps like any other loop.
        self.spend_on_keeping(64)
    }

    /// `Some` ends this round of settling, and says whether another follows.
    #[cold]
    #[inline(never)]
    pub(super) fn attend(&mut self) -> Eval<Option<bool>> {
        if self.state.attendance.detour.is_none() {
            self.check_entry()?;
        }
        if let Some(detour) = self.state.attendance.detour.take() {
            self.take_detour(detour)?;
            return Ok(Some(self.state.ending.is_none()));
        }
        self.state.attendance.needs_care = self.is_paused();
        Ok(self.is_paused().then_some(false))
    }

    fn take_detour(&mut self, detour: Detour) -> Eval<()> {
        let (phase, scene) = match detour {
            Detour::End(winners) => return self.end(Ending::Declared(winners & self.state.seated)),
            Detour::Abort(reason) => return self.end(Ending::Aborted(reason)),
            Detour::Phase(phase) => (phase, None),
            Detour::Scene(scene) => (self.program.scenes[scene as usize].phase, Some(scene)),
        };
        self.leave_scene()?;
        self.drop_work_in_hand()?;
        let current = self.state.progress.phase;
        if scene.is_none() || current != Some(phase) {
            current.into_iter().for_each(|left| self.drop_labels(Host::Phase, instance(left, 0)));
            self.state.empty_phases.clear();
            self.enter_phase(phase)?;
        }
        let Some(scene) = scene else { return Ok(()) };
        let earlier = self.program.phases[phase as usize].scenes.iter().take_while(|&&other| other != scene);
        self.state.progress.next_scene = earlier.count() + 1;
        self.enter_scene(scene)
    }

    fn drop_work_in_hand(&mut self) -> Eval<()> {
        self.state.open_voting_ids().into_iter().try_for_each(|id| self.cancel(id))?;
        // A question that was dropped may have left one half opened or half counted.
        self.state.votings.iter_mut().for_each(|voting| voting.stage = Stage::Closed);
        self.memory.has_closed_votings = true;
        self.state.sequences.clear();
        Ok(())
    }
}
