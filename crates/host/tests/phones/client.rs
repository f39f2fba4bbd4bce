//! A phone without a browser, which keeps every byte that it is sent.

use std::io::{self, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::time::Duration;

use serde_json::{Value, json};
use tungstenite::client::IntoClientRequest;
use tungstenite::{Message, WebSocket};

/// Bounds only failures.
pub const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Debug)]
pub struct Tap {
    stream: TcpStream,
    pub heard: Vec<u8>,
}

impl Read for Tap {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.stream.read(buffer)?;
        self.heard.extend(&buffer[..count]);
        Ok(count)
    }
}

impl Write for Tap {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stream.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush()
    }
}

pub fn dial(address: SocketAddr, origin: Option<&str>) -> Result<WebSocket<Tap>, String> {
    let stream = TcpStream::connect(address).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream.set_nodelay(true).unwrap();
    let mut request = format!("ws://{address}/socket").into_client_request().unwrap();
    request.headers_mut().extend(origin.map(|it| (tungstenite::http::header::ORIGIN, it.parse().unwrap())));
    let opened = tungstenite::client(request, Tap { stream, heard: Vec::new() });
    opened.map(|(socket, _)| socket).map_err(|error| error.to_string())
}

pub struct Client {
    pub socket: WebSocket<Tap>,
    pub token: String,
    pub book: Value,
    pub scene: Value,
    pub log: Vec<Value>,
    /// All but the heartbeats and the receipts.
    pub messages: Vec<Value>,
    moves: usize,
}

impl Client {
    pub fn connect(address: SocketAddr, token: Option<&str>) -> Self {
        let mut client = Self {
            socket: dial(address, Some(&format!("http://{address}"))).unwrap(),
            token: token.unwrap_or_default().to_owned(),
            book: Value::Null,
            scene: Value::Null,
            log: Vec::new(),
            messages: Vec::new(),
            moves: 0,
        };
        client.send(json!({"kind": "hello", "token": token}));
        client.catch_up();
        client
    }

    pub fn send(&mut self, request: Value) {
        self.socket.send(Message::text(request.to_string())).unwrap();
    }

    /// `None` once the connection has ended.
    pub fn next(&mut self) -> Option<Value> {
        let Message::Text(text) = self.socket.read().ok()? else { return None };
        let message: Value = serde_json::from_str(&text).unwrap();
        match message["kind"].as_str().unwrap() {
            "beat" | "receipt" => return Some(message),
            "admitted" => self.token = message["token"].as_str().unwrap_or(&self.token).to_owned(),
            "book" => self.book = message["book"].clone(),
            "update" => {
                self.scene = message["scene"].clone();
                self.log.truncate(message["log_from"].as_u64().unwrap() as usize);
                self.log.extend(message["log"].as_array().unwrap().iter().cloned());
            }
            _ => {}
        }
        self.messages.push(message.clone());
        Some(message)
    }

    pub fn request(&mut self, action: Value) -> Value {
        self.moves += 1;
        let id =
            format!("{:08}-{:05}", self.moves, self.socket.get_ref().stream.local_addr().unwrap().port());
        let (run, seen) =
            (self.book["run"].as_str().unwrap_or_default(), self.view()["log_omitted"].as_u64());
        json!({"kind": "act", "id": id, "run": run, "seen": seen.unwrap_or(0), "action": action})
    }

    /// Sends a move, and gives the refusal if there is one.
    pub fn deliver(&mut self, request: &Value) -> Option<String> {
        self.send(request.clone());
        loop {
            let message = self.next().expect("the connection stays open");
            if message["kind"] == "receipt" && message["id"] == request["id"] {
                return message["refusal"].as_str().map(str::to_owned);
            }
        }
    }

    pub fn attempt(&mut self, action: Value) -> Option<String> {
        let request = self.request(action);
        self.deliver(&request)
    }

    #[track_caller]
    pub fn act(&mut self, action: Value) {
        assert_eq!(self.attempt(action.clone()), None, "{action}");
    }

    /// Reads all that the host has sent so far: a receipt queues behind it.
    pub fn catch_up(&mut self) {
        self.deliver(&json!({"kind": "act", "id": "", "run": "", "seen": 0, "action": {"kind": "step"}}));
    }

    /// The last words of a connection that the host ends.
    pub fn farewell(&mut self) -> Option<String> {
        while self.next().is_some() {}
        self.messages.last()?["reason"].as_str().map(str::to_owned)
    }

    pub fn heard(&self) -> String {
        String::from_utf8_lossy(&self.socket.get_ref().heard).into_owned()
    }

    pub fn view(&self) -> &Value {
        &self.scene["view"]
    }

    pub fn awaited(&self) -> Option<&Value> {
        self.view()["prompts"].as_array()?.iter().find(|prompt| prompt["awaited"] == true)
    }

    pub fn has_read(&self, text: &str) -> usize {
        self.log.iter().filter(|entry| entry["text"].as_str().unwrap().contains(text)).count()
    }

    pub fn chat(&self, text: &str) -> Value {
        json!({"kind": "chat", "from": self.view()["viewer"]["seat"], "text": text})
    }
}
