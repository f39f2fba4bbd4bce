//! What phones send, through a real host on loopback. Each line is a digit that names the phone, and a
//! message: 0 to 4 have those seats in a game of Werewolf, 5 is a guest and any other a stranger.

use std::collections::BTreeMap;
use std::net::{Ipv4Addr, SocketAddr, TcpStream};
use std::time::Duration;

use duskwright_host::protocol::Request;
use duskwright_host::{Host, HostCommand, Limits, OwnTable};
use duskwright_store::Store;
use duskwright_table::{Brain, Session, TableCommand};
use serde_json::{Value, json};
use tungstenite::client::IntoClientRequest;
use tungstenite::{Message, WebSocket};

use crate::{Seed, werewolf};

const GUEST: u8 = 5;
const MOST_LINES: usize = 24;

pub(super) fn seeds() -> Vec<Seed> {
    let seat = |seat: u8| json!({ "kind": "seat", "value": seat });
    let voting = |name: &str| json!({ "name": name, "target": null, "nth": 0, "seen_by": null });
    let vote = |name, voter: u8| json!({ "kind": "vote", "voting": voting(name), "voter": voter, "option": seat(4) });
    let act = |phone: u8, id: usize, action: &Value| {
        let request = json!({ "kind": "act", "id": id.to_string(), "run": "", "seen": 0, "action": action });
        format!("{phone}{request}\n")
    };
    let say = |speech: Value| json!({ "kind": "say", "from": 0, "to": 2, "speech": speech });
    let by_day = [
        vote("Elect", 0),
        json!({ "kind": "chat", "from": 0, "text": "It is not me." }),
        say(json!({ "kind": "claim", "character": "Seer" })),
        say(json!({ "kind": "report", "seat": 2, "character": "Werewolf", "hostile": true })),
        say(json!({ "kind": "swapped", "one": 1, "other": 2 })),
        json!({ "kind": "finish", "voting": voting("Hunt") }),
        json!({ "kind": "cancel", "voting": voting("Hunt") }),
        json!({ "kind": "answer", "question": "Whom", "answer": { "kind": "list", "value": [seat(1)] } }),
        json!({ "kind": "use", "action": "Shoot", "actor": 0, "option": seat(1) }),
        json!({ "kind": "join", "character": "Seer", "position": 1 }),
        json!({ "kind": "override", "change": { "kind": "set_enabled", "seat": 1, "enabled": false } }),
        json!({ "kind": "presence", "change": { "kind": "elapse", "milliseconds": 1000 } }),
    ];
    let night = act(0, 0, &vote("Hunt", 0));
    let games = by_day.iter().map(|action| format!("{night}{}", act(0, 1, action)));
    let others = [
        format!("6{}\n", json!({ "kind": "ask", "name": "Ada", "watch": true })),
        format!("6{}\n", json!({ "kind": "hello", "token": "abc" })),
        format!("{night}0{}\n0{}\n", json!({ "kind": "leave_floor" }), json!({ "kind": "beat" })),
        act(GUEST, 0, &by_day[1]) + &act(1, 0, &vote("Hunt", 0)),
    ];
    games.chain(others).map(|text| Seed::Made(text.into_bytes())).collect()
}

pub(super) fn run(input: &[u8]) -> bool {
    let text = String::from_utf8_lossy(input);
    // The socket closes at the first message that does not parse, so the hall hears only these.
    let lines: Vec<(u8, Request)> = text.lines().take(MOST_LINES).map_while(parse).collect();
    if lines.is_empty() {
        return false;
    }
    let host = host();
    let mut phones = BTreeMap::new();
    for (number, _) in &lines {
        phones.entry(*number).or_insert_with(|| Phone::join(&host, *number));
    }
    host.command(HostCommand::SetPaused { paused: false }).expect("the game can go on");
    let mut was_taken = false;
    for (number, request) in lines {
        host.at_table(|session| session.as_mut().map(Session::settle).is_some()).expect("the host answers");
        was_taken |= phones.get_mut(&number).and_then(|phone| phone.deliver(request)).is_some_and(|it| it);
    }
    assert_eq!(host.status().expect("the host answers").problem, None);
    was_taken
}

fn parse(line: &str) -> Option<(u8, Request)> {
    let (number, request) = line.split_at_checked(1)?;
    Some((number.parse().ok()?, serde_json::from_str(request).ok()?))
}

fn host() -> Host {
    let store = Store::in_memory().expect("SQLite works");
    let mut session = werewolf::start(&store, Brain::Random);
    session.command(TableCommand::SetPaused { paused: true }).expect("the game can pause");
    let hour = Duration::from_secs(3600);
    let limits = Limits {
        messages_a_second: 100_000,
        heartbeat: hour,
        silence: hour,
        grace: hour,
        ..Limits::default()
    };
    let loopback = SocketAddr::from((Ipv4Addr::LOCALHOST, 0));
    Host::start(OwnTable::new(session, |_| ()), store, loopback, limits).expect("loopback is free")
}

struct Phone {
    socket: WebSocket<TcpStream>,
    run: String,
    seen: usize,
}

impl Phone {
    fn join(host: &Host, number: u8) -> Self {
        let address = host.status().expect("the host answers").address;
        let stream = TcpStream::connect(address).expect("the host listens");
        stream.set_nodelay(true).expect("the socket is open");
        let mut request = format!("ws://{address}/socket").into_client_request().expect("it is a URL");
        let origin = format!("http://{address}").parse().expect("it is a header");
        request.headers_mut().insert(tungstenite::http::header::ORIGIN, origin);
        let socket = tungstenite::client(request, stream).expect("the host lets its page in").0;
        let mut phone = Self { socket, run: String::new(), seen: 0 };
        phone.send(&Request::Hello { token: None });
        if number <= GUEST {
            phone.deliver(Request::Ask { name: format!("Player {number}"), watch: number == GUEST });
            if let Some(asking) = host.status().expect("the host answers").asking.last() {
                let seat = (number < GUEST).then_some(number);
                host.command(HostCommand::Admit { person: asking.person, seat }).expect("the seat is free");
            }
        }
        phone
    }

    fn send(&mut self, request: &Request) -> Option<()> {
        self.socket.send(Message::text(serde_json::to_string(request).ok()?)).ok()
    }

    /// Whether it was a move that the host took; `None` once the host has hung up.
    fn deliver(&mut self, mut request: Request) -> Option<bool> {
        self.catch_up()?;
        // No mutation could guess these.
        if let Request::Act { run, seen, .. } = &mut request
            && run.is_empty()
        {
            (*run, *seen) = (self.run.clone(), self.seen.saturating_add(*seen));
        }
        self.send(&request)?;
        match request {
            Request::Act { .. } => self.receipt(),
            _ => self.catch_up().map(|_| false),
        }
    }

    /// The receipt for a move that is always refused queues behind all else.
    fn catch_up(&mut self) -> Option<bool> {
        let action = duskwright_engine::Action::Step;
        self.send(&Request::Act { id: String::new(), run: String::new(), seen: 0, action })?;
        self.receipt()
    }

    fn receipt(&mut self) -> Option<bool> {
        loop {
            let Message::Text(text) = self.socket.read().ok()? else { return None };
            let message: Value = serde_json::from_str(&text).expect("the host sends JSON");
            if let Some(run) = message["book"]["run"].as_str() {
                self.run = run.to_owned();
            } else if let Some(seen) = message["scene"]["view"]["log_omitted"].as_u64() {
                self.seen = seen as usize;
            } else if message["kind"] == "receipt" {
                return Some(message["refusal"].is_null());
            }
        }
    }
}
