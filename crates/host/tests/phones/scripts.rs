//! A Clocktower script, with the storyteller at the table.

use std::sync::Arc;

use duskwright_clocktower::{Catalogue, Document};
use duskwright_engine::Datum;
use duskwright_grimoire::{Deed, Draft, DraftSeat, Switch, Task, grimoire, perform};
use duskwright_host::Limits;
use duskwright_scripts::{Images, as_mode};
use duskwright_store::Store;
use duskwright_table::Rules;
use serde_json::json;

use crate::client::Client;
use crate::{Party, answer, calm, eventually};

const SCRIPT: &str = r#"["chef", "empath", "monk", "soldier", "mayor", "spy", "poisoner", "imp",
    {"id": "owl", "name": "Owl", "team": "townsfolk", "ability": "You learn a word, and may choose a player.",
     "firstNight": 5, "nightActions": [{"name": "Hoot", "info": "You hear <>", "confirm": "Fly?", "players": 1}],
     "nightActionsScoped": [{"name": "Plot", "players": 2, "group": true, "scope": "global"}]}]"#;
const CAST: [&str; 6] = ["Chef", "Owl", "Monk", "Poisoner", "Imp", "Empath"];
const SLEEPERS: [usize; 3] = [0, 5, 6];

fn town() -> Party {
    let mode =
        as_mode("Test", &Document::read(SCRIPT).unwrap().document, Catalogue::bundled(), &Images::new());
    let seats =
        CAST.iter().map(|role| DraftSeat { name: String::new(), role: Some(role.to_string()), bot: None });
    let (store, draft) = (Store::in_memory().unwrap(), Draft { seats: seats.collect(), ..Draft::default() });
    let session =
        duskwright_grimoire::start(store.clone(), Rules::new(Arc::new(mode), None), "test".into(), draft, 1);
    Party::full(store, session.unwrap(), Limits { grace: Default::default(), ..calm() })
}

impl Party {
    #[track_caller]
    fn tell(&mut self, deed: Deed, answers: Vec<Datum>) {
        let left = self.at_table(|session| perform(session, deed, answers)).unwrap();
        assert!(left.is_none(), "{left:?}");
        self.settle();
    }

    #[track_caller]
    fn task(&mut self, task: Task, seat: Option<u8>) {
        self.tell(Deed::Task { task, option: seat.map(Datum::Seat) }, Vec::new());
    }

    fn wake(&mut self, seat: u8, form: &str, words: Option<&str>) {
        let forms = self.at_table(move |it| grimoire(it).unwrap().unwrap().seats.remove(seat.into()).forms);
        let form = Datum::Card(forms.into_iter().find(|it| it.name == form).unwrap().id);
        let answers = [form].into_iter().chain(words.map(|words| Datum::Text(words.into()))).collect();
        self.tell(Deed::Task { task: Task::Wake, option: Some(Datum::Seat(seat)) }, answers);
    }

    fn pick(&mut self, seat: usize, position: usize) {
        let action = answer(self.phones[seat].awaited().unwrap(), |_| position);
        self.phones[seat].act(action);
        self.settle();
    }

    fn received(&self) -> Vec<usize> {
        self.phones.iter().map(|phone| phone.messages.len()).collect()
    }
}

#[test]
fn a_sync_reaches_each_player_with_their_own_character_only() {
    let mut party = town();
    assert!(party.phones.iter().all(|phone| phone.view()["seats"][4]["character"].is_null()));
    party.task(Task::Sync, None);
    let before = party.received();
    let recast = Deed::Task { task: Task::Recast, option: Some(Datum::Seat(2)) };
    party.tell(recast, vec![Datum::Character("Soldier".into())]);
    assert_eq!(party.received(), before);
    party.task(Task::Sync, None);
    for (viewer, phone) in party.phones.iter().enumerate() {
        assert_eq!(phone.messages.len() - before[viewer], usize::from(viewer == 2));
        for (seat, role) in CAST.iter().enumerate() {
            let own = (seat == viewer).then_some(if seat == 2 { "Soldier" } else { role });
            assert_eq!(phone.view()["seats"][seat]["character"]["id"].as_str(), own);
        }
    }
    party.task(Task::Reveal, None);
    assert!(party.phones.iter().all(|phone| phone.view()["seats"][4]["character"]["id"] == "Imp"));
}

#[test]
fn a_sleeper_is_sent_nothing_all_night() {
    let mut party = town();
    party.task(Task::MoveOn, None);
    party.tell(Deed::Switch { switch: Switch::NightsUnrecorded, on: true }, Vec::new());
    let before = party.received();

    party.wake(1, "Hoot", Some("a nightingale"));
    assert_eq!(party.phones[1].scene["card"]["text"], "You hear a nightingale");
    // A phone that is unlocked for its turn must not show either.
    let token = party.phones.remove(1).token;
    eventually(|| party.status().seats[1].phone.as_ref().is_some_and(|phone| !phone.connected));
    party.phones.insert(1, Client::connect(party.address, Some(&token)));
    (0..3).for_each(|_| party.pick(1, 0));
    assert!(party.phones[1].awaited().is_none() && party.phones[1].scene["card"]["answered"] == true);
    party.task(Task::Dismiss, Some(1));
    assert!(party.phones[1].scene["card"].is_null() && party.phones[1].has_read("nightingale") == 0);

    party.wake(3, "Plot", None);
    party.wake(4, "Plot", None);
    party.pick(3, 2);
    assert_eq!(party.phones[4].scene["card"]["group"], json!([["Player 3", ["Player 2"]]]));
    party.task(Task::Kill, Some(0));
    party.tell(Deed::SetNote { seat: Some(5), text: "too clever".into() }, Vec::new());
    party.tell(Deed::Undo, Vec::new());

    for sleeper in SLEEPERS {
        assert_eq!(party.received()[sleeper], before[sleeper], "{:?}", party.phones[sleeper].messages.last());
    }
    party.task(Task::MoveOn, None);
    assert_eq!(party.phones[6].view()["seats"][0]["enabled"], false);
    for (seat, phone) in party.phones.iter().enumerate() {
        assert_eq!(phone.heard().contains("nightingale"), seat == 1);
        assert!(!phone.heard().contains("too clever"));
    }
}

#[test]
fn joining_during_a_nomination_reads_the_vote_and_changes_nothing() {
    let mut party = town();
    party.task(Task::MoveOn, None);
    party.task(Task::MoveOn, None);
    let nominate =
        json!({"kind": "use", "action": "Nominate", "actor": 0, "option": {"kind": "seat", "value": 4}});
    assert!(party.phones[0].attempt(nominate.clone()).is_some());
    party.tell(Deed::Switch { switch: Switch::NominationsOpen, on: true }, Vec::new());
    party.phones[0].act(nominate);
    party.settle();
    let raise =
        party.phones[1].request(json!({"kind": "use", "action": "MoveHand", "actor": 1, "option": null}));
    assert_eq!(party.phones[1].deliver(&raise), None);

    let moves = party.moves();
    let mut again = Client::connect(party.address, Some(&party.phones[1].token));
    assert_eq!(again.deliver(&raise), None, "sent again, it must not lower the hand");
    let latecomer = party.admit("Late", None);
    assert_eq!(party.moves(), moves);
    assert_eq!(again.scene, party.phones[1].scene);
    assert_eq!(latecomer.scene["vote"], json!({"kind": "Execution", "nominee": 4, "needed": 3}));
    assert!(latecomer.view()["seats"][1]["reminders"].to_string().contains("HandUp"));
}
