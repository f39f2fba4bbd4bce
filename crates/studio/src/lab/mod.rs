//! The Lab: starting runs, and managing those that are kept.

mod lines;
mod run;
mod running;

use std::path::PathBuf;
use std::sync::Arc;

use duskwright_lab::{Plan, export as files};
use duskwright_project::{Mode, Origin};
use duskwright_store::RunId;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use lines::{UnrunText, locate, replay, save_scenario, unrun};
pub use run::{RunSummary, RunView};

use crate::saving::save_as;
use crate::{Error, PathRequest, Result, Studio, Topic, api, modes, scripts};
use run::Run;

/// Comes several times a second while a run goes on, and once when it ends.
pub const CHANGED: Topic<RunView> = Topic::new("lab.changed");

api! { "lab",
    commands {
        runs(), open(id), start(plan, rival), cancel(), choose_rival(), rename(id, name), delete(id), restore(id),
        export(id, format), open_mode(id), locate(id, file, line), unrun(id), replay(id, finding),
        save_scenario(id, finding),
    }
    events { CHANGED }
}

/// The rules that the open mode is compared with.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(rename = "LabRival")]
pub enum Rival {
    Run {
        id: RunId,
    },
    Mode {
        origin: Origin,
    },
    /// The open script without one of its characters, by that character's id.
    Without {
        character: String,
    },
    /// A kept version of the open script.
    Version {
        number: usize,
    },
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "LabExportFormat")]
pub enum Format {
    Html,
    Csv,
    Json,
}

pub fn runs(studio: &Studio) -> Result<Vec<RunSummary>> {
    let going = running::going(studio);
    Ok(studio
        .store()?
        .runs()?
        .iter()
        .map(|record| RunSummary::of(studio, record, going == Some(record.id)))
        .collect())
}

pub fn open(studio: &Studio, id: RunId) -> Result<RunView> {
    Ok(Run::load(studio, id)?.view(studio))
}

/// Plays the open mode in the background. In a comparison, the rival is "before" and the open mode "after".
pub fn start(studio: &Studio, plan: Plan, rival: Option<Rival>) -> Result<RunView> {
    let open = modes::require(studio)?;
    let script = || scripts::open_script(studio).ok_or_else(|| Error::new("The open mode is not a script."));
    let before = match rival {
        None => None,
        Some(Rival::Run { id }) => Some(Run::load(studio, id)?.mode().clone()),
        Some(Rival::Mode { origin }) => {
            modes::vet(studio, &origin)?;
            Some(Arc::new(modes::read(studio, &origin)?))
        }
        Some(Rival::Without { character }) => {
            Some(Arc::new(scripts::automated_without(studio, &script()?, &character)?))
        }
        Some(Rival::Version { number }) => {
            Some(Arc::new(scripts::automated_version(studio, &script()?, number)?))
        }
    };
    running::start(studio, before.into_iter().chain([open.latest.clone()]).collect(), plan)
}

/// The run ends soon, and keeps what it has counted.
pub fn cancel(studio: &Studio) -> Result<()> {
    running::cancel(studio);
    Ok(())
}

/// Asks for another mode's folder. `None` if the user cancels.
pub fn choose_rival(studio: &Studio) -> Result<Option<modes::ModeCard>> {
    let Some(path) = studio.ask_path(PathRequest::folder("Choose the mode to compare with")) else {
        return Ok(None);
    };
    Ok(Some(modes::ModeCard::of(&Mode::open(&Origin::Folder { path })?)))
}

pub fn rename(studio: &Studio, id: RunId, name: String) -> Result<()> {
    Ok(studio.store()?.rename_run(id, &name)?)
}

pub fn delete(studio: &Studio, id: RunId) -> Result<()> {
    if running::going(studio) == Some(id) {
        running::cancel(studio);
    }
    Ok(studio.store()?.delete_run(id)?)
}

pub fn restore(studio: &Studio, id: RunId) -> Result<()> {
    Ok(studio.store()?.restore_run(id)?)
}

/// Asks where, and gives the file's path; `None` if the user cancels.
pub fn export(studio: &Studio, id: RunId, format: Format) -> Result<Option<PathBuf>> {
    let run = Run::load(studio, id)?;
    let (file_type, text) = match format {
        Format::Html => (("Web page", "html"), files::html(&run.present())),
        Format::Csv => (("Spreadsheet", "csv"), files::csv(&run.present())),
        Format::Json => (("JSON", "json"), files::json(&run.report)),
    };
    let name = format!("{} {}", run.record.mode_name, run.record.name);
    save_as(studio, "Export the run", &name, file_type, text.as_bytes())
}

/// Opens the mode that a run was made of, as it is now.
pub fn open_mode(studio: &Studio, id: RunId) -> Result<()> {
    let record = studio.store()?.run(id)?;
    if modes::current_at(studio, &record.origin).is_none() {
        let gone = |_| Error::new(format!("{} is no longer at {}.", record.mode_name, record.origin));
        // Only the studio writes a run's origin, from a mode that the user had opened.
        modes::open_trusted(studio, &Origin::locate(record.origin.as_ref()).map_err(gone)?)?;
    }
    Ok(())
}
