//! Admission, coming back, and dropping out.

use std::net::TcpStream;
use std::time::Duration;

use duskwright_engine::Viewer;
use duskwright_host::{Door, Host, HostCommand, Limits, OwnTable, last_address};
use duskwright_store::Store;
use duskwright_table::{Player, Session, TableCommand};
use serde_json::{Value, json};

use crate::client::Client;
use crate::{Party, SMALL_VILLAGE, answer, calm, deal, eventually};

fn village(grace: Duration) -> Party {
    Party::playing("werewolf", SMALL_VILLAGE, Limits { grace, ..calm() })
}

fn reason(client: &Client) -> &Value {
    &client.messages.last().unwrap()["reason"]
}

impl Party {
    /// Gives the token.
    fn drop_out(&mut self, seat: usize) -> String {
        let token = self.phones.remove(seat).token;
        eventually(|| self.status().seats[seat].phone.as_ref().is_some_and(|phone| !phone.connected));
        self.settle();
        token
    }

    fn come_back(&mut self, seat: usize, token: &str) {
        self.phones.insert(seat, Client::connect(self.address, Some(token)));
        self.settle();
    }
}

#[test]
fn the_host_admits_turns_down_locks_and_removes() {
    let store = Store::in_memory().unwrap();
    let party = Party::empty(store.clone(), deal(&store, "werewolf", SMALL_VILLAGE), calm());
    let mut zoe = party.knock("  Zoë \u{202e}<b> ", false);
    let _cleo = party.knock("cleo", false);
    let proposed = party.status().asking.into_iter().map(|it| (it.name, it.proposed)).collect::<Vec<_>>();
    assert_eq!(proposed, [("Zoë <b>".to_owned(), Some(0)), ("cleo".to_owned(), Some(2))]);
    assert_eq!(reason(&party.knock("ZOË <B>", true)), "Somebody here has that name already.");
    assert_eq!(reason(&party.knock(" ", true)), "Enter a name.");
    party.command(HostCommand::Remove { person: party.status().asking[0].person });
    zoe.catch_up();
    assert_eq!(reason(&zoe), "The host did not let you in.");

    let mut yan = party.admit("Yan", Some(4));
    assert_eq!(yan.view()["seats"][4]["name"], "Yan");
    party.command(HostCommand::SetDoor { door: Door { open_to_guests: true, ..Door::default() } });
    assert_eq!(party.knock("Walk-in", true).view()["viewer"]["kind"], "guest");
    party.command(HostCommand::SetDoor {
        door: Door { locked: true, open_to_guests: true, ..Door::default() },
    });
    assert_eq!(reason(&party.knock("Late", true)), "The table is locked.");
    assert_eq!(Client::connect(party.address, Some(&yan.token)).scene, yan.scene);

    party.command(HostCommand::Remove { person: party.status().seats[4].phone.clone().unwrap().person });
    yan.catch_up();
    assert_eq!(reason(&yan), "The host has removed you.");
    assert!(party.status().seats[4].bot && Client::connect(party.address, Some(&yan.token)).scene.is_null());
}

#[test]
fn a_vacant_seat_changes_hands_only_by_the_host() {
    let mut party = village(Duration::ZERO);
    let mut heir = party.knock("Heir", false);
    let give = HostCommand::Admit { person: party.at_the_door(), seat: Some(3) };
    assert!(party.host.command(give.clone()).unwrap_err().to_string().contains("Player 3 is connected"));
    let old = party.drop_out(3);
    let namesake = party.knock("Player 3", false);
    assert!(namesake.scene.is_null() && party.status().asking.iter().all(|it| it.proposed.is_none()));
    party.command(give);
    heir.catch_up();
    assert_eq!(heir.view()["seats"][3]["character"]["id"], "Seer");
    assert!(heir.view()["waiting"].is_null() && Client::connect(party.address, Some(&old)).scene.is_null());
}

