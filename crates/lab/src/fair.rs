//! Looks for a fair line-up: from the best so far, one exchange at a time. The best few then play again on
//! fresh seeds, because the best of many noisy results is partly luck.

use duskwright_engine::Rng;
use duskwright_project::did_you_mean;

use crate::edition::Edition;
use crate::layout::Layout;
use crate::ledger::{Ledger, Side, Sums};
use crate::lineup::count_of;
use crate::run::Run;
use crate::{Candidate, Error, Fairness, Goal, Plan, Report, RunState, Seating, Shard, Share, Version};

const FINALISTS: usize = 3;
/// The key of the stream that gives the search its own seeds.
const SEARCH: u64 = u64::MAX;
/// A line-up in the search plays this part of the plan's games, within reason.
const SEARCH_PART: u64 = 4;
const FEWEST_SEARCH_GAMES: u64 = 200;
/// Of two line-ups that are about as fair, the one with fewer changes is better.
const COST_OF_A_CHANGE: f64 = 0.004;

struct Tried {
    lineup: Vec<String>,
    changes: usize,
    is_expanded: bool,
    sums: Sums,
}

/// Whose share counts.
struct Scale {
    side: Side,
    rival: Option<Side>,
    target: f64,
}

impl Scale {
    fn new(goal: &Goal, version: &Version, start: &[String], sums: &Sums) -> Result<Self, Error> {
        let teams = version.teams.iter().cloned().map(Side::Team);
        let mut sides: Vec<Side> = teams.chain(version.wins.iter().cloned().map(Side::Win)).collect();
        if let Some(name) = &goal.side {
            let hint = did_you_mean(name, sides.iter().map(Side::name)).unwrap_or_default();
            let side = sides.into_iter().find(|side| side.name() == name);
            let side = side.ok_or_else(|| Error(format!("There is no team or win `{name}`. {hint}")))?;
            return Ok(Self { side, rival: None, target: goal.target });
        }
        let seats = |side: &Side| match side {
            Side::Team(team) => start.iter().filter(|name| version.sides.get(*name) == Some(team)).count(),
            Side::Win(_) => 0,
        };
        if sides.iter().filter(|side| seats(side) > 0).count() >= 2 {
            sides.sort_by_key(|side| std::cmp::Reverse((seats(side), sums.won_by(side))));
        } else {
            sides.retain(|side| matches!(side, Side::Win(_)));
            sides.sort_by_key(|side| std::cmp::Reverse(sums.won_by(side)));
        }
        match &sides[..] {
            [side, rival, ..] => {
                Ok(Self { side: side.clone(), rival: Some(rival.clone()), target: goal.target })
            }
            _ => Err(Error(
                "The mode has no two sides to balance. Name the team or win whose share counts.".into(),
            )),
        }
    }

    fn share(&self, sums: &Sums) -> Share {
        let won = sums.won_by(&self.side);
        Share::of(won, self.rival.as_ref().map_or(sums.counts.games, |rival| won + sums.won_by(rival)))
    }

    /// A line-up that breaks is not fair, whatever its other games say.
    fn distance(&self, sums: &Sums) -> f64 {
        (self.share(sums).value - self.target).abs()
            + sums.counts.broken() as f64 / sums.counts.games.max(1) as f64
    }

    fn cost(&self, tried: &Tried) -> f64 {
        self.distance(&tried.sums) + COST_OF_A_CHANGE * tried.changes as f64
    }
}

/// The line-up to start from, which meets the goal's `with` and `without`, and the filler.
fn start(edition: &Edition, seating: &Seating, goal: &Goal) -> Result<(Vec<String>, String), Error> {
    if !((0.0..=1.0).contains(&goal.target) && goal.tolerance > 0.0 && goal.tolerance <= 1.0) {
        return Err(Error("The target and the tolerance must be between 0 and 100%.".into()));
    }
    let mut lineup = edition.one_lineup(seating)?;
    let filler = edition.filler(goal.filler.as_ref(), &lineup, "")?;
    goal.with.iter().chain(&goal.without).try_for_each(|name| edition.check_character(name))?;
    if let Some(name) = goal.without.iter().find(|name| **name == filler || goal.with.contains(name)) {
        return Err(Error(format!("`{name}` cannot be left out: it is wanted, or fills the other seats.")));
    }
    lineup.iter_mut().filter(|name| goal.without.contains(name)).for_each(|name| name.clone_from(&filler));
    for name in &goal.with {
        if count_of(&lineup, name) == 0 {
            let no_room = || Error(format!("`{name}` cannot take the place of `{filler}` in this line-up."));
            lineup = edition.smallest_exchange(&lineup, &filler, name).ok_or_else(no_room)?;
        }
    }
    edition.admit(&lineup).map(|()| (lineup, filler))
}

