//! Runaway rules end in a rule error with their line, on a 1 MB stack, and the game stays usable.

use duskwright_engine::*;

use crate::support::*;

fn on_a_small_stack<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    std::thread::Builder::new().stack_size(1 << 20).spawn(work).unwrap().join().unwrap()
}

/// The error when `trouble` runs, with `declarations`. Both are on line 1.
fn error_of(declarations: &str, trouble: &str) -> String {
    let rules = format!(
        "{declarations} voting V {{ func unanimous {{ {trouble} }} }}
         scene S {{ phase P; func start {{ spawn voting V; }} }}"
    );
    on_a_small_stack(move || {
        let (mut game, _) = Game::start_traced(program(&rules), &seats("AAB")).unwrap();
        let Refusal::Rule(error) = refused(&mut game, &finish("V")) else { panic!("{rules}") };
        assert_eq!((error.file.as_str(), error.line), ("rules.w5logic", 1), "{rules}");
        game.apply(&Action::Skip).unwrap();
        error.message
    })
}

#[test]
fn arithmetic_that_has_no_result() {
    let min = "const Min = -9223372036854775807 - 1; counter C;";
    for trouble in
        ["Min - 1", "-Min", "Min * 2", "Min / -1", "abs(Min)", "sum({ Min, Min })", "sum({ 1, 2 }, $_, Min)"]
    {
        assert!(error_of(min, &format!("notify N(n = {trouble});")).contains("too large"), "{trouble}");
    }
    assert!(error_of(min, "decrease(C, Min);").contains("too large"));
    for trouble in ["notify N(n = 1 / 0);", "notify N(n = 1 % 0);"] {
        assert_eq!(error_of("", trouble), "This divides by zero.");
    }
}

#[test]
fn collections_that_grow_too_large() {
    for trouble in [
        "range(-9223372036854775807, 9223372036854775807)",
        "repeat(9223372036854775807, 1)",
        "split(9223372036854775807, 1)",
        "flatten(repeat(100000, range(1, 100000)))",
        "for let $_ = range(1, 100000) { range(1, 100000) }",
    ] {
        assert!(error_of("", &format!("let $_ = {trouble};")).contains("at most"), "{trouble}");
    }
    assert!(
        error_of("card K; pile D;", "put(K, D); for let $_ = range(1, 99) { put(D, D); }")
            .contains("at most")
    );
    assert!(error_of("", "notify N(n = repeat(100000, range(1, 100000)));").contains("too many steps"));
}

#[test]
fn work_without_end() {
    let often =
        |deed: &str| format!("let $r = range(1, 100000); for let $i = $r {{ for let $_ = $r {{ {deed} }} }}");
    let declarations =
        "label L { target { mode } with int n; } sequence Q { } voting W { } counter C; notice R { }";
    for deed in
        ["$i", "notify N;", "increase(C); add($game, label L, n = C);", "spawn voting W;", "record R;"]
    {
        let message = error_of(declarations, &often(deed));
        assert!(message.contains("too many steps") || message.contains("at most"), "{deed}: {message}");
    }
    let again = "sequence Q { step a { spawn sequence Q($target); } }";
    assert!(
        error_of(again, "for let $c = @character { spawn sequence Q($c); }").contains("running sequences")
    );
    assert!(
        error_of("func f($n: int) { if $n > 0 { f($n - 1); f($n - 1); } }", "f(60);")
            .contains("too many steps")
    );
}

#[test]
fn every_circle_of_calls_stops_before_the_stack_does() {
    let wrapped = |before: &str, after: &str| {
        format!("func f() -> int {{ {}f(){} }}", before.repeat(20), after.repeat(20))
    };
    for (before, after) in [
        ("", ""),
        ("abs(", ")"),
        ("sum(1, $_, ", ")"),
        ("count(@character, $_, 0 == ", ")"),
        ("ask N with choices(", ")"),
        ("ask N(n = ", ") with choices(1)"),
    ] {
        assert!(error_of(&wrapped(before, after), "f();").contains("too deeply"), "{before}");
    }
    for (declarations, trouble) in [
        ("func f() { f(); }", "f();"),
        ("voting W { func create { spawn voting W; } }", "spawn voting W;"),
        (
            "voting W { func voting_option { @character } func weight { votes($this, $voter) } func create { spawn voting W; } }",
            "spawn voting W;",
        ),
        ("func f() -> int { notify N(n = f()); 1 }", "f();"),
        (
            "label L { target { mode } with int n; } func f() -> int { add($game, label L, n = f()); 1 }",
            "f();",
        ),
        (
            "label L { target { character } func attach_character { remove($target, $this); } func detach_character { add($target, label L); } }",
            "for let $c = @character { add($c, label L); }",
        ),
    ] {
        assert!(error_of(declarations, trouble).contains("too deeply"), "{declarations}");
    }
}

#[test]
fn a_chain_of_hooks_can_go_round_a_hundred_seats() {
    let rules = "label Doomed { target { character } func attach_character { if enabled($target) { enabled($target, false); add(next_seat($target), label Doomed); } } }
                 scene S { phase P; func start { for let $c = take(1, @character) { add($c, label Doomed); } } }";
    let outcome = on_a_small_stack(|| start(rules, &"A".repeat(100)).0.outcome().cloned());
    assert_eq!(outcome, Some(Outcome::LastStanding { winners: Vec::new() }));
}

#[test]
fn the_largest_table_plays_and_a_larger_one_is_refused() {
    let rules = program(
        "voting V { func voting_option { @character } func choice { if let $c = $character { enabled($c, false); } } }
         scene S { phase P; func start { spawn voting V; } }",
    );
    let (mut game, _) = Game::start(rules.clone(), &seats(&"A".repeat(MAX_SEATS))).unwrap();
    game.apply(&vote("V", 127, 100)).unwrap();
    game.apply(&finish("V")).unwrap();
    let out: Vec<SeatId> =
        game.view(Viewer::Seat(127)).seats.iter().filter(|seat| !seat.enabled).map(|seat| seat.id).collect();
    assert_eq!(out, [100]);
    assert!(
        refused(&mut game, &Action::Join { character: "A".to_owned(), position: None })
            .to_string()
            .contains("at most 128")
    );
    assert!(
        Game::start(rules, &seats(&"A".repeat(MAX_SEATS + 1)))
            .unwrap_err()
            .to_string()
            .contains("at most 128")
    );
}
