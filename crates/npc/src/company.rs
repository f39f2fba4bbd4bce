//! Plays whole games with NPCs and random bots, talk included.

use std::sync::Arc;

use duskwright_engine::{
    Action, Desk, Event, Happening, PlayoutEnd, Refusal, Rng, Runner, SeatId, SeatSet, Setup, Speech, limits,
};
use duskwright_lang::Program;

use crate::backlog::Backlog;
use crate::fact::{Fact, hearers_of};
use crate::{Deed, Npc, Personalities, Playbook, Reason};

/// The key of the stream for the random bots, the order of speakers and the dealing of personalities.
const TABLE: u64 = 4;
/// How often the word goes round before a public voting, and how much one says when they have it.
const TALK_ROUNDS: usize = 3;
const SENTENCES: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Random,
    Npc {
        /// `None` deals one at random.
        personality: Option<usize>,
        /// See [`Npc::frozen`].
        frozen: bool,
    },
}

/// Gets the game, and the votings, questions and unasked actions so far.
type Interrupt<'i> = dyn FnMut(&mut Runner, u32) -> Option<Action> + 'i;

/// Those who play one line-up of a mode.
pub struct Company<'a> {
    pub program: &'a Program,
    pub playbook: Arc<Playbook>,
    pub personalities: Personalities,
    /// Who plays a seat that is dealt this character.
    pub players: &'a (dyn Fn(&str) -> Player + Sync),
}

impl Company<'_> {
    /// `watch` gets each event, and `record` each action before it is taken.
    pub fn play(
        &self,
        setup: &Setup,
        watch: &mut dyn FnMut(&Event),
        record: &mut dyn FnMut(&Action),
    ) -> PlayoutEnd {
        self.seat_and_play(setup, false, &mut |_, _| None, watch, &mut |action, _| record(action))
    }

    /// The same game as [`Self::play`], with the reason for each action of an NPC. It is slower.
    pub fn explain(
        &self,
        setup: &Setup,
        watch: &mut dyn FnMut(&Event),
        record: &mut dyn FnMut(&Action, Option<&Reason>),
    ) -> PlayoutEnd {
        self.seat_and_play(setup, true, &mut |_, _| None, watch, record)
    }

    /// As [`Self::play`], but before anyone moves, `interrupt` may give an action, such as a lost connection.
    pub fn play_interrupted(
        &self,
        setup: &Setup,
        interrupt: &mut Interrupt,
        record: &mut dyn FnMut(&Action),
    ) -> PlayoutEnd {
        self.seat_and_play(setup, false, interrupt, &mut |_| {}, &mut |action, _| record(action))
    }

    fn seat_and_play(
        &self,
        setup: &Setup,
        explains: bool,
        interrupt: &mut Interrupt,
        watch: &mut dyn FnMut(&Event),
        record: &mut dyn FnMut(&Action, Option<&Reason>),
    ) -> PlayoutEnd {
        let mut rng = Rng::stream(setup.seed, TABLE);
        let dealt = self.personalities.dealt();
        let seat = |(seat, character): (SeatId, &String)| {
            // Drawn for every seat, so that changing who plays one does not change the others.
            let drawn = dealt.get(rng.index(dealt.len())).copied();
            let Player::Npc { personality, frozen } = (self.players)(character) else { return None };
            let npc = Npc::new(
                self.playbook.clone(),
                self.personalities.clone(),
                personality.or(drawn)?,
                seat,
                setup.seed,
            );
            let npc = if explains { npc.explaining() } else { npc };
            Some(if frozen { npc.frozen() } else { npc })
        };
        let npcs = (0..).zip(&setup.seats).map(seat).collect();
        let played = Runner::start(self.program, setup).and_then(|runner| {
            Sitting {
                runner,
                npcs,
                backlog: Backlog::default(),
                rng,
                events: Vec::new(),
                has_news: false,
                is_pooled: self.playbook.pool.is_some(),
                turns: 0,
                watch,
                record,
            }
            .play(interrupt)
        });
        played.unwrap_or_else(PlayoutEnd::Failed)
    }
}

/// Whether it can change anyone's mind, and not only that of the seat that it is about.
fn is_news(speech: &Speech) -> bool {
    matches!(
        speech,
        Speech::Claim { .. } | Speech::Report { .. } | Speech::Learned { .. } | Speech::Swapped { .. }
    )
}

struct Sitting<'p, 'w> {
    runner: Runner<'p>,
    npcs: Vec<Option<Npc>>,
    backlog: Backlog,
    rng: Rng,
    events: Vec<Event>,
    /// A voting that all can see has opened since the last talk.
    has_news: bool,
    is_pooled: bool,
    /// Votings, questions and unasked actions so far.
    turns: u32,
    watch: &'w mut dyn FnMut(&Event),
    record: &'w mut dyn FnMut(&Action, Option<&Reason>),
}

impl Sitting<'_, '_> {
    fn play(mut self, interrupt: &mut Interrupt) -> Result<PlayoutEnd, Refusal> {
        self.spread_events();
        self.let_look();
        while self.runner.outcome().is_none() && self.turns <= limits::STALL_VOTINGS {
            if let Some(action) = interrupt(&mut self.runner, self.turns) {
                self.take(&[action], None)?;
            } else if std::mem::take(&mut self.has_news) {
                self.talk()?;
            } else if let Some(close) = self.runner.ripe_voting() {
                self.take(&[close], None)?;
            } else if !self.move_on()? {
                break;
            }
        }
        Ok(self.runner.end())
    }

