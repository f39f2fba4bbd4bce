//! Turns what happens in a pooled game into evidence.

use duskwright_engine::{Datum, Ground, Happening, SeatId, SeatSet, Speech};
use duskwright_templates::vocabulary::seat::SeatHappening;

use super::VIEWS;
use super::testimony::Heard;
use crate::belief::{Beliefs, Cause, Entry, PROOF, Test};
use crate::fact::{Fact, Key};
use crate::playbook::pooled::{Deed, News, RANKS};
use crate::playbook::{Kinds, MAJORITY, eighths_of_a_bit};
use crate::player::Npc;
use crate::player::listening::Reach;
use crate::player::personalities::Weight;

/// For how many cases it counts that a deed's ending may have nothing to do with who took part.
const DOUBT: f64 = 0.5;
/// That a deed has spared a seat which it should have killed: the killer may have been hindered.
const SPARED: i16 = 16;

impl Npc {
    /// `fact` is that of the same event.
    pub(crate) fn hear_pooled(&mut self, what: &Happening, fact: Option<&Fact>) {
        match fact {
            Some(Fact::Notice(_) | Fact::Became { .. }) | None => {}
            Some(fact) => self.listen(fact),
        }
        self.keep_record(what);
        let (Some(pooled), Some(book)) = (&mut self.pooled, &self.playbook.pool) else { return };
        match pooled.course.follow(&book.motions, what) {
            Some(News::Moved { by, seat }) => {
                pooled.tried.push(seat);
                by.into_iter().for_each(|by| self.hear_accusation(by, seat));
            }
            Some(News::Did(deed)) => self.hear_deed(deed),
            Some(News::Counted { seat, ayes }) => self.hear_count(seat, ayes),
            Some(News::Died { seat, is_open, after }) if self.beliefs.positions().contains(seat) => {
                self.hear_death(seat, is_open);
                after.into_iter().for_each(|deed| self.hear_ending(deed, seat));
            }
            _ => {}
        }
    }

    fn keep_record(&mut self, what: &Happening) {
        let me = self.seat;
        match what {
            Happening::Notice { name, fields, private, inquiry: Some(question), .. } => {
                let Some(answer) = fields.get("answer").cloned() else { return };
                let cause = Cause::Told { notice: self.beliefs.notice_number(name) };
                let heard =
                    Heard { by: None, is_public: !private, question: question.clone(), answer, cause };
                self.pool_mut().unread.push(heard);
            }
            Happening::Said { from, to, speech: speech @ Speech::Learned { question, answer } } => {
                match to {
                    Some(listener) if *from == me => return self.pool_mut().tipped.set(*listener, true),
                    None if *from == me => self.pool_mut().told.push(speech.clone()),
                    _ => {}
                }
                let (question, answer, cause) =
                    ((**question).clone(), (**answer).clone(), Cause::Testified { by: *from });
                self.pool_mut().unread.push(Heard {
                    by: Some(*from),
                    is_public: to.is_none(),
                    question,
                    answer,
                    cause,
                });
            }
            Happening::Said { from, speech: Speech::Claim { .. }, .. } => {
                self.pool_mut().new_claims.set(*from, true)
            }
            Happening::BeliefChanged { character, team, .. } => self.take_on(character, team.as_deref()),
            Happening::VotingOpened { .. } | Happening::PhaseEntered { .. } => self.pool_mut().labels = None,
            Happening::VoteCast { voter, option: Datum::Seat(seat), withdrawn: false, .. }
                if *voter == Some(me) =>
            {
                self.pool_mut().picks.push(*seat);
            }
            Happening::ActionUsed { action, actor, .. } if *actor == Some(me) => {
                self.pool_mut().deeds += i64::from(!self.book().findings.calls.contains(&Key::of(action)));
            }
            _ => {}
        }
    }

    /// It is told that it has this character now, and maybe that it is on another side than that character's.
    fn take_on(&mut self, character: &str, team: Option<&str>) {
        let (playbook, me) = (self.playbook.clone(), self.seat);
        let Some(kind) = playbook.cast.kind_named(character) else { return };
        let own_side = playbook.cast.kinds[kind].side;
        let side = team.and_then(|team| playbook.cast.side_named(team)).unwrap_or(own_side);
        let before = self.own_kind().filter(|_| self.notes.knows_role).map(|kind| kind.side);
        if side != own_side || before.is_some_and(|before| before != side) || self.beliefs.has_changes() {
            self.beliefs.change(me, side);
        }
        if side != MAJORITY && self.onlooker.is_none() {
            self.onlooker = Some(Box::new(Beliefs::of_an_onlooker(&playbook.cast)));
        }
        if self.notes.knows_role {
            self.notes.role = Some(kind);
        } else if self.beliefs.positions().contains(me) && side != MAJORITY && side == own_side {
            let book = self.book();
            let (rank, row) = (book.makeup.rank_of(&playbook.cast, kind) as u8, book.placings.row(me));
            let cost = |world: usize| if row[world] == rank { 0 } else { PROOF };
            self.beliefs.price(&playbook, &mut Entry::default(), Cause::Saw { seat: me }, row.len(), cost);
        }
    }

