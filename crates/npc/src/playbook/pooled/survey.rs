//! Plays drawn line-ups at random, and finds what holds whichever is drawn.

use std::collections::BTreeMap;

use duskwright_engine::{
    Action, Audience, Datum, Event, Happening, Hypothesis, Inquiry, Rng, Runner, SeatId, SeatSet, Setup,
    seats_in,
};
use duskwright_lang::Program;

use super::questions::fingerprint;
use super::{Course, Lesson, Makeup, Motions, News, RANKS, Rank};
use crate::fact::{Key, hearers_of};
use crate::playbook::{Cast, Kinds, MAJORITY};

/// After so many, a game is given up.
const MOST_ACTIONS: usize = 4_000;
/// How often an answer is taken to be true before the trials have shown any, and for how many that counts.
const USUALLY_TRUE: (f64, f64) = (0.85, 10.0);

/// How often something came, and how often it held.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Rate {
    of: f64,
    held: f64,
}

impl Rate {
    fn add(&mut self, holds: bool) {
        (self.of, self.held) = (self.of + 1.0, self.held + f64::from(holds));
    }

    /// Drawn towards `expected` as by so many more cases.
    fn near(self, (expected, cases): (f64, f64)) -> f64 {
        (self.held + expected * cases) / (self.of + cases)
    }
}

/// The cases in which a deed was followed at once by the death of one of its two seats.
#[derive(Clone, Debug, Default)]
pub(crate) struct Ending {
    /// How often the two had each pair of ranks.
    pub ranks: [f64; RANKS * RANKS],
    /// The kinds of the seat that lived, and of the one that died.
    pub survivors: Kinds,
    pub victims: Kinds,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Findings {
    /// By the kind that the player is told they are.
    pub lessons: Vec<Lesson>,
    /// The kinds of the majority whose death in the open loses it the game.
    pub vital: Kinds,
    /// For each team of the majority: its kinds, and the chance that at least 0, 1, 2... players are told they are one.
    pub census: Vec<(Kinds, Vec<f64>)>,
    /// By [`Deed::ending`](super::Deed::ending).
    pub endings: BTreeMap<Key, Ending>,
    /// The actions that call a vote on a seat.
    pub calls: Vec<Key>,
    /// By action: the kinds that take it far more often than others do.
    pub owners: BTreeMap<Key, Kinds>,
    /// By the number left in play: whether the game went on after the key seat died in the open.
    outlived: BTreeMap<usize, Rate>,
    truthful: BTreeMap<Key, Rate>,
}

/// A question with its answer, where that is a yes or a no. One of the two may be much less reliable.
fn form(question: &Inquiry, answer: &Datum) -> Key {
    let key = Key::of(&question.function);
    if matches!(answer, Datum::Bool(_)) { key.value(answer) } else { key }
}

impl Findings {
    /// How often such an answer is the plain truth.
    pub fn reliability(&self, question: &Inquiry, answer: &Datum) -> f64 {
        self.truthful.get(&form(question, answer)).copied().unwrap_or_default().near(USUALLY_TRUE)
    }

    pub fn outlives_its_key(&self, living: usize) -> f64 {
        self.outlived.get(&living).copied().unwrap_or_default().near((0.1, 1.0))
    }
}

pub(super) struct Game<'p> {
    dealt: Vec<String>,
    events: Vec<Event>,
    winners: SeatSet,
    imagined: Hypothesis<'p>,
}

impl Game<'_> {
    pub fn has_answers(&self) -> bool {
        self.events.iter().any(|event| matches!(event.what, Happening::Notice { inquiry: Some(_), .. }))
    }
}

