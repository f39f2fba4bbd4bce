//! Numbers and lists as they are written.

use super::{Bars, Chart, Part, Reading, Row};
use crate::{Difference, Share};

/// "12,000".
pub fn number(value: u64) -> String {
    match value {
        0..1000 => value.to_string(),
        _ => format!("{},{:03}", number(value / 1000), value % 1000),
    }
}

/// "1 game", "2 games".
pub fn amount(value: u64, thing: &str) -> String {
    format!("{} {thing}{}", number(value), if value == 1 { "" } else { "s" })
}

/// Never "0%" for what happened, nor "100%" for what once did not.
pub(super) fn percent(share: f64) -> String {
    match (100.0 * share).round_ties_even() {
        0.0 if share > 0.0 => "<1%".into(),
        100.0 if share < 1.0 => ">99%".into(),
        whole => format!("{whole}%"),
    }
}

/// A difference of shares in percentage points, with its sign.
pub(super) fn signed(difference: f64, decimals: usize) -> String {
    let digits = format!("{:.decimals$}", 100.0 * difference.abs());
    let is_zero = digits.chars().all(|digit| matches!(digit, '0' | '.'));
    let sign = if is_zero {
        ""
    } else if difference < 0.0 {
        "−"
    } else {
        "+"
    };
    format!("{sign}{digits}")
}

pub(super) fn points(difference: f64) -> String {
    format!("{:.1} points", 100.0 * difference.abs())
}

pub(super) fn list(items: impl IntoIterator<Item = String>) -> String {
    let items: Vec<String> = items.into_iter().collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// "5 to 8, 10 and 12".
pub(super) fn ranges(counts: &[usize]) -> String {
    list(counts.chunk_by(|one, next| one + 1 == *next).flat_map(|run| match run {
        [first, _, .., last] => vec![format!("{first} to {last}")],
        short => short.iter().map(usize::to_string).collect(),
    }))
}

pub(super) fn capital(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// "2 × Werewolf, Seer".
pub fn spell(lineup: &[Part]) -> String {
    let part = |Part { subject, count, .. }: &Part| match count {
        1 => subject.name.clone(),
        _ => format!("{count} × {}", subject.name),
    };
    lineup.iter().map(part).collect::<Vec<_>>().join(", ")
}

/// Each item once, in the order in which they first come.
pub(super) fn distinct<T: PartialEq>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    items.into_iter().fold(Vec::new(), |mut seen, item| {
        if !seen.contains(&item) {
            seen.push(item);
        }
        seen
    })
}

impl Reading {
    pub(super) fn share(share: Share, sample: u64) -> Self {
        let Share { value, low, high } = share;
        let margin = match share.is_lopsided() {
            true => format!("{:.1} to {:.1}", 100.0 * low, 100.0 * high),
            false => format!("± {:.1}", 100.0 * share.margin()),
        };
        Self { value, low, high, text: format!("{:.1}%", 100.0 * value), margin, sample }
    }

    pub(super) fn difference(difference: &Difference, sample: u64) -> Self {
        let Difference { value, low, high, is_real, .. } = *difference;
        let interval = Share { value, low, high };
        let reach = match interval.is_lopsided() {
            true => format!("{} to {}", signed(low, 1), signed(high, 1)),
            false => format!("± {:.1}", 100.0 * interval.margin()),
        };
        let margin = format!("{reach} · {}", if is_real { "real" } else { "may be luck" });
        Self { value, low, high, text: signed(value, 1), margin, sample }
    }
}

impl Bars {
    /// On an axis from none to all.
    pub(super) fn of_shares(series: Vec<String>, mark: Option<f64>, rows: Vec<Row>) -> Chart {
        let ticks = [0.0, 0.25, 0.5, 0.75, 1.0].map(|share| (share, percent(share))).into();
        Chart::Bars(Self { series, ticks, mark, rows })
    }

    /// On an axis around no change, just wide enough for the rows.
    pub(super) fn of_differences(series: Vec<String>, rows: Vec<Row>) -> Chart {
        let readings = rows.iter().flat_map(|row| row.readings.iter().flatten());
        let widest = readings.map(|it| it.low.abs().max(it.high.abs())).fold(0.0, f64::max);
        let end =
            [0.02, 0.04, 0.1, 0.2, 0.3, 0.4, 0.6, 0.8].into_iter().find(|end| *end >= widest).unwrap_or(1.0);
        let ticks = [-1.0, -0.5, 0.0, 0.5, 1.0].map(|part| (part * end, signed(part * end, 0))).into();
        Chart::Bars(Self { series, ticks, mark: Some(0.0), rows })
    }
}
