//! Plays the games from which a playbook is learned, and keeps all that happened in them.

use duskwright_engine::{
    Action, Datum, Event, Happening, Prompt, PromptKind, Refusal, Rng, Runner, SeatId, SeatSet, Setup,
    seats_in,
};
use duskwright_lang::{Intent, Program};

use super::{Cast, Situation, Topic, USE, WAIT, sides, sign_in, signs_on};
use crate::fact::{Fact, Key, Secrets, hearers_of};

/// After this many, a game is given up.
pub(super) const MOST_TURNS: usize = 3_000;
/// In percent: how often a side follows a habit, and takes an action that is on offer.
const HABIT: u64 = 70;
const EAGERNESS: u64 = 25;
/// For so many decisions of each topic, it looks at what the picker can then see.
const LOOKS: usize = 500;

pub(super) struct Decision {
    pub topic: Key,
    /// Given for the first decision of its topic.
    pub introduction: Option<(String, Option<Intent>)>,
    pub by: SeatId,
    /// How many events came before it.
    pub time: usize,
    pub offered: SeatSet,
    pub picked: SeatSet,
    /// The share of the options that were picked.
    pub share: f64,
    pub situation: Situation,
    /// The seats that the prompt is about.
    pub subjects: SeatSet,
    /// What the picker saw and heard of the one picked seat as the pick took effect, if that was looked at.
    pub signs: Option<Vec<Key>>,
    /// The options that are no seats, each with the chance that it had, and the one that was picked.
    pub others: Vec<(Key, f64)>,
    pub other: Option<Key>,
}

pub(super) struct Trial {
    /// The kind that each position was dealt.
    pub dealt: Vec<usize>,
    pub decisions: Vec<Decision>,
    pub events: Vec<Event>,
    pub winners: SeatSet,
}

impl Trial {
    pub fn side(&self, cast: &Cast, seat: SeatId) -> u8 {
        self.dealt.get(usize::from(seat)).map_or(super::MAJORITY, |&kind| cast.kinds[kind].side)
    }

    /// The seats that are out of play so far.
    pub fn dead(&self) -> SeatSet {
        self.events.iter().fold(SeatSet::NONE, |mut dead, event| {
            if let Happening::EnabledChanged { seat, enabled } = event.what {
                dead.set(seat, !enabled);
            }
            dead
        })
    }

    pub fn is_recast(&self) -> bool {
        self.events.iter().any(|event| matches!(event.what, Happening::CharacterChanged { .. }))
    }

    pub fn minority(&self, cast: &Cast) -> SeatSet {
        (0..self.dealt.len() as SeatId).filter(|&seat| self.side(cast, seat) != super::MAJORITY).collect()
    }
}

pub(super) struct Trials<'p> {
    program: &'p Program,
    setup: Setup,
    pub cast: Cast,
    /// In percent: how often an action that is on offer is taken.
    pub eagerness: u64,
    rng: Rng,
    /// The topics so far, and how many decisions each has had.
    introduced: Vec<(Key, usize)>,
    /// The decisions whose signs are to be looked at once they take effect.
    watched: Vec<usize>,
}

impl<'p> Trials<'p> {
    pub fn new(program: &'p Program, setup: &Setup) -> Result<Self, Refusal> {
        let setup = Setup { manual_pacing: false, ..setup.clone() };
        if let Err(refusal @ Refusal::NotAllowed(_)) = Runner::start(program, &setup) {
            return Err(refusal);
        }
        Ok(Self {
            program,
            cast: Cast::new(program, &setup)?,
            setup,
            eagerness: EAGERNESS,
            rng: Rng::stream(0, 0),
            introduced: Vec::new(),
            watched: Vec::new(),
        })
    }

    fn deal(&mut self) -> Vec<usize> {
        let kinds = self.cast.kinds.iter().enumerate();
        let mut dealt: Vec<usize> =
            kinds.flat_map(|(at, kind)| std::iter::repeat_n(at, kind.count)).collect();
        self.rng.shuffle(&mut dealt);
        for (name, &kind) in self.setup.seats.iter_mut().chain(&mut self.setup.slots).zip(&dealt) {
            name.clone_from(&self.cast.kinds[kind].name);
        }
        self.setup.seed = self.rng.next_u64();
        dealt
    }

