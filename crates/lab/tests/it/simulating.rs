use duskwright_engine::Setup;
use duskwright_lab::{FindingKind, Games, LAST_STANDING, Seating, Share, Simulation, Tally};
use duskwright_project::Mode;

/// Votes until one is left. `start` and `choice` are the bodies of those hooks.
fn duel(start: &str, choice: &str) -> Mode {
    let rules = format!(
        r##"mode Duel {{ character {{ A }} }} character A {{}}
        phase Day {{ func start {{ true }} func next {{ phase Day }} func background {{ "" }} func theme {{ "#ffffff" }} }}
        scene Ring {{ phase Day; func start {{ {start} }} }}
        voting Out {{ func voting_option {{ @character }} func choice {{ if let $c = $character {{ {choice} }} }} }}"##
    );
    Mode::from_files([("duel.w5logic", rules)].into_iter().collect())
}

fn simulation(mode: &Mode, games: Games, threads: usize) -> Simulation<'_> {
    Simulation {
        mode,
        setup: Setup::default(),
        seating: Seating::Fixed(vec!["A".into(); 3]),
        bots: Default::default(),
        games,
        threads,
    }
}

fn play(mode: &Mode, count: u64, seed: u64, threads: usize) -> Tally {
    simulation(mode, Games::Many { count, seed }, threads).run(&|_| ()).unwrap()
}

fn sometimes_failing() -> Mode {
    duel("spawn voting Out;", "enabled($c, 1 / rand(5) > 9);")
}

#[test]
fn the_seed_decides_the_result_and_threads_do_not() {
    let mode = sometimes_failing();
    let alone = play(&mode, 1000, 7, 1);
    assert_eq!(alone, play(&mode, 1000, 7, 5));
    assert_ne!(alone, play(&mode, 1000, 8, 1));
}

#[test]
fn errors_are_grouped_by_line_and_their_first_game_plays_again() {
    let mode = sometimes_failing();
    let tally = play(&mode, 1000, 1, 2);
    let (total, [finding]) = (tally.total(), &tally.findings[..]) else { panic!("{tally:?}") };
    assert_eq!((finding.kind, finding.line, finding.games), (FindingKind::Error, Some(4), total.errors));
    assert_eq!(total.errors + total.wins_of(LAST_STANDING), 1000);
    // Two players go, and each going fails one time in five.
    assert!(Share::within(4.0, total.errors, 1000).admits(1.0 - 0.8 * 0.8));
    let again = simulation(&mode, Games::One { game_seed: finding.game_seed }, 1).run(&|_| ()).unwrap();
    assert_eq!(again.total().errors, 1);
}

#[test]
fn endless_games_stall_or_abort() {
    assert_eq!(play(&duel("spawn voting Out;", ""), 2, 0, 1).total().stalled, 2);
    assert_eq!(play(&duel("", ""), 2, 0, 1).total().aborted, 2);
}

#[test]
fn a_line_up_that_cannot_be_dealt_is_refused_at_once() {
    let mode = duel("", "");
    let refusal = |seating| {
        let simulation = Simulation { seating, ..simulation(&mode, Games::Many { count: 9, seed: 0 }, 1) };
        simulation.run(&|_| ()).unwrap_err().to_string()
    };
    assert!(refusal(Seating::Fixed(vec!["Nobody".into()])).contains("Nobody"));
    assert_eq!(refusal(Seating::Dealt(vec![4])), "The mode has no line-up for 4 players.");
}

#[test]
fn intervals_are_wilsons() {
    let bounds = |count, total| {
        [Share::of(count, total).low, Share::of(count, total).high].map(|it| (it * 1e4).round())
    };
    assert_eq!([bounds(50, 100), bounds(0, 10)], [[4038.0, 5962.0], [0.0, 2775.0]]);
}

#[test]
fn npcs_play_the_same_games_on_any_number_of_threads() {
    use duskwright_lab::{Bot, Bots};
    let mode = Mode::open(&duskwright_project::Origin::Bundled { name: "mafia".to_owned() }).unwrap();
    let run = |named: (&str, Bot), threads| {
        let bots = Bots { named: vec![(named.0.to_owned(), named.1)], rest: Bot::Random };
        let games = Games::Many { count: 200, seed: 1 };
        Simulation { seating: Seating::Dealt(vec![7]), bots, ..simulation(&mode, games, threads) }
            .run(&|_| {})
    };
    let town_wins = |bot, threads| run(("Town", bot), threads).unwrap().total().wins_of("TownWins");
    let as_npcs = town_wins(Bot::Npc, 1);
    assert_eq!(town_wins(Bot::Npc, 2), as_npcs);
    assert!(as_npcs > town_wins(Bot::Random, 1) + 40);
    let reason = |named| run(named, 1).unwrap_err().to_string();
    assert!(reason(("Twon", Bot::Npc)).contains("`Town`"));
    assert!(reason(("Town", Bot::Personality("Grump".to_owned()))).contains("Hothead"));
}
