//! What a healthy player learns is true, up to how a Spy or a Recluse may register.
//!
//! The witness follows the game by its events and judges by itself, without the rules' functions.

use std::collections::BTreeMap;

use duskwright_engine::{Event, Happening, Rng, Runner, SeatId, Setup};

use super::games::random_mix;
use super::*;

#[derive(Default)]
struct Player {
    character: String,
    /// Where it is not the character's own.
    side: Option<String>,
    is_dead: bool,
    labels: Vec<(String, Fields)>,
}

impl Player {
    fn labelled(&self, name: &str) -> impl Iterator<Item = &Fields> {
        self.labels.iter().filter(move |(label, _)| label == name).map(|(_, fields)| fields)
    }

    fn marks(&self, kind: &str) -> impl Iterator<Item = &Fields> {
        self.labelled("Mark").filter(move |mark| name(&mark["kind"]) == kind)
    }

    fn is_healthy(&self) -> bool {
        let pretends = self.labelled("Gained").any(|gained| gained["is_real"] == Datum::Bool(false));
        let is_marked = self.marks("Drunk").chain(self.marks("Poisoned")).next().is_some();
        self.character != "Drunk" && !pretends && !is_marked
    }

    fn belongs_to(&self, team: &str) -> bool {
        let kind = team_of(&self.character);
        let usual = if matches!(kind, Team::Minion | Team::Demon) { "Evil" } else { "Good" };
        team == kind.name() || team == self.side.as_deref().unwrap_or(usual)
    }

    fn poses(&self) -> &'static [&'static str] {
        let gained = || self.labelled("Gained").map(|gained| name(&gained["role"]));
        if self.character == "Spy" {
            &["Good", "Townsfolk", "Outsider"]
        } else if self.character == "Recluse" || gained().any(|role| role == "Recluse") {
            &["Evil", "Minion", "Demon"]
        } else {
            &[]
        }
    }

    fn may_be(&self, team: &str) -> bool {
        self.belongs_to(team) || self.poses().contains(&team)
    }

    fn must_be(&self, team: &str) -> bool {
        self.belongs_to(team) && self.poses().is_empty()
    }

    fn may_be_the(&self, character: &str) -> bool {
        self.character == character || self.poses().contains(&team_of(character).name())
    }
}

fn name(datum: &Datum) -> &str {
    let (Datum::Character(name) | Datum::Team(name) | Datum::Card(name)) = datum else { panic!("{datum:?}") };
    name
}

fn seat(datum: &Datum) -> usize {
    let Datum::Seat(seat) = datum else { panic!("{datum:?}") };
    usize::from(*seat)
}

fn list(datum: &Datum) -> &[Datum] {
    let Datum::List(elements) = datum else { panic!("{datum:?}") };
    elements
}

struct Witness(Vec<Player>);

impl Witness {
    fn follow(&mut self, what: &Happening) {
        match what {
            Happening::CharacterChanged { seat, character } => self.at(*seat).character.clone_from(character),
            Happening::AlignmentChanged { seat, team } => self.at(*seat).side.clone_from(team),
            Happening::LabelAdded { seat: Some(seat), label, fields } => {
                self.at(*seat).labels.push((label.clone(), fields.clone()));
            }
            Happening::LabelRemoved { seat: Some(seat), label, fields } => {
                self.at(*seat).labels.retain(|other| (&other.0, &other.1) != (label, fields));
            }
            Happening::Notice { name, fields, .. } if name == "Died" => {
                self.0[seat(&fields["who"])].is_dead = true;
            }
            _ => {}
        }
    }

    fn at(&mut self, seat: SeatId) -> &mut Player {
        &mut self.0[usize::from(seat)]
    }

    fn is_owed_the_truth(&self, who: usize) -> bool {
        let has_vortox = self.0.iter().any(|player| player.character == "Vortox" && !player.is_dead);
        self.0[who].is_healthy() && !(has_vortox && self.0[who].belongs_to("Townsfolk"))
    }

