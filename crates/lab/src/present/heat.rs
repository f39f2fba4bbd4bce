//! Fairness over player counts and line-ups, as heat maps.

use super::balance::shares;
use super::voice::{Rivals, Voice};
use super::words::{amount, capital, distinct, percent, ranges};
use super::{Cell, Chart, Figure, Grid, Page, Panel, Reading, Subject, Tone, Verdict};
use crate::{Figures, Share, Study, Table};

/// Within this distance of an even chance, two sides count as fair.
pub(super) const TOLERANCE: f64 = 0.05;
/// The distance that gets the deepest shade.
const DEEPEST: f64 = 0.35;

/// By the whole percentage that is shown, so that a square's ring never contradicts its number.
pub(super) fn is_fair(share: Share) -> bool {
    ((100.0 * share.value).round_ties_even() - 50.0).abs() <= (100.0 * TOLERANCE).round()
}

/// The tables of one series, each with the first rival's share.
pub(super) fn squares<'a>(voice: &Voice<'a>, rivals: &Rivals, of: &Figures) -> Vec<(&'a Table, Share)> {
    let tables = voice.report.tables.iter().filter(|it| it.bots == of.bots && it.version == of.version);
    tables.filter_map(|table| Some((table, rivals.contest(&table.teams, &table.wins)?.0))).collect()
}

fn place(voice: &Voice, table: &Table) -> String {
    match (&voice.report.plan.study, table.swept) {
        (Study::Sweep { character, .. }, Some(count)) => {
            format!("{} players with {count} × {}", table.players, voice.character(character).name)
        }
        _ => format!("{} players", table.players),
    }
}

pub(super) fn most_uneven(voice: &Voice, rivals: &Rivals, squares: &[(&Table, Share)]) -> Option<String> {
    let tilt = |share: Share| (share.value - 0.5).abs();
    let (table, share) =
        squares.iter().filter(|it| !is_fair(it.1)).max_by(|a, b| tilt(a.1).total_cmp(&tilt(b.1)))?;
    let (place, favourite) = (place(voice, table), rivals.favourite(share.value));
    let bots = voice.bots(&table.bots);
    Some(format!(
        "With {bots} it is most uneven at {place}: {} for {favourite}.",
        percent(0.5 + tilt(*share))
    ))
}

/// A warning if the squares rest on so few games that luck could move them in or out of the fair band.
pub(super) fn roughness(squares: &[(&Table, Share)]) -> Option<String> {
    let widest = squares.iter().map(|it| it.1.margin()).fold(0.0, f64::max);
    let reach = (100.0 * widest).ceil();
    (widest > 1.2 * TOLERANCE)
        .then(|| format!("This is rough: luck can move a square by {reach} points. More games settle it."))
}

pub(super) fn sweep_verdict(voice: &Voice) -> Option<Verdict> {
    let Study::Sweep { character, .. } = &voice.report.plan.study else { return None };
    let Some(rivals) = voice.rivals() else { return super::balance::verdict(voice) };
    let (tone, headline) = voice.side_by_side(|figures| {
        let squares = squares(voice, &rivals, figures);
        let fair = squares.iter().filter(|it| is_fair(it.1)).count();
        let tone = if fair == 0 { Tone::Warn } else { Tone::Good };
        (!squares.is_empty()).then(|| (tone, format!("{fair} of {}", squares.len())))
    })?;
    let name = voice.character(character).name;
    let advice = voice.series.iter().filter_map(|figures| {
        let counts =
            Some(fairest_counts(&squares(voice, &rivals, figures))).filter(|counts| !counts.is_empty())?;
        Some(format!("Fairest with {}: {name} {counts} players.", voice.bots(&figures.bots)))
    });
    let details = advice.chain(roughness(&squares(voice, &rivals, voice.lead()?))).collect();
    Some(Verdict { tone, headline: format!("Fair line-ups: {headline}"), details })
}

