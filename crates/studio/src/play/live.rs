//! Holds the one live session, gives it the time, and tells the window of each change.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{MutexGuard, OnceLock};
use std::time::{Duration, Instant};

use duskwright_project::is_in_tests;
use duskwright_table::{Session, TableState, panic_cause};
use serde::Serialize;
use ts_rs::TS;

use super::CHANGED;
use crate::modes::{self, ChangeReason, ModeChange};
use crate::{Error, Result, Shared, Studio, sessions};

/// Between two batches of bots' moves, so that a command gets its turn at the lock.
const SHORTEST_SLEEP: Duration = Duration::from_millis(4);

#[derive(Clone, Debug, Serialize, TS)]
pub struct LiveTable {
    /// Rises with every state, since replies and events can overtake each other.
    pub revision: u64,
    /// `None` while the table is empty.
    pub state: Option<TableState>,
    /// The game's mode is the open one, so saving a file reloads the game.
    pub follows_open_mode: bool,
    /// The open mode has other rules than the game.
    pub rules_differ: bool,
}

#[derive(Default)]
struct Table {
    seated: Shared<Seated>,
    /// Wakes the timekeeper, which starts with the first change.
    alarm: OnceLock<Sender<()>>,
}

#[derive(Default)]
struct Seated {
    session: Option<Session>,
    /// Up to when the session has been told the time.
    told: Option<Instant>,
    revision: u64,
}

impl Seated {
    fn session(&mut self) -> Result<&mut Session> {
        self.session.as_mut().ok_or_else(|| Error::new("No game is on the table."))
    }

    fn tell_the_time(&mut self) {
        let now = Instant::now();
        if let (Some(told), Some(session)) = (self.told.replace(now), &mut self.session) {
            session.pass_time(now - told);
        }
    }

    fn snapshot(&mut self, studio: &Studio) -> LiveTable {
        self.revision += 1;
        let session = self.session.as_ref();
        let open = session.and_then(|session| modes::current_at(studio, session.origin()));
        let current = open.as_ref().and_then(|open| open.good.as_ref());
        LiveTable {
            revision: self.revision,
            state: session.map(Session::state),
            follows_open_mode: open.is_some(),
            rules_differ: session
                .zip(current)
                .is_some_and(|(session, mode)| !session.rules().are_those_of(mode)),
        }
    }
}

pub(super) fn state(studio: &Studio) -> LiveTable {
    let table = studio.state::<Table>();
    let mut seated = table.seated.lock();
    seated.tell_the_time();
    seated.snapshot(studio)
}

pub(crate) fn read<T>(studio: &Studio, look: impl FnOnce(&Session) -> Result<T>) -> Result<T> {
    look(studio.state::<Table>().seated.lock().session()?)
}

pub(crate) fn seat(studio: &Studio, session: Option<Session>) -> LiveTable {
    publish(studio, |seated| seated.session = session).1
}

/// The window hears of the table even if `act` fails, since a failure can leave a note.
pub(crate) fn change(studio: &Studio, act: impl FnOnce(&mut Session) -> Result<()>) -> Result<LiveTable> {
    let (done, live) = publish(studio, |seated| act(seated.session()?));
    done.map(|()| live)
}

fn publish<T>(studio: &Studio, act: impl FnOnce(&mut Seated) -> T) -> (T, LiveTable) {
    let table = studio.state::<Table>();
    let mut seated = table.seated.lock();
    seated.tell_the_time();
    let done = act(&mut seated);
    (done, announce(studio, &table, seated))
}

/// As [`change`], for work that mostly changes nothing, and says when it has.
pub(crate) fn lend(studio: &Studio, work: &mut dyn FnMut(&mut Option<Session>) -> bool) {
    let table = studio.state::<Table>();
    let mut seated = table.seated.lock();
    seated.tell_the_time();
    if work(&mut seated.session) {
        announce(studio, &table, seated);
    }
}

fn announce(studio: &Studio, table: &Table, mut seated: MutexGuard<Seated>) -> LiveTable {
    let live = seated.snapshot(studio);
    drop(seated);
    studio.emit(CHANGED, &live);
    let alarm = table.alarm.get_or_init(|| {
        let ((alarm, rings), studio) = (mpsc::channel(), studio.clone());
        std::thread::spawn(move || keep_time(&studio, &rings));
        alarm
    });
    let _ = alarm.send(());
    live
}

fn keep_time(studio: &Studio, rings: &Receiver<()>) {
    loop {
        let sleep = catch_unwind(AssertUnwindSafe(|| run_due(studio))).unwrap_or_else(|panic| {
            // The fault may be in drawing the table, and then strikes again here.
            let _ = catch_unwind(AssertUnwindSafe(|| report_fault(studio, panic_cause(&*panic))));
            None
        });
        let _ = rings.recv_timeout(sleep.map_or(Duration::MAX, |sleep| sleep.max(SHORTEST_SLEEP)));
    }
}

/// Gives the time until there is more to do.
fn run_due(studio: &Studio) -> Option<Duration> {
    let table = studio.state::<Table>();
    let mut seated = table.seated.lock();
    seated.tell_the_time();
    let moved = seated.session.as_mut().is_some_and(Session::run_due);
    let live = moved.then(|| seated.snapshot(studio));
    let sleep = seated.session.as_ref().and_then(Session::wake_in);
    drop(seated);
    if let Some(live) = live {
        studio.emit(CHANGED, &live);
    }
    sleep
}

fn report_fault(studio: &Studio, fault: &str) {
    let table = studio.state::<Table>();
    let mut seated = table.seated.lock();
    seated.session.iter_mut().for_each(|session| session.recover_from(fault));
    let live = seated.snapshot(studio);
    drop(seated);
    studio.emit(CHANGED, &live);
}

pub(super) fn subscribe(studio: &Studio) {
    studio.listen(sessions::DELETING, |studio, &id| {
        if read(studio, |session| Ok(session.id())) == Ok(id) {
            seat(studio, None);
        }
    });
    studio.listen(modes::CHANGED, |studio, event: &ModeChange| {
        if read(studio, |_| Ok(())).is_err() {
            return;
        }
        // A test that was saved is no reason to move a game onto rules that it has not taken yet.
        let only_tests = event.changed.iter().all(|path| is_in_tests(path));
        let _ = change(studio, |session| {
            let open = modes::current_at(studio, session.origin());
            if let Some(open) = open.filter(|_| event.reason == ChangeReason::Reloaded && !only_tests) {
                session.reload(open.latest.clone());
            }
            Ok(())
        });
    });
}
