//! All printing goes through here, so that no text from a mode can command the terminal.

use std::io::{self, IsTerminal, Write};

use duskwright_lab::present::amount;
pub use duskwright_lab::present::number as grouped;
use duskwright_project::{Mode, printable};
use serde::Serialize;

/// A line on standard output.
macro_rules! say {
    ($($format:tt)*) => { $crate::output::line(std::io::stdout(), &format!($($format)*)) };
}

/// A line on standard error.
macro_rules! note {
    ($($format:tt)*) => { $crate::output::line(std::io::stderr(), &format!($($format)*)) };
}

/// A reader that has gone, as `head` does, is no reason to fail.
pub fn line(mut stream: impl Write, text: &str) {
    let _ = writeln!(stream, "{}", printable(text));
}

/// Stays valid JSON: what [`printable`] spells out, it spells as JSON does.
pub fn print_json(value: &impl Serialize) -> anyhow::Result<()> {
    line(io::stdout(), &serde_json::to_string_pretty(value)?);
    Ok(())
}

pub fn print_diagnostics(mut stream: impl Write + IsTerminal, mode: &Mode) {
    let colour = stream.is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    // The renderer disarms the sources itself, and its own colours must pass.
    let rendered = mode.render_diagnostics(colour);
    let _ = write!(stream, "{}", if colour { rendered.as_str().into() } else { printable(&rendered) });
}

/// `1 error`, `12,000 games`.
pub fn counted(count: impl TryInto<u64>, noun: &str) -> String {
    amount(count.try_into().unwrap_or(u64::MAX), noun)
}
