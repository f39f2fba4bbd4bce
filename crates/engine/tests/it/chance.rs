use duskwright_engine::*;

use crate::support::*;

fn drawn(rules: &str, seed: u64) -> Vec<String> {
    let rules = format!(
        "{rules} voting V {{ }} scene Last {{ phase P; after {{ S }} func start {{ spawn voting V; }} }}"
    );
    notices(&Game::start(program(&rules), &Setup { seed, ..seats("AAB") }).unwrap().1)
}

/// Stored sessions replay from their seeds, so none of these values may ever change.
#[test]
fn the_draws_of_a_seed_are_fixed() {
    let mut rng = Rng::stream(7, 1);
    assert_eq!((rng.next_u64(), rng.below(1_000)), (6_323_938_749_326_178_183, 272));
    let rules = "card K; card Q; pile D;
        event E { target now { step a { notify E; } } } event F { target now { step a { notify F; } } }
        func roll() -> int { rand(1000) }
        scene S { phase P; func start {
            notify Rolled(a = roll(), b = roll(), c = rand(1000));
            notify Mixed(a = shuffle(range(1, 6)), b = pick(range(1, 99)));
            put({ K, K, Q, Q, Q }, D); shuffle(D); notify Deck(a = D);
            for let $_ = range(1, 4) { spawn event *; }
        } }";
    assert_eq!(
        drawn(rules, 7).join("; "),
        "Rolled 380 613 530; Mixed [2, 3, 6, 1, 5, 4] 84; Deck [`Q`, `K`, `K`, `Q`, `Q`]; E; E; E; F"
    );
    let lineup = ["A", "A", "A", "B", "B", "B"].map(String::from);
    assert_eq!(
        Lobby::new(&program(""), None, &Fields::new()).unwrap().seat(&lineup, 7).seats.concat(),
        "BBBAAA"
    );
}

#[test]
fn an_edit_elsewhere_does_not_redraw() {
    let scene = "scene S { phase P; func start { notify N(n = rand(1000000)); } }";
    let edited =
        format!("scene New {{ phase P; func start {{ rand(5); shuffle(@character); }} }}\n\n{scene}");
    assert_eq!(drawn(scene, 1), drawn(&edited, 1));
    assert_ne!(drawn(scene, 1), drawn(scene, 2));
}

#[test]
fn looking_draws_nothing() {
    let rules = "func coin() -> bool { rand(2) == 0 }
        voting V { func voting_option { @character } func can_view { coin() } func unanimous { notify N(n = range(1, 30) | map($_, coin())); } }
        scene S { phase P; func start { spawn voting V; } }";
    let (mut game, _) = start(rules, &"A".repeat(40));
    let watching = game.viewers_of(&named("V"));
    assert!((5..35).contains(&watching.len()));
    let mut busy = game.clone();
    busy.apply(&vote("V", 0, 0)).unwrap();
    busy.apply(&vote("V", 1, 1)).unwrap();
    assert_eq!(busy.viewers_of(&named("V")), watching);
    assert_eq!(notices(&busy.apply(&finish("V")).unwrap()), notices(&game.apply(&finish("V")).unwrap()));
}

#[test]
fn every_order_of_a_shuffle_is_as_likely() {
    let mut counts = std::collections::BTreeMap::new();
    for seed in 0..24_000 {
        let mut items = [0, 1, 2, 3];
        Rng::stream(seed, 0).shuffle(&mut items);
        *counts.entry(items).or_insert(0.0) += 1.0;
    }
    let chi_squared: f64 = counts.values().map(|count: &f64| (count - 1000.0).powi(2) / 1000.0).sum();
    // The 99.9th percentile for 23 degrees of freedom.
    assert!(counts.len() == 24 && chi_squared < 49.7, "{chi_squared}");
}
