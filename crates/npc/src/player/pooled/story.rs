//! What an NPC tells of itself: the truth, or a cover and the answers that would go with it.

use duskwright_engine::{Action, Datum, Desk, Inquiry, Rng, SeatId, SeatSet, Speech, seats_in};
use duskwright_templates::vocabulary::seat::SeatVerb;

use super::View;
use super::testimony::Likelihood;
use crate::playbook::pooled::{Example, Question, Round, renamed};
use crate::playbook::{Kinds, MAJORITY};
use crate::player::{Deed, Npc, STREAMS};

/// The keys of its streams for choosing a cover and for making up answers.
const COVER: u64 = 1 << 31;
const LIES: u64 = 1 << 30;
/// It takes the best of so many lies that fit, out of at most so many tries. More would make it predictable.
const LIES_WEIGHED: usize = 4;
const LIES_TRIED: usize = 16;
/// A seat below this suspicion is taken for an ally.
const ALLY: i64 = 10;

impl Npc {
    fn stream(&self, key: u64) -> Rng {
        Rng::stream(self.seed, STREAMS | u64::from(self.seat) << 32 | key)
    }

    /// Those of its side, dead or alive, itself included.
    fn team(&mut self) -> SeatSet {
        SeatSet::below(self.playbook.cast.players)
            .iter()
            .filter(|&seat| self.suspicion(seat) < ALLY)
            .collect()
    }

    /// The characters that it knows no other player to have been dealt.
    pub(super) fn safe_covers(&self) -> Kinds {
        let (pooled, cast) = (self.pool(), &self.playbook.cast);
        let seen: Kinds = pooled.sighted.iter().map(|sighted| sighted.1 as u8).collect();
        let has_seen_all = pooled.sighted.len() + 1 >= cast.players;
        pooled.spare | if has_seen_all { self.book().makeup.tokens - seen } else { Kinds::NONE }
    }

    /// The character that it claims, or would claim now.
    pub(in crate::player) fn story(&self) -> Option<usize> {
        let (cast, pooled) = (&self.playbook.cast, self.pooled.as_deref()?);
        let role = self.notes.role?;
        if cast.kinds[role].side == MAJORITY {
            return Some(role);
        }
        self.notes.page(self.seat).claim.or_else(|| {
            let book = self.book();
            let claims = self.notes.claimants.iter().filter_map(|seat| self.notes.page(seat).claim);
            let free = book.makeup.tokens - claims.map(|kind| kind as u8).collect();
            let told_of = pooled.testimonies.iter().filter(|it| it.heard.is_public);
            let data = told_of.flat_map(|it| it.heard.question.arguments.iter().chain([&it.heard.answer]));
            let named = data.filter(|it| matches!(it, Datum::Character(_)));
            let spoken_for = named.fold(Kinds::NONE, |all, it| all | book.makeup.mentioned_in(cast, it));
            let public = pooled.testimonies.iter().filter(|it| it.heard.is_public);
            let ruled_out = public.fold(Kinds::NONE, |all, it| all | it.verdicts.absent);
            let (safe, likely) = (self.safe_covers() & free, book.makeup.common() - ruled_out);
            let unspoken = (free - spoken_for) & likely;
            let choices = [safe & likely, safe - ruled_out, unspoken, free, book.makeup.tokens];
            let choices = choices.into_iter().find(|kinds| kinds.any())?;
            // An order of its own, so that its choice stands for as long as nobody else claims it.
            let mut order: Vec<usize> = (0..cast.kinds.len()).collect();
            self.stream(COVER).shuffle(&mut order);
            order.into_iter().find(|&kind| choices.contains(kind as u8))
        })
    }

    /// What the rules told it alone and it has not passed on, the oldest first.
    fn untold_truths(&self) -> impl Iterator<Item = Speech> {
        let own = self.pool().testimonies.iter().filter(|it| it.heard.by.is_none() && !it.heard.is_public);
        own.skip(self.pool().told.len()).map(|it| Speech::Learned {
            question: Box::new(it.heard.question.clone()),
            answer: Box::new(it.heard.answer.clone()),
        })
    }

    /// The rounds in which its cover would have learned something that it has not told of.
    fn rounds_owed(&self) -> Vec<Round> {
        let (book, pooled, Some(cover)) = (self.book(), self.pool(), self.story()) else { return Vec::new() };
        let due =
            pooled.course.rounds.iter().filter(|round| book.findings.lessons[cover].is_due(self.seat, round));
        due.skip(pooled.told.len()).copied().collect()
    }

    pub(super) fn untold(&self) -> usize {
        if self.story() == self.notes.role { self.untold_truths().count() } else { self.rounds_owed().len() }
    }

    pub(in crate::player) fn telling(&self, verb: SeatVerb, to: Option<SeatId>) -> Option<Speech> {
        let pooled = self.pooled.as_deref()?;
        match (verb, to) {
            (SeatVerb::TipOff, Some(listener)) if !pooled.tipped.contains(listener) => pooled.tip.clone(),
            (SeatVerb::Tell, _) => {
                self.untold_truths().find(|it| self.notes.whispered_to(to).all(|said| said != it))
            }
            (SeatVerb::Fabricate, None) if self.story() == self.notes.role => self.untold_truths().next(),
            (SeatVerb::Fabricate, None) => pooled.next_lie.clone(),
            _ => None,
        }
    }