    /// Lets those who are awaited move, up to the first move that may change who is. Whether any did.
    fn move_on(&mut self) -> Result<bool, Refusal> {
        let mut moved = false;
        let (mut awaited, absent) = (self.runner.awaited(), self.runner.absent());
        awaited.retain(|who| who.is_none_or(|seat| !absent.contains(seat)));
        // From a random seat on, because the first voters lead the later ones.
        let (late, early) = awaited.split_at(self.rng.index(awaited.len()));
        for &who in early.iter().chain(late) {
            let npc = who.and_then(|seat| Some((seat, self.npcs.get_mut(usize::from(seat))?.as_mut()?)));
            let deed = npc.and_then(|(seat, npc)| {
                self.backlog.wake(seat, npc);
                npc.act(&mut self.runner.desk(seat))
            });
            let Deed { actions, reason } = deed.unwrap_or_else(|| Deed {
                actions: self.runner.random_move(who, &mut self.rng),
                reason: None,
            });
            moved |= !actions.is_empty();
            self.take(&actions, reason.as_ref())?;
            if !matches!(actions[..], [Action::Vote { .. }]) || self.has_news {
                break;
            }
        }
        Ok(moved)
    }

    fn talk(&mut self) -> Result<(), Refusal> {
        let mut speakers: Vec<SeatId> =
            (0..).zip(&self.npcs).filter(|(_, npc)| npc.is_some()).map(|(seat, _)| seat).collect();
        self.rng.shuffle(&mut speakers);
        let is_pooled = self.is_pooled;
        for &seat in speakers.iter().filter(|_| is_pooled) {
            while let Some(deed) = self.ask(seat, Npc::tip_off) {
                self.take(&deed.actions, deed.reason.as_ref())?;
            }
        }
        // All get the word at first, and again after a claim or a report. Else only those who were spoken of do.
        let everyone = SeatSet::below(self.npcs.len());
        let mut due = everyone;
        for &seat in speakers.iter().cycle().take(TALK_ROUNDS * speakers.len()) {
            for _ in 0..if due.contains(seat) { SENTENCES } else { 0 } {
                let Some(speech) = self.give_word(seat)? else { break };
                // A question is answered at once.
                let answer = match speech {
                    Speech::AskCharacter { seat } | Speech::AskSuspect { seat } => self.give_word(seat)?,
                    _ => None,
                };
                for speech in [Some(speech), answer].iter().flatten() {
                    due |= if is_news(speech) { everyone } else { speech.seats().collect() };
                }
            }
            due.set(seat, false);
        }
        for seat in speakers {
            if self.backlog.dozing.contains(seat) && !self.runner.desk(seat).offers().is_empty() {
                self.npcs[usize::from(seat)].iter_mut().for_each(|npc| self.backlog.wake(seat, npc));
            }
            if let Some(deed) = self.ask(seat, Npc::use_ability) {
                self.take(&deed.actions, deed.reason.as_ref())?;
            }
        }
        Ok(())
    }

    fn give_word(&mut self, seat: SeatId) -> Result<Option<Speech>, Refusal> {
        let Some(Deed { mut actions, reason }) = self.ask(seat, Npc::talk) else { return Ok(None) };
        self.take(&actions, reason.as_ref())?;
        Ok(if let Some(Action::Say { speech, .. }) = actions.pop() { Some(speech) } else { None })
    }

    fn ask(&mut self, seat: SeatId, what: fn(&mut Npc, &mut Desk) -> Option<Deed>) -> Option<Deed> {
        if self.backlog.dozing.contains(seat)
            || self.runner.is_paused()
            || self.runner.absent().contains(seat)
        {
            return None;
        }
        what(self.npcs.get_mut(usize::from(seat))?.as_mut()?, &mut self.runner.desk(seat))
    }

    fn take(&mut self, actions: &[Action], reason: Option<&Reason>) -> Result<(), Refusal> {
        for action in actions {
            self.turns += u32::from(action.ends_a_turn());
            (self.record)(action, reason);
            self.runner.apply(action)?;
            self.spread_events();
            if !matches!(action, Action::Vote { .. } | Action::Say { .. }) {
                self.let_look();
            }
        }
        Ok(())
    }

    fn let_look(&mut self) {
        for (seat, npc) in (0..).zip(&mut self.npcs) {
            npc.iter_mut()
                .filter(|npc| npc.must_look())
                .for_each(|npc| npc.sit_down(&mut self.runner.desk(seat)));
        }
    }

    fn spread_events(&mut self) {
        self.events.clear();
        self.runner.take_events(&mut self.events);
        let everyone = SeatSet::below(self.npcs.len());
        for event in &self.events {
            (self.watch)(event);
            let hearers = everyone & hearers_of(&event.audience);
            self.has_news |= hearers == everyone && matches!(event.what, Happening::VotingOpened { .. });
            if self.is_pooled {
                let fact = hearers.any().then(|| Fact::of(&event.what)).flatten();
                for seat in hearers.iter() {
                    self.npcs[usize::from(seat)]
                        .iter_mut()
                        .for_each(|npc| npc.hear_pooled(&event.what, fact.as_ref()));
                }
                continue;
            }
            if hearers.is_empty() {
                continue;
            }
            let Some(fact) = &Fact::of(&event.what) else { continue };
            for seat in (hearers - self.backlog.dozing).iter() {
                self.npcs[usize::from(seat)].iter_mut().for_each(|npc| npc.listen(fact));
            }
            self.backlog.keep(hearers, fact, &event.what);
            if let Fact::Enabled { seat, enabled } = *fact
                && let Some(Some(npc)) = self.npcs.get_mut(usize::from(seat))
            {
                if enabled {
                    self.backlog.wake(seat, npc);
                } else if !npc.must_look() {
                    self.backlog.dozing.set(seat, true);
                }
            }
        }
    }
}