pub(crate) fn check(edition: &Edition, seating: &Seating, goal: &Goal) -> Result<(), Error> {
    let (lineup, _) = start(edition, seating, goal)?;
    Scale::new(goal, &edition.version(), &lineup, &Sums::default()).map(drop)
}

struct Search<'a> {
    goal: &'a Goal,
    filler: String,
    tried: Vec<Tried>,
}

impl Search<'_> {
    /// The untried line-ups that are one exchange away from the best one that has any.
    fn next_step(&mut self, edition: &Edition, scale: &Scale) -> Vec<(Vec<String>, usize)> {
        loop {
            let open = self.tried.iter_mut().filter(|tried| !tried.is_expanded);
            let Some(best) = open.min_by(|a, b| scale.cost(a).total_cmp(&scale.cost(b))) else {
                return Vec::new();
            };
            best.is_expanded = true;
            let (from, changes) = (best.lineup.clone(), best.changes + 1);
            let mut characters = edition.lobby.characters();
            characters.retain(|name| *name != self.filler && !self.goal.without.contains(name));
            let exchanges = characters.iter().flat_map(|name| [(&self.filler, name), (name, &self.filler)]);
            let mut near: Vec<_> =
                exchanges.filter_map(|(out, to)| edition.smallest_exchange(&from, out, to)).collect();
            near.retain(|lineup| {
                let counted = edition.counted(lineup);
                self.goal.with.iter().all(|name| lineup.contains(name))
                    && self.tried.iter().all(|tried| edition.counted(&tried.lineup) != counted)
            });
            near.truncate(self.goal.most_lineups.saturating_sub(self.tried.len()));
            if !near.is_empty() {
                return near.into_iter().map(|lineup| (lineup, changes)).collect();
            }
        }
    }

    fn ranked(&self, scale: &Scale) -> Vec<&Tried> {
        let mut ranked: Vec<&Tried> = self.tried.iter().filter(|tried| tried.sums.counts.games > 0).collect();
        ranked.sort_by(|a, b| scale.cost(a).total_cmp(&scale.cost(b)));
        ranked
    }

    /// `finals` has a cell for each of the first line-ups and each of the plan's bots.
    fn fairness(&self, run: &Run, scale: &Scale, finals: Option<&Ledger>) -> Fairness {
        let edition = &run.editions[0];
        let candidate = |tried: &Tried| {
            let lineup = edition.counted(&tried.lineup);
            let own: Vec<_> = finals
                .iter()
                .flat_map(|it| it.cells())
                .filter(|(it, sums)| it.lineup.as_ref() == Some(&lineup) && sums.counts.games > 0)
                .collect();
            let judged = own.iter().find(|(heading, _)| heading.bots == 0).map(|(_, sums)| *sums);
            let is_fair = judged.is_some_and(|sums| {
                let Share { low, high, .. } = scale.share(sums);
                sums.counts.broken() == 0
                    && (scale.target - low).max(high - scale.target) <= self.goal.tolerance
            });
            let confirmed =
                own.iter().map(|(it, sums)| (run.plan.bots[it.bots].to_string(), scale.share(sums)));
            let (confirmed, searched) = (confirmed.collect(), scale.share(&tried.sums));
            let rank = judged
                .map_or(f64::MAX, |sums| scale.distance(sums) + COST_OF_A_CHANGE * tried.changes as f64);
            (rank, Candidate { lineup, is_start: tried.changes == 0, searched, confirmed, is_fair })
        };
        let mut candidates: Vec<_> = self.ranked(scale).into_iter().map(candidate).collect();
        candidates.sort_by(|(a, first), (b, second)| second.is_fair.cmp(&first.is_fair).then(a.total_cmp(b)));
        Fairness {
            side: scale.side.name().to_owned(),
            rival: scale.rival.as_ref().map(|rival| rival.name().to_owned()),
            bots: run.plan.bots[0].to_string(),
            candidates: candidates.into_iter().map(|(_, candidate)| candidate).collect(),
        }
    }
}

