//! Random games of the bundled modes must all end well.

use duskwright_engine::{Datum, Fields, Lobby, Setup};
use duskwright_lab::{Games, Seating, Simulation};
use duskwright_project::{Mode, Origin, bundled};

/// The defaults, and then each other value of each setting that lists its values.
fn settings_to_try(lobby: &Lobby) -> Vec<Fields> {
    let changes = lobby.settings().into_iter().flat_map(|setting| {
        let values = match setting.default {
            Datum::Bool(default) => vec![Datum::Bool(!default)],
            ref default => setting.choices.into_iter().filter(|value| value != default).collect(),
        };
        values.into_iter().map(move |value| Fields::from([(setting.name.clone(), value)]))
    });
    [Fields::new()].into_iter().chain(changes).collect()
}

fn play_every_mode(count: u64) {
    let mut findings = Vec::new();
    for name in bundled::modes() {
        let mode = Mode::open(&Origin::Bundled { name: name.into() }).unwrap();
        let lobby = Lobby::new(mode.program().unwrap(), None, &Fields::new()).unwrap();
        let player_counts = mode.player_counts(Some(&lobby));
        for settings in settings_to_try(&lobby) {
            let title = format!("{name} {settings:?}");
            let simulation = Simulation {
                bots: Default::default(),
                mode: &mode,
                setup: Setup { rules: mode.table().reveal_rules(), settings, ..Setup::default() },
                seating: Seating::Dealt(player_counts.clone()),
                games: Games::Many { count, seed: 1 },
                threads: std::thread::available_parallelism().unwrap().get(),
            };
            let tally = simulation.run(&|_| ()).unwrap();
            println!("{title}: {:?}", tally.total());
            assert_eq!(
                (tally.total().games, tally.by_players.len()),
                (count, player_counts.len()),
                "{title}"
            );
            findings.extend(tally.findings.into_iter().map(|finding| (title.clone(), finding)));
        }
    }
    assert!(findings.is_empty(), "{findings:#?}");
}

#[test]
fn a_sample_of_games_ends_without_error_or_stall() {
    play_every_mode(400);
}

#[test]
#[ignore = "run by `cargo xtask verify bundled-games`"]
fn a_hundred_thousand_games_end_without_error_or_stall() {
    play_every_mode(100_000);
}
