//! What the host turns down, while the game goes on.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};

use duskwright_host::Limits;
use serde_json::json;
use tungstenite::Message;

use crate::client::{Client, dial};
use crate::{Party, SMALL_VILLAGE, answer, calm, eventually};

fn village(limits: Limits) -> Party {
    Party::playing("werewolf", SMALL_VILLAGE, limits)
}

fn get(address: SocketAddr, path: &str, host: &str) -> String {
    let (mut stream, mut response) = (TcpStream::connect(address).unwrap(), Vec::new());
    write!(stream, "GET {path} HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\n\r\n").unwrap();
    stream.read_to_end(&mut response).unwrap();
    String::from_utf8_lossy(&response).into_owned()
}

#[test]
fn a_wrong_token_or_none_opens_nothing() {
    let mut party = village(calm());
    let (real, moves) = (party.phones[2].token.clone(), party.moves());
    assert_eq!(real.len(), 64);
    let stored = party.store.roster(party.at_table(|session| session.id())).unwrap().unwrap();
    let hash = stored["members"][2]["token_hash"].as_str().unwrap().to_owned();
    let mut strangers: Vec<Client> = [Some(&real[1..]), Some(""), Some(&hash), None]
        .into_iter()
        .map(|token| Client::connect(party.address, token))
        .chain([party.knock("Eve", false)])
        .collect();
    for stranger in &mut strangers {
        stranger.send(json!({"kind": "hello", "token": real}));
        assert_eq!(
            stranger.attempt(party.phones[2].chat("hello")).unwrap(),
            "You have no seat at this table."
        );
    }
    assert_eq!(party.moves(), moves);
    party.until_dawn();
    for stranger in &mut strangers {
        stranger.catch_up();
        assert!(stranger.messages.iter().all(|it| it["kind"] == "stranger" || it["kind"] == "asking"));
        assert!(!stranger.heard().contains("Player"));
    }
}

#[test]
fn a_seat_makes_only_its_own_moves_and_learns_nothing_from_trying_others() {
    let mut party = village(calm());
    let awake = party.phones.iter().position(|phone| phone.awaited().is_some()).unwrap();
    let theirs = answer(party.phones[awake].awaited().unwrap(), |_| 0);
    let (mut as_mine, mut unknown) = (theirs.clone(), theirs.clone());
    as_mine["voter"] = json!(0);
    (unknown["voter"], unknown["voting"]["name"]) = (json!(0), json!("Nonesuch"));
    let moves = party.moves();
    let attempts = [
        json!({"kind": "finish", "voting": theirs["voting"]}),
        json!({"kind": "cancel", "voting": theirs["voting"]}),
        json!({"kind": "skip"}),
        json!({"kind": "chat", "from": null, "text": "I am the game master"}),
        json!({"kind": "chat", "from": 2, "text": "I am a wolf"}),
        json!({"kind": "leave", "seat": 2}),
        json!({"kind": "presence", "change": {"kind": "disconnect", "seat": 2}}),
        json!({"kind": "override", "change": {"kind": "end", "winners": [0]}}),
        theirs,
        as_mine,
        unknown,
    ];
    for action in attempts {
        let refusal = party.phones[0].attempt(action.clone());
        assert_eq!(refusal.as_deref(), Some("That is not one of your moves right now."), "{action}");
        assert_eq!(party.phones[5].attempt(action).as_deref(), Some("A guest only watches."));
    }
    assert_eq!(party.moves(), moves);
    party.play_to_the_end(|_| ());
}

#[test]
fn a_move_that_comes_twice_is_taken_once_and_one_that_comes_late_not_at_all() {
    let mut party = village(calm());
    party.until_dawn();
    let words = party.phones[0].chat("good morning");
    let request = party.phones[0].request(words);
    (0..3).for_each(|_| assert_eq!(party.phones[0].deliver(&request), None));
    assert_eq!(party.phones[0].has_read("good morning"), 1);

    let vote = answer(party.phones[0].awaited().unwrap(), |_| 0);
    let mut of_last_night = party.phones[0].request(vote.clone());
    of_last_night["seen"] = json!(1);
    assert!(party.phones[0].deliver(&of_last_night).unwrap().contains("moved on"));
    party.phones[0].act(vote);
}

