//! Charts as styled tables, which print, scale and read aloud.

use duskwright_project::escape_html as escape;

use super::html::each;
use crate::present::{Bars, Cell, Chart, Grid, Histogram, Panel, Reading, Row, spell};

pub(super) fn chart(chart: &Chart) -> String {
    match chart {
        Chart::Bars(chart) => bars(chart),
        Chart::Histogram(chart) => histogram(chart),
        Chart::Grid(chart) => grid(chart),
    }
}

fn bars(chart: &Bars) -> String {
    let end = |tick: Option<&(f64, String)>| tick.map_or(0.0, |tick| tick.0);
    let (from, to) = (end(chart.ticks.first()), end(chart.ticks.last()));
    let place = |value: f64| (100.0 * (value - from) / (to - from)).clamp(0.0, 100.0);
    let span = |class: &str, low: f64, high: f64| {
        format!(
            "<i class=\"{class}\" style=\"left:{:.2}%;right:{:.2}%\"></i>",
            place(low),
            100.0 - place(high)
        )
    };
    let lines = each(&chart.ticks, |tick| span("tick", tick.0, tick.0))
        + &each(chart.mark, |at| span("mark", at, at));
    let cells = |series: usize, reading: &Option<Reading>| {
        let Some(Reading { value, low, high, text, margin, .. }) = reading else {
            return "<td></td><td>–</td><td></td>".to_owned();
        };
        format!(
            "<td class=\"track\"><div>{lines}{}{}</div></td><td class=\"value\">{}</td><td class=\"small\">{}</td>",
            span(&format!("bar {}", fill(series)), value.min(0.0), value.max(0.0)),
            span("whisker", *low, *high),
            escape(text),
            escape(margin)
        )
    };
    let row = |row: &Row| {
        let notes = row.note.iter().cloned().chain([spell(&row.lineup)]).filter(|note| !note.is_empty());
        let notes = each(notes, |note| format!("<small>{}</small>", escape(&note)));
        let mut head =
            Some(format!("<th rowspan=\"{}\">{}{notes}</th>", row.readings.len(), escape(&row.subject.name)));
        let ink = each(&row.subject.colour, |colour| format!(" style=\"--ink:{}\"", escape(colour)));
        let lines = each(chart.series.iter().zip(&row.readings).enumerate(), |(series, (bots, reading))| {
            let head = head.take().unwrap_or_default();
            format!("<tr>{head}<td class=\"small\">{}</td>{}</tr>", escape(bots), cells(series, reading))
        });
        format!("<tbody{ink}>{lines}</tbody>\n")
    };
    let axis = each(&chart.ticks, |(at, text)| {
        format!("<span style=\"left:{:.2}%\">{}</span>", place(*at), escape(text))
    });
    format!(
        "<table class=\"bars\"><thead><tr><td></td><td></td><td class=\"track small\"><div>{axis}</div></td></tr></thead>\n{}</table>",
        each(&chart.rows, row)
    )
}

fn fill(series: usize) -> &'static str {
    ["solid", "hatched", "dotted", "hollow"][series % 4]
}

fn histogram(chart: &Histogram) -> String {
    let top =
        chart.bins.iter().flat_map(|bin| &bin.1).map(|reading| reading.value).fold(f64::EPSILON, f64::max);
    let legend = each(chart.series.iter().enumerate(), |(series, bots)| {
        format!("<li><b class=\"{}\"></b>{}</li>", fill(series), escape(bots))
    });
    let bins = each(&chart.bins, |(name, readings)| {
        let columns = each(readings.iter().enumerate(), |(series, Reading { value, text, .. })| {
            let number = if *value < 0.005 { String::new() } else { format!("{:.0}%", 100.0 * value) };
            let (fill, height, text) = (fill(series), 100.0 * value / top, escape(text));
            format!(
                "<b class=\"{fill}\" style=\"height:{height:.1}%\" title=\"{text}\"><small>{number}</small></b>"
            )
        });
        format!("<li><div>{columns}</div>{}</li>", escape(name))
    });
    format!(
        "<ul class=\"legend\">{legend}</ul><ul class=\"histogram\">{bins}</ul><p class=\"note unit\">{}</p>",
        escape(&chart.unit)
    )
}

fn paint(cell: &Cell) -> String {
    let (hue, depth) = (if cell.shade < 0.0 { "cool" } else { "warm" }, 100.0 * cell.shade.abs().min(1.0));
    format!("class=\"{hue}{}\" style=\"--depth:{depth:.0}%\"", if cell.ringed { " ringed" } else { "" })
}

fn grid(chart: &Grid) -> String {
    let legend = each(&chart.legend, |cell| {
        format!("<li><b {}>{}</b>{}</li>", paint(cell), escape(&cell.text), escape(&cell.about))
    });
    let columns = each(&chart.columns, |column| format!("<th scope=\"col\">{}</th>", escape(&column.name)));
    let cell = |cell: &Option<Cell>| {
        let Some(cell) = cell else { return "<td></td>".to_owned() };
        let about = format!("{} {}", cell.about, spell(&cell.lineup));
        format!("<td {} title=\"{}\">{}</td>", paint(cell), escape(about.trim()), escape(&cell.text))
    };
    let panel = |panel: &Panel| {
        let rows = each(chart.rows.iter().zip(&panel.cells), |(row, cells)| {
            format!("<tr><th scope=\"row\">{}</th>{}</tr>\n", escape(&row.name), each(cells, cell))
        });
        format!(
            "<table class=\"grid\"><caption>{}</caption><thead><tr><th rowspan=\"2\">{}</th><th colspan=\"{}\">{}</th></tr>\
             <tr>{columns}</tr></thead>\n<tbody>{rows}</tbody></table>",
            escape(&panel.bots),
            escape(&chart.row_title),
            chart.columns.len(),
            escape(&chart.column_title)
        )
    };
    format!("<ul class=\"legend\">{legend}</ul><div class=\"panels\">{}</div>", each(&chart.panels, panel))
}
