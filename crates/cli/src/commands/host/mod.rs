//! `host`: serves a game to phones, and takes the host's decisions from the terminal.

mod console;
mod screen;

use std::io::{BufRead, IsTerminal};
use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::sync::mpsc;

use anyhow::Result;
use duskwright_engine::Datum;
use duskwright_host::{Door, Host, HostCommand, HostStatus, Limits, OwnTable, USUAL_PORT, last_address};
use duskwright_scripts::holds_script;
use duskwright_store::{SessionId, Store, data_dir};
use duskwright_table::{GameMaster, LobbyEdit, Session, lobby};

use crate::arguments::{self, Lineup};
use crate::mode_arg::ModeArg;
use crate::new_game::{NewGame, Proposal, approved};
use crate::{Outcome, Status, usage};

#[derive(clap::Args)]
pub struct Args {
    /// A folder, a .duskmode package, a .w5logic file, a Clocktower script, or the name of a bundled mode
    #[arg(value_name = "MODE", required_unless_present = "resume")]
    path: Option<PathBuf>,
    /// Which mode, where the rules declare several
    #[arg(long, value_name = "NAME")]
    mode: Option<String>,
    /// Where to listen [default: 0.0.0.0:7373, or where the resumed session was hosted]
    #[arg(long, value_name = "ADDRESS:PORT")]
    listen: Option<SocketAddr>,
    /// Go on with a stored session, whose players come back to their seats
    #[arg(long, value_name = "ID")]
    #[arg(conflicts_with_all = ["path", "mode", "players", "seats", "settings", "seed", "language", "people"])]
    resume: Option<SessionId>,
    /// Let the mode deal for this many seats; NPCs play those that nobody takes
    #[arg(long, value_name = "N")]
    players: Option<usize>,
    /// The line-up, such as Villager=6,Werewolf=2
    #[arg(long, value_parser = arguments::lineup, conflicts_with = "players")]
    seats: Option<Lineup>,
    /// Seat the first N who ask, and then start
    #[arg(long, value_name = "N")]
    people: Option<usize>,
    /// Let guests watch without being admitted
    #[arg(long)]
    guests: bool,
    /// One of the mode's settings, such as Omens=true
    #[arg(long = "set", value_name = "NAME=VALUE", value_parser = arguments::setting)]
    settings: Vec<(String, Datum)>,
    /// The same seed gives the same deal, so whoever knows it knows every secret
    #[arg(long)]
    seed: Option<u64>,
    /// The language of the mode's texts, such as de
    #[arg(long)]
    language: Option<String>,
}

enum News {
    Status(Box<HostStatus>),
    Line(String),
}

pub fn run(args: Args) -> Outcome {
    let store = Store::open(&data_dir()?)?;
    let last = args.resume.and_then(|id| last_address(&store, id));
    let address = args.listen.or(last).unwrap_or((Ipv4Addr::UNSPECIFIED, USUAL_PORT).into());
    let (mut to_seat, guests) = (args.people, args.guests);
    let session = match args.resume {
        Some(id) => Session::resume(store.clone(), id)?,
        None => deal(store.clone(), args)?,
    };
    let (id, title) = (session.id(), session.rules().mode.name());
    if duskwright_grimoire::is_script(&session) && !duskwright_grimoire::is_automated(&session) {
        note!("Abilities that have no rules need a storyteller. To be one, host the script from the window.");
    }

    let (news, inbox) = mpsc::channel();
    let statuses = news.clone();
    let table =
        OwnTable::new(session, move |status| drop(statuses.send(News::Status(status.clone().into()))));
    let host = Host::start(table, store.clone(), address, Limits::default())?;
    let mut shown = host.status()?;
    if guests {
        shown = host.command(HostCommand::SetDoor { door: Door { open_to_guests: true, ..shown.door } })?;
    }
    if std::io::stdout().is_terminal() {
        screen::qr_code(&shown.qr_code);
    }
    say!("{title}, session {id}, is at {}", shown.link);
    match to_seat {
        Some(count) => say!("The game starts once {count} are seated. Type `help` for the commands."),
        None => say!("The game waits for `start`. Type `help` for the commands."),
    }

    // The end of the input does not end the game, so that it can run as a service.
    std::thread::spawn(move || {
        for line in std::io::stdin().lock().split(b'\n').map_while(Result::ok) {
            let _ = news.send(News::Line(String::from_utf8_lossy(&line).into_owned()));
        }
    });
    for news in inbox {
        let done = match news {
            News::Line(line) if matches!(line.trim(), "quit" | "exit" | "stop") => break,
            News::Line(line) => console::obey(&host, &store, &line),
            News::Status(status) if status.revision > shown.revision => {
                screen::changes(&shown, &status);
                shown = *status;
                seat_the_first(&host, &mut to_seat)
            }
            News::Status(_) => Ok(()),
        };
        if let Err(error) = done {
            say!("! {error}");
        }
    }
    if let Some(id) = host.at_table(|session| session.as_ref().map(Session::id))? {
        say!("Go on later with: duskwright host --resume {id}");
    }
    Ok(Status::Fine)
}

/// Once the game has started, a seat changes hands only by a command.
fn seat_the_first(host: &Host, wanted: &mut Option<usize>) -> Result<()> {
    while let Some(count) = *wanted {
        let status = host.status()?;
        if !status.paused || status.seats.iter().filter(|seat| seat.phone.is_some()).count() >= count {
            *wanted = None;
            host.command(HostCommand::SetPaused { paused: false })?;
        } else if let Some(visitor) = status.asking.iter().find(|visitor| visitor.proposed.is_some()) {
            host.command(HostCommand::Admit { person: visitor.person, seat: visitor.proposed })?;
        } else {
            break;
        }
    }
    Ok(())
}

fn deal(store: Store, args: Args) -> Result<Session> {
    let path = args.path.unwrap_or_default();
    // A terminal has no grimoire, so the rules resolve a script's abilities.
    let mode = ModeArg { automated: holds_script(&path), path, name: args.mode };
    let Proposal { rules, origin, plan } = NewGame {
        mode,
        seats: args.seats,
        settings: args.settings,
        seed: args.seed,
        language: args.language,
    }
    .propose()?;
    plan.check_names(&rules)?;
    let mut plan =
        approved(lobby(&rules, Some(plan), args.players.map(|count| LobbyEdit::Players { count }))?)?;
    let seats = plan.players.len();
    if args.people.is_some_and(|people| people > seats) {
        return Err(usage(format!("--people is more than the game's {seats} seats. Set --players too.")));
    }
    plan.players.iter_mut().for_each(|player| player.bot = true);
    plan.table.game_master = GameMaster::Bot;
    Ok(Session::start(store, rules, origin, &plan)?)
}
