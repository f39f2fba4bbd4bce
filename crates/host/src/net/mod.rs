//! The sockets' thread: accepts connections within the limits, and serves the page and the WebSocket.

mod limits;
mod origin;
mod page;
mod socket;

use std::io;
use std::sync::atomic::AtomicU64;
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use axum::routing::get;
use axum::{Extension, Router, middleware};
use duskwright_table::Rules;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::sync::oneshot;
use tokio::time::{sleep, timeout};

pub use limits::Limits;

use crate::hall::Mail;
use limits::Gate;

/// For a request's head, and so also for an idle connection.
const HEAD_PATIENCE: Duration = Duration::from_secs(10);
/// A connection that has not become a WebSocket by then is closed, however slowly it reads.
const LONGEST_PLAIN_CONNECTION: Duration = Duration::from_secs(120);
const LARGEST_HEAD: usize = 16 * 1024;

/// The rules on the table, whose images the page shows.
#[derive(Clone, Default)]
pub(crate) struct SharedRules(Arc<Mutex<Option<Arc<Rules>>>>);

impl SharedRules {
    pub fn set(&self, rules: Option<Arc<Rules>>) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = rules;
    }

    fn get(&self) -> Option<Arc<Rules>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}

struct Server {
    limits: Limits,
    hall: Sender<Mail>,
    rules: SharedRules,
    last_link: AtomicU64,
}

pub(crate) struct Listening {
    stop: oneshot::Sender<()>,
    thread: JoinHandle<()>,
}

impl Listening {
    pub fn stop(self) {
        drop(self.stop);
        let _ = self.thread.join();
    }
}

pub(crate) fn listen(
    listener: std::net::TcpListener,
    limits: Limits,
    hall: Sender<Mail>,
    rules: SharedRules,
) -> io::Result<Listening> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    listener.set_nonblocking(true)?;
    let listener = {
        let _inside = runtime.enter();
        TcpListener::from_std(listener)?
    };
    let router = Router::new()
        .route("/socket", get(socket::open))
        .route("/art/{digest}/{*path}", get(page::art))
        .fallback(get(page::file))
        .layer(middleware::from_fn(origin::guard))
        .with_state(Arc::new(Server { limits, hall, rules, last_link: AtomicU64::new(0) }));
    let (stop, stopped) = oneshot::channel();
    let thread = thread::spawn(move || {
        runtime.spawn(accept(listener, router, Gate::new(limits)));
        let _ = runtime.block_on(stopped);
    });
    Ok(Listening { stop, thread })
}

async fn accept(listener: TcpListener, router: Router, gate: Gate) {
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            // Out of file handles, most likely, and some will be free in a moment.
            sleep(Duration::from_millis(100)).await;
            continue;
        };
        let Some(pass) = gate.enter(peer.ip()) else { continue };
        let _ = stream.set_nodelay(true);
        let service = TowerToHyperService::new(router.clone().layer(Extension(Arc::new(pass))));
        let connection = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(HEAD_PATIENCE)
            .max_buf_size(LARGEST_HEAD)
            .serve_connection(TokioIo::new(stream), service)
            .with_upgrades();
        tokio::spawn(timeout(LONGEST_PLAIN_CONNECTION, connection));
    }
}
