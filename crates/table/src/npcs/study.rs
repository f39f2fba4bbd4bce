//! Learns playbooks in the background, and keeps the latest ones for rematches and resumed games.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicU8, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;

use duskwright_engine::Setup;
use duskwright_lang::Program;
use duskwright_npc::Playbook;

use crate::error::panic_cause;

const MOST_KEPT: usize = 12;
/// A designer often saves several times in a row, and only the last rules are worth learning.
const CALM: Duration = Duration::from_secs(2);

pub(super) struct Study {
    program: Arc<Program>,
    lineup: Setup,
    percent: AtomicU8,
    result: OnceLock<Result<Arc<Playbook>, String>>,
}

/// The oldest first.
fn kept() -> MutexGuard<'static, Vec<Arc<Study>>> {
    static KEPT: Mutex<Vec<Arc<Study>>> = Mutex::new(Vec::new());
    KEPT.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Study {
    /// One that is kept, or else a new one. Unless it `is_urgent`, it waits for a pause in the editing.
    pub fn of(program: &Arc<Program>, setup: &Setup, is_urgent: bool) -> Arc<Self> {
        let mut kept = kept();
        if let Some(study) = kept.iter().find(|study| study.is_of(program, setup)) {
            return study.clone();
        }
        let study = Arc::new(Self {
            program: program.clone(),
            lineup: Playbook::public_setup(program, setup),
            percent: AtomicU8::new(0),
            result: OnceLock::new(),
        });
        if kept.len() >= MOST_KEPT {
            kept.remove(0);
        }
        kept.push(study.clone());
        let own = study.clone();
        std::thread::spawn(move || {
            if is_urgent || own.is_wanted_after(CALM) {
                own.learn();
            }
        });
        study
    }

    pub fn is_of(&self, program: &Arc<Program>, setup: &Setup) -> bool {
        self.lineup == Playbook::public_setup(program, setup)
            && (Arc::ptr_eq(&self.program, program) || self.program == *program)
    }

    /// One that no table holds any more is dropped.
    fn is_wanted_after(self: &Arc<Self>, pause: Duration) -> bool {
        std::thread::sleep(pause);
        let mut kept = kept();
        kept.retain(|other| !Arc::ptr_eq(other, self));
        let is_wanted = Arc::strong_count(self) > 1;
        kept.extend(is_wanted.then(|| self.clone()));
        is_wanted
    }

    fn learn(&self) {
        let mut report = |percent| self.percent.store(percent, Ordering::Relaxed);
        let learn = || Playbook::learn(&self.program, &self.lineup, &mut report);
        let result = match catch_unwind(AssertUnwindSafe(learn)) {
            Ok(learned) => learned.map(Arc::new).map_err(|refusal| refusal.to_string()),
            Err(panic) => Err(format!("Duskwright ran into a fault of its own: {}.", panic_cause(&*panic))),
        };
        let _ = self.result.set(result);
    }

    pub fn percent(&self) -> u8 {
        self.percent.load(Ordering::Relaxed)
    }

    pub fn result(&self) -> Option<&Result<Arc<Playbook>, String>> {
        self.result.get()
    }

    pub fn wait(&self) {
        self.result.wait();
    }
}
