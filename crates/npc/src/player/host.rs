//! Answers the words of the seat vocabulary for a personality.

use duskwright_engine::{MAX_SEATS, Rng, SeatId, SeatSet};
use duskwright_lang::Intent;
use duskwright_templates::vocabulary::Answers;
use duskwright_templates::vocabulary::seat::{STEADY, SeatFunction, SeatList, SeatVerb};
use duskwright_templates::{Host, Mind, NOBODY};

use super::choosing::Weighing;
use super::{Npc, Task};
use crate::fact::Key;
use crate::playbook::Kind;

/// Stands for `nobody`: no set holds it.
const NO_SEAT: SeatId = MAX_SEATS as SeatId;

pub(super) struct Seat<'n> {
    npc: &'n mut Npc,
    task: &'n mut Task,
    rng: Rng,
    /// What many decisions ask, and no thought changes.
    hides: Option<bool>,
    is_watched: Option<bool>,
    margin: Option<i64>,
    averages: [Option<i64>; 2],
}

#[inline(always)]
fn seat_in(arguments: &[i64]) -> SeatId {
    arguments.first().map_or(NO_SEAT, |&seat| (seat as u64).min(NO_SEAT.into()) as SeatId)
}

fn subject(seats: SeatSet) -> i64 {
    seats.iter().next().map_or(NOBODY, i64::from)
}

fn intent_name(intent: Option<Intent>) -> Key {
    match intent {
        Some(Intent::Harm) => const { Key::of("harm") },
        Some(Intent::Protect) => const { Key::of("protect") },
        Some(Intent::Inspect) => const { Key::of("inspect") },
        Some(Intent::Trust) => const { Key::of("trust") },
        Some(Intent::Swap) => const { Key::of("swap") },
        None => const { Key::of("none") },
    }
}

impl<'n> Seat<'n> {
    pub fn new(npc: &'n mut Npc, task: &'n mut Task, rng: Rng) -> Self {
        Self { npc, task, rng, hides: None, is_watched: None, margin: None, averages: [None; 2] }
    }

    #[inline]
    fn weighing(&self) -> Option<&Weighing> {
        if let Task::Choose(weighing) = &*self.task { Some(weighing) } else { None }
    }

    #[inline]
    fn listener(&self) -> Option<SeatId> {
        if let Task::Talk(talking) = &*self.task { talking.to } else { None }
    }

    /// What only needs looking up.
    #[inline(always)]
    fn look_up(&mut self, function: SeatFunction, seat: SeatId) -> i64 {
        use SeatFunction::*;
        let (npc, notes) = (&*self.npc, &self.npc.notes);
        match function {
            Heat => notes.page(seat).now.heat.into(),
            VotesFor => notes.page(seat).now.votes.into(),
            Aim => notes.page(seat).now.aim.map_or(NOBODY, i64::from),
            Living => notes.living_count,
            IsAlive => notes.living.contains(seat).into(),
            IsSlot => (npc.playbook.cast.players..npc.playbook.cast.positions).contains(&seat.into()).into(),
            Talks => notes.talks + i64::from(!notes.round.has_talk),
            HasCards => notes.cards.has_news().into(),
            Said => notes.round.said,
            Hides if self.hides.is_some() => (self.hides == Some(true)).into(),
            IsShortGame => npc.playbook.is_short.into(),
            ClaimsAreSafe => npc.playbook.are_claims_safe.into(),
            DeathsReveal => npc.playbook.cast.shows_the_dead.into(),
            HasClaimed => notes.page(seat).claim.is_some().into(),
            IsAccused => notes.page(seat).now.accusers.any().into(),
            HasInspectedOpenly => notes.page(seat).examined.any().into(),
            Role => npc.own_kind().map_or(Key::NONE, |kind| kind.key).word(),
            IsSpecial => npc.own_kind().is_some_and(Kind::is_special).into(),
            IsHunted => npc.own_kind().is_some_and(|kind| kind.is_hunted).into(),
            ClaimsPower => npc.claimed_by(seat).is_some_and(Kind::is_special).into(),
            ClaimsSight => npc.claimed_by(seat).is_some_and(|kind| kind.inspects).into(),
            HasExposed => notes.page(npc.seat).exposed.contains(seat).into(),
            Backfires | CourtsHarm if npc.playbook.cast.martyrs.is_none() => 0,
            AskedCharacter | AskedSuspect if !notes.round.has_questions => 0,
            Purpose => intent_name(self.weighing().and_then(|it| it.intent)).word(),
            Prompt => self.weighing().map_or(Key::NONE, |it| it.name).word(),
            InPublic => self.weighing().is_none_or(|it| it.is_public).into(),
            TakesSeveral => self.weighing().is_some_and(|it| it.takes_several).into(),
            MayPass => self.weighing().is_some_and(|it| it.may_pass).into(),
            Repeats => self.weighing().map_or(0, |it| it.repeats),
            Picked => self.weighing().map_or(0, |it| it.picked as i64),
            _ => self.work_out(function, seat),
        }
    }

