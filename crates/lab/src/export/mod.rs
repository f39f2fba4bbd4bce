//! A report as a file to keep or to send.

mod charts;
mod csv;
mod html;

pub use csv::csv;
pub use html::html;

use crate::Report;

/// All that was counted, by identifier. It reads back as a [`Report`].
pub fn json(report: &Report) -> String {
    serde_json::to_string_pretty(report).expect("a report is plain data") + "\n"
}
