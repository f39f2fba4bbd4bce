//! What holds for every game of every bundled mode.

use duskwright_engine::*;

use crate::support::*;

#[test]
fn replay_gives_the_same_game() {
    for played in bundled_games(12) {
        // Through JSON, as a stored session is, and looked at on the way, which must not matter.
        let stored = serde_json::to_string(&(
            played.end.setup(),
            played.turns.iter().map(|turn| &turn.action).collect::<Vec<_>>(),
        ));
        let (setup, actions): (Setup, Vec<Action>) = serde_json::from_str(&stored.unwrap()).unwrap();
        let (mut game, opening) = Game::start(played.end.program().clone(), &setup).unwrap();
        assert_eq!(opening, played.opening);
        for (turn, action) in actions.iter().enumerate() {
            let (_, problems) = game.view_with_problems(Viewer::Seat((turn % setup.seats.len()) as SeatId));
            assert_eq!(problems, [], "{}", played.place(turn));
            assert_eq!(game.apply(action).unwrap(), played.turns[turn].events, "{}", played.place(turn));
        }
        assert!(game == played.end);
        assert!(game.outcome().unwrap().winners().is_some(), "{} was aborted", played.mode);
    }
}

#[test]
fn tracing_changes_only_the_traces() {
    for played in bundled_games(2) {
        let (mut game, _) = Game::start_traced(played.end.program().clone(), played.end.setup()).unwrap();
        for turn in &played.turns {
            let events = game.apply(&turn.action).unwrap();
            assert!(
                events
                    .iter()
                    .all(|event| !matches!(event.what, Happening::Notice { .. }) || !event.trace.is_empty())
            );
            assert!(
                events
                    .into_iter()
                    .map(|event| Event { trace: Vec::new(), ..event })
                    .eq(turn.events.iter().cloned())
            );
        }
    }
}

/// An action from any moment of the game, often with another seat or pick in it.
fn stray_action(played: &Played, rng: &mut Rng) -> Action {
    let seat = |rng: &mut Rng| [rng.index(12) as SeatId, rng.index(256) as SeatId][rng.index(4) / 3];
    let character = played.end.setup().seats[0].clone();
    match (played.turns[rng.index(played.turns.len())].action.clone(), rng.index(14)) {
        (Action::Vote { voting, option, .. }, 0..=2) => {
            Action::Vote { voting, voter: Some(seat(rng)), option }
        }
        (Action::Vote { voting, voter, .. }, 3..=4) => {
            Action::Vote { voting, voter, option: Datum::Seat(seat(rng)) }
        }
        (Action::Answer { question, .. }, 0..=4) => {
            Action::Answer { question, answer: Datum::List(vec![Datum::Seat(seat(rng))]) }
        }
        (_, 5) => Action::Chat { from: Some(seat(rng)), text: "Hello".to_owned() },
        (_, 6) => Action::Leave { seat: seat(rng) },
        (_, 7) => Action::Move { seat: seat(rng), position: seat(rng) },
        (_, 8) => Action::Join { character, position: Some(seat(rng)) },
        (_, 9) => {
            Action::Override { change: Override::SetEnabled { seat: seat(rng), enabled: rng.index(2) == 0 } }
        }
        (_, 10) => [Action::Step, Action::Skip][rng.index(2)].clone(),
        (action, _) => action,
    }
}

#[test]
fn a_refused_action_changes_nothing() {
    let (mut refusals, mut rng) = (0, Rng::stream(1, 1));
    for played in bundled_games(6) {
        for (at, turn) in played.turns.iter().enumerate() {
            let mut game = turn.before.clone();
            for _ in 0..3 {
                let (action, before) = (stray_action(&played, &mut rng), game.clone());
                if game.apply(&action).is_err() {
                    refusals += 1;
                    assert!(game == before, "{}, then {action:?}", played.place(at));
                }
            }
            assert_eq!(game.view_with_problems(Viewer::GameMaster).1, [], "{}", played.place(at));
        }
        assert_eq!(refused(&mut played.end.clone(), &Action::Skip).to_string(), "The game is over.");
    }
    assert!(refusals > 1_000);
}

#[test]
fn manual_pacing_steps_through_the_same_game() {
    for played in bundled_games(3) {
        let setup = Setup { manual_pacing: true, ..played.end.setup().clone() };
        let (mut game, mut events) = Game::start(played.end.program().clone(), &setup).unwrap();
        let mut actions = played.turns.iter().map(|turn| &turn.action);
        while game.outcome().is_none() {
            events
                .extend(game.apply(&Action::Step).or_else(|_| game.apply(actions.next().unwrap())).unwrap());
        }
        assert!(
            events.iter().eq(played.opening.iter().chain(played.turns.iter().flat_map(|turn| &turn.events)))
        );
    }
}
