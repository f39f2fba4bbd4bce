use duskwright_templates::*;

use crate::table::Seat;

fn value(expression: &str) -> i64 {
    let text = format!(
        "personality P {{ property n = 2 to 5; property wit = 3; property wit.sharp = 9; need it = {expression};
         func twice($n: int) -> int {{ $n * 2 }} func bumped($n: int) -> int {{ let $n = $n + 1; $n }}
         func pair($a: int, $b: int) -> int {{ let $c = $a; $c + if true {{ let $c = 100; $b }} else {{ 0 }} }}
         func down($n: int) -> int {{ if $n == 0 {{ 0 }} else {{ 1 + down($n - 1) }} }}
         func sixth($a: int, $b: int, $c: int, $d: int, $e: int, $f: int) -> int {{ $a + $f }}
         func endless() -> int {{ endless() + endless() }} }}
         personality Q {{ property wit.dry = 1; }}"
    );
    let mut seat = Seat::new("P", &text);
    let slot = seat.library.slot("it").unwrap();
    seat.run(|run| run.value(slot))
}

#[test]
fn expressions_have_their_values() {
    for (expression, expected) in [
        ("1 + 2 * n", 11),
        ("wit.sharp * 10 + wit.dry", 93),
        ("twice(twice(n)) | twice()", 40),
        ("7 / 0 + 7 % 0", 0),
        ("9223372036854775807 + 1", i64::MAX),
        ("0 - 9223372036854775807 - n", i64::MIN),
        ("9223372036854775807 - (0 - n)", i64::MAX),
        ("n + if n <= 9223372036854775807 { 10 } else { 0 } - if n >= 6 { 100 } else { 0 }", 15),
        ("n - if n >= 5 && n <= 5 && n + 1 > n && n >= wit { n } else { 0 }", 0),
        ("if role() == \"Seer\" && \"Wolf\" != role() { 1 } else { 2 }", 1),
        ("@others | count($c, suspicion($c) == 70)", 2),
        ("@others | filter($c, suspicion($c) < 80) | sum($c, suspicion($c) + (@others | count()))", 146),
        ("suspicion(@others | best($c, suspicion($c)))", 90),
        ("(range(3, 6) | lowest($i, $i)) + ({ 4, 9 } | highest($i, $i))", 12),
        ("if (@others | all($c, suspicion($c) > 0)) && !(@others | contains($self)) { 1 } else { 0 }", 1),
        ("clamp(abs(-50), 0, min(20, max(3, 30)))", 20),
        ("endless()", 0),
        ("range(1, 3) | sum($i, bumped($i) * $i)", 20),
        ("pair(1, 2) + down(12)", 15),
        ("(0 - 7) / 2 * 10 + (2 - n)", -33),
        ("range(1, 9) | filter($i, $i % 2 == 1 && $i > 1) | filter($j, $j != 7) | sum($k, $k)", 17),
        ("(range(1, 0) | highest($i, $i)) + (range(-3, -1) | highest($i, $i))", -1),
        ("if 1 < 2 && (2 <= 1 || !(3 >= 4)) && !(n > 5 || n != 5) { 1 } else { 0 }", 1),
        (&format!("{}0{}", "sixth(1, 2, 3, 4, 5, ".repeat(38), ")".repeat(38)), 38),
    ] {
        assert_eq!(value(expression), expected, "{expression}");
    }
}

#[test]
fn heirs_and_mixins_order_the_decisions() {
    let text = "
        abstract personality Base { decision A on talk { do say(1); } decision B on talk { do say(2); } decision C on talk { do say(3); } }
        abstract personality Mixin { decision M on talk after A { do say(4); } }
        personality P : Mixin, Base {
            decision X on talk { do say(5); }
            decision B on talk { do say(6); }
            decision Y on talk { do say(7); }
            decision Z on talk last { do say(8); }
            decision W on talk before B { do say(9); }
            drop C;
        }
        extend personality P { drop Y; }";
    assert_eq!(Seat::new("P", text).decisions(), ["X", "A", "M", "W", "B", "Z"]);
}

#[test]
fn a_modes_personality_replaces_the_built_in_one_for_its_heirs_too() {
    assert_eq!(Seat::new("Heir", "").decisions(), ["Idle"]);
    assert_eq!(
        Seat::new("Heir", "personality Plain { decision Own on talk { do say(1); } }").decisions(),
        ["Own"]
    );
}

const JUDGE: &str = "
personality P {
    property nerve = 10;
    on accused { feel($by, -15); change(nerve, 1) }
    decision Bold on talk { when nerve > 0 && nerve > 20; do say(1); }
    decision Sure on talk { pick $c from @others; where suspicion($c) > 95; do accuse($c); }
    decision Worst on talk { pick $c from @others; best suspicion($c); do accuse($c); }
    decision Grudge on talk {
        pick $c from @others;
        let $heat = suspicion($c) - affinity($c);
        where suspicion($c) < 80;
        best $heat;
        do { say($heat); accuse($c) }
    }
    decision Count on choose { do say($round); }
}";

#[test]
fn the_first_decision_that_matches_and_is_accepted_wins() {
    let mut seat = Seat::new("P", JUDGE);
    seat.run(|run| run.react(0, &[1]));
    assert_eq!(seat.run(|run| (run.decide(0, &[]), run.decide(1, &[4]))), (Some(3), Some(4)));
    assert_eq!(seat.done, [(1, 85), (0, 1), (1, 4)]);
}

#[test]
fn the_hosts_generator_breaks_ties() {
    let mut seat = Seat::new("P", JUDGE);
    for draws in [0, 1] {
        seat.draws = draws;
        seat.run(|run| run.decide(0, &[]));
    }
    let accused: Vec<i64> = seat.done.iter().filter(|(verb, _)| *verb == 0).map(|(_, who)| *who).collect();
    assert_eq!(accused.iter().sum::<i64>(), 3, "{accused:?}");
}

#[test]
fn a_trace_says_why_each_decision_did_not_match() {
    let (mut seat, mut trace) = (Seat::new("P", JUDGE), Trace::default());
    let library = seat.library.clone();
    seat.run(|run| run.react(0, &[2]));
    Evaluator::new(&library, &mut Scratch::default(), &mut seat, 0).traced(&mut trace).decide(0, &[]);
    let told = |attempt: &Attempt| {
        format!("{}: {}", attempt.place.line, attempt.reason(&library, &|s| format!("seat {s}")))
    };
    assert_eq!(
        trace.attempts.iter().map(told).collect::<Vec<_>>(),
        [
            "5: `nerve > 20` does not hold (11 against 20)",
            "6: none of the 3 in `@others` fits",
            "7: it could not be done",
            "8: chose seat 2 among 2",
        ]
    );
}

#[test]
fn a_failed_test_skips_only_the_decisions_that_share_it() {
    let text = "personality P {
        decision A on talk { when role() == \"Wolf\"; do say(1); }
        decision B on talk { when suspicion($self) == 0 && role() == \"Wolf\"; do say(2); }
        decision C on talk { when role() == \"Seer\" && suspicion($self) > 0; do say(3); }
        decision D on talk { when role() == \"Seer\"; do say(4); }
    }";
    assert_eq!(Seat::new("P", text).run(|run| run.decide(0, &[])), Some(3));
}
