//! The commands that the host's user types.

use anyhow::{Context, Result, bail};
use duskwright_engine::SeatId;
use duskwright_host::{Door, Host, HostCommand, HostStatus, PersonId};
use duskwright_store::Store;
use duskwright_table::Session;

use super::screen;

const HELP: &str = "\
list              who asks, who sits where, and who watches
admit NAME        seats someone, or lets a guest in; `admit all` takes everyone who asks
seat NUMBER NAME  gives that seat, also one whose phone is gone
remove NAME       turns someone down, or takes their place away
npc NUMBER        lets an NPC stand in for a phone that is gone
lock, unlock      whether anyone new may ask
start, pause      the game
rematch           deals anew to the same players
quit              stops serving; the game is stored";

pub fn obey(host: &Host, store: &Store, line: &str) -> Result<()> {
    let (verb, rest) = split(line);
    let status = host.status()?;
    let lock = |locked| HostCommand::SetDoor { door: Door { locked, ..status.door } };
    let command = match verb {
        "" => return Ok(()),
        "help" => {
            HELP.lines().for_each(|line| say!("{line}"));
            return Ok(());
        }
        "list" => {
            screen::list(&status);
            return Ok(());
        }
        "rematch" => return rematch(host, store.clone()),
        "admit" => return admit(host, &status, rest),
        "seat" => {
            let (number, name) = split(rest);
            HostCommand::Admit { seat: Some(seat(&status, number)?), person: person(&status, name)? }
        }
        "remove" => HostCommand::Remove { person: person(&status, rest)? },
        "npc" => HostCommand::StandIn { seat: seat(&status, rest)? },
        "lock" | "unlock" => lock(verb == "lock"),
        "start" | "resume" | "pause" => HostCommand::SetPaused { paused: verb == "pause" },
        _ => bail!("There is no command `{verb}`. Type `help`."),
    };
    Ok(host.command(command).map(drop)?)
}

fn split(line: &str) -> (&str, &str) {
    let (first, rest) = line.trim().split_once(' ').unwrap_or((line.trim(), ""));
    (first, rest.trim())
}

fn admit(host: &Host, status: &HostStatus, name: &str) -> Result<()> {
    let wanted = if name == "all" { None } else { Some(person(status, name)?) };
    let mut visitors = status.asking.iter().filter(|it| wanted.is_none_or(|id| id == it.person)).peekable();
    if visitors.peek().is_none() {
        bail!("Nobody of that name asks to come in.");
    }
    for visitor in visitors {
        if visitor.watch || visitor.proposed.is_some() {
            host.command(HostCommand::Admit { person: visitor.person, seat: visitor.proposed })?;
        } else {
            say!("! No free seat fits {0}. Choose one with: seat NUMBER {0}", visitor.name);
        }
    }
    Ok(())
}

fn seat(status: &HostStatus, number: &str) -> Result<SeatId> {
    let found = number.parse::<usize>().ok().and_then(|number| status.seats.get(number.checked_sub(1)?));
    found.map(|it| it.seat).with_context(|| format!("Name a seat from 1 to {}.", status.seats.len()))
}

/// Someone who asks comes before a player of the same name, whose lost phone they may be replacing.
fn person(status: &HostStatus, name: &str) -> Result<PersonId> {
    let phones = status.seats.iter().filter_map(|seat| seat.phone.as_ref()).chain(&status.guests);
    let asking = status.asking.iter().map(|visitor| (visitor.person, &visitor.name));
    let mut everyone = asking.chain(phones.map(|phone| (phone.person, &phone.name)));
    let found = everyone.find(|(_, known)| known.to_lowercase() == name.to_lowercase());
    found.map(|(person, _)| person).with_context(|| format!("Nobody here is called “{name}”. Type `list`."))
}

fn rematch(host: &Host, store: Store) -> Result<()> {
    let id = host.at_table(move |table| {
        let old = table.as_ref().context("No game is on the table.")?;
        let new = Session::start(store, old.rules().clone(), old.origin().to_owned(), &old.rematch_plan())?;
        anyhow::Ok(table.insert(new).id())
    })??;
    say!("Dealt anew, as session {id}.");
    Ok(())
}
