use std::sync::Arc;

use duskwright_engine::{Action, Datum, Fields, Game, Lobby, Override, Presence, Rng, Setup, VotingRef};
use duskwright_lang::Program;
use duskwright_project::{Mode, Origin, bundled};
use duskwright_scenario::{record, run_file};

use crate::bazaar;

fn random_game(program: &Arc<Program>, setup: &Setup) -> Vec<Action> {
    let (mut game, _) = Game::start(program.clone(), setup).unwrap();
    let (mut random, mut played) = (Rng::stream(setup.seed, 0), Vec::new());
    while game.outcome().is_none() && played.len() < 400 {
        let actions = match game.ripe_voting() {
            Some(action) => vec![action],
            None => game.random_move(game.awaited()[0], &mut random),
        };
        assert!(!actions.is_empty());
        for action in actions {
            game.apply(&action).unwrap();
            played.push(action);
        }
    }
    played
}

#[track_caller]
fn assert_passes(program: &Arc<Program>, scenario: &str) {
    let results = run_file(program, None, "recorded.json", scenario);
    assert!(results.len() == 1 && results[0].passed(), "{results:#?}\n{scenario}");
}

#[test]
fn recorded_games_of_every_bundled_mode_pass() {
    // Names that could be taken for an option, a card or a number.
    let names = ["Yes", "No", "Pass", "Villager", "\"", "1.0", "Ünal", "null"].map(String::from);
    for name in bundled::modes() {
        let mode = Mode::open(&Origin::Bundled { name: name.into() }).unwrap();
        let program = mode.program().unwrap();
        let lobby = Lobby::new(program, None, &Fields::new()).unwrap();
        for (seed, players) in (0..6).zip(mode.player_counts(Some(&lobby))) {
            let setup = lobby.seat(&mode.deal(&lobby, players, seed).unwrap().unwrap(), seed);
            assert_passes(
                program,
                &record(program, &setup, &random_game(program, &setup), name, &names).unwrap(),
            );
        }
    }
}

fn bazaar_setup() -> Setup {
    let seats = ["Trader", "Thief", "Trader"].map(String::from).into();
    Setup { seats, slots: vec!["Trader".into()], ..Setup::default() }
}

#[test]
fn a_recording_reads_like_a_written_scenario() {
    let voting = VotingRef { name: "Trial".into(), ..VotingRef::default() };
    let vote = |voter| Action::Vote { voting: voting.clone(), voter: Some(voter), option: Datum::Seat(1) };
    let actions = [vote(0), vote(2), Action::Finish { voting: voting.clone() }];
    let names = ["Ada", "Ben", "Cy"].map(String::from);
    let text = record(&bazaar(), &bazaar_setup(), &actions, "caught", &names).unwrap();
    for part in [
        r#"  "seats": {"Ada": "Trader", "Ben": "Thief", "Cy": "Trader"},"#,
        r#"{"vote": {"voting": "Trial", "voters": ["Ada", "Cy"], "option": "Ben", "finish": true}}"#,
        r#""win": "Caught""#,
        r#""notices": [{"name": "Banished", "seats": ["Ben"]}]"#,
    ] {
        assert!(text.contains(part), "{part}\n{text}");
    }
    let changed = text.replace(r#""option": "Ben""#, r#""option": "Cy""#);
    assert!(!run_file(&bazaar(), None, "a.json", &changed)[0].passed());
}

#[test]
fn every_kind_of_action_is_recorded() {
    let answer = |question: &str, answer| Action::Answer { question: question.into(), answer };
    let change = |change| Action::Override { change };
    let fields = Fields::from([("coins".into(), Datum::Int(1))]);
    let actions = [
        Action::Use { action: "Spy".into(), actor: Some(0), option: Some(Datum::Seat(1)) },
        Action::Use { action: "Borrow".into(), actor: Some(0), option: None },
        answer("Loan", Datum::Int(2)),
        answer("Lenders", Datum::List(vec![Datum::Seat(2), Datum::Seat(1)])),
        answer("Reason", Datum::Text("Ben".into())),
        Action::Join { character: "Thief".into(), position: Some(0) },
        Action::Move { seat: 4, position: 2 },
        Action::Presence { change: Presence::SetWait { seconds: Some(9), text: Some("Wait.".into()) } },
        Action::Presence { change: Presence::Disconnect { seat: 0 } },
        Action::Presence { change: Presence::Elapse { milliseconds: 1500 } },
        Action::Presence { change: Presence::HandOver { seat: 0 } },
        Action::Presence { change: Presence::Connect { seat: 0 } },
        Action::Leave { seat: 2 },
        Action::SetPacing { manual: true },
        Action::Skip,
        Action::Step,
        Action::Cancel { voting: VotingRef { name: "Trial".into(), ..VotingRef::default() } },
        change(Override::SetCharacter { seat: 0, character: "Thief".into() }),
        change(Override::SetBelieved { seat: 1, character: "Trader".into() }),
        change(Override::SetAlignment { seat: 0, team: None }),
        change(Override::SetBelievedAlignment { seat: 0, team: Some("Honest".into()) }),
        change(Override::AddLabel { seat: Some(1), label: "Debt".into(), fields }),
        change(Override::RemoveLabel { seat: Some(0), label: "Debt".into(), fields: Fields::new() }),
        change(Override::SetCounter { counter: "Unrest".into(), seat: None, value: 2 }),
        change(Override::SetEnabled { seat: 4, enabled: false }),
        change(Override::End { winners: vec![0] }),
    ];
    let settings = Fields::from([("Purse".into(), Datum::Int(3))]);
    let setup = Setup { seed: u64::MAX, settings, ..bazaar_setup() };
    for names in [&["Ada", "Ben", "Cy"].map(String::from)[..], &[]] {
        let text = record(&bazaar(), &setup, &actions, "all", names).unwrap();
        assert_eq!(
            text.lines().filter(|line| line.starts_with("    {") && !line.contains("expect")).count(),
            actions.len()
        );
        assert_passes(&bazaar(), &text);
    }
}
