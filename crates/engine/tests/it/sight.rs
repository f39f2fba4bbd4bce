use duskwright_engine::*;

use crate::support::*;

const WAIT: &str =
    "voting V { func voting_option { @character } } scene S { phase P; func start { spawn voting V; } }";

#[test]
fn a_failing_hook_hides_only_its_subject_and_reports_its_line() {
    let rules = format!(
        "extend character A {{ func view {{ if 1 / 0 == 0 {{ character A }} else {{ character B }} }} }}
         label Endless {{ target {{ character }} func view {{ let $r = range(1, 9999); all($r, $_, all($r, $_, true)) }} }}
         label Plain {{ target {{ character }} func view {{ true }} }}
         extend character B {{ func create {{ add($this, label Endless); add($this, label Plain); }} }} {WAIT}"
    );
    let (view, problems) = start(&rules, "ABB").0.view_with_problems(Viewer::Seat(2));
    assert_eq!(
        view.seats.iter().map(|seat| seat.character.as_deref()).collect::<Vec<_>>(),
        [None, Some("B"), Some("B")]
    );
    assert_eq!(view.seats[1].labels, [LabelView { name: "Plain".to_owned(), fields: Fields::new() }]);
    assert_eq!(problems.iter().map(|problem| problem.line).collect::<Vec<_>>(), [1, 2]);
    assert_eq!(view.votings.len(), 1);
}

#[test]
fn a_failing_can_view_hides_the_voting_and_lets_the_game_go_on() {
    let rules = format!(
        "extend voting V {{ func can_view {{ 1 / 0 == 0 }} func can_vote {{ $voter == character A }} }} {WAIT}"
    );
    let (mut game, mut events) = start(&rules, "ABB");
    events.extend(game.apply(&vote("V", 0, 1)).unwrap());
    let (view, problems) = game.view_with_problems(Viewer::Seat(1));
    assert_eq!((view.votings.len(), view.scene, problems.len()), (0, None, 1));
    assert!(matches!(
        events_for(Viewer::Seat(1), &events)[..],
        [SeenEvent { what: Happening::PhaseEntered { .. }, .. }]
    ));
}

#[test]
fn a_voting_is_numbered_among_those_that_the_seat_knows() {
    let rules = "voting V { func voting_option { @character } }
        scene S { phase P; func start { for let $c = @character { spawn voting V with viewer($c) with eligible($c); } } }";
    let (mut game, events) = start(rules, "AAA");
    let own = game.view(Viewer::Seat(2)).votings.remove(0).voting;
    assert_eq!(own.nth, 0);
    assert_eq!(events_for(Viewer::Seat(2), &events), events_for(Viewer::Seat(0), &events));
    game.apply(&Action::Vote { voting: own, voter: Some(2), option: Datum::Seat(0) }).unwrap();
    assert_eq!(game.awaited(), [Some(0), Some(1)]);
}

#[test]
fn a_guest_sees_no_character_label_or_voting() {
    let rules = format!(
        "label L {{ target {{ character }} func view {{ true }} }}
         extend character A {{ func create {{ add($this, label L); set_visible($this, @character); }} }} {WAIT}"
    );
    let seen = |rules: &str, viewer| {
        let view = start(rules, "AB").0.view(viewer);
        (
            view.seats.iter().map(|seat| (seat.character.is_some(), seat.labels.len())).collect::<Vec<_>>(),
            view.votings.len(),
        )
    };
    for viewer in [Viewer::Guest, Viewer::Seat(2), Viewer::Seat(255)] {
        assert_eq!(seen(&rules, viewer), (vec![(false, 0), (false, 0)], 0));
    }
    let open = rules + "extend mode M { func open_to_guests { true } }";
    assert_eq!(seen(&open, Viewer::Guest), (vec![(true, 1), (false, 0)], 1));
}

#[test]
fn chat_obeys_can_message() {
    let (mut game, _) = start(
        &format!("extend scene S {{ func can_message {{ $character == character A }} }} {WAIT}"),
        "ABA",
    );
    let chat = |from, text: &str| Action::Chat { from, text: text.to_owned() };
    assert_eq!(game.apply(&chat(Some(0), "psst")).unwrap()[0].audience, Audience::Seats(vec![0, 2]));
    assert_eq!(refused(&mut game, &chat(Some(1), "hey")).to_string(), "Seat 1 may not chat now.");
    assert_eq!(refused(&mut game, &chat(Some(0), " ")).to_string(), "The text is empty.");
    assert!(refused(&mut game, &chat(None, &"a".repeat(2_001))).to_string().contains("at most 2000"));
}

#[test]
fn an_event_is_traced_through_the_spawn_and_the_hooks() {
    let rules = "scene S { phase P; func start { spawn voting V; } }
        voting V { func unanimous { for let $c = take(1, @character) { add($c, label L); } } }
        label L { target { character } func attach_character { cry(); } }
        func cry() { notify Ouch; }";
    let (mut game, _) = Game::start_traced(program(rules), &seats("AB")).unwrap();
    let notice = game
        .apply(&finish("V"))
        .unwrap()
        .into_iter()
        .find(|event| matches!(event.what, Happening::Notice { .. }));
    let trace: Vec<String> =
        notice.unwrap().trace.iter().map(|frame| format!("{} {}", frame.line, frame.hook)).collect();
    assert_eq!(
        trace,
        [
            "1 scene S, func start",
            "2 voting V, func unanimous",
            "3 label L, func attach_character",
            "4 func cry"
        ]
    );
}