    fn hear_count(&mut self, seat: SeatId, ayes: SeatSet) {
        let cost = self.weight(Weight::CondemningAnAlly);
        for by in (ayes - SeatSet::only(seat)).iter() {
            self.notes.page_mut(by).opposed.set(seat, true);
            self.weigh(
                self.reach_of(by),
                Test::Allies { one: by, other: seat, cost },
                Cause::Harmed { by, seat },
            );
            self.react_if_meant(SeatHappening::VotedAgainst, by, seat);
        }
    }

    /// Gives the entry by view.
    fn price_in_public(&mut self, cause: Cause<usize>, cost: impl Fn(usize) -> i16) -> [Entry; 2] {
        let (playbook, worlds, frozen) = (self.playbook.clone(), self.book().placings.count(), self.frozen);
        VIEWS.map(|view| {
            let mut entry = Entry::default();
            if let Some(beliefs) = self.view(view).filter(|_| !frozen) {
                beliefs.price(&playbook, &mut entry, cause.clone(), worlds, &cost);
            }
            entry
        })
    }

    /// Only an NPC in a game that goes on has any use for what it makes of a death.
    fn hear_death(&mut self, seat: SeatId, is_open: bool) {
        let (book, living) = (self.book(), self.pool().course.living);
        let unseen = self.weight(Weight::DyingUnseen);
        let (costs, cause) = match is_open {
            true => {
                ([0, 0, eighths_of_a_bit(1.0 / book.findings.outlives_its_key(living.len()))], Cause::GoesOn)
            }
            false => ([0, unseen, unseen], Cause::Died { seat }),
        };
        let row = book.placings.row(seat);
        self.price_in_public(cause, |world| costs[usize::from(row[world])]);
        let mut costs = [0; _];
        costs[0] = PROOF / 2;
        self.weigh(
            Reach::Both,
            Test::Count { group: living & self.beliefs.positions(), costs },
            Cause::GoesOn,
        );
    }

    /// A deed by which one character kills, such as a shot, speaks against the seats' being what they were in the trials
    /// if both live through it. It is taken to work only once.
    fn hear_deed(&mut self, deed: Deed) {
        let book = self.book();
        let is_placed = self.beliefs.positions().covers(deed.seats.into_iter().collect());
        let claim = |seat: SeatId| self.notes.page(seat).claim.map(|kind| kind as u8);
        let threat = deed.seats.into_iter().filter(|_| is_placed && deed.seats[0] != deed.seats[1]).find_map(
            |victim| {
                let (ending, killer) =
                    (book.findings.endings.get(&deed.ending(victim))?, deed.other_than(victim));
                let cases: f64 = ending.ranks.iter().sum();
                let usual = (0..RANKS * RANKS).find(|&pair| 3.0 * ending.ranks[pair] > 2.0 * cases)?;
                let is_own_action = book.findings.owners.get(&deed.name) == Some(&ending.survivors);
                let may_kill =
                    claim(killer).map_or(is_own_action, |kind| ending.survivors == Kinds::only(kind));
                let may_die = usual != 0 || claim(victim).is_none_or(|kind| ending.victims.contains(kind));
                (may_kill && may_die && !self.pool().spent.contains(&(deed.name, killer)))
                    .then_some((killer, usual))
            },
        );
        let Some((killer, usual)) = threat else { return };
        let rows = deed.seats.map(|seat| book.placings.row(seat));
        let is_usual =
            |world: usize| usize::from(rows[0][world]) * RANKS + usize::from(rows[1][world]) == usual;
        let cause = Cause::Survived { seat: deed.other_than(killer) };
        let entries = self.price_in_public(cause, |world| SPARED * i16::from(is_usual(world)));
        self.pool_mut().shot = Some((deed, entries));
        self.pool_mut().spent.push((deed.name, killer));
    }

    /// A death right after a deed says of both seats what it did in the trials.
    fn hear_ending(&mut self, deed: Deed, dead: SeatId) {
        let (playbook, book) = (self.playbook.clone(), self.book());
        if let Some((_, mut entries)) = self.pool_mut().shot.take_if(|shot| shot.0 == deed) {
            for (view, entry) in VIEWS.into_iter().zip(&mut entries) {
                self.view(view).into_iter().for_each(|beliefs| beliefs.strike_out(&playbook, entry));
            }
        }
        let is_placed = self.beliefs.positions().covers(deed.seats.into_iter().collect());
        let Some(ending) = book.findings.endings.get(&deed.ending(dead)).filter(|_| is_placed) else {
            return;
        };
        let seen = ending.ranks;
        let (shares, cases) = (book.placings.shares, seen.iter().sum::<f64>());
        let costs: [i16; RANKS * RANKS] = std::array::from_fn(|pair| {
            let usual = (shares[pair / RANKS] * shares[pair % RANKS]).max(1e-6);
            eighths_of_a_bit((cases + DOUBT) * usual / (seen[pair] + DOUBT * usual))
        });
        let rows = deed.seats.map(|seat| book.placings.row(seat));
        let pair = |world: usize| usize::from(rows[0][world]) * RANKS + usize::from(rows[1][world]);
        self.price_in_public(Cause::Died { seat: dead }, |world| costs[pair(world)]);
        for (seat, hostile) in deed.seats.into_iter().zip([RANKS, 1]) {
            self.keep_ground(seat, costs[0] - costs[hostile], Ground::Record);
        }
    }
}
