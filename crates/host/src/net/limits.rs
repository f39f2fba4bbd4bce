//! How much one client may take.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

/// A burst may spend the allowance of so many seconds at once.
const BURST_SECONDS: f64 = 4.0;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub message_bytes: usize,
    /// On one connection.
    pub messages_a_second: u32,
    pub connections: usize,
    pub connections_per_address: usize,
    /// How many messages may wait for a client before it is dropped.
    pub backlog: usize,
    pub heartbeat: Duration,
    /// A connection that says nothing for so long is closed.
    pub silence: Duration,
    /// How long a phone may be gone before the game is told. A reload takes less.
    pub grace: Duration,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            message_bytes: 16 * 1024,
            messages_a_second: 10,
            connections: 512,
            connections_per_address: 32,
            backlog: 256,
            heartbeat: Duration::from_secs(2),
            silence: Duration::from_secs(8),
            grace: Duration::from_secs(3),
        }
    }
}

/// A token bucket.
pub(super) struct Allowance {
    rate: f64,
    left: f64,
    as_of: Instant,
}

impl Allowance {
    pub fn new(a_second: f64) -> Self {
        Self { rate: a_second, left: a_second * BURST_SECONDS, as_of: Instant::now() }
    }

    pub fn spend(&mut self) -> bool {
        let now = Instant::now();
        let earned = (now - std::mem::replace(&mut self.as_of, now)).as_secs_f64() * self.rate;
        self.left = (self.left + earned).min(self.rate * BURST_SECONDS);
        let is_allowed = self.left >= 1.0;
        self.left -= f64::from(u8::from(is_allowed));
        is_allowed
    }
}

struct Caller {
    open: usize,
    /// For new connections, since each costs the host a whole log.
    allowance: Allowance,
}

type Callers = Arc<Mutex<HashMap<IpAddr, Caller>>>;

pub(super) struct Gate {
    limits: Limits,
    callers: Callers,
}

/// Counts as an open connection until it is dropped.
pub(super) struct Pass {
    address: IpAddr,
    callers: Callers,
}

impl Gate {
    pub fn new(limits: Limits) -> Self {
        Self { limits, callers: Callers::default() }
    }

    pub fn enter(&self, address: IpAddr) -> Option<Pass> {
        let mut callers = self.callers.lock().unwrap_or_else(PoisonError::into_inner);
        callers.retain(|_, it| it.open > 0 || it.allowance.as_of.elapsed().as_secs_f64() < BURST_SECONDS);
        if callers.values().map(|caller| caller.open).sum::<usize>() >= self.limits.connections {
            return None;
        }
        let most = self.limits.connections_per_address;
        let new = || Caller { open: 0, allowance: Allowance::new(most as f64 / 2.0) };
        let caller = callers.entry(address).or_insert_with(new);
        if caller.open >= most || !caller.allowance.spend() {
            return None;
        }
        caller.open += 1;
        Some(Pass { address, callers: self.callers.clone() })
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        let mut callers = self.callers.lock().unwrap_or_else(PoisonError::into_inner);
        callers.get_mut(&self.address).into_iter().for_each(|caller| caller.open -= 1);
    }
}
