//! Every figure as one row, in the long form that pivot tables take.

use duskwright_project::csv_field;

use crate::present::{Chart, Presentation, Reading, spell};

const HEADER: &str = "page,figure,bots,row,column,value,low,high,sample,note\r\n";
/// Without it, Excel reads the file in the system's legacy encoding.
const BYTE_ORDER_MARK: char = '\u{feff}';

/// Shares go from 0 to 1. `low` and `high` bound the 95% interval, and `sample` is what it rests on.
pub fn csv(report: &Presentation) -> String {
    let mut sheet = format!("{BYTE_ORDER_MARK}{HEADER}");
    let mut add = |keys: [&str; 5], numbers: String, note: &str| {
        sheet += &format!("{},{numbers},{}\r\n", keys.map(text).join(","), text(note));
    };
    for page in &report.pages {
        for figure in &page.figures {
            let mut add = |bots: &str, row: &str, column: &str, reading: Option<&Reading>, note: &str| {
                add([&page.title, &figure.title, bots, row, column], numbers(reading), note);
            };
            match &figure.chart {
                Chart::Bars(bars) => {
                    for row in &bars.rows {
                        let note = row.note.clone().unwrap_or_else(|| spell(&row.lineup));
                        for (bots, reading) in bars.series.iter().zip(&row.readings) {
                            reading.iter().for_each(|it| add(bots, &row.subject.name, "", Some(it), &note));
                        }
                    }
                }
                Chart::Histogram(histogram) => {
                    for (bin, readings) in &histogram.bins {
                        for (bots, reading) in histogram.series.iter().zip(readings) {
                            add(bots, bin, "", Some(reading), &histogram.unit);
                        }
                    }
                }
                Chart::Grid(grid) => {
                    for panel in &grid.panels {
                        for (row, cells) in grid.rows.iter().zip(&panel.cells) {
                            for (column, cell) in grid.columns.iter().zip(cells) {
                                let Some(cell) = cell else { continue };
                                let note = format!("{} {}", cell.about, spell(&cell.lineup));
                                add(&panel.bots, &row.name, &column.name, cell.reading.as_ref(), note.trim());
                            }
                        }
                    }
                }
            }
        }
    }
    for fault in &report.findings {
        let line = fault.line.map(|line| line.to_string()).unwrap_or_default();
        let file = fault.file.as_deref().unwrap_or_default();
        let note = format!("{} {}", fault.cause, fault.frequency);
        add(["Findings", &fault.title, "", file, &line], format!("{},,,", fault.games), &note);
    }
    for passage in report.coverage.iter().flat_map(|unrun| &unrun.passages) {
        add(
            ["Coverage", "Never ran", "", &passage.file, &passage.line.to_string()],
            numbers(None),
            &passage.hook,
        );
    }
    sheet
}

fn numbers(reading: Option<&Reading>) -> String {
    let Some(Reading { value, low, high, sample, .. }) = reading else { return ",,,".into() };
    let sample = if *sample == 0 { String::new() } else { sample.to_string() };
    format!("{value:.6},{low:.6},{high:.6},{sample}")
}

fn text(words: &str) -> String {
    if words.is_empty() { String::new() } else { csv_field(words) }
}
