use duskwright_engine::*;

use crate::support::*;

#[test]
fn a_hook_goes_on_after_each_answer_and_does_nothing_twice() {
    let rules = "counter C; voting V { }
        scene S { phase P; func start {
            let $drawn = rand(1000000);
            for let $c = @character {
                increase(C);
                notify Before(count = C, drawn = $drawn);
                notify After(sure = ask Sure with target($c));
            }
            spawn voting V;
        } }";
    let (mut game, mut events) = start(rules, "AB");
    let drawn = notices(&events)[0].replace("Before 1 ", "");
    assert_eq!((game.awaited(), game.view(Viewer::Seat(1)).question), (vec![Some(0)], None));
    assert_eq!(game.view(Viewer::GameMaster).tracks[0].value, 1);
    refused(&mut game, &Action::Skip);
    refused(&mut game, &answer("Sure", Datum::Int(1)));
    for sure in [true, false] {
        events.extend(game.apply(&answer("Sure", Datum::Bool(sure))).unwrap());
    }
    assert_eq!(
        notices(&events),
        [&format!("Before 1 {drawn}"), "After `true`", &format!("Before 2 {drawn}"), "After `false`"]
    );
    let count = |wanted: fn(&Happening) -> bool| events.iter().filter(|event| wanted(&event.what)).count();
    assert_eq!(count(|what| matches!(what, Happening::Asked { .. } | Happening::Answered { .. })), 4);
    assert_eq!(
        count(|what| matches!(what, Happening::SceneEntered { .. })),
        2,
        "the game master's, and the viewers'"
    );
}

#[test]
fn an_answer_that_leads_to_an_error_can_be_given_again() {
    let rules = "voting V { } scene S { phase P; func start { notify N(n = 6 / ask Divisor with choices({ 0, 2 })); spawn voting V; } }";
    let (mut game, _) = start(rules, "AB");
    assert!(matches!(refused(&mut game, &answer("Divisor", Datum::Int(0))), Refusal::Rule(_)));
    assert_eq!(notices(&game.apply(&answer("Divisor", Datum::Int(2))).unwrap()), ["N 3"]);
}

#[test]
fn picks_take_each_choice_as_often_as_it_is_offered() {
    let rules = "voting V { } scene S { phase P; func start { notify N(n = ask Pair with choices({ 1, 1, 2 }) with picks(2)); spawn voting V; } }";
    let (mut game, _) = start(rules, "AB");
    let pair =
        |numbers: &[i64]| answer("Pair", Datum::List(numbers.iter().copied().map(Datum::Int).collect()));
    assert_eq!(refused(&mut game, &pair(&[2, 2])).to_string(), "`Pair` does not offer 2 that often.");
    assert_eq!(refused(&mut game, &pair(&[1])).to_string(), "`Pair` takes 2 of its choices, not 1.");
    assert_eq!(notices(&game.apply(&pair(&[1, 1])).unwrap()), ["N [1, 1]"]);
}

#[test]
fn a_game_of_questions_alone_is_not_aborted_and_can_be_ended() {
    let (mut game, _) = start("scene S { phase P; func start { ask Again; } }", "AB");
    for _ in 0..=limits::IDLE_SCENES {
        game.apply(&answer("Again", Datum::Bool(true))).unwrap();
    }
    game.apply(&Action::Override { change: Override::End { winners: vec![1] } }).unwrap();
    let view = game.view(Viewer::GameMaster);
    assert_eq!((view.outcome, view.question), (Some(Outcome::Declared { winners: vec![1] }), None));
}
