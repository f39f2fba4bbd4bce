//! How much better NPCs play than random bots, and how fast. It fails if a target is missed.
//!
//! `strength [GAMES]`

use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;

use cpu_time::ProcessTime;
use duskwright_engine::{Fields, Happening, Lobby, Rng, SeatId, Setup};
use duskwright_npc::{Company, Personalities, Playbook, Player};
use duskwright_project::{Mode, Origin};

const RANDOM: Player = Player::Random;
const NPC: Player = Player::Npc { personality: None, frozen: false };
const FROZEN: Player = Player::Npc { personality: None, frozen: true };

const BUNDLED: [(&str, usize); 5] =
    [("mafia", 8), ("werewolf", 12), ("quests", 7), ("one-night", 6), ("council", 7)];
const BENCH_SEATS: [(&str, usize); 5] =
    [("Villager", 6), ("Werewolf", 3), ("Seer", 1), ("Witch", 1), ("Hunter", 1)];
const GAMES_A_SECOND: f64 = 2_000.0;

struct Trial {
    mode: Mode,
    lobby: Lobby,
    lineup: Vec<String>,
    playbook: Arc<Playbook>,
    personalities: Personalities,
    games: u64,
}

/// With the mode's own rules on what the dead see and show, as in `simulate`.
fn seat(mode: &Mode, lobby: &Lobby, lineup: &[String], seed: u64) -> Setup {
    Setup { rules: mode.table().reveal_rules(), ..lobby.seat(lineup, seed) }
}

impl Trial {
    fn new(mode: Mode, games: u64, lineup: impl FnOnce(&Mode, &Lobby) -> Vec<String>) -> Self {
        let program = mode.program().expect("the mode has no errors");
        let lobby = Lobby::new(program, None, &Fields::new()).expect("the mode has a lobby");
        let (lineup, started) = (lineup(&mode, &lobby), ProcessTime::now());
        let playbook =
            Arc::new(Playbook::new(program, &seat(&mode, &lobby, &lineup, 0)).expect("the line-up is valid"));
        println!(
            "\n{}, {} seats; learned in {:.2} s",
            mode.name(),
            lineup.len() - lobby.slots(),
            started.elapsed().as_secs_f64()
        );
        let personalities =
            Personalities::new(mode.personalities().expect("the personalities have no errors").clone());
        Self { mode, lobby, lineup, playbook, personalities, games }
    }

    /// In percent, how often a player wins who was dealt into the largest side, and one who was not; then games in a second of processor time.
    fn play(&self, label: &str, majority: Player, minority: Player) -> [f64; 3] {
        let largest = self.playbook.sides().remove(0).characters;
        let in_majority = |character: &str| largest.iter().any(|other| other == character);
        let company = Company {
            program: self.mode.program().expect("the mode has no errors"),
            playbook: self.playbook.clone(),
            personalities: self.personalities.clone(),
            players: &|character| if in_majority(character) { majority } else { minority },
        };
        let (started, mut wins, mut seats) = (ProcessTime::now(), [0.0; 2], [0.0; 2]);
        for game in 0..self.games {
            let setup = seat(&self.mode, &self.lobby, &self.lineup, Rng::stream(1, game).next_u64());
            let mut winners: Option<Vec<SeatId>> = None;
            let mut watch = |event: &duskwright_engine::Event| {
                if let Happening::Ended { outcome } = &event.what {
                    winners = outcome.winners().map(<[SeatId]>::to_vec);
                }
            };
            let end = company.play(&setup, &mut watch, &mut |_| {});
            let winners = winners.unwrap_or_else(|| panic!("seed {}: {end:?}", setup.seed));
            for (seat, character) in (0..).zip(&setup.seats) {
                let side = usize::from(!in_majority(character));
                seats[side] += 1.0;
                wins[side] += f64::from(winners.contains(&seat));
            }
        }
        let speed = self.games as f64 / started.elapsed().as_secs_f64();
        let [largest, others] = [0, 1].map(|side| 100.0 * wins[side] / seats[side]);
        let margin = |share: f64| 1.96 * (share * (100.0 - share) / self.games as f64).sqrt();
        println!(
            "  {label:<18} {largest:5.1} ±{:.1}  {others:5.1} ±{:.1}  {speed:6.0} games/s",
            margin(largest),
            margin(others)
        );
        [largest, others, speed]
    }
}

fn main() -> ExitCode {
    let games = std::env::args().nth(1).map_or(10_000, |games| games.parse().expect("a number of games"));
    let mut missed = Vec::new();
    let mut require = |holds: bool, target: &str| missed.extend((!holds).then(|| target.to_owned()));
    println!(
        "Each row: who plays the largest side and the others; the wins of both in percent, with 95% intervals."
    );

    match Origin::locate(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/bench")) {
        Err(_) => println!("The folder ../shared/bench is not there, so its targets are not checked."),
        Ok(origin) => {
            let lineup = BENCH_SEATS.iter().flat_map(|&(name, count)| vec![name.to_owned(); count]).collect();
            let bench = Trial::new(Mode::open(&origin).expect("the folder opens"), games, |_, _| lineup);
            let silent = Player::Npc { personality: bench.personalities.find("Silent"), frozen: false };
            let [random, ..] = bench.play("random / random", RANDOM, RANDOM);
            require(
                bench.play("NPC / random", NPC, RANDOM)[0] >= random + 20.0,
                "an NPC village gains 20 points",
            );
            require(
                bench.play("random / NPC", RANDOM, NPC)[0] <= random * 2.0 / 3.0,
                "NPC wolves cut a third",
            );
            let [village, wolves, speed] = bench.play("NPC / NPC", NPC, NPC);
            require(
                village >= bench.play("frozen / NPC", FROZEN, NPC)[0] + 10.0,
                "beliefs are worth 10 points",
            );
            require(wolves > bench.play("NPC / silent", NPC, silent)[1], "bluffing wolves beat silent ones");
            require(speed >= GAMES_A_SECOND, "2,000 games a second");
        }
    }
    for (name, players) in BUNDLED {
        let mode = Mode::open(&Origin::Bundled { name: name.to_owned() }).expect("it is bundled");
        let trial = Trial::new(mode, games, |mode, lobby| {
            mode.deal(lobby, players, 0).ok().flatten().expect("it deals")
        });
        let random = trial.play("random / random", RANDOM, RANDOM);
        let as_npcs =
            [trial.play("NPC / random", NPC, RANDOM)[0], trial.play("random / NPC", RANDOM, NPC)[1]];
        trial.play("NPC / NPC", NPC, NPC);
        for (before, after) in random.into_iter().zip(as_npcs) {
            require(
                after - before >= ((100.0 - before) / 3.0).min(10.0),
                &format!("each side of {name} gains"),
            );
        }
    }
    missed.iter().for_each(|target| println!("Missed: {target}"));
    ExitCode::from(u8::from(!missed.is_empty()))
}
