//! Starts and stops a host, and carries its user's decisions to it.

use std::io::ErrorKind;
use std::net::{SocketAddr, TcpListener};
use std::sync::mpsc::{self, Sender};
use std::sync::{Mutex, PoisonError};
use std::thread::{self, JoinHandle, ThreadId};

use duskwright_store::{Store, StoreError};
use duskwright_table::{Session, TableError};

use crate::hall::{self, Hall, Mail};
use crate::net::{self, Limits, Listening, SharedRules};
use crate::{HostCommand, HostStatus, Table};

/// A sentence for the host's user.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct HostError(pub(crate) String);

impl From<StoreError> for HostError {
    fn from(error: StoreError) -> Self {
        Self(error.to_string())
    }
}

impl From<TableError> for HostError {
    fn from(error: TableError) -> Self {
        Self(error.to_string())
    }
}

impl From<serde_json::Error> for HostError {
    fn from(error: serde_json::Error) -> Self {
        Self(format!("The list of this session's players cannot be read: {error}."))
    }
}

fn cannot_listen(address: SocketAddr, cause: &std::io::Error) -> HostError {
    let cause = match cause.kind() {
        ErrorKind::AddrInUse => "another program uses that port. Choose another".to_owned(),
        ErrorKind::AddrNotAvailable => "this computer does not have that address".to_owned(),
        ErrorKind::PermissionDenied => "that port is reserved. Choose one above 1023".to_owned(),
        _ => cause.to_string(),
    };
    HostError(format!("Could not listen on {address}: {cause}."))
}

/// Listens until it is stopped or dropped.
pub struct Host {
    mail: Sender<Mail>,
    hall_thread: ThreadId,
    running: Mutex<Option<(Listening, JoinHandle<()>)>>,
}

impl Host {
    /// A game that would run on without its players is paused first.
    pub fn start(
        table: impl Table,
        store: Store,
        address: SocketAddr,
        limits: Limits,
    ) -> Result<Self, HostError> {
        let failed = |cause| cannot_listen(address, &cause);
        let listener = TcpListener::bind(address).map_err(failed)?;
        let (rules, (mail, inbox)) = (SharedRules::default(), mpsc::channel());
        let hall = Hall::new(store, listener.local_addr().map_err(failed)?, limits, rules.clone());
        let listening = net::listen(listener, limits, mail.clone(), rules).map_err(failed)?;
        let hall = thread::spawn(move || hall::run(hall, table, &inbox));
        Ok(Self { mail, hall_thread: hall.thread().id(), running: Mutex::new(Some((listening, hall))) })
    }

    /// To be called after each change of the session that the host did not make itself.
    pub fn table_changed(&self) {
        if thread::current().id() != self.hall_thread {
            let _ = self.mail.send(Mail::TableChanged);
        }
    }

    pub fn status(&self) -> Result<HostStatus, HostError> {
        self.errand(|_, _| ()).map(|((), status)| status)
    }

    pub fn command(&self, command: HostCommand) -> Result<HostStatus, HostError> {
        let (done, status) = self.errand(|hall, session| hall.command(session.as_mut(), command))?;
        done.map(|()| status)
    }

    /// Works on the session, and returns once what came of it is on its way to the phones.
    pub fn at_table<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Option<Session>) -> T + Send + 'static,
    ) -> Result<T, HostError> {
        let done = self.errand(|hall, session| {
            hall.note_change();
            work(session)
        });
        done.map(|(result, _)| result)
    }

    fn errand<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Hall, &mut Option<Session>) -> T + Send + 'static,
    ) -> Result<(T, HostStatus), HostError> {
        let (reply, answer) = mpsc::channel();
        let _ = self.mail.send(Mail::Errand(Box::new(move |hall, session| {
            let result = work(hall, session);
            Box::new(move |status| drop(reply.send((result, status.clone()))))
        })));
        answer
            .recv()
            .map_err(|_| HostError("The host has stopped, or ran into a fault of its own.".to_owned()))
    }

    /// Closes the port and all connections. Tokens stay valid for the next start.
    pub fn stop(&self) {
        let running = self.running.lock().unwrap_or_else(PoisonError::into_inner).take();
        if let Some((listening, hall)) = running {
            let _ = self.mail.send(Mail::Stop);
            let _ = hall.join();
            listening.stop();
        }
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        self.stop();
    }
}
