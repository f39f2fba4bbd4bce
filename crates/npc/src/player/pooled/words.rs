//! The occasions, functions and verbs of the seat vocabulary that need a pool.

use duskwright_engine::{Datum, Desk, Prompt, PromptKind, Rng, SeatId, SeatSet};
use duskwright_templates::Trace;
use duskwright_templates::vocabulary::seat::{SeatFunction, SeatOccasion, SeatVerb};

use super::View;
use crate::fact::Key;
use crate::playbook::MAJORITY;
use crate::player::choosing::Pick;
use crate::player::{Npc, Task};

impl Npc {
    #[inline]
    pub(in crate::player) fn face(&mut self, desk: &mut Desk, prompt: &Prompt) {
        let Some(pooled) = &mut self.pooled else { return };
        pooled.prompt = Some(prompt.clone());
        // Labels leave no events, and in a vote they may change with each voter.
        if pooled.labels.is_none() || pooled.course.is_voting && prompt.kind == PromptKind::Voting {
            let seats = SeatSet::below(self.playbook.cast.players).iter();
            let on = |seat| desk.labels(seat).into_iter().map(move |label| (seat, Key::of(&label.name)));
            pooled.labels = Some(seats.flat_map(on).collect());
        }
    }

    /// Tries the decisions that come before those of the usual occasion. `None` if none of them matches.
    pub(in crate::player) fn decide_pooled(
        &mut self,
        usual: SeatOccasion,
        listener: Option<SeatId>,
        task: &mut Task,
    ) -> Option<Option<Trace>> {
        let (occasion, about) = match (usual, &self.pool().prompt) {
            (SeatOccasion::Talk, _) => (SeatOccasion::Debate, None),
            (SeatOccasion::Confide, _) => (SeatOccasion::Whisper, listener),
            (_, Some(prompt)) if prompt.kind == PromptKind::Action => (SeatOccasion::Volunteer, None),
            (_, prompt) => {
                match prompt.as_ref().and_then(|it| self.book().motions.parties(&it.name, &it.fields)) {
                    Some((_, seat)) => (SeatOccasion::Judge, Some(seat)),
                    None => (SeatOccasion::Respond, None),
                }
            }
        };
        let (mut trace, about) = (self.explains.then(Trace::default), about.map(i64::from));
        self.think(task, trace.as_mut(), |run| run.decide(occasion as usize, about.as_slice()))?;
        Some(trace)
    }

    /// Whom the vote at hand is on.
    pub(in crate::player) fn accused(&self) -> Option<SeatId> {
        let prompt = self.pooled.as_ref()?.prompt.as_ref()?;
        Some(self.book().motions.parties(&prompt.name, &prompt.fields)?.1)
    }

    pub(in crate::player) fn may_be_in_play(&self, character: i64) -> bool {
        self.playbook.cast.kinds.iter().any(|kind| kind.key.word() == character)
    }

    pub(in crate::player) fn has_label(&self, seat: SeatId, label: i64) -> bool {
        self.pooled.as_ref().is_some_and(|pooled| {
            pooled.labels.iter().flatten().any(|it| (it.0, it.1.word()) == (seat, label))
        })
    }

