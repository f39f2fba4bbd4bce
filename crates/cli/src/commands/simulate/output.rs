//! What becomes of a report, be it of one run or of merged shards.

use duskwright_lab::Report;
use duskwright_project::Mode;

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
    /// Print these too
    #[arg(long, value_name = "SECTIONS", value_delimiter = ',')]
    show: Vec<Section>,
    #[command(flatten)]
    pub(super) gate: Gate,
}

impl Output {
    pub fn deliver(&self, report: &Report, _mode: Option<&Mode>) -> Outcome {
        self.gate.check(&report.plan, &report.versions)?;
        if self.json {
            print_json(&json::of_report(report)?)?;
        } else {
            text::print(report, &self.show);
        }
        Ok(Status::fine_if(self.gate.passes(report)))
    }
}
