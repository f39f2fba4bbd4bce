//! A report in words and charts. The window, the HTML report and the CSV all draw from this.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "LabPresentation")]
pub struct Presentation {
    /// The mode's name.
    pub mode: String,
    /// What was asked, such as "Balance for 8 players".
    pub title: String,
    /// How many games, which bots and which seed.
    pub method: String,
    pub verdict: Verdict,
    pub pages: Vec<Page>,
    pub findings: Vec<Fault>,
    /// `None` if the study does not follow the rules' lines.
    pub coverage: Option<Unrun>,
    /// What was left out and why.
    pub notes: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "LabVerdict")]
pub struct Verdict {
    pub tone: Tone,
    pub headline: String,
    pub details: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "LabTone")]
pub enum Tone {
    Good,
    Warn,
    Bad,
    #[default]
    Info,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "LabPage")]
pub struct Page {
    pub title: String,
    pub figures: Vec<Figure>,
    /// The figures are many of one kind, so the window offers a choice among them.
    pub one_at_a_time: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "LabFigure")]
pub struct Figure {
    pub title: String,
    /// How to read it.
    pub about: String,
    pub chart: Chart,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(rename = "LabChart")]
pub enum Chart {
    Bars(Bars),
    Histogram(Histogram),
    Grid(Grid),
}

/// A team, a character or anything else that a row or a column is about.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "LabSubject")]
pub struct Subject {
    pub name: String,
    pub icon: Option<String>,
    /// Hexadecimal, and so safe in a style.
    pub colour: Option<String>,
}

/// A figure with its 95% interval.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "LabReading")]
pub struct Reading {
    pub value: f64,
    pub low: f64,
    pub high: f64,
    /// The value as it is shown, such as "52.1%".
    pub text: String,
    /// The interval as it is shown, or what it means.
    pub margin: String,
    /// How many games or deaths it rests on; 0 if the report does not say.
    pub sample: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "LabBars")]
pub struct Bars {
    /// Each names its bots. A row has a reading for each.
    pub series: Vec<String>,
    /// The values at the axis' ticks, with their texts. The first and the last are its ends.
    pub ticks: Vec<(f64, String)>,
    /// A value to compare with, such as an even chance.
    pub mark: Option<f64>,
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
#[ts(rename = "LabRow")]
pub struct Row {
    pub subject: Subject,
    pub note: Option<String>,
    /// Empty unless the row is about a line-up.
    pub lineup: Vec<Part>,
    pub readings: Vec<Option<Reading>>,
}

/// So many of one character in a line-up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "LabLineupPart")]
pub struct Part {
    pub character: String,
    pub subject: Subject,
    pub count: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "LabHistogram")]
pub struct Histogram {
    pub series: Vec<String>,
    /// What the bins count.
    pub unit: String,
    /// Each with its share of the games in each series.
    pub bins: Vec<(String, Vec<Reading>)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "LabGrid")]
pub struct Grid {
    pub row_title: String,
    pub column_title: String,
    pub rows: Vec<Subject>,
    pub columns: Vec<Subject>,
    /// One for each set of bots.
    pub panels: Vec<Panel>,
    /// Sample cells, each with its meaning as its `about`.
    pub legend: Vec<Cell>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "LabPanel")]
pub struct Panel {
    pub bots: String,
    /// By row, then by column.
    pub cells: Vec<Vec<Option<Cell>>>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
#[ts(rename = "LabCell")]
pub struct Cell {
    /// Says all that the shade says.
    pub text: String,
    /// From -1, the deepest cool shade, to 1, the deepest warm one.
    pub shade: f64,
    /// Set apart by a ring, as a fair line-up is.
    pub ringed: bool,
    /// The cell as a sentence.
    pub about: String,
    pub reading: Option<Reading>,
    pub lineup: Vec<Part>,
}

/// A finding in words. It has the same place in its list as the finding has in the report's.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "LabFault")]
pub struct Fault {
    pub title: String,
    pub tone: Tone,
    pub cause: String,
    /// What usually mends it.
    pub advice: String,
    pub file: Option<String>,
    pub line: Option<u32>,
    /// The text of that line.
    pub source: Option<String>,
    pub games: u64,
    /// In how many games, and of which bots.
    pub frequency: String,
    /// One of its games was kept, to save as a scenario.
    pub has_game: bool,
    /// That game gets as far as its start, so the Table can show it.
    pub has_replay: bool,
    /// It is in the rules that a comparison starts from, and not in the present ones.
    pub is_earlier: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "LabUnrun")]
pub struct Unrun {
    pub summary: String,
    /// The share of the rules that ran.
    pub ran: f64,
    pub passages: Vec<Passage>,
}

/// Statements that never ran.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "LabPassage")]
pub struct Passage {
    pub file: String,
    pub line: u32,
    pub hook: String,
    /// Its first line.
    pub source: String,
}

impl Page {
    pub(super) fn new(title: &str, figures: impl IntoIterator<Item = Option<Figure>>) -> Self {
        Self { title: title.into(), figures: figures.into_iter().flatten().collect(), one_at_a_time: false }
    }
}

impl Figure {
    /// `None` if the chart would be empty.
    pub(super) fn new(title: impl Into<String>, about: impl Into<String>, chart: Chart) -> Option<Self> {
        let is_empty = match &chart {
            Chart::Bars(bars) => bars.rows.is_empty(),
            Chart::Histogram(histogram) => histogram.bins.is_empty(),
            Chart::Grid(grid) => grid.rows.is_empty() || grid.columns.is_empty(),
        };
        (!is_empty).then(|| Self { title: title.into(), about: about.into(), chart })
    }
}

impl Subject {
    pub(super) fn plain(name: impl ToString) -> Self {
        Self { name: name.to_string(), ..Self::default() }
    }
}
