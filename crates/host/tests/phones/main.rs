//! Every test starts its own host on 127.0.0.1.

mod answering;
mod client;
mod refusals;
mod scripts;
mod seats;
mod secrets;

use std::net::{Ipv4Addr, SocketAddr};
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use duskwright_host::{Host, HostCommand, HostStatus, Limits, OwnTable, PersonId};
use duskwright_project::{Mode, Origin};
use duskwright_store::Store;
use duskwright_table::{Brain, GameMaster, GamePlan, LobbyEdit, Pace, Rules, Session, lobby};
use serde_json::{Value, json};

use answering::answer;
use client::{Client, PATIENCE};

const SEED: &str = "918273645";
const SMALL_VILLAGE: &str = "Villager Villager Werewolf Seer Villager";

/// With no heartbeats and no hurry, so that nothing depends on the speed of the machine.
fn calm() -> Limits {
    let hour = Duration::from_secs(3600);
    Limits { messages_a_second: 100_000, heartbeat: hour, silence: hour, grace: hour, ..Limits::default() }
}

/// With no `cast`, the mode's game for five. Random bots have every seat until a phone takes it.
fn deal(store: &Store, mode: &str, cast: &str) -> Session {
    let rules = Rules::new(Arc::new(Mode::open(&Origin::locate(Path::new(mode)).unwrap()).unwrap()), None);
    let lineup: Vec<String> = cast.split_whitespace().map(str::to_owned).collect();
    let wish = GamePlan { lineup: lineup.clone(), seed: SEED.into(), ..GamePlan::proposed(&rules) };
    let mut plan =
        lobby(&rules, Some(wish), lineup.is_empty().then_some(LobbyEdit::Players { count: 5 })).unwrap().plan;
    plan.pins = lineup.into_iter().map(Some).collect();
    plan.players.iter_mut().for_each(|player| player.bot = true);
    plan.brains = vec![Brain::Random; plan.players.len()];
    (plan.table.pace, plan.table.game_master, plan.table.voting_timeout) =
        (Pace::Instant, GameMaster::Bot, None);
    let mut session = Session::start(store.clone(), rules, mode.into(), &plan).unwrap();
    session.command(duskwright_table::TableCommand::SetPaused { paused: true }).unwrap();
    session
}

#[track_caller]
fn eventually(mut holds: impl FnMut() -> bool) {
    let started = Instant::now();
    while !holds() {
        assert!(started.elapsed() < PATIENCE, "it never came to that");
        std::thread::sleep(Duration::from_millis(10));
    }
}

/// The players by seat, and a guest last.
struct Party {
    host: Host,
    store: Store,
    address: SocketAddr,
    phones: Vec<Client>,
}

impl Party {
    fn empty(store: Store, session: Session, limits: Limits) -> Self {
        let anywhere = (Ipv4Addr::LOCALHOST, 0).into();
        let host = Host::start(OwnTable::new(session, |_| ()), store.clone(), anywhere, limits).unwrap();
        Self { address: host.status().unwrap().address, host, store, phones: Vec::new() }
    }

    fn full(store: Store, session: Session, limits: Limits) -> Self {
        let mut party = Self::empty(store, session, limits);
        for seat in party.status().seats.iter().map(|seat| Some(seat.seat)).chain([None]) {
            let phone = party.admit(&seat.map_or("Guest".into(), |seat| format!("Player {seat}")), seat);
            party.phones.push(phone);
        }
        party.command(HostCommand::SetPaused { paused: false });
        party.settle();
        party
    }

    fn playing(mode: &str, cast: &str, limits: Limits) -> Self {
        let store = Store::in_memory().unwrap();
        Self::full(store.clone(), deal(&store, mode, cast), limits)
    }

    fn status(&self) -> HostStatus {
        self.host.status().unwrap()
    }

    #[track_caller]
    fn command(&self, command: HostCommand) {
        self.host.command(command).unwrap();
    }

    fn at_table<T: Send + 'static>(&self, work: impl FnOnce(&mut Session) -> T + Send + 'static) -> T {
        self.host.at_table(|session| work(session.as_mut().unwrap())).unwrap()
    }

    fn moves(&self) -> usize {
        self.at_table(|session| session.actions().len())
    }

    fn knock(&self, name: &str, watch: bool) -> Client {
        let mut client = Client::connect(self.address, None);
        client.send(json!({"kind": "ask", "name": name, "watch": watch}));
        client.catch_up();
        client
    }

    fn at_the_door(&self) -> PersonId {
        self.status().asking.last().unwrap().person
    }

    fn admit(&self, name: &str, seat: Option<u8>) -> Client {
        let mut client = self.knock(name, seat.is_none());
        self.command(HostCommand::Admit { person: self.at_the_door(), seat });
        client.catch_up();
        client
    }

    /// Lets the table make its own moves, and every phone read what came of them.
    fn settle(&mut self) {
        self.at_table(Session::settle);
        self.phones.iter_mut().for_each(Client::catch_up);
    }

    /// The first player for whom the game waits answers. Gives their seat.
    fn step(&mut self, pick: impl FnOnce(&Value, &[&Value]) -> usize) -> Option<usize> {
        let seat = self.phones.iter().position(|phone| phone.awaited().is_some())?;
        let prompt = self.phones[seat].awaited()?;
        let action = answer(prompt, |values| pick(prompt, values));
        self.phones[seat].act(action);
        self.settle();
        Some(seat)
    }

    /// The wolves take seat 1, and everyone else the last that they are offered.
    fn night_step(&mut self) -> Option<usize> {
        if self.phones[0].view()["phase"]["phase"]["id"] != "Night" {
            return None;
        }
        self.step(|prompt, values| match prompt["kind"]["voting"]["name"] == "Hunt" {
            true => values.iter().position(|value| value["value"] == 1).unwrap(),
            false => values.len() - 1,
        })
    }

    fn until_dawn(&mut self) {
        while self.night_step().is_some() {}
        assert_eq!(self.phones[0].view()["phase"]["title"], "Day 1");
    }

    fn play_to_the_end(&mut self, mut after_each: impl FnMut(&mut Self)) {
        let mut chance = duskwright_engine::Rng::stream(7, 0);
        while self.step(|_, values| chance.index(values.len())).is_some() {
            after_each(self);
        }
        assert!(self.phones.iter().all(|phone| phone.view()["ending"].is_object()));
    }
}
