//! Two versions on the same seeds.

use duskwright_project::is_in_tests;

use super::voice::{Voice, sides};
use super::words::{amount, capital, distinct, list, percent, points, signed};
use super::{Bars, Cell, Chart, Figure, Grid, Page, Panel, Reading, Row, Subject, Tone, Verdict};
use crate::{Comparison, Difference, Study};

/// The change that gets the deepest shade.
const DEEPEST: f64 = 0.2;
const MOST_FILES_NAMED: usize = 4;

/// For each set of bots, all player counts together.
fn totals<'a>(voice: &Voice<'a>) -> Vec<&'a Comparison> {
    voice.report.comparisons.iter().filter(|it| it.players.is_none() && it.games > 0).collect()
}

fn changes(comparison: &Comparison) -> impl Iterator<Item = &(String, Difference)> {
    let came_about = |(_, it): &&(String, Difference)| it.before.value > 0.0 || it.after.value > 0.0;
    sides(&comparison.teams, &comparison.wins).iter().filter(came_about)
}

/// A real gain goes before any other change.
fn main_change(comparison: &Comparison) -> Option<&(String, Difference)> {
    changes(comparison).max_by(|(_, a), (_, b)| a.is_real.cmp(&b.is_real).then(a.value.total_cmp(&b.value)))
}

fn story(voice: &Voice, (side, change): &(String, Difference)) -> String {
    let (before, after) = (percent(change.before.value), percent(change.after.value));
    let judgement = if change.is_real { "is real" } else { "may be luck" };
    format!("{} went from {before} to {after}, which {judgement}", voice.side_name(side))
}

fn what_changed(voice: &Voice) -> Option<String> {
    let (Study::Compare { settings, .. }, [before, after]) =
        (&voice.report.plan.study, &voice.report.versions[..])
    else {
        return None;
    };
    let mut files = voice.mode(0).files().differences(voice.mode(1).files());
    files.retain(|path| !is_in_tests(path));
    let settings = settings
        .iter()
        .map(|(id, value)| format!("“{}” is {}", voice.subject("setting", id).name, voice.datum(value)));
    Some(match list(settings) {
        settings if !settings.is_empty() => format!("After the change, {settings}."),
        _ if before.name != after.name => format!("Before is {}, and after is {}.", before.name, after.name),
        _ if files.len() > MOST_FILES_NAMED => format!("{} files have changed.", files.len()),
        _ if !files.is_empty() => format!("The change is in {}.", list(files)),
        _ if before.digest == after.digest => "The two versions have the very same files.".into(),
        _ => return None,
    })
}

pub(super) fn verdict(voice: &Voice) -> Option<Verdict> {
    let totals = totals(voice);
    let (tone, headline) = voice.side_by_side(|figures| {
        let total = totals.iter().find(|it| it.bots == figures.bots && figures.version == 0)?;
        let (side, change) = main_change(total)?;
        let direction = if change.value > 0.0 { "gain" } else { "loss" };
        let real = || format!("a real {direction} for {}", voice.side_name(side));
        Some((Tone::Info, if change.is_real { real() } else { "no real difference".into() }))
    })?;
    let detail = |total: &&Comparison| {
        let (bots, games) = (capital(&voice.bots(&total.bots)), amount(total.games, "game"));
        let change = main_change(total)?;
        let widest = changes(total).map(|(_, it)| it.low.abs().max(it.high.abs())).fold(0.0, f64::max);
        let bound = match change.1.is_real {
            true => String::new(),
            false => format!(" Any true change is very likely under {}.", points(widest)),
        };
        Some(format!("{bots}, in {games} each: {}.{bound}", story(voice, change)))
    };
    let details = what_changed(voice).into_iter().chain(totals.iter().filter_map(detail)).collect();
    Some(Verdict { tone, headline, details })
}