    /// Without a pool, all of these are 0, false or `nobody`.
    pub(in crate::player) fn pooled_word(&mut self, function: SeatFunction, seat: SeatId) -> i64 {
        use SeatFunction::*;
        match function {
            KeyChance => return self.key_chance(View::Own, seat),
            KeyReputation => return self.key_chance(self.outward_view(), seat),
            LastPick => {
                let last = self.pooled.as_ref().and_then(|pooled| pooled.picks.last());
                return last.map_or(duskwright_templates::NOBODY, |&seat| seat.into());
            }
            _ => {}
        }
        let (Some(pooled), Some(book)) = (&self.pooled, &self.playbook.pool) else { return 0 };
        let (findings, course, claim) = (&book.findings, &pooled.course, self.notes.page(seat).claim);
        let informs = |kind: Option<usize>| kind.map_or(0, |kind| findings.lessons[kind].later_rate());
        let name =
            |kind: Option<usize>| kind.map_or(Key::NONE, |kind| self.playbook.cast.kinds[kind].key).word();
        let count = |seats: &[SeatId]| seats.iter().filter(|&&other| other == seat).count() as i64;
        let action = || pooled.prompt.as_ref().map_or(Key::NONE, |prompt| Key::of(&prompt.name));
        let motion = || course.motions.iter().rfind(|motion| motion.0 == seat);
        match function {
            ClaimsVital => claim.is_some_and(|kind| findings.vital.contains(kind as u8)).into(),
            Informs => informs(claim),
            Story => name(self.story()),
            StoryInforms => informs(self.story()),
            StoryIsSafe => {
                let is_safe =
                    |kind: usize| Some(kind) == self.notes.role || self.safe_covers().contains(kind as u8);
                self.story().is_some_and(is_safe).into()
            }
            Untold => self.untold() as i64,
            Round => course.rounds.len() as i64,
            Backing => motion().map_or(0, |motion| motion.1.len() as i64),
            IsOnTrial => course.motions.last().is_some_and(|it| course.is_voting && it.0 == seat).into(),
            Lull => {
                let is_quiet =
                    |round: &&crate::playbook::pooled::Round| round.living_at_start == course.living;
                course.rounds.iter().rev().take_while(is_quiet).count() as i64
            }
            WasTried => motion().is_some().into(),
            TimesTried => count(&pooled.tried),
            TimesPicked => count(&pooled.picks),
            Ability => {
                let mut fields = pooled.prompt.iter().flat_map(|prompt| prompt.fields.values());
                let own = fields
                    .find_map(|it| if let Datum::Character(name) = it { Some(Key::of(name)) } else { None });
                own.map_or_else(|| name(self.notes.role), Key::word)
            }
            CallsVote => findings.calls.contains(&action()).into(),
            // One that no trial had is of a character that is seldom dealt, and on offer to that one.
            SuitsStory => {
                let owners = findings.owners.get(&action());
                owners
                    .is_none_or(|owners| self.story().is_some_and(|kind| owners.contains(kind as u8)))
                    .into()
            }
            Deeds => pooled.deeds,
            _ => 0,
        }
    }

    /// For the verbs that pick an option which is no seat. `seat` is their argument, which for a reply is 0 or 1.
    pub(in crate::player) fn name_option(
        &mut self,
        verb: SeatVerb,
        seat: SeatId,
        picked: usize,
        rng: &mut Rng,
    ) -> Option<Pick> {
        self.pooled.as_mut()?.named.truncate(picked);
        let (cast, book, pooled) = (&self.playbook.cast, self.book(), self.pool());
        let mut open =
            pooled.prompt.as_ref()?.options.iter().enumerate().filter(|it| !pooled.named.contains(&it.0));
        let kind_of =
            |option: &Datum| if let Datum::Character(name) = option { cast.kind_named(name) } else { None };
        let (at, _) = match verb {
            SeatVerb::Reply => open.find(|it| *it.1 == Datum::Bool(seat == 1))?,
            SeatVerb::NameClaim => {
                open.find(|it| kind_of(it.1).is_some_and(|kind| Some(kind) == self.notes.page(seat).claim))?
            }
            _ => {
                let mut kinds: Vec<(usize, usize)> =
                    open.filter_map(|(at, option)| Some((at, kind_of(option)?))).collect();
                rng.shuffle(&mut kinds);
                let appeal = |&(_, kind): &(usize, usize)| {
                    let is_free = self.notes.claimants_of(kind).is_empty() && Some(kind) != self.notes.role;
                    (
                        is_free,
                        cast.kinds[kind].side == MAJORITY && book.findings.lessons[kind].later_rate() >= 50,
                    )
                };
                (kinds.into_iter().max_by_key(appeal)?.0, &Datum::Nothing)
            }
        };
        self.pool_mut().named.push(at);
        Some(Pick::Other(at))
    }
}
