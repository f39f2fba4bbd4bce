//! The small notations that options take.

use duskwright_engine::{Datum, MAX_SEATS};

#[derive(Clone)]
pub struct Lineup(pub Vec<String>);

#[derive(Clone)]
pub struct Players(pub Vec<usize>);

/// Where the win rate of a team or a win should lie.
#[derive(Clone)]
pub struct Band {
    pub name: String,
    pub low: f64,
    pub high: f64,
}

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
    let counts = numbers(text)?;
    match counts.first() {
        Some(1..) => Ok(Players(counts)),
        _ => Err("write a number of players such as 8, or a range such as 5-12".into()),
    }
}

/// `Werewolf=1-4`, `Seer=0,1` or `Werewolf`
pub fn sweep(text: &str) -> Result<(String, Vec<usize>), String> {
    let (name, counts) = text.split_once('=').unwrap_or((text, ""));
    let counts = numbers(counts)?;
    if counts.is_empty() && text.contains('=') {
        return Err("write it as Werewolf=1-4, from the lower number to the higher".into());
    }
    Ok((name.trim().to_owned(), counts))
}

/// `45`, `0.5` or `45%`, as a share from 0 to 1
pub fn percent(text: &str) -> Result<f64, String> {
    let number = text.trim().trim_end_matches('%').parse::<f64>().ok();
    let share = number.filter(|number| (0.0..=100.0).contains(number)).map(|number| number / 100.0);
    share.ok_or_else(|| format!("`{text}` is not a percentage from 0 to 100"))
}

/// `Village=45-55`
pub fn band(text: &str) -> Result<Band, String> {
    let wrong = "write it in percent as Village=45-55, from the lower number to the higher";
    let (name, range) = text.split_once('=').ok_or(wrong)?;
    let (low, high) = range.split_once("..").or(range.split_once('-')).ok_or(wrong)?;
    let (low, high) = (percent(low)?, percent(high)?);
    if low > high { Err(wrong.into()) } else { Ok(Band { name: name.trim().to_owned(), low, high }) }
}

/// `Omens=true`, `Lives=3` or `Motto=text`
pub fn setting(text: &str) -> Result<(String, Datum), String> {
    let (name, value) = text.split_once('=').ok_or("write it as Name=value")?;
    let typed = value.parse().map(Datum::Bool).or(value.parse().map(Datum::Int));
    Ok((name.trim().to_owned(), typed.unwrap_or_else(|_| Datum::Text(value.trim_matches('"').to_owned()))))
}

fn numbers(text: &str) -> Result<Vec<usize>, String> {
    let mut counts = Vec::new();
    for entry in entries(text) {
        let (min, max) = entry.split_once('-').or(entry.split_once("..")).unwrap_or((entry, entry));
        counts.extend(seat_count(min)?..=seat_count(max)?);
    }
    counts.sort_unstable();
    counts.dedup();
    Ok(counts)
}

fn entries(text: &str) -> impl Iterator<Item = &str> {
    text.split(',').map(str::trim).filter(|entry| !entry.is_empty())
}

fn seat_count(text: &str) -> Result<usize, String> {
    let count = text.trim().parse().ok().filter(|count| *count <= MAX_SEATS);
    count.ok_or_else(|| format!("`{text}` is not a number from 0 to {MAX_SEATS}"))
}
