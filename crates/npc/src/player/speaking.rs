//! The verbs of talk. Each gives the words, or nothing if they would be a repeat or not allowed.

use duskwright_engine::{Action, Desk, Ground, Rng, SeatId, SeatSet, Speech};
use duskwright_templates::vocabulary::seat::{SeatOccasion, SeatVerb};

use super::{Deed, Npc, Task};
use crate::belief::Swap;
use crate::playbook::{Kind, Kinds, MAJORITY};

/// Whatever the personality, nobody says more than this in one phase without being asked.
const MOST_SAID: i64 = 12;

pub(super) struct Talking {
    claimable: Kinds,
    pub speech: Option<Speech>,
}

impl Npc {
    /// What it says next, if it has anything to say and may. Ask again after it has heard itself.
    pub fn talk(&mut self, desk: &mut Desk) -> Option<Deed> {
        self.speak(desk, SeatOccasion::Talk, None)
    }

    /// What it would tell this one seat in private, which takes more trust or less than the open table.
    pub fn confide(&mut self, desk: &mut Desk, to: SeatId) -> Option<Deed> {
        self.speak(desk, SeatOccasion::Confide, Some(to))
    }

    fn speak(&mut self, desk: &mut Desk, occasion: SeatOccasion, to: Option<SeatId>) -> Option<Deed> {
        let is_asked = (self.notes.asked_character | self.notes.asked_suspect).contains(self.seat);
        if !self.notes.living.contains(self.seat)
            || self.notes.said >= MOST_SAID && !is_asked
            || !desk.may_talk()
        {
            return None;
        }
        self.look(desk);
        self.notes.begin_thinking(occasion as u32);
        let cast = &self.playbook.cast;
        let claimable = desk
            .claimable()
            .into_iter()
            .filter_map(|number| cast.kind_numbered(number))
            .map(|kind| kind as u8)
            .collect();
        let (trace, task) = self.decide(occasion, to, Task::Talk(Talking { claimable, speech: None }));
        let Task::Talk(Talking { speech: Some(speech), .. }) = task else { return None };
        let reason = trace.and_then(|trace| self.reason(&trace, speech.seats().next()));
        Some(Deed { actions: vec![Action::Say { from: self.seat, to, speech }], reason })
    }

    pub(super) fn own_kind(&self) -> Option<&Kind> {
        self.notes.role.map(|role| &self.playbook.cast.kinds[role])
    }

    /// Whether the seat, as this NPC knows it from its own inspection, is of a minority.
    pub(super) fn finding(&self, seat: SeatId) -> Option<(bool, Kinds)> {
        let kinds = *self.beliefs.dealt.get(usize::from(self.beliefs.origin(seat)))?;
        let sides = self.playbook.cast.sides_of(kinds);
        let is_clear = self.notes.findings.contains(seat) && (!sides.contains(MAJORITY) || !sides.several());
        is_clear.then_some((!sides.contains(MAJORITY), kinds))
    }

    pub(super) fn reported(&mut self) -> SeatSet {
        let page = self.notes.page(self.seat);
        page.exposed | page.cleared
    }