pub(crate) fn search(mut run: Run, seating: &Seating, goal: &Goal) -> Result<Report, Error> {
    let (plan, control) = (run.plan, run.control);
    check(&run.editions[0], seating, goal)?;
    let (first, filler) = start(&run.editions[0], seating, goal)?;
    let (version, most_games) = (run.editions[0].version(), plan.games_for(&plan.bots[0]));
    let scouting = Plan {
        bots: plan.bots[..1].to_vec(),
        games: (most_games / SEARCH_PART).max(FEWEST_SEARCH_GAMES).min(most_games),
        npc_games: None,
        seed: Rng::stream(plan.seed, SEARCH).next_u64(),
        precision: plan.precision.map(|precision| 2.0 * precision),
        counts_only: true,
        ..plan.clone()
    };
    let final_games = FINALISTS as u64 * plan.bots.iter().map(|bots| plan.games_for(bots)).sum::<u64>();
    let planned = scouting.games.saturating_mul(goal.most_lineups as u64).saturating_add(final_games);
    let mut search = Search { goal, filler, tried: Vec::new() };
    let (mut step, mut played) = (vec![(first.clone(), 0)], 0);
    let mut so_far =
        Report { plan: plan.clone(), versions: vec![version.clone()], planned, ..Report::default() };
    let scale = loop {
        let lineups: Vec<Vec<String>> = step.iter().map(|(lineup, _)| lineup.clone()).collect();
        let show = |ledger: Ledger| {
            let played = played + ledger.sums.iter().map(|sums| sums.counts.games).sum::<u64>();
            control.show(&Report {
                state: RunState::Running,
                played,
                seconds: ledger.seconds,
                ..so_far.clone()
            });
        };
        let layout = Layout::side_by_side(&scouting, &run.editions[0], &lineups);
        for ((lineup, changes), sums) in
            step.into_iter().zip(run.play(&scouting, &layout, Shard::WHOLE, &show)?.sums)
        {
            played += sums.counts.games;
            search.tried.push(Tried { lineup, changes, is_expanded: false, sums });
        }
        let scale = Scale::new(goal, &version, &first, &search.tried[0].sums)?;
        so_far.fair = Some(search.fairness(&run, &scale, None));
        if control.is_cancelled() {
            return Ok(Report { state: RunState::Cancelled, played, seconds: run.seconds(), ..so_far });
        }
        let is_near = search.tried.iter().any(|tried| scale.distance(&tried.sums) <= goal.tolerance / 3.0);
        let is_done = is_near && search.tried.len() > 1 || search.tried.len() >= goal.most_lineups;
        step = if is_done { Vec::new() } else { search.next_step(&run.editions[0], &scale) };
        if step.is_empty() {
            break scale;
        }
    };

    let finalists: Vec<_> =
        search.ranked(&scale).iter().take(FINALISTS).map(|it| it.lineup.clone()).collect();
    let blocks = run.probe()?;
    let layout = Layout::side_by_side(plan, &run.editions[0], &finalists);
    let with_search = |report: Report, fair| Report {
        played: played + report.played,
        planned: played + report.planned,
        fair,
        ..report
    };
    let show = |ledger: Ledger| control.show(&with_search(ledger.report(), so_far.fair.clone()));
    let finals = run.play_fully(&layout, blocks, Shard::WHOLE, &show)?;
    let fairness = search.fairness(&run, &scale, Some(&finals));
    let best = fairness.candidates.first().map(|best| &best.lineup);
    Ok(with_search(finals.report_on(best), Some(fairness.clone())))
}
