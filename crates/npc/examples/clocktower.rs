//! How much better NPCs play Trouble Brewing than random bots, and how fast. It fails if a side gains too little.
//!
//! `clocktower [GAMES [PLAYERS]]`

use std::process::ExitCode;
use std::sync::Arc;

use cpu_time::ProcessTime;
use duskwright_clocktower::{Catalogue, Document};
use duskwright_engine::{Fields, Happening, Lobby, Rng};
use duskwright_npc::{Company, Personalities, Playbook, Player};
use duskwright_scripts::{Images, as_automated_mode};

const SCRIPT: &str = include_str!("../../../roles/scripts/trouble-brewing.json");
const RANDOM: Player = Player::Random;
const NPC: Player = Player::Npc { personality: None, frozen: false };
/// In points.
const LEAST_GAIN: f64 = 10.0;

fn main() -> ExitCode {
    let argument =
        |at: usize, usual: usize| std::env::args().nth(at).map_or(usual, |it| it.parse().expect("a number"));
    let (games, players) = (argument(1, 10_000), argument(2, 10));
    let document = Document::read(SCRIPT).expect("the script is bundled").document;
    let mode = as_automated_mode("Trouble Brewing", &document, Catalogue::bundled(), &Images::new());
    let program = mode.program().expect("the rules have no errors");
    let lobby = Lobby::new(program, None, &Fields::new()).expect("the mode has a lobby");
    let setup = |game: usize| {
        let seed = Rng::stream(1, game as u64).next_u64();
        lobby.seat(&lobby.deal(players, seed).expect("the number is allowed").expect("it deals"), seed)
    };
    let started = ProcessTime::now();
    let playbook = Arc::new(Playbook::new(program, &setup(0)).expect("the line-up is valid"));
    println!(
        "Trouble Brewing, {players} seats, {games} games a row; learned in {:.2} s",
        started.elapsed().as_secs_f64()
    );
    println!("Each row: who plays good and evil; the wins of both in percent, with the 95% interval.");

    let personalities = Personalities::new(mode.personalities().expect("they have no errors").clone());
    let evil = playbook.sides().remove(1).characters;
    let is_evil = |character: &str| evil.iter().any(|other| other == character);
    let good_wins = |label: &str, good: Player, evil: Player| {
        let players = &|character: &str| if is_evil(character) { evil } else { good };
        let company =
            Company { program, playbook: playbook.clone(), personalities: personalities.clone(), players };
        let is_won_by_good = |&game: &usize| {
            let (setup, mut winners) = (setup(game), None);
            let mut watch = |event: &duskwright_engine::Event| {
                if let Happening::Ended { outcome } = &event.what {
                    winners = outcome.winners().map(<[_]>::to_vec);
                }
            };
            let end = company.play(&setup, &mut watch, &mut |_| {});
            let winners = winners.unwrap_or_else(|| panic!("seed {}: {end:?}", setup.seed));
            !winners.iter().any(|&seat| is_evil(&setup.seats[usize::from(seat)]))
        };
        let started = ProcessTime::now();
        let share = 100.0 * (0..games).filter(is_won_by_good).count() as f64 / games as f64;
        let (margin, speed) = (
            1.96 * (share * (100.0 - share) / games as f64).sqrt(),
            games as f64 / started.elapsed().as_secs_f64(),
        );
        println!("  {label:<16} {share:5.1}  {:5.1}  ±{margin:.1}  {speed:5.0} games/s", 100.0 - share);
        share
    };
    let random = good_wins("random / random", RANDOM, RANDOM);
    let gains = [
        ("good", good_wins("NPC / random", NPC, RANDOM) - random),
        ("evil", random - good_wins("random / NPC", RANDOM, NPC)),
    ];
    good_wins("NPC / NPC", NPC, NPC);
    let missed: Vec<_> = gains.iter().filter(|(_, gain)| *gain < LEAST_GAIN).collect();
    missed
        .iter()
        .for_each(|(side, gain)| println!("Missed: {side} gains {gain:.1} points as NPCs, not {LEAST_GAIN}"));
    ExitCode::from(u8::from(!missed.is_empty()))
}
