//! The compiler's shortcuts change no game. A probe in every block turns most of them off, which gives
//! something to compare with.

use std::sync::Arc;

use duskwright_engine::*;
use duskwright_lang::{Options, Program, SourceFile, compile, compile_probed, render_diagnostics};
use duskwright_project::{Mode, Origin, bundled};

use crate::support::*;

fn fast_and_slow(files: &[SourceFile]) -> [Arc<Program>; 2] {
    let analysis = compile(files, &Options::default());
    let fast = analysis
        .program
        .unwrap_or_else(|| panic!("{}", render_diagnostics(&analysis.diagnostics, files, false)));
    [fast, compile_probed(files, &|_, _| true).unwrap()]
}

/// Makes up rules about seats, in which `$c` is the tested seat and `$o` another.
struct Author(Rng);

impl Author {
    fn fill(&mut self, forms: &[&str], depth: u32) -> String {
        let is_allowed = |form: &&&str| depth > 0 || !form.contains(['?', '#']);
        let forms: Vec<&&str> = forms.iter().filter(is_allowed).collect();
        let expand = |author: &mut Self, letter| match letter {
            '?' => format!("(if true {{ {} }} else {{ false }})", author.test(depth - 1)),
            '#' => format!("(if true {{ {} }} else {{ @slot }})", author.seats(depth - 1)),
            '~' => ["A", "B", "C", "D", "E", "F", "G", "H", "I", "J"][author.0.index(10)].to_owned(),
            other => other.to_string(),
        };
        forms[self.0.index(forms.len())].chars().map(|letter| expand(self, letter)).collect()
    }

    fn test(&mut self, depth: u32) -> String {
        #[rustfmt::skip]
        let forms = [
            "enabled($c)", "has($c, label Mark)", "has_not($c, label Tie)", "$c == character ~", "$c == team Red",
            "$c == $o", "$o != $c", "type_of($c) == type_of($o)", "is_red($c)", "is_odd(type_of($c))", "is_blue($c)",
            "has($game, label Mark)", "has_not($game, label Tie)", "enabled($o)", "true", "false", "is_tied($c, $o)",
            "labels($o, label Tie) | all($t, $t.to != $c)", "labels($o, label Tie) | any($t, $t.to == $c)",
            "!?", "? && ?", "? || ?", "!(? && ?)", "? && ? && ?", "if ? { ? } else { ? }", "contains(#, $c)",
            "any(#)", "empty(#)", "length(#) * 2 > 3", "# | any($c, ?)", "# | all($c, ?)", "# | all($o, ?)",
            "if let $o = first(#) { ? } else { ? }", "is_among(#, $c)",
        ];
        self.fill(&forms, depth)
    }

    fn seats(&mut self, depth: u32) -> String {
        #[rustfmt::skip]
        let forms = [
            "@character", "@all_character", "@slot", "of(character ~)", "@character | without($o)", "neighbours($o)",
            "# | filter($c, ?)", "# | filter($c, ?)", "# | filter($o, ?)", "# | without(#)", "# | plus(#)",
            "# | has(label Mark)", "if ? { # } else { # }", "if ? { # } else { {} }", "twice(#)", "reverse(#)",
        ];
        self.fill(&forms, depth)
    }
}

const VILLAGE: &str = r##"
    mode M { character { A, B, C, D, E, F, G, H, I, J } func slots { 2 } func last_standing { false } }
    team Red; team Blue;
    character A { team Red; } character B { team Red; } character C { team Blue; } character D { team Blue; }
    character E { team Blue; } character F { team Blue; } character G { team Blue; }
    character H { } character I { } character J { }
    label Mark { target { character, mode } }
    label Tie { target { character, mode } with character to; }
    option Pass;
    phase P { func start { true } func next { phase P } func background { "" } func theme { "#000" } }
    func born($c: character, $team: team) -> bool { if let $own = team_of(type_of($c)) { $own == $team } else { false } }
    func is_red($c: character) -> bool { born($c, team Red) }
    func is_blue($c: character) -> bool { born($c, team Blue) }
    func is_odd($t: character type) -> bool { contains({ character A, character C, character E }, $t) }
    func is_tied($a: character, $b: character) -> bool { labels($a, label Tie) | any($t, $t.to == $b) }
    func is_among($all: { character }, $c: character) -> bool { contains($all, $c) }
    func of($t: character type) -> { character } { @all_character | filter($c, type_of($c) == $t) }
    func twice($all: { character }) -> { character } { let $some = $all | has_not(label Tie); $all | without($some) | plus($some) }
    func stir() {
        for let $c = @all_character | plus(@slot) {
            enabled($c, rand(4) > 0);
            if rand(2) == 0 { add($c, label Mark); } else { remove($c, label Mark); }
            if rand(5) == 0 { remove($c, label Tie); }
            if let $to = pick(@all_character) { if rand(4) == 0 { add($c, label Tie, to = $to); swap($c, $to); } }
        }
        if rand(2) == 0 { add($game, label Mark); } else { remove($game, label Mark); }
    }
