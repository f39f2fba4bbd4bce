//! How long games last, and which abilities come into them.

use duskwright_project::readable;

use super::voice::Voice;
use super::words::{amount, distinct, list, number, percent};
use super::{Bars, Cell, Chart, Figure, Grid, Histogram, Page, Panel, Reading, Row, Subject};
use crate::{Ability, AbilityKind, Figures, Share};

const MOST_BINS: u32 = 20;

pub(super) fn length_page(voice: &Voice) -> Page {
    let lengths = || voice.series.iter().flat_map(|figures| &figures.length.games).map(|(rounds, _)| *rounds);
    let (shortest, longest) = (lengths().min().unwrap_or(1), lengths().max().unwrap_or(0));
    let last = longest.min(shortest + MOST_BINS - 1);
    let bin = |rounds: u32| {
        let reading = |figures: &&Figures| {
            let games = &figures.length.games;
            let count = games.iter().filter(|it| it.0.min(last) == rounds).map(|it| it.1).sum();
            let ended = games.iter().map(|it| it.1).sum();
            Reading::share(Share::of(count, ended), ended)
        };
        let name = if rounds == last && last < longest { format!("{rounds}+") } else { rounds.to_string() };
        (name, voice.series.iter().map(reading).collect())
    };
    let means = voice.series.iter().filter(|it| !it.length.games.is_empty()).map(|figures| {
        let length = &figures.length;
        format!(" {}: {:.1} rounds on average (± {:.2}).", voice.label(figures), length.mean, length.margin)
    });
    let about = format!(
        "A round is one turn through the phases, such as a night and a day.{}",
        means.collect::<String>()
    );
    let chart = Histogram {
        series: voice.labels(),
        unit: "Rounds".into(),
        bins: (shortest..=last).map(bin).collect(),
    };
    Page::new("Length", [Figure::new("How long a game lasts", about, Chart::Histogram(chart))])
}

/// A share as a cell that deepens with it.
pub(super) fn amount_cell(share: Share, sample: u64, about: String) -> Cell {
    let (text, reading) = (percent(share.value), Some(Reading::share(share, sample)));
    Cell { text, shade: share.value.sqrt(), about, reading, ..Cell::default() }
}

pub(super) fn amount_legend() -> Vec<Cell> {
    let sample = |value: f64, about: &str| amount_cell(Share { value, ..Share::default() }, 0, about.into());
    vec![sample(0.05, "Seldom"), sample(0.8, "Often")]
}

pub(super) fn abilities_page(voice: &Voice) -> Page {
    let all = || {
        voice.series.iter().flat_map(|figures| &figures.abilities).filter(|it| it.kind != AbilityKind::Notice)
    };
    let keys = distinct(all().map(|ability| (ability.kind, &ability.name)));
    let subject = |&(kind, id): &(AbilityKind, &String)| {
        let users =
            distinct(all().filter(|it| (it.kind, &it.name) == (kind, id)).flat_map(|it| &it.characters));
        let name = match kind {
            AbilityKind::Voting => voice.subject("voting", id).name,
            AbilityKind::Action => voice.subject("action", id).name,
            // Their texts are whole sentences.
            AbilityKind::Question | AbilityKind::Notice => readable(id),
        };
        match users[..] {
            [only] => {
                Subject { name: format!("{}: {name}", voice.character(only).name), ..voice.character(only) }
            }
            [_, _] => {
                Subject::plain(format!("{}: {name}", list(users.iter().map(|id| voice.character(id).name))))
            }
            _ => Subject::plain(name),
        }
    };
    let rows: Vec<Subject> = keys.iter().map(subject).collect();
    let panel = |figures: &&Figures| {
        let cells = keys.iter().zip(&rows).map(|(key, row)| {
            match figures.abilities.iter().find(|it| (it.kind, &it.name) == *key) {
                Some(ability) => ability_cells(&row.name, ability, figures.watched),
                None => vec![None; 3],
            }
        });
        Panel { bots: voice.label(figures), cells: cells.collect() }
    };
    let grid = Grid {
        row_title: "Ability".into(),
        column_title: "Share of the watched games".into(),
        columns: ["Came up", "Informed", "Changed play"].map(Subject::plain).into(),
        panels: voice.series.iter().map(panel).collect(),
        rows,
        legend: amount_legend(),
    };
    let about = format!(
        "It informed if it showed or told its user something. It changed play if the game would have gone another \
         way without it, though everyone chose the same; so knowledge alone never counts there. {}",
        watched(voice)
    );
    Page::new(
        "Abilities",
        [Figure::new("How often each ability matters", about, Chart::Grid(grid)), notices(voice)],
    )
}

/// How many games the figures of a closer look rest on.
pub(super) fn watched(voice: &Voice) -> String {
    let counts = voice.series.iter().map(|it| format!("{} by {}", number(it.watched), voice.bots(&it.bots)));
    format!("From the games that were watched closely: {}.", list(distinct(counts)))
}

fn notices(voice: &Voice) -> Option<Figure> {
    let is_notice = |ability: &&Ability| ability.kind == AbilityKind::Notice;
    let ids = distinct(
        voice.series.iter().flat_map(|figures| &figures.abilities).filter(is_notice).map(|it| &it.name),
    );
    let row = |id: &String| {
        let reading = |figures: &&Figures| {
            let found = figures.abilities.iter().filter(is_notice).find(|it| it.name == *id);
            let share = found.map_or(Share::of(0, figures.watched), |it| it.came_up);
            (figures.watched > 0).then(|| Reading::share(share, figures.watched))
        };
        Row {
            subject: Subject::plain(readable(id)),
            readings: voice.series.iter().map(reading).collect(),
            ..Row::default()
        }
    };
    Figure::new(
        "How often each notice comes up",
        format!(
            "The share of the watched games in which the rules announce it. Abilities that need no choice show here. {}",
            watched(voice)
        ),
        Bars::of_shares(voice.labels(), None, ids.into_iter().map(row).collect()),
    )
}

fn ability_cells(name: &str, ability: &Ability, watched: u64) -> Vec<Option<Cell>> {
    let cell = |share: Share, verb: &str| {
        let (share_text, games) = (percent(share.value), amount(watched, "watched game"));
        let about = format!(
            "“{name}” {verb} in {share_text} of {games}. It is used {:.1} times a game.",
            ability.uses_per_game
        );
        amount_cell(share, watched, about)
    };
    vec![
        Some(cell(ability.came_up, "came up")),
        Some(cell(ability.informed, "told its user something")),
        ability.changed.map(|share| cell(share, "changed the course of play")),
    ]
}