/// `None` if the game fails, stalls or is aborted.
pub(super) fn play<'p>(
    program: &'p Program,
    setup: &Setup,
    motions: &mut Motions,
    effort: &mut usize,
) -> Option<Game<'p>> {
    let (mut runner, mut rng) = (Runner::start(program, setup).ok()?, Rng::stream(setup.seed, 0));
    let (imagined, mut events) = (runner.desk(0).imagine().at_the_start(), Vec::new());
    runner.take_events(&mut events);
    let mut ayes = SeatSet::NONE;
    for _ in 0..MOST_ACTIONS {
        if let Some(outcome) = runner.outcome() {
            let (dealt, winners) = ([&setup.seats[..], &setup.slots[..]].concat(), outcome.winners()?);
            return Some(Game { dealt, events, winners: winners.iter().copied().collect(), imagined });
        }
        let actions = runner.ripe_voting().map(|close| vec![close]).or_else(|| {
            let awaited = runner.awaited();
            let who = *awaited.get(rng.index(awaited.len()))?;
            Some(runner.random_move(who, &mut rng))
        })?;
        *effort += 1;
        for action in actions {
            let start = events.len();
            runner.apply(&action).ok()?;
            runner.take_events(&mut events);
            match action {
                Action::Vote { voting, voter: Some(voter), option } if motions.includes(&voting.name) => {
                    ayes.set(voter, option == Datum::Bool(true));
                }
                _ => {}
            }
            for event in &events[start..] {
                match &event.what {
                    Happening::Notice { name, fields, private: false, .. }
                        if event.audience == Audience::Everyone =>
                    {
                        motions.note_notice(name, fields, ayes);
                    }
                    Happening::VotingOpened { .. } => ayes = SeatSet::NONE,
                    _ => {}
                }
            }
        }
    }
    None
}

/// A death in a trial.
struct Death {
    kind: usize,
    is_open: bool,
    living: usize,
    /// It was the game's last, and the dead player's side lost.
    was_fatal: bool,
    /// With the kinds of the deed's two seats, and that of the one that lived.
    after: Option<(Key, [usize; 2], usize)>,
}

struct Survey<'s> {
    cast: &'s Cast,
    motions: &'s Motions,
    findings: Findings,
    deaths: Vec<Death>,
    /// For each game, the kind that each player was first told they are.
    tokens: Vec<Vec<usize>>,
    /// By token, how often each kind was shown it.
    behind: Vec<Vec<f64>>,
    /// By kind: whether an answer about a seat with it was false.
    misread: Vec<Rate>,
    /// By action: whether a vote followed, and by token how many players took it.
    actions: BTreeMap<Key, (Rate, Vec<f64>)>,
}

pub(super) fn review(
    program: &Program,
    cast: &Cast,
    makeup: &mut Makeup,
    motions: &Motions,
    games: Vec<Game>,
) -> Findings {
    let kinds = cast.kinds.len();
    let mut survey = Survey {
        cast,
        motions,
        findings: Findings { lessons: vec![Lesson::default(); kinds], ..Findings::default() },
        deaths: Vec::new(),
        tokens: Vec::new(),
        behind: vec![vec![0.0; kinds]; kinds],
        misread: vec![Rate::default(); kinds],
        actions: BTreeMap::new(),
    };
    games.into_iter().for_each(|game| survey.add(game));
    makeup.keys = survey.keys(makeup);
    makeup.conclude(cast, &survey.behind, &survey.posing());
    survey.conclude_deaths(makeup);
    survey.conclude_actions();
    survey.take_census(makeup, program.teams.len());
    survey.findings.lessons.iter_mut().for_each(Lesson::conclude);
    survey.findings
}

