use duskwright_engine::*;

use crate::support::*;

fn playout(rules: &str, letters: &str, seed: u64) -> PlayoutEnd {
    Playouts::new(&program(rules), &Setup::default()).unwrap().play(&seats(letters).seats, seed)
}

#[test]
fn games_that_do_not_end_well_are_told_apart() {
    let scene = |start: &str| format!("voting V {{ }} scene S {{ phase P; func start {{ {start} }} }}");
    assert_eq!(playout(&scene("spawn voting V;"), "AB", 0), PlayoutEnd::Stalled);
    assert_eq!(playout(&scene("ask Again;"), "AB", 0), PlayoutEnd::Stalled);
    assert_eq!(playout(&scene(""), "AB", 0), PlayoutEnd::Aborted);
    assert_eq!(playout(&scene(""), "A", 0), PlayoutEnd::LastStanding);
    assert!(matches!(
        playout(&scene("1 / 0;"), "AB", 0),
        PlayoutEnd::Failed(Refusal::Rule(RuleError { line: 1, .. }))
    ));
    assert!(matches!(playout(&scene(""), "AZ", 0), PlayoutEnd::Failed(Refusal::NotAllowed(_))));
    let eager = "action Nag { func bot_chance { 100 } func choice { } } extend voting V { func voting_option { @character } }";
    assert_eq!(playout(&(scene("spawn voting V;") + eager), "AB", 0), PlayoutEnd::Stalled);
}

#[test]
fn a_playout_does_not_depend_on_those_before_it() {
    for played in bundled_games(2) {
        let setup = played.end.setup();
        let lineup = [&setup.seats[..], &setup.slots[..]].concat();
        let fresh = || Playouts::new(played.end.program(), setup).unwrap();
        let mut used = fresh();
        for seed in 0..40 {
            assert_eq!(used.play(&lineup, seed), fresh().play(&lineup, seed), "{}", played.mode);
        }
    }
}

#[test]
fn a_bot_finds_the_picks_that_may_be_submitted() {
    for (condition, size) in [("== 1", 1), ("== 2", 2), ("== 29", 29)] {
        let rules = format!(
            "voting V {{ target multi_each; func targets {{ take(1, @character) }} func voting_option {{ @character }}
                 func can_finish {{ length($choices) {condition} }} func unanimous {{ notify Picked(n = length($choices)); }} }}
             scene S {{ phase P; func start {{ spawn voting V; }} }}"
        );
        let (mut game, _) = start(&rules, &"A".repeat(30));
        game.apply(&vote("V", 0, 3)).unwrap();
        assert_eq!((game.awaited(), game.ripe_voting()), (vec![Some(0)], None));
        let actions = game.random_move(Some(0), &mut Rng::stream(0, 0));
        let events: Vec<Event> = actions.iter().flat_map(|action| game.apply(action).unwrap()).collect();
        assert_eq!(notices(&events), [format!("Picked {size}")]);
    }
}

#[test]
fn a_recorded_playout_is_the_same_game_at_the_table() {
    for played in bundled_games(2) {
        let (program, setup) = (played.end.program(), played.end.setup());
        let lineup = [&setup.seats[..], &setup.slots[..]].concat();
        let lobby = Lobby::new(program, None, &setup.settings).unwrap();
        let mut playouts = Playouts::new(program, setup).unwrap();
        for seed in 0..8 {
            let (mut unrecorded, mut replayed) = (Account::default(), Account::default());
            let end = playouts.play(&lineup, seed);
            playouts.account(&end, &mut unrecorded);
            let (recorded_end, actions) = playouts.play_recorded(&lineup, seed);
            let mut runner = Runner::start(program, &lobby.seat(&lineup, seed)).unwrap();
            actions.iter().for_each(|action| runner.retake(action).unwrap());
            runner.account(&end, &mut replayed);
            assert!(replayed.winners.any(), "{}, seed {seed}", played.mode);
            assert_eq!((recorded_end, replayed), (end, unrecorded), "{}, seed {seed}", played.mode);
        }
    }
}

#[test]
fn probes_mark_the_blocks_that_ran() {
    let rules = r##"mode M { character { A } } character A { }
        phase P { func start { true } func next { phase P } func background { "" } func theme { "#000" } }
        scene S { phase P; func start { for let $c = @character {
            if enabled($c) { enabled($c, false); } else { notify Never; } } } }"##;
    let files = [duskwright_lang::SourceFile::new("rules.w5logic", rules)];
    let probed = duskwright_lang::compile_probed(&files, &|_, span| span.start > 200).unwrap();
    Playouts::new(&probed, &Setup::default()).unwrap().play(&seats("AA").seats, 0);
    let missed = probed.probes.iter().filter(|probe| !probe.has_run());
    let missed: Vec<&str> = missed.map(|probe| rules[probe.span.range()].trim_end_matches(';')).collect();
    assert_eq!(missed, ["notify Never"]);
}