#[test]
fn a_player_returns_in_time_and_another_takes_the_seat_back_from_an_npc() {
    let mut party = village(Duration::ZERO);
    let prompt = party.phones[3].awaited().cloned().unwrap();
    let token = party.drop_out(3);
    assert_eq!(party.phones[0].view()["waiting"]["title"], "Waiting for Player 3");
    party.come_back(3, &token);
    assert!(party.phones[0].view()["waiting"].is_null());
    assert_eq!(party.phones[3].awaited(), Some(&prompt));

    let token = party.drop_out(3);
    party.at_table(|session| session.command(TableCommand::AdvanceClock { seconds: 30 }).unwrap());
    party.settle();
    assert_eq!(party.phones[0].view()["stand_ins"], json!([3]));
    party.until_dawn();
    party.come_back(3, &token);
    assert_eq!(party.phones[0].view()["stand_ins"], json!([]));
    assert_ne!(party.phones[3].view()["knowledge"], json!([]), "what the NPC saw at night");
    party.play_to_the_end(|_| ());
}

#[test]
fn heartbeats_notice_a_silent_drop() {
    let store = Store::in_memory().unwrap();
    let (heartbeat, silence) = (Duration::from_millis(50), Duration::from_secs(3));
    let limits = Limits { heartbeat, silence, grace: Duration::ZERO, ..calm() };
    let party = Party::empty(store.clone(), deal(&store, "werewolf", SMALL_VILLAGE), limits);
    let (_silent, mut lively) = (party.admit("Silent", Some(3)), party.admit("Lively", Some(2)));
    party.command(HostCommand::SetPaused { paused: false });
    while lively.view()["waiting"].is_null() {
        if lively.next().unwrap()["kind"] == "beat" {
            lively.send(json!({"kind": "beat"}));
        }
    }
    assert_eq!(lively.view()["away"], json!([3]));
}

#[test]
fn a_restarted_host_stays_paused_and_gives_everyone_their_seat_back() {
    let mut party = village(Duration::ZERO);
    party.until_dawn();
    let vote = answer(party.phones[0].awaited().unwrap(), |_| 0);
    let on_its_way = party.phones[0].request(vote.clone());
    let (id, moves) = (party.at_table(|session| session.id()), party.moves());
    let Party { host, store, address, phones } = party;
    drop(host);
    assert!(TcpStream::connect(address).is_err());
    assert_eq!(last_address(&store, id), Some(address));

    let session = Session::resume(store.clone(), id).unwrap();
    assert!(session.state().paused, "also before it is hosted again");
    let mut party = Party::empty(store.clone(), session, Limits { grace: Duration::ZERO, ..calm() });
    for before in &phones[..4] {
        let after = Client::connect(party.address, Some(&before.token));
        assert_eq!((after.view(), &after.log), (before.view(), &before.log));
        assert!(after.scene["paused"] == true && after.view()["waiting"].is_null());
        party.phones.push(after);
    }
    assert_eq!(party.phones[0].attempt(vote.clone()).unwrap(), "The game is paused.");
    assert_eq!(party.moves(), moves);
    party.command(HostCommand::SetPaused { paused: false });
    party.settle();
    assert_eq!(party.phones[0].view()["waiting"]["title"], "Waiting for Player 4");
    party.come_back(4, &phones[4].token);
    assert!(party.phones[0].deliver(&on_its_way).is_some(), "the old host may have taken it");
    party.phones[0].act(vote);

    let exported = String::from_utf8(store.export_session(id).unwrap()).unwrap();
    let roster = store.roster(id).unwrap().unwrap();
    assert!(exported.contains("Player 4"));
    assert!(!exported.contains(roster["members"][0]["token_hash"].as_str().unwrap()));
    assert!(phones.iter().all(|it| !exported.contains(&it.token) && !roster.to_string().contains(&it.token)));
}

