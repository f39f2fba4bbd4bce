//! Where the session lives: in the studio's window, or here.

use std::time::{Duration, Instant};

use duskwright_table::Session;

use crate::HostStatus;

pub trait Table: Send + 'static {
    /// Lends the session, which has been told the time. `work` says whether it changed anything.
    fn visit(&mut self, work: &mut dyn FnMut(&mut Option<Session>) -> bool);

    /// Makes the moves that are due, and says whether there were any. For a table that keeps no time itself.
    fn run_due(&mut self) -> bool {
        false
    }

    /// How long until [`Self::run_due`] has something to do.
    fn wake_in(&self) -> Option<Duration> {
        None
    }

    /// Called on the host's own thread, which it must not wait for.
    fn report(&mut self, status: &HostStatus);
}

/// A session with no window around it.
pub struct OwnTable {
    session: Option<Session>,
    told: Instant,
    on_status: Box<dyn FnMut(&HostStatus) + Send>,
}

impl OwnTable {
    pub fn new(session: Session, on_status: impl FnMut(&HostStatus) + Send + 'static) -> Self {
        Self { session: Some(session), told: Instant::now(), on_status: Box::new(on_status) }
    }

    fn tell_the_time(&mut self) {
        let now = Instant::now();
        let elapsed = now - std::mem::replace(&mut self.told, now);
        self.session.iter_mut().for_each(|session| session.pass_time(elapsed));
    }
}

impl Table for OwnTable {
    fn visit(&mut self, work: &mut dyn FnMut(&mut Option<Session>) -> bool) {
        self.tell_the_time();
        work(&mut self.session);
    }

    fn run_due(&mut self) -> bool {
        self.tell_the_time();
        self.session.as_mut().is_some_and(Session::run_due)
    }

    fn wake_in(&self) -> Option<Duration> {
        self.session.as_ref()?.wake_in()
    }

    fn report(&mut self, status: &HostStatus) {
        (self.on_status)(status);
    }
}
