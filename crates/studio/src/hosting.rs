//! Serving the game on the table to phones. Nothing listens until `start`.

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;

use duskwright_host::protocol::{Message, Request};
use duskwright_host::{HostCommand, HostStatus, Limits, Network, Table, USUAL_PORT};
use duskwright_table::Session;
use serde::Serialize;
use ts_rs::TS;

use crate::play::{self, live};
use crate::{Error, Result, Shared, Studio, Topic, api};

type Server = Arc<duskwright_host::Host>;

pub const CHANGED: Topic<HostStatus> = Topic::new("hosting.changed");

api! { "hosting",
    commands { proposal(), start(address, port), stop(), status(), command(command) }
    events { CHANGED }
    start = subscribe
}

/// No command carries these, but the player's page is typed by them.
pub(crate) fn declare_protocol(types: &mut impl ts_rs::TypeVisitor) {
    types.visit::<Message<'static>>();
    types.visit::<Request>();
}

#[derive(Default)]
struct Hosting(Shared<Option<Server>>);

#[derive(Serialize, TS)]
#[ts(rename = "HostProposal")]
pub struct Proposal {
    pub networks: Vec<Network>,
    pub address: Ipv4Addr,
    pub port: u16,
}

struct WindowTable(Studio);

impl Table for WindowTable {
    fn visit(&mut self, work: &mut dyn FnMut(&mut Option<Session>) -> bool) {
        live::lend(&self.0, work);
    }

    fn report(&mut self, status: &HostStatus) {
        self.0.emit(CHANGED, status);
    }
}

/// The lock is not held while the server is waited for, whose own thread needs it.
fn running(studio: &Studio) -> Option<Server> {
    studio.state::<Hosting>().0.lock().clone()
}

fn subscribe(studio: &Studio) {
    studio.listen(play::CHANGED, |studio, _| {
        studio.state::<Hosting>().0.lock().iter().for_each(|server| server.table_changed());
    });
}

/// Where the game was last hosted, since its players' phones look there, or else the likeliest network.
pub fn proposal(studio: &Studio) -> Result<Proposal> {
    let (networks, store) = (duskwright_host::networks(), studio.store()?);
    let last = live::read(studio, |session| Ok(duskwright_host::last_address(&store, session.id())))?;
    let same = networks.iter().find(|network| last.is_some_and(|last| last.ip() == network.address));
    let address = same.or(networks.first()).map_or(Ipv4Addr::LOCALHOST, |network| network.address);
    Ok(Proposal { address, port: last.map_or(USUAL_PORT, |last| last.port()), networks })
}

pub fn start(studio: &Studio, address: Ipv4Addr, port: u16) -> Result<HostStatus> {
    live::read(studio, |_| Ok(()))?;
    let (hosting, address) = (studio.state::<Hosting>(), SocketAddr::from((address, port)));
    let mut slot = hosting.0.lock();
    if slot.is_some() {
        return Err(Error::new("The table is being hosted already."));
    }
    let table = WindowTable(studio.clone());
    let server = Arc::new(duskwright_host::Host::start(table, studio.store()?, address, Limits::default())?);
    *slot = Some(server.clone());
    drop(slot);
    Ok(server.status()?)
}

pub fn stop(studio: &Studio) -> Result<()> {
    let server = studio.state::<Hosting>().0.lock().take();
    server.iter().for_each(|server| server.stop());
    Ok(())
}

/// `None` while nothing listens.
pub fn status(studio: &Studio) -> Result<Option<HostStatus>> {
    Ok(running(studio).map(|server| server.status()).transpose()?)
}

pub fn command(studio: &Studio, command: HostCommand) -> Result<HostStatus> {
    Ok(running(studio).ok_or_else(|| Error::new("The table is not being hosted."))?.command(command)?)
}