/// Adds what the change did to the findings, and the seeds that faults took out of the comparison.
pub(super) fn with_faults(voice: &Voice, mut verdict: Verdict) -> Verdict {
    let [gone, new] = [0, 1].map(|version| voice.report.findings_only_in(version));
    for (findings, label) in [(&gone, "Gone"), (&new, "New")] {
        let named = findings.iter().map(|it| format!("“{}” in {}", it.title, amount(it.games, "game")));
        verdict
            .details
            .extend((!findings.is_empty()).then(|| format!("{label} after the change: {}.", list(named))));
    }
    for total in voice.report.comparisons.iter().filter(|it| it.players.is_none() && it.left_out > 0) {
        let (seeds, bots) = (amount(total.left_out, "seed"), voice.bots(&total.bots));
        verdict
            .details
            .push(format!("Left out with {bots}: {seeds} that one version or both did not finish."));
    }
    let (tone, news) = match (gone.len(), new.len()) {
        (0, 0) => return verdict,
        (1, 0) => (verdict.tone, "A fault is gone"),
        (_, 0) => (verdict.tone, "Faults are gone"),
        (_, 1) => (Tone::Warn, "A fault is new"),
        _ => (Tone::Warn, "Faults are new"),
    };
    Verdict { tone, headline: format!("{news}. {}", verdict.headline), ..verdict }
}

pub(super) fn page(voice: &Voice) -> Page {
    let totals = totals(voice);
    let ids = distinct(totals.iter().flat_map(|it| changes(it)).map(|change| &change.0));
    let label = |it: &Comparison| capital(&voice.bots(&it.bots));
    let row = |id: &&String| {
        let read =
            |it: &&Comparison| Some(Reading::difference(&changes(it).find(|it| it.0 == **id)?.1, it.games));
        Row { subject: voice.side(id), readings: totals.iter().map(read).collect(), ..Row::default() }
    };
    let bars =
        Bars::of_differences(totals.iter().map(|it| label(it)).collect(), ids.iter().map(row).collect());

    let counts = distinct(voice.report.comparisons.iter().filter_map(|it| it.players));
    let panel = |total: &&Comparison| {
        let square = |id: &String, players: usize| {
            let here = voice
                .report
                .comparisons
                .iter()
                .find(|it| it.bots == total.bots && it.players == Some(players))?;
            let change = changes(here).find(|it| it.0 == *id)?;
            Some(Cell {
                about: format!("At {players} players, {}.", story(voice, change)),
                reading: Some(Reading::difference(&change.1, here.games)),
                ..shaded(change.1.value, change.1.is_real)
            })
        };
        let cells = ids.iter().map(|id| counts.iter().map(|players| square(id, *players)).collect());
        Panel { bots: label(total), cells: cells.collect() }
    };
    let sample =
        |change: f64, is_real: bool, about: &str| Cell { about: about.into(), ..shaded(change, is_real) };
    let grid = Grid {
        row_title: "Side".into(),
        column_title: "Players".into(),
        rows: ids.iter().map(|id| voice.side(id)).collect(),
        columns: counts.iter().map(Subject::plain).collect(),
        panels: totals.iter().map(panel).collect(),
        legend: vec![
            sample(-0.12, false, "Wins less"),
            sample(0.12, false, "Wins more"),
            sample(0.05, true, "Real"),
        ],
    };
    let about =
        "How many more games in 100 each side wins after the change than before it, on the same seeds.";
    Page::new(
        "Difference",
        [
            Figure::new(
                "What the change does",
                format!("{about} It is real when luck would hardly make it."),
                bars,
            ),
            Figure::new("At each player count", about, Chart::Grid(grid)).filter(|_| counts.len() > 1),
        ],
    )
}

fn shaded(change: f64, is_real: bool) -> Cell {
    Cell {
        text: signed(change, 0),
        shade: (-change / DEEPEST).clamp(-1.0, 1.0),
        ringed: is_real,
        ..Cell::default()
    }
}
