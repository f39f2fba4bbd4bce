mod gate;
mod json;
mod output;
mod script;
mod studies;
mod study;
mod table;
mod text;

use std::io::{IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use duskwright_engine::{Datum, Lobby};
use duskwright_lab::{Bots, Control, GameSeed, Plan, Report, Seating, Shard, Unruled};
use duskwright_project::{Mode, write_text};
use duskwright_scripts::characters_without_rules;

pub(super) use self::output::Output;
use self::study::StudyArgs;
use crate::arguments::{self, Lineup, Players};
use crate::mode_arg::ModeArg;
use crate::output::{counted, print_json};
use crate::{Outcome, Status, usage};

const DEFAULT_GAMES: u64 = 10_000;
/// With a precision, the games are only a bound.
const DEFAULT_MOST_GAMES: u64 = 100_000_000;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    mode: ModeArg,
    /// The line-up, slots included, such as Villager=6,Werewolf=3
    #[arg(long, value_parser = arguments::lineup, conflicts_with = "players")]
    seats: Option<Lineup>,
    /// Let the mode deal for so many: 8, 5-12 or 5,7,9. By default, every number that it takes
    #[arg(long, value_parser = arguments::players)]
    players: Option<Players>,
    /// How many games to play in all, for each --bots [default: 10000]
    #[arg(long, value_parser = clap::value_parser!(u64).range(1..=1 << 53))]
    games: Option<u64>,
    /// In place of --games for bots with NPCs, who are slower
    #[arg(long, value_name = "GAMES", value_parser = clap::value_parser!(u64).range(1..=1 << 53))]
    npc_games: Option<u64>,
    /// Stop each line-up once its win rates are known within so many percentage points
    #[arg(long, value_name = "POINTS", value_parser = arguments::percent)]
    precision: Option<f64>,
    /// The same seed gives the same counts, with any number of threads
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Play only the game that a finding names
    #[arg(long, value_name = "SEED", conflicts_with_all = ["games", "npc_games", "seed", "precision"])]
    game_seed: Option<u64>,
    /// Who plays: random, npc, npc:PERSONALITY or frozen, for all or per character or team, as in
    /// Werewolf=random,npc. Give it several times to see them side by side
    #[arg(long, default_value = "random")]
    bots: Vec<Bots>,
    /// By default, one for each core
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Change one of the mode's settings
    #[arg(long = "set", value_name = "SETTING=VALUE", value_parser = arguments::setting)]
    settings: Vec<(String, Datum)>,
    /// The chance, at each voting, that a player drops out, to come back in time, late or never
    #[arg(long = "drop", value_name = "PERCENT", value_parser = arguments::percent)]
    dropouts: Option<f64>,
    /// Leave out deaths, abilities, secrets and coverage, which need a close look at some games
    #[arg(long)]
    counts_only: bool,
    /// Play only this part of the run, such as 2/8, and print it as JSON for `duskwright merge`
    #[arg(long, value_name = "I/N", conflicts_with_all = ["precision", "fair", "fail_on", "bands", "save_scenarios", "csv", "html"])]
    shard: Option<Shard>,
    /// Write a scenario for each finding into this folder
    #[arg(long, value_name = "FOLDER")]
    save_scenarios: Option<PathBuf>,
    #[command(flatten)]
    study: StudyArgs,
    #[command(flatten)]
    output: Output,
}

pub fn run(args: Args) -> Outcome {
    let (mode, program) = script::automated(args.mode.path.clone(), &args.mode).open_checked()?;
    let other = args.study.compare.clone().map(|path| script::automated(path, &args.mode));
    let other = other.map(|other| other.open_checked()).transpose()?.map(|(other, _)| other);
    let settings = args.settings.iter().cloned().collect();
    let lobby = Lobby::new(&program, args.mode.name.as_deref(), &settings)?;
    let plan = Plan {
        study: args.study.study(seating(&args, &mode, &lobby)?),
        mode: args.mode.name.clone(),
        settings,
        bots: args.bots.clone(),
        games: args.games.unwrap_or(if args.precision.is_some() {
            DEFAULT_MOST_GAMES
        } else {
            DEFAULT_GAMES
        }),
        npc_games: args.npc_games,
        seed: args.seed,
        precision: args.precision,
        counts_only: args.counts_only,
        game_seed: args.game_seed.map(GameSeed),
        dropouts: args.dropouts,
        reveal: None,
    };
    args.output.gate.check(&plan, &duskwright_lab::versions(&mode, other.as_ref(), &plan)?)?;
    let unruled = Unruled::among([&mode].into_iter().chain(&other), &plan, characters_without_rules);
    if let Some(unruled) = &unruled {
        script::admit(unruled, &plan, args.shard.is_some() || args.output.gate.has_bands())?;
    }

    let is_watched = std::io::stderr().is_terminal();
    let show = |report: &Report| drop(write!(std::io::stderr(), "\r{:50}", progress(report)));
    let threads = args.threads.map_or(0, usize::from);
    let control = Control { threads, cancel: None, on_progress: is_watched.then_some(&show) };
    let clear = || is_watched.then(|| write!(std::io::stderr(), "\r{:50}\r", ""));
    if let Some(shard) = args.shard {
        let part = duskwright_lab::run_shard(&mode, other.as_ref(), &plan, shard, &control)?;
        clear();
        print_json(&json::of_part(&part)?)?;
        return Ok(Status::fine_if(args.output.gate.passes(&part.report())));
    }
    let mut report = duskwright_lab::run(&mode, other.as_ref(), &plan, &control)?;
    clear();
    if let Some(unruled) = &unruled {
        unruled.withhold_wins(&mut report);
    }
    let versions = &[&mode, other.as_ref().unwrap_or(&mode)][..report.versions.len()];
    if let Some(folder) = &args.save_scenarios {
        save_scenarios(&report, versions, folder)?;
    }
    args.output.deliver(&report, versions)
}

fn seating(args: &Args, mode: &Mode, lobby: &Lobby) -> Result<Seating> {
    match (&args.seats, &args.players) {
        (Some(Lineup(lineup)), _) => Ok(Seating::Fixed(lineup.clone())),
        (None, Some(Players(counts))) => Ok(Seating::Dealt(counts.clone())),
        (None, None) if mode.player_counts(Some(lobby)).is_empty() => Err(usage(
            "The mode does not say how many play. Give --seats Name=6,Other=3, or --players if it deals.",
        )),
        (None, None) => Ok(Seating::Dealt(Vec::new())),
    }
}

fn progress(report: &Report) -> String {
    match report.plan.precision {
        Some(_) => format!("{} played", counted(report.played, "game")),
        None => format!("{:3}% of the games played", report.played * 100 / report.planned.max(1)),
    }
}

/// A scenario that is there may have been edited, and so is never replaced.
fn save_scenarios(report: &Report, versions: &[&Mode], folder: &Path) -> Result<()> {
    for finding in report.findings.iter().filter(|finding| finding.replay.is_some()) {
        let (text, name) = (finding.scenario(versions[finding.version])?, finding.scenario_name());
        let mut paths = (1..1000).map(|nth| match nth {
            1 => folder.join(format!("{name}.json")),
            nth => folder.join(format!("{name}-{nth}.json")),
        });
        let is_free =
            |path: &PathBuf| !path.exists() || duskwright_project::read_text(path).is_ok_and(|it| it == text);
        let Some(path) = paths.find(is_free) else { bail!("{} has too many of {name}.", folder.display()) };
        write_text(&path, &text)?;
        note!("Wrote {}", path.display());
    }
    Ok(())
}
