//! The one run that goes on, on a thread of its own.

use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use duskwright_lab::present::present;
use duskwright_lab::{self as lab, Control, Plan, Report, RunState, Unruled};
use duskwright_project::Mode;
use duskwright_scripts::characters_without_rules;
use duskwright_store::{NewRun, RunId};

use super::CHANGED;
use super::run::{Run, RunView, unplayed};
use crate::{Error, Result, Shared, Studio};

/// The most counting that a crash can lose.
const SAVE_EVERY: Duration = Duration::from_secs(3);

#[derive(Default)]
struct Bench {
    /// It stays after its end, so that it can be read and exported even if the database failed.
    latest: Shared<Option<Run>>,
    cancel: AtomicBool,
}

pub(super) fn latest(studio: &Studio) -> Option<Run> {
    studio.state::<Bench>().latest.lock().clone()
}

pub(super) fn going(studio: &Studio) -> Option<RunId> {
    studio.state::<Bench>().latest.lock().as_ref().filter(|run| is_going(run)).map(|run| run.record.id)
}

fn is_going(run: &Run) -> bool {
    run.report.state == RunState::Running
}

pub(super) fn cancel(studio: &Studio) {
    studio.state::<Bench>().cancel.store(true, Ordering::Relaxed);
}

fn unruled(modes: &[Arc<Mode>], plan: &Plan) -> Option<Unruled> {
    Unruled::among(modes.iter().map(Arc::as_ref), plan, characters_without_rules)
}

/// `modes` has the open mode last.
pub(super) fn start(studio: &Studio, modes: Vec<Arc<Mode>>, plan: Plan) -> Result<RunView> {
    let (bench, store) = (studio.state::<Bench>(), studio.store()?);
    lab::check(&modes[0], modes.get(1).map(Arc::as_ref), &plan).map_err(|error| Error::new(error.0))?;
    if let Some(unruled) = unruled(&modes, &plan).filter(|_| Unruled::needs_wins(&plan)) {
        return Err(Error::new(format!(
            "{unruled}. To look for faults, ask “Is it fair?” and do not stop early."
        )));
    }
    let mut latest = bench.latest.lock();
    if latest.as_ref().is_some_and(is_going) {
        return Err(Error::new("The Lab is busy with another run. Stop that one, or wait for it."));
    }
    let (mode, report) = (&modes[modes.len() - 1], unplayed(plan));
    let id = store.create_run(&NewRun {
        name: present(&report, &[mode]).title,
        mode_name: mode.name(),
        origin: mode.origin().to_string(),
        request: serde_json::to_value(&report.plan)?,
        versions: modes.iter().map(|mode| mode.files().to_map()).collect(),
    })?;
    let run = Run { record: store.run(id)?, modes, report, failure: None };
    bench.cancel.store(false, Ordering::Relaxed);
    *latest = Some(run.clone());
    drop(latest);
    let (view, studio) = (run.view(studio), studio.clone());
    std::thread::spawn(move || {
        // Not even a run that cannot be shown may keep the Lab busy for good.
        if catch_unwind(AssertUnwindSafe(|| play(&studio, &run))).is_err() {
            *bench.latest.lock() = None;
        }
    });
    Ok(view)
}

fn play(studio: &Studio, run: &Run) {
    let (bench, saved) = (studio.state::<Bench>(), Cell::new(Instant::now()));
    let unruled = unruled(&run.modes, &run.report.plan);
    let shown = |mut report: Report| {
        if let Some(unruled) = &unruled {
            unruled.withhold_wins(&mut report);
        }
        report
    };
    let on_progress = |report: &Report| {
        let now = Run { report: shown(report.clone()), ..run.clone() };
        if saved.get().elapsed() >= SAVE_EVERY {
            // If the database fails now, it will again at the end, where the user is told.
            let _ = now.save(studio);
            saved.set(Instant::now());
        }
        publish(studio, now);
    };
    let control =
        Control { cancel: Some(&bench.cancel), on_progress: Some(&on_progress), ..Control::default() };
    let other = run.modes.get(1).map(Arc::as_ref);
    let ended = catch_unwind(AssertUnwindSafe(|| lab::run(&run.modes[0], other, &run.report.plan, &control)))
        .unwrap_or_else(|_| {
            Err(lab::Error("Duskwright ran into a fault of its own, and the run has stopped.".into()))
        });
    let mut last = latest(studio).unwrap_or_else(|| run.clone());
    match ended {
        Ok(report) => last.report = shown(report),
        Err(error) => (last.report.state, last.failure) = (RunState::Cancelled, Some(error.0)),
    }
    if let Err(error) = last.save(studio) {
        last.failure = Some(format!("{error} Export this run to keep it."));
    }
    publish(studio, last);
}

fn publish(studio: &Studio, mut run: Run) {
    // It may have been renamed meanwhile.
    if let Some(record) = studio.store().ok().and_then(|store| store.run(run.record.id).ok()) {
        run.record = record;
    }
    *studio.state::<Bench>().latest.lock() = Some(run.clone());
    studio.emit(CHANGED, &run.view(studio));
}
