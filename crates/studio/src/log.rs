//! Exporting the log of the game on the table, as the one in view knows it.

use std::collections::BTreeSet;
use std::path::PathBuf;

use duskwright_project::csv_field;
use duskwright_table::present::{LogEntry, LogKind};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::play::live;
use crate::saving::save_as;
use crate::{Result, Studio, api};

api! { "log",
    commands { export(entries, format) }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum LogFormat {
    Text,
    Csv,
    Json,
}

#[derive(Serialize)]
struct Row {
    number: u32,
    phase: String,
    kind: LogKind,
    speaker: Option<String>,
    told_to: Option<String>,
    text: String,
}

/// Asks where to write the entries with these numbers, and gives the path; `None` if the user cancels.
pub fn export(studio: &Studio, entries: Vec<u32>, format: LogFormat) -> Result<Option<PathBuf>> {
    let state = live::read(studio, |session| Ok(session.state()))?;
    let rows = rows(state.view.log, &entries.into_iter().collect());
    let (file_type, content) = match format {
        LogFormat::Text => (("Text", "txt"), text(&state.mode_name, &rows)),
        LogFormat::Csv => (("Spreadsheet", "csv"), csv(&rows)?),
        LogFormat::Json => (("JSON", "json"), serde_json::to_string_pretty(&rows)? + "\n"),
    };
    save_as(studio, "Export the log", &format!("{} log", state.mode_name), file_type, content.as_bytes())
}

fn rows(log: Vec<LogEntry>, wanted: &BTreeSet<u32>) -> Vec<Row> {
    let mut phase = String::new();
    let rows = log.into_iter().map(|entry| {
        if entry.kind == LogKind::Phase {
            phase.clone_from(&entry.text);
        }
        Row {
            number: entry.number,
            phase: phase.clone(),
            kind: entry.kind,
            speaker: entry.speaker,
            told_to: entry.listeners,
            text: entry.full_text.unwrap_or(entry.text),
        }
    });
    rows.filter(|row| wanted.contains(&row.number)).collect()
}

fn text(title: &str, rows: &[Row]) -> String {
    let line = |row: &Row| {
        let speaker = row.speaker.as_ref().map(|name| format!("{name}: ")).unwrap_or_default();
        let told_to = row.told_to.as_ref().map(|names| format!("To {names}: ")).unwrap_or_default();
        // A message of several lines must not pass for several entries, nor steer a terminal.
        let words = format!("{speaker}{told_to}{}", row.text).replace(char::is_control, " ");
        if row.kind == LogKind::Phase { format!("\n{words}\n") } else { format!("  {words}\n") }
    };
    format!("{}\n{}", title.replace(char::is_control, " "), rows.iter().map(line).collect::<String>())
}

fn csv(rows: &[Row]) -> Result<String> {
    // The mark makes Excel read it as UTF-8.
    let mut csv = "\u{feff}number,phase,kind,speaker,told_to,text\r\n".to_owned();
    for row in rows {
        let kind = serde_json::to_value(row.kind)?;
        let cells = [
            Some(&*row.phase),
            kind.as_str(),
            row.speaker.as_deref(),
            row.told_to.as_deref(),
            Some(&*row.text),
        ];
        csv += &format!(
            "{},{}\r\n",
            row.number,
            cells.map(|text| csv_field(text.unwrap_or_default())).join(",")
        );
    }
    Ok(csv)
}