"##;

#[test]
fn made_up_rules_about_seats_give_the_same_with_and_without_shortcuts() {
    let mut votes = 0;
    for seed in 0..60 {
        let mut author = Author(Rng::stream(seed, 0));
        let shown: String = (0..6).map(|_| format!("notify N(n = {});", author.seats(3))).collect();
        let rules = format!(
            "{VILLAGE}
             func may_vote($c: character, $o: character) -> bool {{ {} }}
             func may_pick($c: character, $o: character) -> bool {{ {} }}
             voting V {{ target each; func targets {{ take(1, @character) }}
                 func voting_option {{ @all_character | plus(option Pass) }}
                 func can_vote {{ may_vote($voter, $target) }}
                 func can_pick {{ if let $c = $character {{ may_pick($c, $voter) }} else {{ enabled($target) }} }} }}
             scene S {{ phase P; func start {{
                 stir();
                 for let $o = take(2, shuffle(@all_character)) {{ for let $c = take(2, @all_character) {{ {shown} }} }}
                 spawn voting V;
                 if round(phase P) == 3 {{ end_game(@character); }} }} }}",
            author.test(2),
            author.test(2)
        );
        // Every sixth table reaches into the upper half of a set.
        let lineup = seats(&"ABCDEFGHIJ".repeat(if seed % 6 == 0 { 7 } else { 1 })).seats;
        let [fast, slow] = fast_and_slow(&[SourceFile::new("rules.w5logic", &rules)]).map(|program| {
            let (_, actions) =
                Playouts::new(&program, &Setup::default()).unwrap().play_recorded(&lineup, seed);
            let setup = Lobby::new(&program, None, &Fields::new()).unwrap().seat(&lineup, seed);
            let (mut runner, mut events) = (Runner::start(&program, &setup).unwrap(), Vec::new());
            actions.iter().for_each(|action| runner.apply(action).unwrap());
            runner.take_events(&mut events);
            (actions, events)
        });
        votes += fast.0.len();
        assert!(fast == slow, "seed {seed}: {rules}");
    }
    assert!(votes > 500, "{votes}");
}

#[test]
fn the_bundled_modes_play_the_same_with_and_without_shortcuts() {
    for name in bundled::modes() {
        let mode = Mode::open(&Origin::Bundled { name: name.to_owned() }).unwrap();
        let programs = fast_and_slow(mode.sources());
        for played in games_of(name, 4) {
            let setup = played.end.setup();
            let (mut game, opening) = Game::start(programs[1].clone(), setup).unwrap();
            assert_eq!(opening, played.opening, "{name}");
            for (at, turn) in played.turns.iter().enumerate() {
                assert_eq!(game.apply(&turn.action).unwrap(), turn.events, "{}", played.place(at));
            }
            let lineup = [&setup.seats[..], &setup.slots[..]].concat();
            let [mut fast, mut slow] =
                programs.each_ref().map(|program| Playouts::new(program, setup).unwrap());
            for seed in 0..20 {
                let recorded = slow.play_recorded(&lineup, seed);
                assert_eq!(fast.play(&lineup, seed), recorded.0, "{name}, seed {seed}");
                assert_eq!(fast.play_recorded(&lineup, seed), recorded, "{name}, seed {seed}");
            }
        }
    }
}