impl Survey<'_> {
    fn add(&mut self, Game { dealt, events, winners, mut imagined }: Game) {
        let (cast, players) = (self.cast, SeatSet::below(self.cast.players));
        let dealt: Option<Vec<usize>> = dealt.iter().map(|name| cast.kind_named(name)).collect();
        let Some(dealt) = dealt else { return };
        let (mut kinds, mut tokens) = (dealt.clone(), vec![None; cast.players]);
        let (mut course, mut told, mut taken) = (Course::new(cast.players), Vec::new(), Vec::new());
        let (mut last_death, mut last_action) = (None, None);
        for event in &events {
            let hearers = hearers_of(&event.audience) & players;
            match &event.what {
                Happening::CharacterChanged { seat, character } if players.contains(*seat) => {
                    cast.kind_named(character).into_iter().for_each(|kind| kinds[usize::from(*seat)] = kind);
                }
                Happening::BeliefChanged { seat, character, .. } if players.contains(*seat) => {
                    tokens[usize::from(*seat)] = tokens[usize::from(*seat)].or(cast.kind_named(character));
                }
                Happening::Notice { inquiry: Some(question), fields, private: true, .. } => {
                    let Some(answer) = fields.get("answer") else { continue };
                    // What a minority is told is much, and mostly true, and nobody else has to weigh it.
                    if hearers.iter().any(|seat| cast.kinds[kinds[usize::from(seat)]].side == MAJORITY) {
                        self.judge(&mut imagined, &kinds, question, answer);
                    }
                    told.extend(hearers.iter().map(|seat| (seat, course.rounds.len() - 1, question, answer)));
                }
                Happening::ActionUsed { action, actor: Some(by), .. } if players.contains(*by) => {
                    let blank = || (Rate::default(), vec![0.0; cast.kinds.len()]);
                    let action = Key::of(action);
                    self.actions.entry(action).or_insert_with(blank).0.add(false);
                    taken.extend((!taken.contains(&(action, *by))).then_some((action, *by)));
                    last_action = Some(action);
                }
                _ => {}
            }
            match (hearers == players).then(|| course.follow(self.motions, &event.what)).flatten() {
                Some(News::Moved { .. }) => {
                    last_action
                        .take()
                        .and_then(|it| self.actions.get_mut(&it))
                        .into_iter()
                        .for_each(|it| it.0.held += 1.0);
                }
                Some(News::Died { seat, is_open, after }) if players.contains(seat) => {
                    let kind_of = |seat: SeatId| kinds.get(usize::from(seat)).copied().unwrap_or(0);
                    let after = after.map(|deed| {
                        (deed.ending(seat), deed.seats.map(kind_of), kind_of(deed.other_than(seat)))
                    });
                    last_death = Some((self.deaths.len(), seat));
                    self.deaths.push(Death {
                        kind: kind_of(seat),
                        is_open,
                        living: course.living.len(),
                        was_fatal: false,
                        after,
                    });
                }
                _ if matches!(event.what, Happening::VoteCast { .. }) => last_action = None,
                _ => {}
            }
        }
        last_death.into_iter().for_each(|(at, seat)| self.deaths[at].was_fatal = !winners.contains(seat));

        let tokens: Vec<usize> =
            tokens.into_iter().zip(&dealt).map(|(token, &kind)| token.unwrap_or(kind)).collect();
        let order = players.to_vec();
        for (seat, &token) in (0..).zip(&tokens) {
            self.behind[token][dealt[usize::from(seat)]] += 1.0;
            // The last round may have been cut short.
            for (at, round) in course.rounds.iter().enumerate().take((course.rounds.len() - 1).max(1)) {
                let told = told.iter().find(|told| (told.0, told.1) == (seat, at));
                self.findings.lessons[token].add(seat, round, &order, told.map(|told| (told.2, told.3)));
            }
        }
        for (action, by) in taken {
            self.actions.entry(action).and_modify(|(_, users)| users[tokens[usize::from(by)]] += 1.0);
        }
        self.tokens.push(tokens);
    }

    fn judge(&mut self, imagined: &mut Hypothesis, kinds: &[usize], question: &Inquiry, answer: &Datum) {
        imagined.suppose(kinds.iter().map(|&kind| self.cast.kinds[kind].number));
        let is_true =
            imagined.answer(question).is_some_and(|truth| fingerprint(&truth) == fingerprint(answer));
        self.findings.truthful.entry(form(question, answer)).or_default().add(is_true);
        let named = seats_in(&question.arguments);
        if named.len() <= 2 {
            named
                .iter()
                .filter_map(|seat| kinds.get(usize::from(seat)))
                .for_each(|&kind| self.misread[kind].add(!is_true));
        }
    }

    /// For each kind, how much more often than usual answers about it are false.
    fn posing(&self) -> Vec<f64> {
        let all = self
            .misread
            .iter()
            .fold(Rate::default(), |all, it| Rate { of: all.of + it.of, held: all.held + it.held });
        let usual = all.near((0.1, 1.0));
        let excess = |rate: &Rate| (rate.near((usual, 10.0)) - usual) / (1.0 - usual);
        self.misread.iter().map(excess).map(|excess| if excess > 0.1 { excess } else { 0.0 }).collect()
    }

    fn fatality(&self, counts: impl Fn(&Death) -> bool) -> f64 {
        let mut rate = Rate::default();
        self.deaths.iter().filter(|death| counts(death)).for_each(|death| rate.add(death.was_fatal));
        rate.near((0.0, 2.0))
    }

    /// The team, or else the kind, of the minority whose death is most often its end, if a line-up has one of it.
    fn keys(&self, makeup: &Makeup) -> Kinds {
        let minority = self.cast.sides[1].kinds;
        let team_of = |kind: u8| -> Kinds {
            minority
                .iter()
                .filter(|&it| makeup.teams[usize::from(it)] == makeup.teams[usize::from(kind)])
                .collect()
        };
        let is_single = |group: &Kinds| {
            (0.8..1.2).contains(&group.iter().map(|kind| makeup.frequencies[usize::from(kind)]).sum::<f64>())
        };
        let groups = minority.iter().flat_map(|kind| [team_of(kind), Kinds::only(kind)]).filter(is_single);
        let rated = groups.map(|group| (group, self.fatality(|death| group.contains(death.kind as u8))));
        let likeliest = rated.max_by(|one, other| one.1.total_cmp(&other.1));
        likeliest.filter(|&(_, fatality)| fatality > 0.3).map_or(Kinds::NONE, |(group, _)| group)
    }

    fn conclude_deaths(&mut self, makeup: &Makeup) {
        // Late in a game any death may be the last.
        let is_early = |death: &Death| death.is_open && death.living >= 4;
        let is_vital =
            |&kind: &u8| self.fatality(|death| death.kind == usize::from(kind) && is_early(death)) > 0.45;
        self.findings.vital = self.cast.sides[usize::from(MAJORITY)].kinds.iter().filter(is_vital).collect();
        for death in &self.deaths {
            if death.is_open && makeup.rank_of(self.cast, death.kind) == Rank::Key {
                self.findings.outlived.entry(death.living).or_default().add(!death.was_fatal);
            }
            if let Some((ending, kinds, survivor)) = death.after {
                let [one, other] = kinds.map(|kind| makeup.rank_of(self.cast, kind) as usize);
                let ending = self.findings.endings.entry(ending).or_default();
                ending.ranks[one * RANKS + other] += 1.0;
                ending.survivors.set(survivor as u8, true);
                ending.victims.set(death.kind as u8, true);
            }
        }
    }

    fn conclude_actions(&mut self) {
        let holders: Vec<f64> = self.behind.iter().map(|kinds| kinds.iter().sum()).collect();
        for (&action, (calls, users)) in &self.actions {
            self.findings.calls.extend((calls.near((0.0, 1.0)) > 0.4).then_some(action));
            let usual = users.iter().sum::<f64>() / holders.iter().sum::<f64>().max(1.0);
            let is_owner = |&kind: &usize| users[kind] / (holders[kind] + 3.0) > 2.0 * usual;
            self.findings
                .owners
                .insert(action, (0..users.len()).filter(is_owner).map(|kind| kind as u8).collect());
        }
    }

    fn take_census(&mut self, makeup: &Makeup, teams: usize) {
        for team in 0..teams as u32 {
            let is_member = |&kind: &u8| makeup.teams[usize::from(kind)] == Some(team);
            let kinds: Kinds =
                self.cast.sides[usize::from(MAJORITY)].kinds.iter().filter(is_member).collect();
            let members =
                |tokens: &Vec<usize>| tokens.iter().filter(|&&token| kinds.contains(token as u8)).count();
            let share = |least: usize| {
                self.tokens.iter().filter(|it| members(it) >= least).count() as f64 / self.tokens.len() as f64
            };
            if kinds.any() && !self.tokens.is_empty() {
                self.findings.census.push((kinds, (0..=self.cast.positions).map(share).collect()));
            }
        }
    }
}
