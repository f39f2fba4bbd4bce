//! Settling: the win check, and the way from scene to scene.

use duskwright_lang::ir::{Host, Word};
use duskwright_lang::reference::Hook;
use duskwright_lang::{NodeKind, WinDef};

use crate::attendance::Level;
use crate::machine::{Aspects, Eval, Machine, NO_SITE};
use crate::seat_set::SeatSet;
use crate::state::{Ending, PhaseVisits, Stage, instance};
use crate::{Audience, Happening, limits};

impl Machine<'_> {
    /// One round of settling. False if the game waits or is over.
    #[inline(always)]
    pub fn advance(&mut self) -> Eval<bool> {
        if let Some(goes_on) = self.take_stock()? {
            return Ok(goes_on);
        }
        if self.state.open_votings().next().is_some() {
            (self.state.progress.idle_scenes, self.state.progress.idle_steps) = (0, 0);
            return Ok(false);
        }
        if self.state.sequences.is_empty() || !self.run_step()? {
            self.leave_scene()?;
            if self.state.attendance.detour.is_none() {
                self.enter_next_scene()?;
            }
        }
        Ok(self.state.ending.is_none())
    }

    /// `Some` ends this round of settling, and says whether another follows.
    #[inline(always)]
    pub fn take_stock(&mut self) -> Eval<Option<bool>> {
        if self.judge()? {
            return Ok(Some(false));
        }
        if self.state.attendance.needs_care { self.attend() } else { Ok(None) }
    }

    /// The win check. Whether the game is over.
    #[inline(always)]
    pub fn judge(&mut self) -> Eval<bool> {
        if self.changed.meets(self.judged) { self.check_wins() } else { Ok(false) }
    }

    /// A win that did not hold last time is skipped until something that it reads has changed.
    #[inline(never)]
    fn check_wins(&mut self) -> Eval<bool> {
        let mode = self.mode();
        for &(win, reads) in &self.compiled.checks[self.state.terms.mode as usize] {
            if !self.changed.meets(reads) {
                continue;
            }
            if let Some(winners) = self.winners(win)? {
                self.site = self.program.wins[win as usize].site;
                return self.end(Ending::Won(win, winners)).map(|()| true);
            }
        }
        if self.state.enabled.several() || !self.holds(&mode.hooks, Hook::ModeLastStanding, &[], true)? {
            self.changed = Aspects::UNTRACKED;
            return Ok(false);
        }
        self.end(Ending::LastStanding(self.state.enabled)).map(|()| true)
    }

    /// `None` if the win does not hold.
    #[inline(always)]
    pub fn winners(&mut self, win: u32) -> Eval<Option<SeatSet>> {
        let win = &self.program.wins[win as usize];
        if win.hooks.get(Hook::WinHasOne).is_some() {
            return self.named_winners(win);
        }
        if self.holds(&win.hooks, Hook::WinCheck, &[], false)? {
            self.winners_of(win).map(Some)
        } else {
            Ok(None)
        }
    }

    #[inline(never)]
    fn named_winners(&mut self, win: &WinDef) -> Eval<Option<SeatSet>> {
        let named = self.collection(&win.hooks, Hook::WinHasOne, &[])?.map(|named| self.members(named));
        Ok(named.filter(|named| named.any()).map(|named| named - self.state.slots))
    }

    #[cold]
    #[inline(never)]
    fn winners_of(&mut self, win: &WinDef) -> Eval<SeatSet> {
        Ok(match self.collection(&win.hooks, Hook::WinWinner, &[])? {
            Some(winners) => self.members(winners) - self.state.slots,
            None => win.team.map_or(SeatSet::NONE, |team| self.state.of_team(team) & self.state.seated),
        })
    }

    #[inline(never)]
    pub fn end(&mut self, ending: Ending) -> Eval<()> {
        self.state.votings.iter_mut().for_each(|voting| voting.stage = Stage::Closed);
        self.memory.has_closed_votings = true;
        self.announce(|machine| Happening::Ended { outcome: ending.outcome(machine.program) })?;
        self.state.ending = Some(ending);
        Ok(())
    }

    /// Without their hooks: they go with their host.
    #[inline]
    pub(super) fn drop_labels(&mut self, kind: Host, host: Word) {
        if !self.compiled.has_passing_hosts {
            return;
        }
        for label in self.state.labels.iter_mut().filter(|label| label.is_on(kind, host)) {
            label.present = false;
            self.memory.removed_labels += 1;
        }
    }

    #[inline(always)]
    pub(super) fn leave_scene(&mut self) -> Eval<()> {
        let Some(scene) = self.state.progress.scene else { return Ok(()) };
        self.fire(&self.program.scenes[scene as usize].hooks, Hook::SceneStop, &[instance(scene, 0)])?;
        self.drop_labels(Host::Scene, instance(scene, 0));
        self.state.progress.scene = None;
        self.changed |= Aspects::SCENE;
        Ok(())
    }

    #[inline(always)]
    fn enter_next_scene(&mut self) -> Eval<()> {
        while let Some(number) = self.state.progress.phase {
            let phase = &self.program.phases[number as usize];
            while let Some(&scene) = phase.scenes.get(self.state.progress.next_scene) {
                self.state.progress.next_scene += 1;
                let hooks = &self.program.scenes[scene as usize].hooks;
                if self.state.scene_enabled[scene as usize]
                    && self.holds(hooks, Hook::SceneRunOn, &[instance(scene, 0)], true)?
                {
                    return self.enter_scene(scene);
                }
            }
            if self.judge()? {
                break;
            }
            let next =
                self.value(&phase.hooks, Hook::PhaseNext, &[instance(number, 0)])?.unwrap_or_default() as u32;
            #[expect(
                clippy::manual_contains,
                reason = "`contains` is tuned for long slices, and this is nearly always empty"
            )]
            let came_twice = self.state.empty_phases.iter().any(|&empty| empty == next);
            if came_twice {
                self.site = phase.site;
                return self.abort_for_phase(next);
            }
            self.drop_labels(Host::Phase, instance(number, 0));
            self.enter_phase(next)?;
        }
        Ok(())
    }

    #[inline(always)]
    pub(super) fn enter_phase(&mut self, number: u32) -> Eval<()> {
        let (phase, state) = (&self.program.phases[number as usize], &mut self.state);
        let round = state.visits[number as usize].count.saturating_add(1);
        state.visits[number as usize] = PhaseVisits { count: round, history_start: state.history.len() };
        (state.progress.phase, state.progress.next_scene) = (Some(number), 0);
        state.empty_phases.push(number);
        self.note_entry(Level::Phase);
        self.changed |= Aspects::PHASE;
        self.site = phase.site;
        self.announce(|_| Happening::PhaseEntered { phase: phase.name.clone(), round })?;
        self.site = NO_SITE;
        Ok(())
    }

    #[inline(always)]
    pub(super) fn enter_scene(&mut self, number: u32) -> Eval<()> {
        let scene = &self.program.scenes[number as usize];
        self.site = scene.site;
        if self.state.progress.idle_scenes == limits::IDLE_SCENES {
            return self.abort_for_scenes();
        }
        let is_first_of_phase = !self.state.empty_phases.is_empty();
        self.state.empty_phases.clear();
        self.state.progress.scene = Some(number);
        self.changed |= Aspects::SCENE;
        self.state.progress.scene_serial = self.state.serial;
        self.state.progress.idle_scenes += 1;
        self.note_entry(Level::Scene);
        self.emit(|machine| {
            let public = machine.scene_is_public();
            machine.state.progress.scene_known = if public { SeatSet::ALL } else { SeatSet::NONE };
            let audience = if public { Audience::Everyone } else { Audience::Seats(Vec::new()) };
            Ok((audience, Happening::SceneEntered { scene: scene.name.clone() }))
        })?;
        self.site = NO_SITE;
        self.fire(&scene.hooks, Hook::SceneStart, &[instance(number, 0)])?;
        if self.state.events.is_empty() { Ok(()) } else { self.trigger_events(number, is_first_of_phase) }
    }

    #[cold]
    fn abort_for_phase(&mut self, phase: u32) -> Eval<()> {
        let name = self.name(NodeKind::Phase, phase);
        self.end(Ending::Aborted(format!("The phase `{name}` came twice with no scene in between.")))
    }

    #[cold]
    fn abort_for_scenes(&mut self) -> Eval<()> {
        self.end(Ending::Aborted(format!("{} scenes ran without a voting.", limits::IDLE_SCENES)))
    }

    pub fn scene_is_public(&mut self) -> bool {
        let Some(scene) = self.state.progress.scene else { return false };
        let hooks = &self.program.scenes[scene as usize].hooks;
        self.attempt(|machine| machine.holds(hooks, Hook::ScenePublic, &[instance(scene, 0)], false))
            == Some(true)
    }

    /// Tells the scene's name to those of a voting's viewers who do not know it yet.
    pub(super) fn disclose_scene(&mut self, viewers: SeatSet) -> Eval<()> {
        let news_to = viewers - self.state.progress.scene_known;
        let Some(scene) = self.state.progress.scene.filter(|_| news_to.any()) else { return Ok(()) };
        self.state.progress.scene_known |= viewers;
        let scene = self.name(NodeKind::Scene, scene);
        self.push_event(Audience::OnlySeats(news_to.to_vec()), Happening::SceneEntered { scene })
    }
}