    pub(super) fn words(
        &mut self,
        talking: &Talking,
        verb: SeatVerb,
        seat: SeatId,
        flag: bool,
        rng: &mut Rng,
    ) -> Option<Speech> {
        let me = self.seat;
        let is_other = seat != me && self.notes.living.contains(seat);
        match verb {
            SeatVerb::ClaimTruth => {
                self.claim(talking.claimable & SeatSet::maybe(self.notes.role.map(|role| role as u8)), rng)
            }
            SeatVerb::ClaimPlain => self.claim(self.covers(talking, |kind| !kind.is_special()), rng),
            SeatVerb::ClaimInspector => self.claim(self.covers(talking, |kind| kind.inspects), rng),
            SeatVerb::ClaimPower => {
                // A character that somebody has claimed, or that is known to be someone else's, is no safe cover.
                let unclaimed = |&kind: &u8| !self.notes.who(|page| page.claim == Some(kind.into())).any();
                let safe = self
                    .covers(talking, |kind| kind.is_special() && !kind.inspects)
                    .iter()
                    .filter(unclaimed)
                    .collect();
                self.claim(safe, rng)
            }
            SeatVerb::Report => {
                let (hostile, kinds) = self.finding(seat).filter(|_| !self.reported().contains(seat))?;
                // It tells what it was told and not what follows from that, as a liar would have to.
                let names_characters = self.own_kind().is_some_and(|kind| kind.sees_characters);
                Some(self.report(talking, seat, hostile, if names_characters { kinds } else { Kinds::NONE }))
            }
            SeatVerb::Invent if is_other && !self.reported().contains(seat) => {
                let (cast, claim) = (&self.playbook.cast, self.notes.page(seat).claim);
                // The likeliest thing to have seen: what the seat claims, or the commonest character of that side.
                let fitting = (0_u8..).zip(&cast.kinds).filter(|(_, kind)| (kind.side != MAJORITY) == flag);
                let likeliest = fitting.max_by_key(|&(at, kind)| (claim == Some(at.into()), kind.count))?.0;
                let names_characters = self
                    .notes
                    .page(me)
                    .claim
                    .is_some_and(|claim| self.playbook.cast.kinds[claim].sees_characters);
                Some(self.report(
                    talking,
                    seat,
                    flag,
                    if names_characters { Kinds::only(likeliest) } else { Kinds::NONE },
                ))
            }
            SeatVerb::TellSwap => {
                let Swap { one, other, .. } =
                    self.beliefs.own_swap().filter(|_| !self.notes.has_told_swap)?;
                Some(Speech::Swapped { one, other })
            }
            SeatVerb::Accuse if is_other && self.may_accuse(seat) => {
                Some(Speech::Accuse { seat, ground: self.ground_against(seat) })
            }
            SeatVerb::Announce
                if is_other
                    && (!self.notes.announced.contains(me) || self.notes.page(me).aim != Some(seat)) =>
            {
                Some(Speech::Announce { seat })
            }
            SeatVerb::Defend
                if self.notes.living.contains(seat) && !self.notes.page(seat).defenders.contains(me) =>
            {
                let is_own_finding = self.notes.page(me).cleared.contains(seat);
                Some(Speech::Defend {
                    seat,
                    ground: if is_own_finding { Ground::Report } else { self.notes.page(seat).favour.1 },
                })
            }
            SeatVerb::AskCharacter
                if is_other
                    && self.notes.page(seat).claim.is_none()
                    && !self.notes.was_asked.contains(seat) =>
            {
                Some(Speech::AskCharacter { seat })
            }
            SeatVerb::AskSuspect
                if is_other
                    && self.notes.page(seat).aim.is_none()
                    && !self.notes.was_asked.contains(seat) =>
            {
                Some(Speech::AskSuspect { seat })
            }
            _ => None,
        }
    }

    fn may_accuse(&mut self, seat: SeatId) -> bool {
        !self.notes.page(seat).accusers.contains(self.seat) || self.notes.asked_suspect.contains(self.seat)
    }

    fn ground_against(&mut self, seat: SeatId) -> Ground {
        let against = self.notes.page(seat).against;
        match against {
            _ if self.notes.page(self.seat).exposed.contains(seat) => Ground::Report,
            (0..=4, _) if self.mind.bond(seat.into()) < 0 => Ground::Personal,
            (_, ground) => ground,
        }
    }

    /// The characters of the majority that may be claimed and `fit`.
    fn covers(&self, talking: &Talking, fit: impl Fn(&Kind) -> bool) -> Kinds {
        let kinds = &self.playbook.cast.kinds;
        let honest = talking.claimable & self.playbook.cast.sides[usize::from(MAJORITY)].kinds;
        honest.iter().filter(|&kind| fit(&kinds[usize::from(kind)])).collect()
    }

    /// One of these. A story is kept once it is told: only a plain claim may be taken back, and any is repeated when asked for.
    fn claim(&mut self, choices: Kinds, rng: &mut Rng) -> Option<Speech> {
        let (kinds, told) = (&self.playbook.cast.kinds, self.notes.page(self.seat).claim);
        let chosen = usize::from(choices.iter().nth(rng.index(choices.len()))?);
        let chosen = match told {
            Some(told) if kinds[chosen].is_special() && !kinds[told].is_special() => chosen,
            Some(told) => Some(told).filter(|_| self.notes.asked_character.contains(self.seat))?,
            None => chosen,
        };
        Some(Speech::Claim { character: kinds[chosen].name.clone() })
    }

    fn report(&self, talking: &Talking, seat: SeatId, hostile: bool, kinds: Kinds) -> Speech {
        let exact = kinds.iter().next().filter(|&kind| !kinds.several() && talking.claimable.contains(kind));
        Speech::Report {
            seat,
            character: exact.map(|kind| self.playbook.cast.kinds[usize::from(kind)].name.clone()),
            hostile,
        }
    }
}
