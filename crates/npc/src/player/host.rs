//! Answers the words of the seat vocabulary for a personality.

use duskwright_engine::{MAX_SEATS, Rng, SeatId, SeatSet};
use duskwright_lang::Intent;
use duskwright_templates::vocabulary::seat::{SeatFunction, SeatList, SeatVerb};
use duskwright_templates::{Host, Mind, NOBODY};

use super::choosing::Weighing;
use super::{Npc, Task};
use crate::fact::Key;
use crate::playbook::Kind;

/// Stands for `nobody`: no set holds it.
const NO_SEAT: SeatId = MAX_SEATS as SeatId;

pub(super) struct Seat<'n> {
    pub npc: &'n mut Npc,
    pub task: Task,
    pub rng: Rng,
}

fn seat_in(arguments: &[i64]) -> SeatId {
    arguments.first().and_then(|&seat| SeatId::try_from(seat).ok()).map_or(NO_SEAT, |seat| seat.min(NO_SEAT))
}

fn subject(seats: SeatSet) -> i64 {
    seats.iter().next().map_or(NOBODY, i64::from)
}

fn intent_name(intent: Option<Intent>) -> &'static str {
    match intent {
        Some(Intent::Harm) => "harm",
        Some(Intent::Protect) => "protect",
        Some(Intent::Inspect) => "inspect",
        Some(Intent::Trust) => "trust",
        Some(Intent::Swap) => "swap",
        None => "none",
    }
}

impl Npc {
    fn others(&self) -> SeatSet {
        self.notes.living - SeatSet::only(self.seat)
    }

    fn claimed_by(&mut self, seat: SeatId) -> Option<&Kind> {
        self.notes.page(seat).claim.map(|kind| &self.playbook.cast.kinds[kind])
    }

    /// The others who claim this NPC's own character, if there cannot be that many.
    fn rivals(&self) -> SeatSet {
        let Some(kind) = self.own_kind().filter(|kind| kind.is_special()) else { return SeatSet::NONE };
        let claimants = self.notes.who(|page| page.claim == self.notes.role) - SeatSet::only(self.seat);
        if claimants.len() >= kind.count { claimants & self.notes.living } else { SeatSet::NONE }
    }

    /// From 0 to 100: how much a minority has to gain from being rid of the seat.
    fn threat(&mut self, seat: SeatId) -> i64 {
        let known = self
            .beliefs
            .dealt
            .get(usize::from(seat))
            .filter(|kinds| !kinds.several())
            .and_then(|kinds| kinds.iter().next());
        let kind = known
            .map(usize::from)
            .or(self.notes.page(seat).claim)
            .map(|kind| &self.playbook.cast.kinds[kind]);
        let by_character = match kind {
            Some(kind) if kind.is_hunted => 80,
            Some(kind) if kind.inspects => 60,
            Some(kind) if kind.is_special() => 30,
            _ => 0,
        };
        // Someone who keeps picking out this NPC's side seems to know something.
        let harmed = self.notes.page(seat).harmed | self.notes.page(seat).accused;
        let hits: i64 = harmed.iter().map(|target| if self.suspicion(target) < 10 { 6 } else { -3 }).sum();
        let is_vouched_for = self.notes.who(|page| page.cleared.contains(seat)).any();
        (10 + by_character + hits.clamp(-10, 20) + 10 * i64::from(is_vouched_for)).clamp(0, 100)
    }
}

impl Seat<'_> {
    fn weighing(&self) -> Option<&Weighing> {
        if let Task::Choose(weighing) = &self.task { Some(weighing) } else { None }
    }
}