    /// `None` if the game fails, stalls or is aborted.
    pub fn play(&mut self, habits: &[Topic], mut survey: Option<&mut sides::Survey>) -> Option<Trial> {
        let mut trial = Trial {
            dealt: self.deal(),
            decisions: Vec::with_capacity(64),
            events: Vec::with_capacity(256),
            winners: SeatSet::NONE,
        };
        let mut runner = Runner::start(self.program, &self.setup).ok()?;
        // Topics are introduced in games that count.
        let introduced = self.introduced.len();
        self.watched.clear();
        for turn in 0..MOST_TURNS {
            if let Some(survey) = survey.as_deref_mut().filter(|_| turn % 8 == 0) {
                runner.take_events(&mut trial.events);
                survey.add_sights(self.program, &mut runner, &trial, self.cast.players, turn == 0);
            }
            if let Some(outcome) = runner.outcome() {
                let Some(winners) = outcome.winners() else { break };
                trial.winners = winners.iter().copied().collect();
                runner.take_events(&mut trial.events);
                return Some(trial);
            }
            if self.turn(&mut runner, &mut trial, habits).is_none() {
                break;
            }
        }
        self.introduced.truncate(introduced);
        None
    }

    fn turn(&mut self, runner: &mut Runner, trial: &mut Trial, habits: &[Topic]) -> Option<()> {
        if let Some(close) = runner.ripe_voting() {
            return self.take(runner, trial, &close);
        }
        let awaited = runner.awaited();
        awaited.first()?;
        for who in awaited {
            runner.take_events(&mut trial.events);
            let actions = match who {
                Some(seat) => self.act(runner, trial, seat, habits),
                None => runner.random_move(None, &mut self.rng),
            };
            actions.iter().try_for_each(|action| self.take(runner, trial, action))?;
            // Anything but a vote may have changed who is awaited.
            if !matches!(actions[..], [Action::Vote { .. }]) {
                break;
            }
        }
        Some(())
    }

    fn take(&mut self, runner: &mut Runner, trial: &mut Trial, action: &Action) -> Option<()> {
        runner.take_events(&mut trial.events);
        runner.apply(action).ok()?;
        if self.watched.is_empty() || matches!(action, Action::Vote { .. }) {
            return Some(());
        }
        let start = trial.events.len();
        runner.take_events(&mut trial.events);
        self.watched.retain(|&at| {
            let decision = &mut trial.decisions[at];
            let Some(seat) = decision.picked.iter().next().filter(|_| !decision.picked.several()) else { return false };
            let heard = trial.events[start..].iter().filter(|event| hearers_of(&event.audience).contains(decision.by));
            let is_own = |fact: &Fact| {
                matches!(fact, Fact::Chosen { topic, choices, .. } if *topic == decision.topic && choices.iter().any(|it| it.by == decision.by))
            };
            let mut since = heard.filter_map(|event| Fact::of(&event.what)).skip_while(|fact| !is_own(fact)).peekable();
            // At the end all is shown, which tells nothing of the pick.
            if since.peek().is_none() || runner.outcome().is_some() {
                return true;
            }
            let notices = since.filter_map(|fact| if let Fact::Notice(notice) = fact { sign_in(&notice, seat) } else { None });
            let mut signs: Vec<Key> = notices.chain(signs_on(&mut runner.desk(decision.by), seat)).collect();
            signs.sort_unstable();
            signs.dedup();
            decision.signs = Some(signs);
            false
        });
        Some(())
    }

