//! The small notations that `simulate` takes.

use duskwright_engine::{Datum, MAX_SEATS};
use duskwright_lab::{Bot, Bots};

#[derive(Clone)]
pub struct Lineup(pub Vec<String>);

#[derive(Clone)]
pub struct Players(pub Vec<usize>);

/// `Villager=6,Werewolf=3,Seer`
pub fn lineup(text: &str) -> Result<Lineup, String> {
    let mut lineup = Vec::new();
    for entry in entries(text) {
        let (name, count) = entry.split_once('=').unwrap_or((entry, "1"));
        lineup.extend(std::iter::repeat_n(name.trim().to_owned(), seat_count(count)?));
    }
    if (1..=MAX_SEATS).contains(&lineup.len()) {
        Ok(Lineup(lineup))
    } else {
        Err(format!("a game has 1 to {MAX_SEATS} seats"))
    }
}

/// `8`, `5-12` or `5,7,9`
pub fn players(text: &str) -> Result<Players, String> {
    let mut counts = Vec::new();
    for entry in entries(text) {
        let (min, max) = entry.split_once('-').or(entry.split_once("..")).unwrap_or((entry, entry));
        counts.extend(seat_count(min)?..=seat_count(max)?);
    }
    counts.sort_unstable();
    counts.dedup();
    match counts.first() {
        Some(1..) => Ok(Players(counts)),
        _ => Err("write a number of players such as 8, or a range such as 5-12".into()),
    }
}

/// `random`, `npc` or `Werewolf=random,npc`
pub fn bots(text: &str) -> Result<Bots, String> {
    let mut bots = Bots::default();
    for entry in entries(text) {
        let (name, kind) = entry.split_once('=').map_or((None, entry), |(name, kind)| (Some(name), kind));
        let unknown = || {
            format!("there is no kind of bot `{kind}`; use `random`, `npc`, `npc:PERSONALITY` or `frozen`")
        };
        let bot = Bot::named(kind.trim()).ok_or_else(unknown)?;
        match name {
            Some(name) => bots.named.push((name.trim().to_owned(), bot)),
            None => bots.rest = bot,
        }
    }
    Ok(bots)
}

/// `Omens=true`, `Lives=3` or `Motto=text`
pub fn setting(text: &str) -> Result<(String, Datum), String> {
    let (name, value) = text.split_once('=').ok_or("write it as Name=value")?;
    let typed = value.parse().map(Datum::Bool).or(value.parse().map(Datum::Int));
    Ok((name.trim().to_owned(), typed.unwrap_or_else(|_| Datum::Text(value.trim_matches('"').to_owned()))))
}

fn entries(text: &str) -> impl Iterator<Item = &str> {
    text.split(',').map(str::trim).filter(|entry| !entry.is_empty())
}

fn seat_count(text: &str) -> Result<usize, String> {
    let count = text.trim().parse().ok().filter(|count| *count <= MAX_SEATS);
    count.ok_or_else(|| format!("`{text}` is not a number from 0 to {MAX_SEATS}"))
}
