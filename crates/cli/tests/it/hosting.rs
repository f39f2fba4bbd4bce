use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::json;
use tempfile::TempDir;
use tungstenite::client::IntoClientRequest;
use tungstenite::{Message, WebSocket};

struct Hosted {
    child: Child,
    out: BufReader<ChildStdout>,
    address: String,
}

impl Hosted {
    fn start(data: &TempDir, arguments: &str) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_duskwright"));
        command.env("DUSKWRIGHT_DATA_DIR", data.path()).arg("host").args(arguments.split(' '));
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut host =
            Self { out: BufReader::new(child.stdout.take().unwrap()), child, address: String::new() };
        host.address = host.says("http://").split('/').nth(2).unwrap().to_owned();
        host
    }

    fn says(&mut self, text: &str) -> String {
        (&mut self.out).lines().map(Result::unwrap).find(|line| line.contains(text)).expect(text)
    }

    fn obeys(&mut self, line: &str, answer: &str) {
        writeln!(self.child.stdin.as_ref().unwrap(), "{line}").unwrap();
        self.says(answer);
    }

    fn phone(&self, token: Option<&str>, name: &str) -> WebSocket<TcpStream> {
        let mut request = format!("ws://{}/socket", self.address).into_client_request().unwrap();
        request.headers_mut().insert("origin", format!("http://{}", self.address).parse().unwrap());
        let (mut socket, _) =
            tungstenite::client(request, TcpStream::connect(&self.address).unwrap()).unwrap();
        for message in
            [json!({"kind": "hello", "token": token}), json!({"kind": "ask", "name": name, "watch": false})]
        {
            socket.send(Message::text(message.to_string())).unwrap();
        }
        socket
    }
}

impl Drop for Hosted {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn next(socket: &mut WebSocket<TcpStream>, kind: &str) -> serde_json::Value {
    loop {
        let message: serde_json::Value = socket.read().unwrap().to_text().unwrap().parse().unwrap();
        if message["kind"] == kind {
            return message;
        }
        socket.send(Message::text(r#"{"kind":"beat"}"#)).unwrap();
    }
}

#[test]
fn a_hosted_game_is_run_from_the_terminal_and_outlives_a_kill() {
    let data = TempDir::new().unwrap();
    let mut host = Hosted::start(&data, "werewolf --players 5 --people 1 --listen 127.0.0.1:0");
    let (mut stream, mut page) = (TcpStream::connect(&host.address).unwrap(), String::new());
    write!(stream, "GET / HTTP/1.1\r\nHost: {}\r\nConnection: close\r\n\r\n", host.address).unwrap();
    stream.read_to_string(&mut page).unwrap();
    assert!(page.starts_with("HTTP/1.1 200") && page.contains("<title>Duskwright"), "{page}");

    let mut zoe = host.phone(None, "Zoë");
    let token = next(&mut zoe, "admitted")["token"].as_str().unwrap().to_owned();
    host.says("The game is under way.");
    let _yan = host.phone(None, "Yan Li");
    host.says("Yan Li asks for a seat.");
    host.obeys("seat 9 Yan Li", "Name a seat from 1 to 5.");
    host.obeys("seat 3 yan li", "Seat 3: Yan Li");
    host.obeys("remove Yan Li", "Seat 3: Yan Li (an NPC)");
    host.obeys("lock", "The table is locked.");
    let address = host.address.clone();
    drop(host);

    let mut host = Hosted::start(&data, "--resume 1");
    assert_eq!(host.address, address);
    let scene = next(&mut host.phone(Some(&token), ""), "update")["scene"].take();
    assert_eq!(scene["view"]["viewer"], json!({"kind": "seat", "seat": 0}));
    host.obeys("list", "The table is locked.");
    host.obeys("quit", "duskwright host --resume 1");
    assert!(host.child.wait().unwrap().success());
}
