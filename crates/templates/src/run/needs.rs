//! Needs, affinities, and what others provide.

use super::{Evaluator, Host};
use crate::library::NeedRule;
use crate::{NOBODY, Provision, Template};

impl<'a, H: Host> Evaluator<'a, H> {
    /// A property or need of this subject.
    pub fn value(&mut self, slot: usize) -> i64 {
        self.value_of(self.me, slot)
    }

    pub(super) fn value_of(&mut self, subject: i64, slot: usize) -> i64 {
        let needs = self.template_of(subject).map_or(&[][..], |template| &template.needs);
        match needs.iter().find(|need| need.slot == slot).map(|need| &need.rule) {
            Some(NeedRule::Computed(body)) => self.enter(subject, *body, &[]),
            _ => self.host.values(subject)[slot],
        }
    }

    /// Lets one tick pass for the timed needs. `clock` counts this subject's ticks from any start.
    #[inline]
    pub fn age_needs(&mut self, clock: i64) {
        let me = self.me;
        for need in self.template.map_or(&[][..], |template| &template.needs) {
            match &need.rule {
                NeedRule::Computed(_) => {}
                NeedRule::Grows { every, limit } => {
                    let every = self.enter(me, *every, &[]);
                    if every > 0
                        && clock % every == 0
                        && self.host.values(me)[need.slot] < self.enter(me, *limit, &[])
                    {
                        self.host.values(me)[need.slot] += 1;
                    }
                }
                NeedRule::Comes { every, lasts, strength, timer } => {
                    let values = self.host.values(me);
                    if values[need.slot] > 0 {
                        values[*timer] = values[*timer].saturating_sub(1);
                        if values[*timer] <= 0 {
                            values[need.slot] = 0;
                        }
                        continue;
                    }
                    let every = self.enter(me, *every, &[]);
                    let arises = every > 0 && self.host.random(every as u64) == 0;
                    // Kept up while the need sleeps, so that one set from outside lasts as long.
                    self.host.values(me)[*timer] = self.enter(me, *lasts, &[]);
                    if arises {
                        self.host.values(me)[need.slot] = self.enter(me, *strength, &[]);
                    }
                }
            }
        }
    }

    /// The feeling for the individual, the affinities for its types, and every rule, added up.
    #[inline]
    pub fn affinity(&mut self, subject: i64) -> i64 {
        let (Some(template), true) = (self.template, subject != NOBODY) else { return 0 };
        let bond = self.host.mind(self.me).bond(subject);
        let is_all = self.library.liked_templates.is_empty() && template.affinity_rules.is_empty();
        if is_all { bond } else { self.add_affinities(template, subject, bond) }
    }

    #[inline(never)]
    fn add_affinities(&mut self, template: &'a Template, subject: i64, mut total: i64) -> i64 {
        if !self.library.liked_templates.is_empty() {
            let Some(theirs) = self.template_of(subject) else { return total };
            let values = self.host.values(self.me);
            let liked = self.library.liked_templates.iter().filter(|(kind, _)| theirs.is(*kind));
            total = liked.fold(total, |total, (_, slot)| total.saturating_add(values[*slot]));
        }
        for rule in &template.affinity_rules {
            total = total.saturating_add(self.enter(self.me, rule.value, &[subject]));
        }
        total
    }

    /// Whether the giver's provision is there for this subject to take.
    pub fn is_offered(&mut self, giver: i64, provision: &'a Provision) -> bool {
        self.enter(giver, provision.condition, &[self.me]) != 0
    }

    /// The first thing that the giver now offers for that need, or by that name.
    pub fn offer(&mut self, giver: i64, topic: usize) -> Option<&'a Provision> {
        let provisions = &self.template_of(giver)?.provisions;
        provisions.iter().find(|provision| provision.serves(topic) && self.is_offered(giver, provision))
    }

    /// Takes the offer: it lowers this subject's needs, and its `taken` runs.
    pub fn take(&mut self, giver: i64, topic: usize) -> Option<&'a Provision> {
        let (me, provision) = (self.me, self.template.and_then(|_| self.offer(giver, topic))?);
        for relief in &provision.meets {
            let amount = self.enter(giver, relief.amount, &[me]);
            let need = &mut self.host.values(me)[relief.slot];
            *need = need.saturating_sub(amount).max(0);
        }
        self.enter(giver, provision.taken, &[me]);
        Some(provision)
    }

    #[inline(never)]
    pub(super) fn usefulness(&mut self, giver: i64) -> i64 {
        let (Some(mine), Some(theirs)) = (self.template, self.template_of(giver)) else { return 0 };
        let mut total = 0_i64;
        for need in &mine.needs {
            let reliefs = theirs.provisions.iter().flat_map(|provision| &provision.meets);
            let amounts = reliefs.filter(|relief| relief.slot == need.slot);
            if let Some(most) = amounts.map(|relief| self.enter(giver, relief.amount, &[self.me])).max() {
                total = total.saturating_add(most.min(self.value(need.slot)).max(0));
            }
        }
        total
    }
}
