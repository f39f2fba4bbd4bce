//! How long a move takes to reach 20 players and 200 guests on loopback.
//!
//! Whole games of Werewolf are played with random moves and stored on disk. A move is timed from just
//! before its player sends it until the last of the 220 sockets has read the update. Moves that only
//! some may see are played but not timed.

#[path = "../tests/phones/answering.rs"]
mod answering;

use std::error::Error;
use std::net::{Ipv4Addr, SocketAddr, TcpStream};
use std::path::Path;
use std::process::ExitCode;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use duskwright_engine::Rng;
use duskwright_host::{Host, HostCommand, Limits, OwnTable};
use duskwright_project::{Mode, Origin};
use duskwright_store::Store;
use duskwright_table::{GameMaster, LobbyEdit, Pace, Rules, Session, lobby};
use serde_json::{Value, json};
use tungstenite::client::IntoClientRequest;
use tungstenite::protocol::Role;
use tungstenite::{Message, Utf8Bytes, WebSocket};

type Result<T> = std::result::Result<T, Box<dyn Error>>;
type Arrival = (usize, Instant, Utf8Bytes);

const PLAYERS: usize = 20;
const GUESTS: usize = 200;
const SAMPLES: usize = 1000;
const TARGET: Duration = Duration::from_millis(20);
/// After this much silence the table has made its own moves.
const QUIET: Duration = Duration::from_millis(25);
const PATIENCE: Duration = Duration::from_secs(10);

struct Phone {
    writer: Arc<Mutex<WebSocket<TcpStream>>>,
    run: Value,
    view: Value,
}

impl Phone {
    /// A thread reads the socket and notes the time. Parsing waits until the move has been timed.
    fn connect(address: SocketAddr, number: usize, arrivals: Sender<Arrival>) -> Result<Self> {
        let stream = TcpStream::connect(address)?;
        stream.set_nodelay(true)?;
        let mut request = format!("ws://{address}/socket").into_client_request()?;
        request.headers_mut().insert("origin", format!("http://{address}").parse()?);
        let config = tungstenite::protocol::WebSocketConfig::default().read_buffer_size(16 * 1024);
        let (mut reader, _) =
            tungstenite::client::client_with_config(request, stream.try_clone()?, Some(config))?;
        let writer = Arc::new(Mutex::new(WebSocket::from_raw_socket(stream, Role::Client, None)));
        let answers = writer.clone();
        std::thread::spawn(move || {
            while let Ok(Message::Text(text)) = reader.read() {
                if text == r#"{"kind":"beat"}"# {
                    let _ = answers.lock().expect("no writer panics").send(Message::Text(text));
                } else {
                    let _ = arrivals.send((number, Instant::now(), text));
                }
            }
        });
        Ok(Self { writer, run: Value::Null, view: Value::Null })
    }

    fn send(&self, request: &Value) -> Result<()> {
        Ok(self.writer.lock().expect("no writer panics").send(Message::text(request.to_string()))?)
    }

    fn awaited(&self) -> Option<&Value> {
        self.view["prompts"].as_array()?.iter().find(|prompt| prompt["awaited"] == true)
    }
}