#[test]
fn malformed_oversized_and_flooding_messages_end_only_their_connection() {
    let mut party = village(Limits { messages_a_second: 50, ..calm() });
    let token = party.phones[0].token.clone();
    let offend = |messages: Vec<Message>| {
        let mut client = Client::connect(party.address, Some(&token));
        // All in one write, so that the host has read them when it hangs up.
        messages.into_iter().for_each(|message| client.socket.write(message).unwrap());
        let _ = client.socket.flush();
        client.farewell()
    };
    let nested = format!(r#"{{"kind":"act","action":{}"#, "[".repeat(10_000));
    for text in ["", "{", r#"{"kind":"crown_me"}"#, r#"{"kind":"ask","name":5}"#, &nested] {
        assert_eq!(offend(vec![Message::text(text)]).unwrap(), "A message was not understood.");
    }
    assert_eq!(offend(vec![Message::binary(vec![1, 2])]).unwrap(), "A message was not understood.");
    let huge = json!({"kind": "ask", "name": "a".repeat(20_000), "watch": false}).to_string();
    assert_eq!(offend(vec![Message::text(huge)]).unwrap(), "A message was too large or broken.");
    assert_eq!(offend(vec![Message::text(r#"{"kind":"beat"}"#); 2000]).unwrap(), "Too many messages.");
    party.until_dawn();
}

#[test]
fn only_the_hosts_own_page_may_connect() {
    let party = village(calm());
    let (address, own) = (party.address, party.address.to_string());
    for origin in [None, Some("null"), Some("http://example.org"), Some("http://127.0.0.1:1")] {
        assert!(dial(address, origin).unwrap_err().contains("403"), "{origin:?}");
    }
    assert!(get(address, "/", "rebound.example.org").starts_with("HTTP/1.1 403"));
    let page = get(address, "/", &own);
    assert!(page.starts_with("HTTP/1.1 200") && page.contains("default-src 'self'"), "{page}");
    let digest = party.phones[0].book["digest"].as_str().unwrap();
    let art = get(address, &format!("/art/{digest}/images%2Fnight.svg"), &own);
    assert!(art.contains("image/svg+xml") && art.contains("content-security-policy: sandbox"));
    let rules = format!("/art/{digest}/night.w5logic");
    for path in ["/../package.json", "/assets/%2e%2e/../package.json", "/art/x/images%2Fnight.svg", &rules] {
        assert!(get(address, path, &own).starts_with("HTTP/1.1 404"), "{path}");
    }
}

#[test]
fn connections_beyond_the_limit_are_closed() {
    for limits in [Limits { connections: 7, ..calm() }, Limits { connections_per_address: 7, ..calm() }] {
        let mut party = village(limits);
        let origin = format!("http://{}", party.address);
        let seventh = dial(party.address, Some(&origin)).unwrap();
        assert!(dial(party.address, Some(&origin)).is_err());
        drop(seventh);
        eventually(|| dial(party.address, Some(&origin)).is_ok());
        party.until_dawn();
    }
}

#[test]
fn a_client_that_reads_nothing_is_dropped_and_holds_nobody_up() {
    let mut party = village(Limits { backlog: 16, ..calm() });
    party.until_dawn();
    let (deaf, mut talker) = (party.phones.remove(4), party.phones.remove(0));
    party.phones.clear();
    let mut sent = 0;
    while party.status().seats[4].phone.as_ref().is_some_and(|phone| phone.connected) {
        assert!(sent < 5000, "the host queues without end");
        talker.act(talker.chat(&"🐺".repeat(2000)));
        sent += 1;
    }
    assert_eq!(talker.has_read("🐺"), sent);
    assert_eq!(Client::connect(party.address, Some(&deaf.token)).has_read("🐺"), sent);
}
