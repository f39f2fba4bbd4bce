//! Who sees what as a game begins.

use super::voice::Voice;
use super::words::{list, spell};
use super::{Cell, Chart, Figure, Grid, Page, Panel, Subject};
use crate::{RunState, Seen, SightGrid};

#[derive(Clone, Copy)]
enum Mark {
    Nothing,
    Truth,
    Disguise,
    Label,
    Leak,
}

impl Mark {
    /// With its meaning.
    fn cell(self) -> Cell {
        let (text, shade, about) = match self {
            Self::Nothing => ("·", 0.0, "Nothing to tell"),
            Self::Truth => ("✓", -0.9, "Sees who it is"),
            Self::Disguise => ("≠", -0.55, "Sees it as another"),
            Self::Label => ("+", -0.3, "Can tell it apart"),
            Self::Leak => ("!", 1.0, "A secret that is out"),
        };
        Cell {
            text: text.into(),
            shade,
            ringed: matches!(self, Self::Leak),
            about: about.into(),
            ..Cell::default()
        }
    }
}

pub(super) fn page(voice: &Voice) -> Page {
    // They are large, and no further game changes them: a live report need not carry them again and again.
    let grids = voice.report.sight.iter().filter(|_| voice.report.state != RunState::Running);
    Page { one_at_a_time: true, ..Page::new("Secrets", grids.map(|grid| figure(voice, grid))) }
}

fn figure(voice: &Voice, sight: &SightGrid) -> Option<Figure> {
    let cast: Vec<Subject> = sight.characters.iter().map(|(id, _)| voice.character(id)).collect();
    let cells = sight.rows.iter().zip(&cast).map(|(row, viewer)| {
        let seats = row.iter().zip(&sight.characters);
        seats.map(|(seen, (id, _))| Some(cell(voice, &viewer.name, id, seen.as_ref()?))).collect()
    });
    let grid = Grid {
        row_title: "Who looks".into(),
        column_title: "Who is seen".into(),
        panels: vec![Panel { bots: "Any players".into(), cells: cells.collect() }],
        rows: cast.clone(),
        columns: cast,
        legend: [Mark::Nothing, Mark::Truth, Mark::Disguise, Mark::Label, Mark::Leak].map(Mark::cell).into(),
    };
    let version = match (voice.compares(), sight.version) {
        (false, _) => "",
        (true, 0) => ", before",
        (true, _) => ", after",
    };
    Figure::new(
        format!("Who sees what at {} players{version}", sight.players),
        format!(
            "As the game begins, before anyone has chosen, with {}.",
            spell(&voice.lineup(&sight.characters))
        ),
        Chart::Grid(grid),
    )
}

fn cell(voice: &Voice, viewer: &str, id: &str, seen: &Seen) -> Cell {
    let mark = match seen.character.as_deref() {
        _ if seen.is_leak => Mark::Leak,
        _ if !seen.stands_out => Mark::Nothing,
        Some(shown) if shown == id => Mark::Truth,
        Some(_) if seen.labels.is_empty() => Mark::Disguise,
        _ => Mark::Label,
    };
    let face =
        seen.character.as_ref().map_or("an unknown player".to_owned(), |shown| voice.character(shown).name);
    let labels = match list(seen.labels.iter().map(|label| voice.subject("label", label).name)) {
        labels if labels.is_empty() => labels,
        labels => format!(" with {labels}"),
    };
    let remark = match mark {
        Mark::Nothing => ", like most of the table",
        Mark::Leak => ", and so does most of the table",
        _ => "",
    };
    Cell {
        about: format!("{viewer} sees {} as {face}{labels}{remark}.", voice.character(id).name),
        ..mark.cell()
    }
}
