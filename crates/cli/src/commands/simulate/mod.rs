pub(super) mod arguments;
mod report;

use std::io::{IsTerminal, Write};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

use anyhow::{Result, bail};
use duskwright_engine::{Datum, Lobby, Setup};
use duskwright_lab::{Bots, Games, Seating, Simulation};
use duskwright_project::Mode;

use self::arguments::{Lineup, Players};
use crate::mode_arg::ModeArg;
use crate::{Outcome, Status, usage};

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
    /// How many games to play in all
    #[arg(long, default_value_t = 10_000, value_parser = clap::value_parser!(u64).range(1..=1 << 53))]
    games: u64,
    /// The same seed gives the same counts, with any number of threads
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Play only the game that a finding names
    #[arg(long, value_name = "SEED", conflicts_with_all = ["games", "seed"])]
    game_seed: Option<u64>,
    /// Who plays: random, npc, npc:PERSONALITY or frozen, for all or per character or team, as in Werewolf=random,npc
    #[arg(long, default_value = "random", value_parser = arguments::bots)]
    bots: Bots,
    /// By default, one for each core
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Change one of the mode's settings
    #[arg(long = "set", value_name = "SETTING=VALUE", value_parser = arguments::setting)]
    settings: Vec<(String, Datum)>,
    /// Fail if any game aborts, stalls or runs into an error
    #[arg(long)]
    strict: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Outcome {
    let (mode, program) = args.mode.open_checked()?;
    if duskwright_scripts::holds_script(&args.mode.path) {
        note!(
            "No character of this script has rules: a storyteller resolves their abilities by hand. \
             These games have only nominations and executions, so their wins say nothing of the script's balance."
        );
    }
    let setup = Setup {
        mode: args.mode.name.clone(),
        rules: mode.table().reveal_rules(),
        settings: args.settings.iter().cloned().collect(),
        ..Setup::default()
    };
    let lobby = Lobby::new(&program, setup.mode.as_deref(), &setup.settings)?;
    let games = Games::Many { count: args.games, seed: args.seed };
    let simulation = Simulation {
        mode: &mode,
        seating: seating(&args, &mode, &lobby)?,
        setup,
        bots: args.bots.clone(),
        games: args.game_seed.map_or(games, |game_seed| Games::One { game_seed }),
        threads: args
            .threads
            .map_or_else(|| std::thread::available_parallelism().map_or(1, usize::from), usize::from),
    };
    let progress = Progress::new(simulation.games.count());
    let tally = simulation.run(&|played| progress.show(played))?;
    let seconds = progress.finish();
    if args.json {
        report::as_json(&simulation, &tally, seconds)?;
    } else {
        let wins = program.modes.iter().filter(|it| it.name == lobby.mode()).flat_map(|it| &it.wins);
        let wins: Vec<&str> = wins.map(|win| &*program.wins[*win as usize].name).collect();
        report::for_people(&simulation, &wins, &tally, seconds);
    }
    Ok(Status::fine_if(!args.strict || tally.findings.is_empty()))
}

fn seating(args: &Args, mode: &Mode, lobby: &Lobby) -> Result<Seating> {
    let allowed = mode.player_counts(Some(lobby));
    match (&args.seats, &args.players) {
        (Some(Lineup(lineup)), _) => Ok(Seating::Fixed(lineup.clone())),
        (None, Some(Players(counts))) => match counts.iter().find(|count| !allowed.contains(count)) {
            Some(count) if !allowed.is_empty() => {
                bail!("The mode is for {} players, not {count}.", report::span(&allowed))
            }
            _ => Ok(Seating::Dealt(counts.clone())),
        },
        (None, None) if allowed.is_empty() => Err(usage(
            "The mode does not say how many play. Give --seats Name=6,Other=3, or --players if it deals.",
        )),
        (None, None) => Ok(Seating::Dealt(allowed)),
    }
}

/// A line on standard error that rewrites itself, if a person is watching.
struct Progress {
    started: Instant,
    games: u64,
    is_watched: bool,
    shown_at_tenth: AtomicU64,
}

impl Progress {
    fn new(games: u64) -> Self {
        Self {
            started: Instant::now(),
            games,
            is_watched: std::io::stderr().is_terminal(),
            shown_at_tenth: 0.into(),
        }
    }

    fn show(&self, played: u64) {
        let tenth = self.started.elapsed().as_millis() as u64 / 100;
        if self.is_watched && self.shown_at_tenth.fetch_max(tenth, Ordering::Relaxed) < tenth {
            let _ = write!(std::io::stderr(), "\r{:3}% of the games played", played * 100 / self.games);
        }
    }

    fn finish(self) -> f64 {
        if self.shown_at_tenth.into_inner() > 0 {
            let _ = write!(std::io::stderr(), "\r{:24}\r", "");
        }
        self.started.elapsed().as_secs_f64()
    }
}
