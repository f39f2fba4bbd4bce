//! `play`: a game in the terminal, stored like one in the window.

pub mod input;
pub mod screen;

use std::io::BufRead;
use std::path::PathBuf;

use anyhow::Result;
use duskwright_engine::Datum;
use duskwright_store::{SessionId, Store, data_dir};
use duskwright_table::{Activity, Brain, GameMaster, LobbyEdit, Pace, Session, TableCommand, lobby};

use crate::arguments::{self, Lineup};
use crate::mode_arg::ModeArg;
use crate::new_game::{NewGame, Proposal, approved};
use crate::{Outcome, Status};
use input::Request;
use screen::Screen;

#[derive(clap::Args)]
pub struct Args {
    /// A folder, a .duskmode package, a .w5logic file, or the name of a bundled mode
    #[arg(value_name = "MODE", required_unless_present = "resume")]
    path: Option<PathBuf>,
    /// Which mode, where the rules declare several
    #[arg(long, value_name = "NAME")]
    mode: Option<String>,
    /// Let the rules resolve a Clocktower script's abilities
    #[arg(long)]
    automated: bool,
    /// Go on with a stored session; `sessions` lists them
    #[arg(long, value_name = "ID", exclusive = true)]
    resume: Option<SessionId>,
    /// Let the mode deal for this many players
    #[arg(long, value_name = "N")]
    players: Option<usize>,
    /// The line-up, such as Villager=6,Werewolf=2
    #[arg(long, value_parser = arguments::lineup, conflicts_with = "players")]
    seats: Option<Lineup>,
    /// The character that the first seat is dealt
    #[arg(long = "as", value_name = "CHARACTER")]
    character: Option<String>,
    /// How many seats you play; with 0 you watch the bots [default: 1, or 0 for a game master]
    #[arg(long, value_name = "N")]
    people: Option<usize>,
    /// Who plays the other seats: npc, random, or a personality such as npc:Hothead
    #[arg(long, value_name = "WHO", value_parser = brain, default_value = "npc")]
    bots: Brain,
    /// Be the game master, who sees everything and answers the rules' questions
    #[arg(long)]
    game_master: bool,
    /// One of the mode's settings, such as Omens=true
    #[arg(long = "set", value_name = "NAME=VALUE", value_parser = arguments::setting)]
    settings: Vec<(String, Datum)>,
    /// The same seed gives the same deal and bots
    #[arg(long)]
    seed: Option<u64>,
    /// The language of the mode's texts, such as de
    #[arg(long)]
    language: Option<String>,
}

fn brain(text: &str) -> Result<Brain, String> {
    match text.split_once(':') {
        None if text == "random" => Ok(Brain::Random),
        None if text == "npc" => Ok(Brain::default()),
        Some(("npc", name)) => Ok(Brain::Npc { personality: Some(name.to_owned()) }),
        _ => Err("write npc, random or npc:PERSONALITY".to_owned()),
    }
}

pub fn run(args: Args) -> Outcome {
    let store = Store::open(&data_dir()?)?;
    converse(match args.resume {
        Some(id) => Session::resume(store, id)?,
        None => start(store, args)?,
    })
}

/// Plays a session until it ends or the person leaves.
pub fn converse(mut session: Session) -> Outcome {
    session.command(TableCommand::ShowWholeLog)?;
    let (mut screen, mut lines) = (Screen::default(), std::io::stdin().lock().split(b'\n'));
    say!("Session {}, seed {}. Type `help` for the commands.", session.id(), session.setup().seed);
    loop {
        session.settle();
        let table = session.state();
        if let Some(waiting) = table.view.waiting.as_ref().filter(|_| !table.paused) {
            // Nobody can connect to a terminal, so there is no one to wait for.
            session
                .command(TableCommand::AdvanceClock { seconds: waiting.milliseconds_left.div_ceil(1000) })?;
            continue;
        }
        screen.show(&table);
        if table.activity == Activity::Over {
            return Ok(Status::Fine);
        }
        let line = lines.next().transpose()?;
        match line.map_or(Ok(Request::Quit), |line| input::read(&String::from_utf8_lossy(&line), &table)) {
            Ok(Request::Commands(commands)) => {
                if let Err(error) = commands.into_iter().try_for_each(|command| session.command(command)) {
                    say!("! {error}");
                }
            }
            Ok(Request::Table) => screen::table(&table.view),
            Ok(Request::Why) => match screen.latest_entry() {
                Some(entry) => screen::explanation(&session.why(entry)?),
                None => say!("Nothing has happened yet."),
            },
            Ok(Request::Help) => say!("{}", input::HELP),
            Ok(Request::Quit) => {
                say!("Go on later with: duskwright play --resume {}", session.id());
                return Ok(Status::fine_if(!screen::has_failed(&table)));
            }
            Err(advice) => say!("! {advice}"),
        }
    }
}

fn start(store: Store, args: Args) -> Result<Session> {
    let mode = ModeArg { path: args.path.unwrap_or_default(), name: args.mode, automated: args.automated };
    let Proposal { rules, origin, mut plan } = NewGame {
        mode,
        seats: args.seats,
        settings: args.settings,
        seed: args.seed,
        language: args.language,
    }
    .propose()?;
    plan.brains = vec![args.bots.clone()];
    plan.check_names(&rules)?;
    plan = lobby(&rules, Some(plan), args.players.map(|count| LobbyEdit::Players { count }))?.plan;
    let mut plan =
        approved(lobby(&rules, Some(plan), Some(LobbyEdit::Pin { seat: 0, character: args.character }))?)?;
    let people = args.people.unwrap_or(usize::from(!args.game_master));
    plan.players.iter_mut().enumerate().for_each(|(seat, player)| player.bot = seat >= people);
    plan.brains.fill(args.bots);
    plan.table.pace = Pace::Instant;
    if args.game_master {
        plan.table.game_master = GameMaster::Unseated;
    } else if people == 0 {
        plan.table.game_master = GameMaster::Bot;
    }
    Ok(Session::start(store, rules, origin, &plan)?)
}