impl Host for Seat<'_> {
    fn mind(&mut self, _: i64) -> &mut Mind {
        &mut self.npc.mind
    }

    fn call(&mut self, _: i64, function: usize, arguments: &[i64]) -> i64 {
        use SeatFunction::*;
        let function = SeatFunction::ALL[function];
        match (function, self.weighing()) {
            (Purpose, weighing) => return Key::of(intent_name(weighing.and_then(|it| it.intent))).word(),
            (Prompt, weighing) => return weighing.map_or(Key::NONE, |it| it.name).word(),
            (InPublic, weighing) => return weighing.is_none_or(|it| it.is_public).into(),
            (TakesSeveral, weighing) => return weighing.is_some_and(|it| it.takes_several).into(),
            (MayPass, weighing) => return weighing.is_some_and(|it| it.may_pass).into(),
            (Picked, weighing) => return weighing.map_or(0, |it| it.picked as i64),
            _ => {}
        }
        let (npc, seat) = (&mut *self.npc, seat_in(arguments));
        let (me, living) = (npc.seat, npc.notes.living);
        match function {
            Suspicion => npc.suspicion(seat),
            Average => {
                npc.others().iter().map(|other| npc.suspicion(other)).sum::<i64>()
                    / npc.others().len().max(1) as i64
            }
            Threat => npc.threat(seat),
            Heat => (npc.notes.page(seat).opponents & living).len() as i64,
            AlliesOn => {
                let voters = npc.notes.page(seat).opponents - SeatSet::only(me);
                (voters & living).iter().filter(|&voter| npc.suspicion(voter) < 10).count() as i64
            }
            Aim => npc.notes.page(seat).aim.map_or(NOBODY, i64::from),
            Living => living.len() as i64,
            IsAlive => living.contains(seat).into(),
            IsSlot => {
                (npc.beliefs.positions() - SeatSet::below(npc.playbook.cast.players)).contains(seat).into()
            }
            Talks => npc.notes.talks + i64::from(!npc.notes.has_talk),
            Said => npc.notes.said,

            Role => npc.own_kind().map_or(Key::NONE, |kind| Key::of(&kind.name)).word(),
            Hides => npc.hides().into(),
            IsSpecial => npc.own_kind().is_some_and(Kind::is_special).into(),
            IsHunted => npc.own_kind().is_some_and(|kind| kind.is_hunted).into(),
            ClaimsAreSafe => npc.playbook.cast.kinds.iter().all(|kind| !kind.is_hunted).into(),
            IsShortGame => npc.playbook.is_short.into(),
            Rival => subject(npc.rivals()),
            Claim => npc.claimed_by(seat).map_or(Key::NONE, |kind| Key::of(&kind.name)).word(),
            HasClaimed => npc.claimed_by(seat).is_some().into(),
            ClaimsPower => npc.claimed_by(seat).is_some_and(Kind::is_special).into(),
            ClaimsSight => npc.claimed_by(seat).is_some_and(|kind| kind.inspects).into(),
            SightClaims => npc
                .notes
                .who(|page| page.claim.is_some_and(|kind| npc.playbook.cast.kinds[kind].inspects))
                .len() as i64,
            Margin => {
                (living.iter().map(|seat| 2 * npc.suspicion(seat) - 100).sum::<i64>() + 50).div_euclid(100)
            }
            FoundHostile => npc.finding(seat).is_some_and(|finding| finding.0).into(),
            WasInspected => npc.notes.inspected.contains(seat).into(),
            Exposer => subject(npc.notes.who(|page| page.exposed.contains(seat)) & living),
            IsVouchedFor => npc.notes.who(|page| page.cleared.contains(seat)).any().into(),
            Reports => npc.reported().len() as i64,
            HasReported => npc.reported().contains(seat).into(),
            HasExposed => npc.notes.page(me).exposed.contains(seat).into(),
            AskedCharacter => npc.notes.asked_character.contains(me).into(),
            AskedSuspect => npc.notes.asked_suspect.contains(me).into(),
            Purpose | Prompt | InPublic | TakesSeveral | MayPass | Picked => 0,
        }
    }

    fn list(&mut self, _: i64, list: usize, _: &[i64], out: &mut Vec<i64>) {
        let seats = match SeatList::ALL[list] {
            SeatList::Others => self.npc.others(),
            SeatList::Options => self.weighing().map_or(SeatSet::NONE, |weighing| weighing.seats),
            SeatList::Findings => {
                let untold = self.npc.notes.findings - self.npc.reported();
                untold.iter().filter(|&seat| self.npc.finding(seat).is_some()).collect()
            }
        };
        out.extend(seats.iter().map(i64::from));
    }

    fn act(&mut self, _: i64, verb: usize, arguments: &[i64]) -> bool {
        let (verb, seat) = (SeatVerb::ALL[verb], seat_in(arguments));
        match &mut self.task {
            Task::React => false,
            Task::Choose(weighing) => weighing.take(verb, seat, &mut self.rng),
            Task::Talk(_) if verb == SeatVerb::Wait => true,
            Task::Talk(talking) => {
                talking.speech =
                    self.npc.words(talking, verb, seat, arguments.get(1) == Some(&1), &mut self.rng);
                talking.speech.is_some()
            }
        }
    }

    fn name(&mut self, name: usize) -> i64 {
        self.npc.personalities.names[name]
    }

    fn random(&mut self, bound: u64) -> u64 {
        self.rng.below(bound)
    }
}