    /// `None` for a notice that is no information.
    fn is_legal(&self, notice: &str, fields: &Fields) -> Option<bool> {
        let among = || list(&fields["among"]).iter().map(|it| &self.0[seat(it)]);
        let team = || name(&fields["team"]);
        let pairs = || self.0.iter().zip(self.0.iter().cycle().skip(1));
        let is_within =
            |least: usize, most: usize| (least..=most).any(|n| fields["answer"] == Datum::Int(n as i64));
        Some(match notice {
            "LearnedCount" => is_within(
                among().filter(|it| it.must_be(team())).count(),
                among().filter(|it| it.may_be(team())).count(),
            ),
            "LearnedPairs" => is_within(
                pairs().filter(|(a, b)| a.must_be(team()) && b.must_be(team())).count(),
                pairs().filter(|(a, b)| a.may_be(team()) && b.may_be(team())).count(),
            ),
            "LearnedWhether" => {
                let is_own = |mark: &Fields| mark["source"] == fields["who"];
                let is_lured = among().any(|it| it.marks("RedHerring").any(is_own));
                if fields["answer"] == Datum::Bool(true) {
                    is_lured || among().any(|it| it.may_be(team()))
                } else {
                    !is_lured && !among().any(|it| it.must_be(team()))
                }
            }
            "LearnedCharacter" => self.0[seat(&fields["seat"])].may_be_the(name(&fields["answer"])),
            "LearnedOneOf" => among().count() == 2 && among().any(|it| it.may_be_the(name(&fields["role"]))),
            "SawToken" => self.0[seat(&fields["seat"])].character == name(&fields["answer"]),
            _ => return None,
        })
    }
}

/// Anybody may act unasked before those whom the game waits for.
fn events_of_a_random_game(mode: &Mode, setup: &Setup) -> Vec<Event> {
    let (mut runner, mut events) = (Runner::start(mode.program().unwrap(), setup).unwrap(), Vec::new());
    let mut rng = Rng::stream(setup.seed, 0);
    for _ in 0..100_000 {
        if runner.outcome().is_some() {
            runner.take_events(&mut events);
            return events;
        }
        let actions = runner.ripe_voting().map_or_else(
            || {
                let bystander = (rng.index(4) == 0).then(|| Some(rng.index(setup.seats.len()) as SeatId));
                let actor = bystander.unwrap_or_else(|| runner.awaited()[0]);
                runner.random_move(actor, &mut rng)
            },
            |action| vec![action],
        );
        actions.iter().for_each(|action| runner.apply(action).unwrap());
    }
    panic!("{setup:?} does not end");
}

fn judge_games(mixes: u64, each: u64) {
    let (mut judged, mut lies) = (BTreeMap::<String, u64>::new(), 0);
    for (number, mode) in (0..).zip([trouble_brewing()].into_iter().chain((0..mixes).map(random_mix))) {
        for seed in number * each..(number + 1) * each {
            let policy = ["person", "random", "close"][seed as usize % 3];
            let settings = Fields::from([("Storyteller".into(), Datum::Text(policy.into()))]);
            let lobby = Lobby::new(mode.program().unwrap(), None, &settings).unwrap();
            let lineup = lobby.deal(5 + (seed % each % 13) as usize, seed).unwrap().unwrap();
            let setup = Setup { settings, ..lobby.seat(&lineup, seed) };
            let seated = |character: &String| Player { character: character.clone(), ..Player::default() };
            let mut witness = Witness(setup.seats.iter().map(seated).collect());
            for event in events_of_a_random_game(&mode, &setup) {
                witness.follow(&event.what);
                let Happening::Notice { name, fields, inquiry, private, .. } = &event.what else { continue };
                let Some(is_legal) = witness.is_legal(name, fields) else { continue };
                assert!(*private && inquiry.is_some(), "{event:?}");
                if witness.is_owed_the_truth(seat(&fields["who"])) {
                    assert!(is_legal, "{event:?} in {setup:?}");
                    *judged.entry(name.clone()).or_default() += 1;
                } else {
                    lies += u64::from(!is_legal);
                }
            }
        }
    }
    println!("true: {judged:?}; false, to players who were not owed the truth: {lies}");
    assert_eq!(judged.len(), 6, "every kind of information came up");
    assert!(lies > 0, "the witness can tell a lie");
}

#[test]
fn a_healthy_player_learns_the_truth() {
    judge_games(4, 8);
}

#[test]
#[ignore = "run by `cargo xtask verify automated-games`"]
fn a_healthy_player_learns_the_truth_in_five_thousand_games() {
    judge_games(49, 100);
}