#[test]
fn a_win_is_checked_again_whatever_it_reads() {
    for (check, change) in [
        ("length(@character) == 2", "enabled($c, false);"),
        ("any(@character | has_character(character B))", "recast($c, character B);"),
        ("any(@character | has_team(team T))", "set_alignment($c, team T);"),
        ("@character | any($c, believed($c) == character B)", "believe($c, character B);"),
        ("any(@character | has(label L))", "add($c, label L);"),
        ("has($game, label L)", "add($game, label L);"),
        ("round(phase P) > 1 && empty(@character | has(label K))", "remove($c, label K);"),
        ("@character | any($c, length(labels($c)) == 3)", "add($c, label L);"),
        (
            "@character | any($c, labels($c, label F) | any($f, $f.n == 1))",
            "for let $f = labels($c, label F) { let $f.n = 1; }",
        ),
        ("C == 1", "increase(C);"),
        ("any(D)", "put(card X, D);"),
        ("any(history(notice R))", "record R;"),
        ("any(@voting)", "spawn voting V;"),
        ("any(@sequence)", "spawn sequence Q($c);"),
        ("during(scene Late)", ""),
        ("round(phase P) == 3", ""),
    ] {
        let rules = format!(
            "extend mode M {{ win {{ W }} func create {{ for let $c = take(1, @character) {{ add($c, label K); add($c, label F, n = 0); }} }} }}
             win W {{ func check {{ {check} }} }}
             team T; counter C; card X; pile D; notice R {{ }} voting V {{ }} sequence Q {{ step a {{ }} }}
             label L {{ target {{ character, mode }} }} label K {{ target {{ character }} }} label F {{ target {{ character }} with int n; }}
             scene Early {{ phase P; func start {{ if round(phase P) == 3 {{ for let $c = take(1, @character) {{ {change} }} }} }} }}
             scene Late {{ phase P; after {{ Early }} func run_on {{ round(phase P) == 3 }} func start {{ notify Late; }} }}"
        );
        let (game, events) = start(&rules, "AAA");
        assert!(matches!(game.outcome(), Some(Outcome::Won { .. })), "{check}");
        assert_eq!(game.view(Viewer::GameMaster).phase.unwrap().round, 3, "{check}");
        assert_eq!(notices(&events).contains(&"Late".to_owned()), check.contains("Late"), "{check}");
    }
}

#[test]
fn a_loop_over_labels_reaches_those_that_it_adds_on_its_way() {
    let rules = "label L { target { character } } voting V { }
        scene S { phase P; func start {
            if let $c = @character | get(1) { add($c, label L); }
            for let $c = @character { for let $_ = labels($c, label L) { notify N(c = $c); add(next_seat($c), label L); } }
            notify Marked(n = @character | map($c, has($c, label L)) | count($has, $has == true));
            for let $c = @character { remove($c, label L); }
            notify Marked(n = length(@character | has(label L)));
            spawn voting V; } }";
    let told = notices(&start(rules, "AAAA").1);
    assert_eq!((told.len(), &told[3..]), (5, &["Marked 4", "Marked 0"].map(String::from)[..]));
}

#[test]
fn an_error_names_the_functions_on_the_way_to_it() {
    let rules = "func share($n: int) -> int { 12 / $n }
        func small() -> int { length(@slot) }
        func outer() -> int { share(small()) }
        scene S { phase P; func start { notify N(n = outer()); } }";
    let Err(Refusal::Rule(error)) = Game::start(program(rules), &seats("AB")) else { panic!() };
    let trace: Vec<(&str, u32)> = error.trace.iter().map(|frame| (frame.hook.as_str(), frame.line)).collect();
    assert_eq!(trace, [("scene S, func start", 4), ("func outer", 3), ("func share", 1)]);
}

#[test]
fn functions_that_double_at_each_level_compile_quickly() {
    let level =
        |n: u32| format!("func f{n}($c: character) -> bool {{ f{0}($c) == f{0}(next_seat($c)) }}\n", n - 1);
    let rules = format!(
        "func f0($c: character) -> bool {{ $c == character A }} {}
         voting V {{ }} scene S {{ phase P; func start {{ notify N(n = @character | count($c, f12($c))); spawn voting V; }} }}",
        (1..200).map(level).collect::<String>()
    );
    assert_eq!(notices(&start(&rules, "AB").1), ["N 2"]);
}
