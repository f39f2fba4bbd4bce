//! One run with its rules, and what the window is shown of it.

use std::sync::Arc;

use duskwright_lab::present::{Presentation, Tone, present};
use duskwright_lab::{Plan, Report, RunState};
use duskwright_project::Mode;
use duskwright_store::{RunId, RunRecord};
use duskwright_table::Rules;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::running;
use crate::{Error, Result, Studio, modes};

#[derive(Clone)]
pub(super) struct Run {
    pub record: RunRecord,
    /// The report's versions. Never empty, and the last is the mode that was open.
    pub modes: Vec<Arc<Mode>>,
    pub report: Report,
    /// Why it ended early, or could not be stored.
    pub failure: Option<String>,
}

/// What a list shows of a report. It is stored, so new fields need defaults.
#[derive(Clone, Debug, Default, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "LabRunOutline")]
pub struct Outline {
    pub headline: String,
    pub tone: Tone,
    pub findings: usize,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "LabRunSummary")]
pub struct RunSummary {
    pub id: RunId,
    pub name: String,
    pub mode_name: String,
    /// Milliseconds since 1970.
    pub created: i64,
    pub is_running: bool,
    pub is_of_open_mode: bool,
    pub outline: Outline,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "LabRunView")]
pub struct RunView {
    pub summary: RunSummary,
    pub plan: Plan,
    pub played: u64,
    pub planned: u64,
    pub seconds: f64,
    /// Its mode is open, and has been edited since.
    pub rules_differ: bool,
    pub failure: Option<String>,
    pub presentation: Presentation,
}

impl Outline {
    fn of(presentation: &Presentation) -> Self {
        let verdict = &presentation.verdict;
        let findings = presentation.findings.iter().filter(|finding| !finding.is_earlier).count();
        Self { headline: verdict.headline.clone(), tone: verdict.tone, findings }
    }
}

impl RunSummary {
    pub(super) fn of(studio: &Studio, record: &RunRecord, is_running: bool) -> Self {
        Self {
            id: record.id,
            name: record.name.clone(),
            mode_name: record.mode_name.clone(),
            created: record.created,
            is_running,
            is_of_open_mode: modes::current_at(studio, &record.origin).is_some(),
            outline: Outline::deserialize(&record.outline).unwrap_or_default(),
        }
    }
}

impl Run {
    pub fn load(studio: &Studio, id: RunId) -> Result<Self> {
        let store = studio.store()?;
        let record = store.run(id)?;
        if let Some(latest) = running::latest(studio).filter(|latest| latest.record.id == id) {
            return Ok(Self { record, ..latest });
        }
        let unreadable =
            |cause| Error::new(format!("This run is damaged, or comes from a newer Duskwright ({cause})."));
        let mut report = match store.run_report(id)? {
            Some(stored) => serde_json::from_value(stored).map_err(unreadable)?,
            None => unplayed(Plan::deserialize(&record.request).map_err(unreadable)?),
        };
        // The studio was closed while it ran.
        if report.state == RunState::Running {
            report.state = RunState::Cancelled;
        }
        let other = Some(store.run_files(id, 1)?).filter(|files| !files.is_empty());
        let versions = [store.run_files(id, 0)?].into_iter().chain(other);
        let modes = versions.map(|files| Arc::new(Mode::from_files(files.into_iter().collect()))).collect();
        Ok(Self { record, modes, report, failure: None })
    }

    pub fn save(&self, studio: &Studio) -> Result<()> {
        let outline = serde_json::to_value(Outline::of(&self.present()))?;
        Ok(studio.store()?.set_run_report(self.record.id, &serde_json::to_value(&self.report)?, &outline)?)
    }

    /// The one that was open.
    pub fn mode(&self) -> &Arc<Mode> {
        self.version(usize::MAX)
    }

    /// A comparison of settings has two versions, but one mode.
    pub fn version(&self, version: usize) -> &Arc<Mode> {
        &self.modes[version.min(self.modes.len() - 1)]
    }

    pub fn present(&self) -> Presentation {
        present(&self.report, &self.modes.iter().map(Arc::as_ref).collect::<Vec<_>>())
    }

    pub fn view(&self, studio: &Studio) -> RunView {
        let (report, presentation) = (&self.report, self.present());
        let summary = RunSummary::of(studio, &self.record, report.state == RunState::Running);
        let open = modes::current_at(studio, &self.record.origin);
        RunView {
            summary: RunSummary { outline: Outline::of(&presentation), ..summary },
            plan: report.plan.clone(),
            played: report.played,
            planned: report.planned,
            seconds: report.seconds,
            rules_differ: open
                .is_some_and(|open| !Rules::new(self.mode().clone(), None).are_those_of(&open.latest)),
            failure: self.failure.clone(),
            presentation,
        }
    }
}

pub(super) fn unplayed(plan: Plan) -> Report {
    Report { plan, state: RunState::Running, ..Report::default() }
}