/// "× 1 at 5 to 7; × 2 at 8".
fn fairest_counts(squares: &[(&Table, Share)]) -> String {
    let tilt = |square: &(&Table, Share)| (square.1.value - 0.5).abs();
    let fairest = |players: usize| {
        squares.iter().filter(|it| it.0.players == players).min_by(|a, b| tilt(a).total_cmp(&tilt(b)))
    };
    let best: Vec<_> =
        distinct(squares.iter().map(|it| it.0.players)).into_iter().filter_map(fairest).collect();
    let advice = distinct(best.iter().filter_map(|it| it.0.swept)).into_iter().map(|count| {
        let players: Vec<usize> =
            best.iter().filter(|it| it.0.swept == Some(count)).map(|it| it.0.players).collect();
        format!("×\u{a0}{count} at {}", ranges(&players))
    });
    advice.collect::<Vec<_>>().join("; ")
}

pub(super) fn sweep_page(voice: &Voice) -> Page {
    let Study::Sweep { character, .. } = &voice.report.plan.study else { return Page::new("", []) };
    let mut counts = distinct(voice.report.tables.iter().filter_map(|table| table.swept));
    counts.sort_unstable();
    let rows = counts.into_iter().map(|count| (Subject::plain(count), Some(count))).collect();
    Page::new("Sweep", [heat_map(voice, "Fairness by line-up", voice.character(character).name, rows)])
}

/// `None` unless the study has one line-up for each of several player counts.
pub(super) fn by_players(voice: &Voice) -> Option<Figure> {
    let is_by_players = matches!(voice.report.plan.study, Study::Balance { .. } | Study::Compare { .. });
    let counts = distinct(voice.report.tables.iter().map(|table| table.players));
    let rows = vec![(Subject::plain("As dealt"), None)];
    (is_by_players && counts.len() > 1)
        .then(|| heat_map(voice, "Fairness by player count", "Line-up".into(), rows))?
}

/// Each row comes with the `swept` of its tables.
fn heat_map(
    voice: &Voice,
    title: &str,
    row_title: String,
    rows: Vec<(Subject, Option<usize>)>,
) -> Option<Figure> {
    let (rivals, tables) = (voice.rivals()?, &voice.report.tables);
    let mut players = distinct(tables.iter().map(|table| table.players));
    players.sort_unstable();
    let panels = voice.series.iter().map(|figures| {
        let square = |swept: Option<usize>, players: usize| {
            let key = (figures.version, &figures.bots, players, swept);
            cell(
                voice,
                &rivals,
                tables.iter().find(|it| (it.version, &it.bots, it.players, it.swept) == key)?,
            )
        };
        let cells = rows.iter().map(|row| players.iter().map(|players| square(row.1, *players)).collect());
        Panel { bots: voice.label(figures), cells: cells.collect() }
    });
    let sample =
        |share: f64, about: String| Cell { about, ..shaded(Share { value: share, ..Share::default() }) };
    let (first, second) = (&rivals.first.name, &rivals.second.name);
    let grid = Grid {
        row_title,
        column_title: "Players".into(),
        columns: players.iter().map(Subject::plain).collect(),
        panels: panels.collect(),
        rows: rows.into_iter().map(|row| row.0).collect(),
        legend: vec![
            sample(0.2, format!("Favours {second}")),
            sample(0.5, format!("Fair: {} to {}", percent(0.5 - TOLERANCE), percent(0.5 + TOLERANCE))),
            sample(0.8, format!("Favours {first}")),
        ],
    };
    Figure::new(
        title,
        format!("Of 100 games that went to {first} or {second}, how many went to {first}."),
        Chart::Grid(grid),
    )
}

fn shaded(share: Share) -> Cell {
    let text = format!("{:.0}", 100.0 * share.value);
    Cell {
        text,
        shade: ((0.5 - share.value) / DEEPEST).clamp(-1.0, 1.0),
        ringed: is_fair(share),
        ..Cell::default()
    }
}

fn cell(voice: &Voice, rivals: &Rivals, table: &Table) -> Option<Cell> {
    let (share, sample) = rivals.contest(&table.teams, &table.wins)?;
    let about = format!(
        "{}: {} in {} (±\u{a0}{:.0}).",
        capital(&place(voice, table)),
        shares(voice, &table.teams, &table.wins),
        amount(table.counts.games, "game"),
        (100.0 * share.margin()).ceil()
    );
    let lineup = table.lineup.iter().flat_map(|lineup| voice.lineup(lineup)).collect();
    Some(Cell { about, lineup, reading: Some(Reading::share(share, sample)), ..shaded(share) })
}
