//! Who dies, when and of what.

use duskwright_lang::NodeKind;
use duskwright_project::readable;

use super::balance::character_rows;
use super::games::{amount_cell, amount_legend, watched};
use super::voice::Voice;
use super::words::{amount, capital, distinct, percent};
use super::{Bars, Chart, Figure, Grid, Page, Panel, Subject};
use crate::{Deaths, Figures, Share};

/// Later rounds share a column.
const LAST_ROUND: u32 = 5;

pub(super) fn page(voice: &Voice) -> Page {
    let mut deaths: Vec<&Deaths> = voice.series.iter().flat_map(|figures| &figures.deaths).collect();
    if deaths.is_empty() {
        return Page::new("", []);
    }
    let phases: Vec<&str> = voice.mode(0).program().iter().flat_map(|it| it.names(NodeKind::Phase)).collect();
    deaths.sort_by_key(|death| (death.round, phases.iter().position(|phase| *phase == death.phase)));
    let time = |death: &Deaths| match death.round {
        round if round > LAST_ROUND => "Later".to_owned(),
        _ if death.phase.is_empty() => "At the start".to_owned(),
        round => format!("{} {round}", voice.subject("phase", &death.phase).name),
    };
    let cause = |death: &Deaths| {
        let named = ["voting", "action", "scene"].iter().find_map(|kind| voice.text(kind, &death.cause));
        named.unwrap_or_else(|| capital(&readable(&death.cause)))
    };
    Page::new(
        "Deaths",
        [
            Figure::new(
                "What they die of",
                format!(
                    "Each row shares out the deaths of one character, as it was dealt. {}",
                    watched(voice)
                ),
                breakdown(voice, &deaths, "Cause", &cause),
            ),
            Figure::new(
                "When they die",
                "A deep first column means that those players hardly get to play.",
                breakdown(voice, &deaths, "Time", &time),
            ),
            Figure::new(
                "Who survives",
                "How often a player who was dealt this character was still in the game at its end.",
                Bars::of_shares(voice.labels(), None, character_rows(voice, |it| it.survived)),
            ),
        ],
    )
}

/// `column_of` names the column that a death counts in.
fn breakdown(voice: &Voice, deaths: &[&Deaths], title: &str, column_of: &dyn Fn(&Deaths) -> String) -> Chart {
    let columns = distinct(deaths.iter().map(|death| column_of(death)));
    let mut characters = voice.cast();
    characters.retain(|id| deaths.iter().any(|death| death.character == **id));
    let panel = |figures: &&Figures| {
        let row = |id: &&String| {
            let own: Vec<(String, u64)> = figures
                .deaths
                .iter()
                .filter(|it| it.character == **id)
                .map(|it| (column_of(it), it.count))
                .collect();
            let (all, name) = (own.iter().map(|it| it.1).sum(), voice.character(id).name);
            let cell = |column: &String| {
                let count = own.iter().filter(|it| it.0 == *column).map(|it| it.1).sum();
                let share = Share::of(count, all);
                let about =
                    format!("{name}, {column}: {} of {}.", percent(share.value), amount(all, "death"));
                (count > 0).then(|| amount_cell(share, all, about))
            };
            columns.iter().map(cell).collect()
        };
        Panel { bots: voice.label(figures), cells: characters.iter().map(row).collect() }
    };
    Chart::Grid(Grid {
        row_title: "Character".into(),
        column_title: title.into(),
        rows: characters.iter().map(|id| voice.character(id)).collect(),
        columns: columns.iter().map(Subject::plain).collect(),
        panels: voice.series.iter().map(panel).collect(),
        legend: amount_legend(),
    })
}
