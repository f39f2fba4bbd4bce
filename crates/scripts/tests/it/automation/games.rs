//! Random games must all end with a winner.

use std::ops::RangeInclusive;

use duskwright_engine::{PlayoutEnd, Playouts, Rng, Setup};

use super::*;

/// As many of each team as a full script has, with one to four Demons and every traveller.
pub fn random_mix(seed: u64) -> Mode {
    let (mut ids, mut rng) = (automated_ids(), Rng::stream(seed, 0));
    rng.shuffle(&mut ids);
    let demons = 1 + rng.index(4);
    let sizes = [
        (Team::Townsfolk, 13),
        (Team::Outsider, 4),
        (Team::Minion, 4),
        (Team::Demon, demons),
        (Team::Traveller, 5),
    ];
    let of_team = |(team, size)| ids.iter().filter(move |id| team_of(id) == team).take(size);
    automated(&serde_json::to_string(&sizes.into_iter().flat_map(of_team).collect::<Vec<_>>()).unwrap())
}

/// The defaults first, and then each policy with every ruling the other way.
fn variations(mode: &Mode) -> Vec<Fields> {
    let settings = Lobby::new(mode.program().unwrap(), None, &Fields::new()).unwrap().settings();
    let switches = settings.into_iter().filter_map(|setting| match setting.default {
        Datum::Bool(default) => Some((setting.name, Datum::Bool(!default))),
        _ => None,
    });
    let switched: Fields = switches.collect();
    let with_policy = |policy: &str| {
        switched.clone().into_iter().chain([("Storyteller".into(), Datum::Text(policy.into()))]).collect()
    };
    vec![Fields::new(), with_policy("random"), with_policy("close")]
}

/// Gives how often good won.
fn play(mode: &Mode, players: RangeInclusive<usize>, seeds: std::ops::Range<u64>) -> u64 {
    let (program, players): (_, Vec<usize>) = (mode.program().unwrap(), players.collect());
    let table = |settings: Fields| {
        let lobby = Lobby::new(program, None, &settings).unwrap();
        (lobby, Playouts::new(program, &Setup { settings, ..Setup::default() }).unwrap())
    };
    let mut tables: Vec<_> = variations(mode).into_iter().map(table).collect();
    let mut good_wins = 0;
    for seed in seeds {
        let variation = seed as usize % tables.len();
        let (lobby, playouts) = &mut tables[variation];
        let lineup = lobby.deal(players[seed as usize % players.len()], seed).unwrap().unwrap();
        match playouts.play(&lineup, seed) {
            PlayoutEnd::Won(win) => good_wins += u64::from(program.wins[win].name == "GoodWins"),
            end => panic!("seed {seed}, variation {variation}, {lineup:?}: {end:?}"),
        }
    }
    good_wins
}

fn assert_both_sides_won(what: &str, good_wins: u64, games: u64) {
    println!("{what}: good won {good_wins} of {games} games");
    assert!(0 < good_wins && good_wins < games);
}

fn play_trouble_brewing(games: u64) {
    assert_both_sides_won("Trouble Brewing", play(&trouble_brewing(), 5..=15, 0..games), games);
}

/// Up to 20 players, so that travellers take part.
fn play_mixes(mixes: u64, each: u64) {
    let good_wins = (0..mixes).map(|mix| play(&random_mix(mix), 5..=20, mix * each..(mix + 1) * each)).sum();
    assert_both_sides_won("Random mixes", good_wins, mixes * each);
}

#[test]
fn a_sample_of_trouble_brewing_ends_without_error_or_stall() {
    play_trouble_brewing(66);
}

#[test]
fn a_sample_of_mixes_ends_without_error_or_stall() {
    play_mixes(6, 8);
}

#[test]
#[ignore = "run by `cargo xtask verify automated-games`"]
fn a_hundred_thousand_games_of_trouble_brewing_end_without_error_or_stall() {
    play_trouble_brewing(100_000);
}

#[test]
#[ignore = "run by `cargo xtask verify automated-games`"]
fn a_hundred_thousand_games_of_fifty_mixes_end_without_error_or_stall() {
    play_mixes(50, 2_000);
}
