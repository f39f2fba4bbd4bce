//! What becomes of a report, be it of one run or of merged shards.

use std::path::PathBuf;

use duskwright_lab::present::present;
use duskwright_lab::{Report, export};
use duskwright_project::{Mode, write_atomic};

use super::gate::Gate;
use super::json;
use super::text::{self, Section};
use crate::output::print_json;
use crate::{Outcome, Status};

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
pub struct Output {
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Also write the report as a table
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Also write the report as one self-contained web page
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Print these too
    #[arg(long, value_name = "SECTIONS", value_delimiter = ',')]
    show: Vec<Section>,
    #[command(flatten)]
    pub(super) gate: Gate,
}

impl Output {
    /// Without `versions`, the files have identifiers in place of names.
    pub fn deliver(&self, report: &Report, versions: &[&Mode]) -> Outcome {
        self.gate.check(&report.plan, &report.versions)?;
        if self.json {
            print_json(&json::of_report(report)?)?;
        } else {
            text::print(report, &self.show);
        }
        if let Some(path) = &self.csv {
            write_atomic(path, export::csv(&present(report, versions)).as_bytes())?;
        }
        if let Some(path) = &self.html {
            write_atomic(path, export::html(&present(report, versions)).as_bytes())?;
        }
        Ok(Status::fine_if(self.gate.passes(report)))
    }
}
