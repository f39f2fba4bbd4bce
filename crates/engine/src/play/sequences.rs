//! Sequences, and the events that push them.

use duskwright_lang::ir::{Site, Stream, Word};
use duskwright_lang::reference::Hook;

use crate::machine::{Eval, Machine};
use crate::state::{Sequence, Subject, node_of};
use crate::{Happening, limits};

impl Machine<'_> {
    pub fn push_sequence(&mut self, node: u32, subject: Subject, spawned_at: Site) -> Eval<()> {
        self.bound(self.state.sequences.len() + 1, limits::RUNNING, "running sequences")?;
        let id = self.state.new_instance(node);
        self.state.sequences.push(Sequence { id, next_step: 0, subject, spawned_at });
        Ok(())
    }

    /// False if no sequence has a step left.
    #[inline(never)]
    pub(super) fn run_step(&mut self) -> Eval<bool> {
        while let Some(sequence) = self.state.sequences.last_mut() {
            let Some(&(_, body)) = self.program.sequences[node_of(sequence.id)].steps.get(sequence.next_step)
            else {
                self.state.sequences.pop();
                continue;
            };
            sequence.next_step += 1;
            let (id, subject) = (sequence.id, sequence.subject);
            self.site = sequence.spawned_at;
            self.state.progress.idle_steps += 1;
            let steps = self.state.progress.idle_steps as usize;
            self.bound(steps, limits::SEQUENCE_STEPS as usize, "sequence steps without a voting")?;
            match subject {
                Subject::Seat(seat) => self.run(body, &[id, seat.into()])?,
                Subject::Event(event) => self.run(body, &[event])?,
            };
            return Ok(true);
        }
        Ok(false)
    }

    fn push_event_steps(&mut self, steps: Option<u32>, (event, spawned_at): (Word, Site)) -> Eval<()> {
        match steps.filter(|&steps| !self.program.sequences[steps as usize].steps.is_empty()) {
            Some(steps) => self.push_sequence(steps, Subject::Event(event), spawned_at),
            None => Ok(()),
        }
    }

    #[inline(never)]
    pub fn spawn_event(&mut self, stream: Stream) -> Eval<()> {
        let mark = self.memory.stack.len();
        for (number, event) in (0..).zip(&self.program.events) {
            if self.holds(&event.hooks, Hook::EventEnable, &[], true)? {
                self.memory.stack.push(number);
            }
        }
        let enabled = self.gather(mark)?;
        let at = self.draw(stream).index(enabled.len());
        let Some(&number) = self.elements(enabled).get(at) else { return Ok(()) };
        let event = &self.program.events[number as usize];
        let started = (self.state.new_instance(number as u32), self.site);
        self.note(|_| Happening::EventStarted { event: event.name.clone() })?;
        self.push_event_steps(event.now, started)?;
        if !self.holds(&event.hooks, Hook::EventFinished, &[started.0], true)? {
            self.bound(self.state.events.len() + 1, limits::RUNNING, "kept events")?;
            self.state.events.push(started);
        }
        Ok(())
    }

    #[inline(never)]
    pub(super) fn trigger_events(&mut self, scene: u32, is_first_of_phase: bool) -> Eval<()> {
        let phase = self.program.scenes[scene as usize].phase;
        let steps_for =
            |lists: &[(u32, u32)], node| lists.iter().find(|list| list.0 == node).map(|list| list.1);
        for at in 0..self.state.events.len() {
            let started = self.state.events[at];
            let event = &self.program.events[node_of(started.0)];
            self.site = started.1;
            self.spend(1)?;
            self.push_event_steps(steps_for(&event.phases, phase).filter(|_| is_first_of_phase), started)?;
            self.push_event_steps(steps_for(&event.scenes, scene), started)?;
        }
        // Each `finished` sees all the events, so none goes before the last has run.
        let mark = self.memory.stack.len();
        for at in 0..self.state.events.len() {
            let id = self.state.events[at].0;
            let is_finished =
                self.holds(&self.program.events[node_of(id)].hooks, Hook::EventFinished, &[id], true)?;
            self.memory.stack.push(is_finished.into());
        }
        let mut finished = self.memory.stack.drain(mark..);
        self.state.events.retain(|_| finished.next() == Some(0));
        Ok(())
    }
}