    #[inline(always)]
    fn work_out(&mut self, function: SeatFunction, seat: SeatId) -> i64 {
        use SeatFunction::*;
        let (listener, topic) = (self.listener(), self.weighing().and_then(|weighing| weighing.topic));
        let npc = &mut *self.npc;
        match function {
            Reputation => npc.reputation(seat),
            Average => *self.averages[0].get_or_insert_with(|| npc.average(Npc::suspicion)),
            AverageReputation => *self.averages[1].get_or_insert_with(|| npc.average(Npc::reputation)),
            Margin => *self.margin.get_or_insert_with(|| npc.margin()),
            Hides => (*self.hides.insert(npc.hides())).into(),
            Threat => npc.threat(seat),
            AlliesOn => npc.allies_on(seat),
            Defenders => (npc.notes.page(seat).now.defenders - SeatSet::only(seat)).len() as i64,
            IsWatched => (*self.is_watched.get_or_insert_with(|| npc.is_watched())).into(),
            TopSuspicion => npc.others().iter().map(|other| npc.suspicion(other)).max().unwrap_or(0),
            Backfires => {
                let martyrs = npc.playbook.cast.martyrs;
                martyrs
                    .and_then(|side| npc.beliefs.chance_of_side(&npc.playbook, seat, side))
                    .map_or(0, |it| i64::from(it) / 10)
            }
            Shields => npc.shields(),
            WasStruck => npc.notes.struck.contains(seat).into(),
            Gain => {
                let side = npc.likeliest_side();
                topic
                    .zip(npc.taken_for(seat))
                    .map_or(0, |(topic, kind)| npc.playbook.topics[topic].gain(side, kind))
            }
            CourtsHarm => npc.playbook.cast.martyrs.is_some_and(|side| side == npc.likeliest_side()).into(),

            Rival => subject(npc.rivals()),
            Claim => npc.claimed_by(seat).map_or(Key::NONE, |kind| kind.key).word(),
            SightClaims => {
                let claims = npc.notes.claimants.iter().filter_map(|seat| npc.claimed_by(seat));
                claims.filter(|kind| kind.inspects).count() as i64
            }
            FoundHostile => npc.finding(seat).is_some_and(|finding| finding.0).into(),
            WasInspected => npc.notes.inspected.contains(seat).into(),
            Exposer => subject(npc.notes.page(seat).exposers & npc.notes.living),
            IsVouchedFor => npc.notes.vouched_for.contains(seat).into(),
            Reports => npc.reported(listener).len() as i64,
            HasReported => npc.reported(listener).contains(seat).into(),
            AskedCharacter => npc.is_asked(listener).0.into(),
            AskedSuspect => npc.is_asked(listener).1.into(),
            _ => npc.pooled_word(function, seat),
        }
    }
}

impl Answers<SeatFunction> for Seat<'_> {
    #[inline(always)]
    fn answer(&mut self, function: SeatFunction, argument: i64) -> i64 {
        match function {
            SeatFunction::Suspicion => self.npc.suspicion(seat_in(&[argument])),
            SeatFunction::MayBeInPlay => self.npc.may_be_in_play(argument).into(),
            function => self.look_up(function, seat_in(&[argument])),
        }
    }
}

impl Host for Seat<'_> {
    #[inline(always)]
    fn mind(&mut self, _: i64) -> &mut Mind {
        &mut self.npc.mind
    }

    #[inline(always)]
    fn ask(&mut self, _: i64, function: usize, argument: i64) -> i64 {
        (const { &SeatFunction::answers::<Self>() })[function](self, argument)
    }

    fn call(&mut self, me: i64, function: usize, arguments: &[i64]) -> i64 {
        match SeatFunction::ALL[function] {
            SeatFunction::HasLabel => self.npc.has_label(seat_in(arguments), arguments[1]).into(),
            _ => self.ask(me, function, arguments.first().copied().unwrap_or(NOBODY)),
        }
    }

    #[inline]
    fn steady_answers(&mut self) -> usize {
        let mut answers = 0;
        for (bit, function) in STEADY.into_iter().enumerate() {
            answers |= usize::from(self.ask(NOBODY, function, NOBODY) != 0) << bit;
        }
        answers
    }

    fn list(&mut self, _: i64, list: usize, _: &[i64], out: &mut Vec<i64>) {
        let seats = match SeatList::ALL[list] {
            SeatList::Everyone => SeatSet::below(self.npc.playbook.cast.players),
            SeatList::Others => self.npc.others(),
            SeatList::Accused => {
                let (notes, targets) = (&self.npc.notes, self.npc.notes.round.targets & self.npc.others());
                return out
                    .extend(targets.iter().filter(|&seat| notes.page(seat).now.heat > 0).map(i64::from));
            }
            SeatList::Accusers => {
                self.npc.notes.who(|page| page.now.aim == Some(self.npc.seat)) & self.npc.others()
            }
            SeatList::Options => self.weighing().map_or(SeatSet::NONE, |weighing| weighing.seats),
            SeatList::Findings if self.npc.notes.findings.is_empty() => return,
            SeatList::Findings => self.npc.notes.findings - self.npc.reported(self.listener()),
        };
        seats.iter().for_each(|seat| out.push(seat.into()));
    }

    fn act(&mut self, _: i64, verb: usize, arguments: &[i64]) -> bool {
        let (verb, seat) = (SeatVerb::ALL[verb], seat_in(arguments));
        match &mut *self.task {
            Task::React => false,
            Task::Choose(weighing)
                if matches!(verb, SeatVerb::Reply | SeatVerb::NameClaim | SeatVerb::NameUnclaimed) =>
            {
                weighing.pick = self.npc.name_option(verb, seat, weighing.picked, &mut self.rng);
                weighing.pick.is_some()
            }
            Task::Choose(weighing) => weighing.take(verb, seat, &mut self.rng),
            Task::Talk(_) if verb == SeatVerb::Wait => true,
            Task::Talk(talking) => {
                talking.speech =
                    self.npc.words(talking, verb, seat, arguments.get(1) == Some(&1), &mut self.rng);
                talking.speech.is_some()
            }
        }
    }

    #[inline]
    fn name(&mut self, name: usize) -> i64 {
        self.npc.personalities.names[name]
    }

    #[inline]
    fn random(&mut self, bound: u64) -> u64 {
        self.rng.below(bound)
    }
}