#[test]
fn the_company_stays_for_a_rematch() {
    let mut party = village(Duration::ZERO);
    let (store, game) = (party.store.clone(), party.phones[0].book["game"].clone());
    let rematch = move |table: &mut Option<Session>| {
        let old = table.take().unwrap();
        let mut plan = old.rematch_plan();
        plan.players.reverse();
        *table = Some(Session::start(store, old.rules().clone(), String::new(), &plan).unwrap());
    };
    party.host.at_table(rematch).unwrap();
    party.settle();
    assert_ne!(party.phones[0].book["game"], game);
    assert_eq!(party.phones[0].view()["viewer"], json!({"kind": "seat", "seat": 4}));
    assert_eq!(party.phones[5].view()["viewer"]["kind"], "guest");
    party.play_to_the_end(|_| ());
}

#[test]
fn in_a_new_game_the_company_relieves_npcs_and_the_host_hears_who_is_left_over() {
    let mut party = village(Duration::ZERO);
    let store = party.store.clone();
    let new_game = move |table: &mut Option<Session>| {
        let old = table.take().unwrap();
        let mut plan = old.rematch_plan();
        let names = ["Me", "Bram", "Cleo", "Player 3", "Edda"];
        plan.players = names.map(|name| Player { name: name.into(), bot: name != "Me" }).into();
        *table = Some(Session::start(store, old.rules().clone(), String::new(), &plan).unwrap());
    };
    party.host.at_table(new_game).unwrap();
    party.settle();
    let status = party.status();
    let seats: Vec<_> = status.seats.iter().map(|it| (it.name.as_str(), it.phone.is_some())).collect();
    let phones = ["Player 0", "Player 1", "Player 3", "Player 2"].map(|name| (name, true));
    assert_eq!((seats[0], &seats[1..]), (("Me", false), &phones[..]));
    assert_eq!(status.problem.unwrap(), "Without a seat in this game, and now watching: Player 4.");
    assert_eq!(party.phones[0].view()["viewer"], json!({"kind": "seat", "seat": 1}));
}

#[test]
fn undo_at_the_hosts_seat_leaves_the_moves_of_phones_alone() {
    let store = Store::in_memory().unwrap();
    let mut party = Party::empty(store.clone(), deal(&store, "werewolf", SMALL_VILLAGE), calm());
    party.phones.push(party.admit("Seer", Some(3)));
    party.command(HostCommand::SetPaused { paused: false });
    party.settle();
    party.play_to_the_end(|_| ());
    let (before, refusal, after) = party.at_table(|session| {
        (session.actions(), session.command(TableCommand::Undo).unwrap_err().to_string(), session.actions())
    });
    assert!(refusal.contains("timeline") && before == after, "{refusal}");
}

#[test]
fn the_hosts_own_screen_does_not_turn_to_a_phones_seat() {
    let store = Store::in_memory().unwrap();
    let mut session = deal(&store, "werewolf", SMALL_VILLAGE);
    session
        .command(TableCommand::SetPlayer { seat: 0, player: Player { name: "Me".into(), bot: false } })
        .unwrap();
    session.command(TableCommand::ViewAs { viewer: Viewer::Seat(0) }).unwrap();
    let mut party = Party::empty(store, session, calm());
    party.phones.push(party.admit("Seer", Some(3)));
    party.command(HostCommand::SetPaused { paused: false });
    party.settle();
    assert!(party.phones[0].awaited().is_some());
    let state = party.at_table(|session| session.state());
    assert!(state.view.viewer == Viewer::Seat(0) && state.players.iter().all(|player| !player.awaited));
    party.phones.push(party.admit("Other", Some(0)));
    assert_eq!(party.at_table(|session| session.state().view.viewer), Viewer::Guest);
}

#[test]
fn a_port_that_is_taken_is_named() {
    let party = village(Duration::ZERO);
    let table = OwnTable::new(deal(&party.store, "werewolf", ""), |_| ());
    let error = Host::start(table, party.store.clone(), party.address, calm()).err().unwrap();
    assert!(error.to_string().contains("another program uses that port"), "{error}");
}
