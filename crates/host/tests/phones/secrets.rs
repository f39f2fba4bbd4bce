//! Every byte that each player and a guest receive.

use duskwright_engine::Viewer;
use duskwright_table::TableCommand;
use serde_json::{Value, json};

use crate::client::Client;
use crate::{Party, SEED, calm};

/// All bytes after the handshake, without the random names and without the receipts that the test asked for.
fn recording(phone: &Client) -> String {
    let heard = phone.heard();
    let (_, frames) = heard.split_once("\r\n\r\n").unwrap();
    let names = [&phone.token, phone.book["game"].as_str().unwrap(), phone.book["run"].as_str().unwrap()];
    let frames = names.iter().fold(frames.to_owned(), |frames, name| frames.replace(name, "random"));
    frames.split('\u{fffd}').filter(|frame| !frame.contains(r#"{"kind":"receipt","id":"","#)).collect()
}

#[test]
fn two_games_that_differ_only_in_secrets_send_a_sleeper_and_a_guest_the_same_bytes() {
    let night = |cast| {
        let mut party = Party::playing("werewolf", cast, calm());
        let mut woken = Vec::new();
        let asleep = [recording(&party.phones[0]), recording(&party.phones[7])];
        while party.phones[0].view()["phase"]["title"] == "Night 1" {
            assert_eq!([recording(&party.phones[0]), recording(&party.phones[7])], asleep, "after {woken:?}");
            woken.push(party.night_step().unwrap());
        }
        (woken, [0, 7, 4].map(|seat| recording(&party.phones[seat])))
    };
    let (busy, one) = night("Villager Villager Werewolf Werewolf Seer Healer Hunter");
    let (quiet, other) = night("Villager Villager Villager Hunter Werewolf Villager Villager");
    assert!(busy.len() >= 4 && quiet == [4], "{busy:?} {quiet:?}");
    assert!(one[0].contains("Day 1") && one[0].len() > 5000);
    assert_eq!(one[..2], other[..2]);
    assert_ne!(one[2], other[2]);
}

#[test]
fn through_a_whole_game_nobody_is_sent_what_they_may_not_know() {
    const CAST: [&str; 7] = ["Villager", "Villager", "Werewolf", "Werewolf", "Seer", "Villager", "Villager"];
    let mut party = Party::playing("werewolf", &CAST.join(" "), calm());
    while !party.phones[2].view()["can_chat"].as_bool().unwrap() {
        party.night_step().unwrap();
    }
    let whisper = party.phones[2].chat("the miller tonight");
    party.phones[2].act(whisper);
    party.play_to_the_end(|_| ());

    let tokens: Vec<String> = party.phones.iter().map(|phone| phone.token.clone()).collect();
    for (viewer, phone) in party.phones.iter().enumerate() {
        let (heard, own) = (phone.heard(), CAST.get(viewer).copied().unwrap_or("a guest"));
        let is_wolf = own == "Werewolf";
        assert!(!heard.contains(SEED));
        assert_eq!(
            tokens.iter().filter(|token| heard.contains(*token)).collect::<Vec<_>>(),
            [&tokens[viewer]]
        );
        assert_eq!(heard.contains("the miller tonight"), is_wolf, "{viewer}");
        assert_eq!(heard.contains(r#""name":"Hunt""#), is_wolf, "{viewer}");
        let views =
            phone.messages.iter().map(|message| &message["scene"]["view"]).filter(|it| it.is_object());
        let mut checked = 0;
        for view in views.filter(|view| view["ending"].is_null()) {
            assert!(is_wolf || own == "Seer" || view["knowledge"] == json!([]), "{}", view["knowledge"]);
            for (seat, card) in view["seats"].as_array().unwrap().iter().enumerate() {
                let was_seen =
                    own == "Seer" && view["knowledge"].to_string().contains(&format!("Player {seat}"));
                let is_known = seat == viewer || card["enabled"] == false || is_wolf && CAST[seat] == own;
                let told = [&card["character"], &card["team"], &card["dealt"], &card["believed"]];
                assert!(is_known || was_seen || told.iter().all(|it| it.is_null()), "{viewer} of {card}");
                checked += 1;
            }
        }
        assert!(checked > 50);
    }
}

#[test]
fn in_the_other_bundled_modes_each_phone_ends_up_with_its_own_view_and_log() {
    let numbers =
        |log: &[Value]| log.iter().map(|entry| entry["number"].as_u64().unwrap()).collect::<Vec<_>>();
    for mode in ["mafia", "one-night", "quests", "council"] {
        let (mut party, mut steps) = (Party::playing(mode, "", calm()), 0);
        party.play_to_the_end(|party| {
            steps += 1;
            if steps % 3 != 0 {
                return;
            }
            let seat = steps / 3 % party.phones.len();
            let is_guest = seat + 1 == party.phones.len();
            let viewer = if is_guest { Viewer::Guest } else { Viewer::Seat(seat as u8) };
            let own = party.at_table(move |session| {
                session.command(TableCommand::ViewAs { viewer }).unwrap();
                session.command(TableCommand::ShowWholeLog).unwrap();
                serde_json::to_value(session.state().view).unwrap()
            });
            let phone = &party.phones[seat];
            for part in ["viewer", "seats", "slots", "piles", "tracks", "knowledge", "scene", "ending"] {
                assert_eq!(phone.view()[part], own[part], "{part} of seat {seat} in {mode}");
            }
            assert_eq!(numbers(&phone.log), numbers(own["log"].as_array().unwrap()));
        });
        assert!(steps > 5, "{mode}");
    }
}