/// Reads until a message of the `awaited` kind has come and all is quiet. Gives each socket's first update.
fn gather(arrivals: &Receiver<Arrival>, phones: &mut [Phone], awaited: &str) -> Result<Vec<Instant>> {
    let is = |text: &str, kind: &str| text.starts_with(&format!(r#"{{"kind":"{kind}""#));
    let (mut first, mut all, mut has_come) = (vec![None; phones.len()], Vec::new(), false);
    loop {
        let is_under_way = first[PLAYERS..].iter().any(Option::is_some) && first.iter().any(Option::is_none);
        // Sleeping, and not waking for each arrival, leaves the processors to what is measured.
        std::thread::sleep(QUIET);
        let mut new: Vec<Arrival> = arrivals.try_iter().collect();
        if new.is_empty() && has_come && !is_under_way {
            break;
        } else if new.is_empty() {
            new.push(arrivals.recv_timeout(PATIENCE)?);
        }
        for (number, at, text) in &new {
            has_come |= is(text, awaited);
            first[*number] = first[*number].or(is(text, "update").then_some(*at));
        }
        all.extend(new);
    }
    for (number, _, text) in all.iter().filter(|(number, ..)| *number < PLAYERS) {
        let mut message: Value = serde_json::from_str(text)?;
        match message["kind"].as_str() {
            Some("book") => phones[*number].run = message["book"]["run"].take(),
            Some("update") => phones[*number].view = message["scene"]["view"].take(),
            Some("receipt") if !message["refusal"].is_null() => return Err(text.as_str().into()),
            _ => {}
        }
    }
    Ok(first.into_iter().flatten().collect())
}

fn deal(store: Store, rules: Arc<Rules>, seed: usize) -> Result<Session> {
    let mut plan = lobby(&rules, None, Some(LobbyEdit::Players { count: PLAYERS }))?.plan;
    for (seat, player) in plan.players.iter_mut().enumerate() {
        player.bot = false;
        player.name = format!("Phone {seat}");
    }
    (plan.seed, plan.table.pace, plan.table.game_master) = (seed.to_string(), Pace::Instant, GameMaster::Bot);
    Ok(Session::start(store, rules, "werewolf".to_owned(), &plan)?)
}

fn main() -> Result<ExitCode> {
    let folder = tempfile::tempdir()?;
    let store = Store::open(folder.path())?;
    let rules = Rules::new(Arc::new(Mode::open(&Origin::locate(Path::new("werewolf"))?)?), None);
    let table = OwnTable::new(deal(store.clone(), rules.clone(), 0)?, |_| ());
    // On loopback all phones have one address.
    let limits = Limits { connections_per_address: PLAYERS + GUESTS, ..Limits::default() };
    let host = Host::start(table, store.clone(), (Ipv4Addr::LOCALHOST, 0).into(), limits)?;
    let (address, (sender, arrivals)) = (host.status()?.address, mpsc::channel());
    let mut phones = Vec::new();
    for number in 0..PLAYERS + GUESTS {
        let phone = Phone::connect(address, number, sender.clone())?;
        phone.send(&json!({"kind": "hello", "token": null}))?;
        phone.send(&json!({"kind": "ask", "name": format!("Phone {number}"), "watch": number >= PLAYERS}))?;
        let person = loop {
            if let Some(visitor) = host.status()?.asking.first() {
                break visitor.person;
            }
        };
        host.command(HostCommand::Admit { person, seat: (number < PLAYERS).then_some(number as u8) })?;
        phones.push(phone);
    }
    host.command(HostCommand::SetPaused { paused: false })?;
    gather(&arrivals, &mut phones, "update")?;

    let (mut times, mut chance, mut games) = (Vec::new(), Rng::stream(1, 0), 1);
    for id in 0.. {
        if times.len() == SAMPLES {
            break;
        }
        let Some((phone, prompt)) = phones.iter().find_map(|phone| Some((phone, phone.awaited()?))) else {
            if phones[0].view["ending"].is_object() {
                let next = deal(store.clone(), rules.clone(), games)?;
                host.at_table(|table| *table = Some(next))?;
                games += 1;
            }
            gather(&arrivals, &mut phones, "update")?;
            continue;
        };
        let action = answering::answer(prompt, |values| chance.index(values.len()));
        let (run, seen) = (&phone.run, &phone.view["log_omitted"]);
        let request =
            json!({"kind": "act", "id": format!("{id}"), "run": run, "seen": seen, "action": action});
        let sent = Instant::now();
        phone.send(&request)?;
        let reached = gather(&arrivals, &mut phones, "receipt")?;
        if reached.len() == phones.len() {
            times.extend(reached.into_iter().max().map(|last| last - sent));
        }
    }
    times.sort();
    let [median, p90, p99, worst] = [50, 90, 99, 100].map(|share| times[SAMPLES * share / 100 - 1]);
    println!("{SAMPLES} moves in {games} games, each to {PLAYERS} players and {GUESTS} guests");
    println!("median {median:.1?}, 90th {p90:.1?}, 99th {p99:.1?} (target {TARGET:?}), worst {worst:.1?}");
    Ok(if p99 <= TARGET { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
