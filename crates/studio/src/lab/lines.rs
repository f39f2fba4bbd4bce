//! From a run's findings and coverage to the editor, the Table and the tests.

use duskwright_engine::{Frame, Viewer};
use duskwright_lab::{Finding, Gap, Study};
use duskwright_store::RunId;
use duskwright_table::{Exhibit, Rules, Session};
use serde::Serialize;
use ts_rs::TS;

use super::run::Run;
use crate::play::{self, LiveTable, live};
use crate::saving::save_as;
use crate::{Error, Result, Studio, modes};

/// The parts of one file that never ran.
#[derive(Clone, Debug, Serialize, TS)]
pub struct UnrunText {
    pub file: String,
    /// The whole file as it ran.
    pub text: String,
    /// From and to, in UTF-16 units, as the editor counts.
    pub spans: Vec<(usize, usize)>,
}

fn finding(run: &Run, place: usize) -> Result<&Finding> {
    run.report.findings.get(place).ok_or_else(|| Error::new("This run has no such finding."))
}

/// Opens the run's mode, and gives the number that one of the run's lines has there now.
pub fn locate(studio: &Studio, id: RunId, file: String, line: u32) -> Result<u32> {
    super::open_mode(studio, id)?;
    let now = modes::require(studio)?.latest.files().text(&file);
    let now = now.ok_or_else(|| Error::new(format!("The mode no longer has the file `{file}`.")))?;
    let then = Run::load(studio, id)?.mode().files().text(&file).unwrap_or_default();
    let wanted = then.lines().nth(line.saturating_sub(1) as usize).map(str::trim);
    let alike = (1_u32..).zip(now.lines()).filter(|(_, text)| Some(text.trim()) == wanted);
    Ok(alike.map(|(number, _)| number).min_by_key(|number| number.abs_diff(line)).unwrap_or(line))
}

pub fn unrun(studio: &Studio, id: RunId) -> Result<Vec<UnrunText>> {
    let run = Run::load(studio, id)?;
    let coverage =
        run.report.coverage.as_ref().filter(|_| !matches!(run.report.plan.study, Study::Compare { .. }));
    let gaps = coverage.map_or(&[][..], |coverage| &coverage.gaps);
    let file = |gaps: &[Gap]| {
        let source = run.mode().sources().iter().find(|source| source.path == gaps[0].file)?;
        let units = |byte: u32| Some(source.text.get(..byte as usize)?.encode_utf16().count());
        let spans = gaps.iter().filter_map(|gap| units(gap.start).zip(units(gap.end))).collect();
        Some(UnrunText { file: source.path.clone(), text: source.text.clone(), spans })
    };
    Ok(gaps.chunk_by(|one, next| one.file == next.file).filter_map(file).collect())
}

/// Seats the finding's game at the Table, under the rules that it was played by.
pub fn replay(studio: &Studio, id: RunId, place: usize) -> Result<LiveTable> {
    let run = Run::load(studio, id)?;
    let finding = finding(&run, place)?;
    let game = finding.replay.clone().ok_or_else(|| Error::new("No game was kept for this finding."))?;
    let frame = |(file, line)| Frame { hook: "the cause".into(), file, line };
    let exhibit = Exhibit {
        setup: game.setup,
        actions: game.actions.into_iter().chain(game.failing).collect(),
        // The game master sees every secret, and so no leak.
        viewer: game.witness.map_or(Viewer::GameMaster, Viewer::Seat),
        title: finding.title.clone(),
        text: format!("{} The replay stops where that happens.", finding.cause),
        trace: finding.file.clone().zip(finding.line).map(frame).into_iter().collect(),
    };
    // A mode that has gone leaves the replay as good, but for its links to the editor.
    let _ = super::open_mode(studio, id);
    let rules = Rules::new(run.version(finding.version).clone(), None);
    let session = Session::exhibit(studio.store()?, rules, run.record.origin.clone(), exhibit)?;
    Ok(live::seat(studio, Some(session)))
}

/// Adds the finding's game to the tests of its mode; where that cannot be edited, asks where to put it.
/// Gives the path, or `None` if the user cancels.
pub fn save_scenario(studio: &Studio, id: RunId, place: usize) -> Result<Option<String>> {
    let run = Run::load(studio, id)?;
    let finding = finding(&run, place)?;
    let name = finding.scenario_name();
    let text = finding.scenario(run.version(finding.version)).map_err(|error| Error::new(error.0))?;
    match modes::current_at(studio, &run.record.origin).filter(|open| open.folder().is_some()) {
        Some(open) => play::add_test(studio, &open, &name, &text).map(Some),
        None => {
            let path = save_as(studio, "Save the scenario", &name, ("Scenario", "json"), text.as_bytes())?;
            Ok(path.map(|path| path.display().to_string()))
        }
    }
}