    fn act(&mut self, runner: &mut Runner, trial: &mut Trial, seat: SeatId, habits: &[Topic]) -> Vec<Action> {
        for offer in runner.desk(seat).offers() {
            let mut decision = self.decision(trial, seat, &offer);
            let (uses, chance) = (self.rng.below(100) < self.eagerness, self.eagerness as f64 / 100.0);
            (decision.others, decision.other) =
                (vec![(USE, chance), (WAIT, 1.0 - chance)], Some(if uses { USE } else { WAIT }));
            let chosen: Vec<usize> = (uses && !offer.options.is_empty())
                .then(|| self.rng.index(offer.options.len()))
                .into_iter()
                .collect();
            decision.picked = seats_in(chosen.iter().map(|&at| &offer.options[at]));
            decision.share = chance / offer.options.len().max(1) as f64;
            trial.decisions.push(decision);
            if uses {
                return runner.desk(seat).choose(&offer, &chosen).unwrap_or_default();
            }
        }
        let Some(prompt) = runner.desk(seat).prompt() else { return Vec::new() };
        let mut decision = self.decision(trial, seat, &prompt);
        let actions = match prompt.picks {
            None if !prompt.options.is_empty() => {
                let at = self.pick_one(&prompt, &mut decision, habits, trial.side(&self.cast, seat));
                runner.desk(seat).choose(&prompt, &[at]).unwrap_or_default()
            }
            _ => runner.random_move(Some(seat), &mut self.rng),
        };
        let picks = actions.iter().filter_map(|action| match action {
            Action::Vote { option, .. } | Action::Answer { answer: option, .. } => Some(option),
            _ => None,
        });
        decision.picked = seats_in(picks);
        let picks = if prompt.picks.is_some() { decision.picked.len() } else { 1 };
        decision.share = picks as f64 / prompt.options.len().max(1) as f64;
        trial.decisions.push(decision);
        actions
    }

    fn pick_one(&mut self, prompt: &Prompt, decision: &mut Decision, habits: &[Topic], side: u8) -> usize {
        let mut at = self.rng.index(prompt.options.len());
        if decision.offered.len() == prompt.options.len() {
            return at;
        }
        let key = |option: &Datum| (!matches!(option, Datum::Seat(_))).then(|| Key::NONE.value(option));
        let keys: Vec<Option<Key>> = prompt.options.iter().map(key).collect();
        let topic =
            habits.iter().find(|topic| topic.key == decision.topic).filter(|_| !decision.offered.any());
        let habit = topic
            .and_then(|topic| topic.worth.habit(side))
            .and_then(|habit| keys.iter().position(|key| *key == Some(habit)));
        let strength = if habit.is_some() { HABIT as f64 / 100.0 } else { 0.0 };
        at = habit.filter(|_| self.rng.below(100) < HABIT).unwrap_or(at);
        for (position, key) in keys.iter().enumerate().filter_map(|(position, key)| Some((position, (*key)?)))
        {
            let chance =
                (1.0 - strength) / keys.len() as f64 + if habit == Some(position) { strength } else { 0.0 };
            match decision.others.iter_mut().find(|other| other.0 == key) {
                Some(other) => other.1 += chance,
                None => decision.others.push((key, chance)),
            }
        }
        decision.other = keys[at];
        at
    }

    fn decision(&mut self, trial: &Trial, by: SeatId, prompt: &Prompt) -> Decision {
        let topic = Key::topic(prompt.kind, &prompt.name);
        let known = self.introduced.iter().position(|known| known.0 == topic);
        self.introduced.extend(known.is_none().then_some((topic, 0)));
        let at = known.unwrap_or(self.introduced.len() - 1);
        self.introduced[at].1 += 1;
        if self.introduced[at].1 <= LOOKS && prompt.intent.is_none_or(|intent| intent == Intent::Inspect) {
            self.watched.push(trial.decisions.len());
        }
        let secrets = if prompt.kind == PromptKind::Voting {
            Secrets::default()
        } else {
            secrets_of(&trial.events, by)
        };
        Decision {
            topic,
            introduction: known.is_none().then(|| (prompt.name.clone(), prompt.intent)),
            by,
            time: trial.events.len(),
            offered: seats_in(&prompt.options),
            picked: SeatSet::NONE,
            share: 0.0,
            situation: Situation::new(prompt, secrets),
            subjects: seats_in(prompt.fields.values()),
            signs: None,
            others: Vec::new(),
            other: None,
        }
    }
}

fn secrets_of(events: &[Event], seat: SeatId) -> Secrets {
    let is_new_phase = |event: &Event| matches!(event.what, Happening::PhaseEntered { .. });
    let heard = events[events.iter().rposition(is_new_phase).unwrap_or(0)..].iter();
    let mut secrets = Secrets::default();
    for event in heard.filter(|event| hearers_of(&event.audience).contains(seat)) {
        Fact::of(&event.what).into_iter().for_each(|fact| secrets.hear(seat, &fact));
    }
    secrets
}