    /// Tells an ally who has yet to hear it what it learned of the characters that are not in play.
    pub fn tip_off(&mut self, desk: &mut Desk) -> Option<Deed> {
        self.pooled.as_ref()?;
        self.look(desk);
        let tipped = self.pool().tip.as_ref().map(|_| self.pool().tipped)?;
        let ally = ((self.team() & self.others()) - tipped).iter().next()?;
        let deed = self.confide(desk, ally)?;
        // Anything else could be said again and again.
        matches!(&deed.actions[..], [Action::Say { speech: Speech::Learned { .. }, .. }]).then_some(deed)
    }

    /// Makes up its next answer, since that needs a desk and the verbs have none. `None` while it does not know who it is.
    pub(in crate::player) fn prepare_story(&mut self, desk: &Desk) -> Option<()> {
        let is_lying = self.notes.page(self.seat).claim.is_some() && self.story() != self.notes.role;
        let owed = is_lying.then(|| self.rounds_owed().first().copied()).flatten();
        self.pool_mut().next_lie = owed.and_then(|round| self.best_lie(desk, &round));
        self.notes.knows_role.then_some(())
    }

    fn best_lie(&mut self, desk: &Desk, round: &Round) -> Option<Speech> {
        let (book, cover) = (self.book(), self.story()?);
        let examples = &book.findings.lessons[cover].examples;
        let mut rng = self.stream(LIES | self.pool().told.len() as u64);
        let tries = (0..LIES_TRIED)
            .filter_map(|_| self.lie_like(examples.get(rng.index(examples.len()))?, round, &mut rng));
        let lies: Vec<(Inquiry, Datum)> = tries.take(LIES_WEIGHED).collect();
        let rated =
            lies.into_iter().filter_map(|lie| Some((self.exposure_after(desk, &lie.0, &lie.1)?, lie)));
        let (_, (question, answer)) = rated.min_by(|one, other| one.0.total_cmp(&other.0))?;
        Some(Speech::Learned { question: Box::new(question), answer: Box::new(answer) })
    }

    /// The example, about seats and characters that fit this game.
    fn lie_like(&self, example: &Example, round: &Round, rng: &mut Rng) -> Option<(Inquiry, Datum)> {
        let (pooled, from) = (self.pool(), seats_in(&example.question.arguments).to_vec());
        let to = example.relation.seats(self.seat, round, &pooled.order).unwrap_or_else(|| {
            let mut others =
                ((round.living() & self.beliefs.positions()) - SeatSet::only(self.seat)).to_vec();
            rng.shuffle(&mut others);
            others.into_iter().take(from.len()).collect()
        });
        if to.len() != from.len() {
            return None;
        }
        let fitted = |datum: &Datum| self.fit_character(renamed(datum, &from, &to.to_vec()), to);
        let arguments = example.question.arguments.iter().map(fitted).collect::<Option<_>>()?;
        let question = Inquiry { function: example.question.function.clone(), arguments };
        // Asked the same, it answers the same.
        let earlier = pooled.told.iter().find_map(|said| match said {
            Speech::Learned { question: asked, answer } if seats_in(&asked.arguments) == to && to.any() => {
                Some(answer)
            }
            _ => None,
        });
        Some((question, earlier.map_or_else(|| fitted(&example.answer), |answer| Some((**answer).clone()))?))
    }

    /// A character of the majority must be one that a named seat claims, or that seat would gainsay it.
    fn fit_character(&self, datum: Datum, named: SeatSet) -> Option<Datum> {
        let (cast, book) = (&self.playbook.cast, self.book());
        let Datum::Character(name) = &datum else { return Some(datum) };
        let kind = cast.kind_named(name)?;
        if cast.kinds[kind].side != MAJORITY {
            return Some(datum);
        }
        let mut claims = named.iter().filter_map(|seat| self.notes.page(seat).claim);
        let claim =
            claims.find(|&claim| named.len() == 1 || book.makeup.teams[claim] == book.makeup.teams[kind])?;
        Some(Datum::Character(cast.kinds[claim].name.clone()))
    }

    /// How much of its side the table would have found out, if it heard this. The key seat counts three times.
    fn exposure_after(&mut self, desk: &Desk, question: &Inquiry, answer: &Datum) -> Option<f64> {
        let (playbook, book, team) = (self.playbook.clone(), self.book(), self.team());
        let key = team.iter().max_by_key(|&seat| self.key_chance(View::Own, seat));
        let verdicts = Question::new(&book, &playbook.cast, question, answer)?.verdicts(desk, answer);
        let reliability = book.findings.reliability(question, answer);
        let likelihood =
            Likelihood::new(&book, &verdicts, Some(self.seat), reliability, &|it| self.notes.page(it).claim);
        let (mut found, mut total) = (0.0, 0.0);
        for (world, weight) in self.onlooker.as_mut()?.live_worlds(&playbook) {
            let hits = (book.placings.minorities[world] & team).len()
                + 2 * usize::from(book.placings.keys[world] == key);
            let weight = f64::from(weight) * likelihood.ratio(world);
            (found, total) = (found + weight * hits as f64, total + weight);
        }
        Some(found / total.max(1e-9))
    }
}
