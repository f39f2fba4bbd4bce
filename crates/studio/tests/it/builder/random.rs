//! Whatever the form accepts compiles, reopens and plays.

use std::ops::Range;

use duskwright_builder::{Game, Part, check, describe};
use duskwright_engine::{Datum, Rng};
use duskwright_ide::character::form;
use duskwright_scripts::{HomebrewRules, builder_game};

use super::*;

const WHENS: &str = "firstNight eachNight laterNights night declaration nomination execution death escape chosen dayEnd always";
const SOURCES: &str = "me chosen them nominator everyone marked executedToday diedToday diedTonight nominatorsToday votersToday";
const RELATIONS: &str = "livingNeighbours nearest lastNominee nominators";
const TESTS: &str = "alive me team character marked impaired ally named claimed";
const CONDITIONS: &str = "is count noExecution oddNight evenNight might";
const DEEDS: &str = "learnCharacter learnSide learnCount learnWhether learnPairs learnOneOfTwo learnPlayers \
    learnCharacters learnNumber learnIf learnGrimoire tell kill killSurely execute revive protect poison drunk block \
    falsify register votes mark markOpenly unmark become gain swap turn win lose winAlone barWin cure setupCount setupBrings \
    setupBelieves";
const AWKWARD: &str = "} \"x\" { $me } /* .about";

/// Gives each answer every field that any of its variants has; reading it keeps those that count.
struct Dice<'a> {
    rng: Rng,
    game: &'a Game,
}

impl Dice<'_> {
    fn one_in(&mut self, count: usize) -> bool {
        self.rng.index(count) == 0
    }

    fn word(&mut self, words: &str) -> String {
        let words: Vec<_> = words.split_whitespace().collect();
        words[self.rng.index(words.len())].to_owned()
    }

    fn up_to(&mut self, most: usize, make: fn(&mut Self) -> Value) -> Vec<Value> {
        (0..self.rng.index(most + 1)).map(|_| make(self)).collect()
    }

    fn team(&mut self) -> String {
        self.game
            .teams
            .get(self.rng.index(self.game.teams.len() + 1))
            .map_or("mine".into(), |it| it.id.clone())
    }

    fn answer(&mut self, kinds: &str) -> Value {
        let character = &self.game.characters[self.rng.index(self.game.characters.len())].id;
        json!({
            "kind": self.word(kinds), "team": self.team(), "character": character, "mark": self.rng.index(2),
            "cause": self.word("any night demon execution"), "number": self.rng.index(4),
        })
    }

    fn filter(&mut self) -> Value {
        json!({ "test": self.answer(TESTS), "not": self.one_in(3) })
    }

    fn group(&mut self) -> Value {
        let sources = if self.one_in(2) { "me chosen everyone" } else { SOURCES };
        json!({
            "source": self.answer(sources), "relation": self.one_in(5).then(|| self.answer(RELATIONS)),
            "only": self.up_to(2, Self::filter), "withMe": self.one_in(8), "one": self.one_in(8),
        })
    }

    fn condition(&mut self) -> Value {
        json!({
            "kind": self.word(CONDITIONS), "who": self.group(), "filter": self.filter(),
            "compare": self.word("atLeast exactly atMost"), "number": self.rng.index(3),
        })
    }

    fn effect(&mut self, deed_kind: &str) -> Value {
        let mut deed = self.answer(deed_kind);
        deed["condition"] = self.condition();
        deed["teams"] = json!([self.team()]);
        deed["role"] = self.answer("named notInPlay mine theirs chosen");
        (deed["weight"], deed["by"]) = (json!(self.rng.index(4) as i8 - 1), json!(1));
        json!({
            "deed": deed, "who": self.group(), "until": self.word("dawn dusk duskTomorrow whileAble forGood"),
            "conditions": self.up_to(1, Self::condition), "once": self.one_in(6),
            "delay": self.one_in(5).then(|| self.word("dusk nextTurn tomorrowNight twoNights threeNights")),
        })
    }

    fn part(&mut self, when_kind: &str, deed_kind: &str) -> Part {
        let mut when = self.answer(when_kind);
        (when["by"], when["of"], when["who"]) = (self.group(), self.group(), self.group());
        let choice = self.one_in(2).then(|| {
            json!({
                "by": if self.one_in(4) { self.group() } else { json!({}) }, "count": self.rng.index(3),
                "among": self.group(), "mayPass": self.one_in(3), "namesCharacter": self.one_in(3),
            "characterTeam": self.one_in(2).then(|| self.team()), "noRepeat": self.one_in(4),
            })
        });
        let effects = [vec![self.effect(deed_kind)], self.up_to(1, |dice| dice.effect(DEEDS))].concat();
        let part = json!({
            "when": when, "conditions": self.up_to(1, Self::condition), "choice": choice, "effects": effects,
            "once": self.one_in(4), "evenIfDead": self.one_in(6),
        });
        serde_json::from_value(part).unwrap()
    }
}

/// The seeds go through all times and all deeds in turn, as far as they fit together.
fn random_ability(game: &Game, seed: usize) -> Ability {
    let mut dice = Dice { rng: Rng::stream(seed as u64, 0), game };
    let mut ability = Ability { marks: vec![AWKWARD.into(), "Second".into()], ..Ability::default() };
    let nth = |words: &'static str| words.split_whitespace().cycle().nth(seed).unwrap();
    let wanted = [(WHENS, nth(DEEDS)), (nth(WHENS), DEEDS), (WHENS, DEEDS)];
    for (when, deed) in wanted.into_iter().take(1 + dice.rng.index(3)) {
        for _ in 0..200 {
            ability.parts.push(dice.part(when, deed));
            if check(&ability, game).is_empty() {
                break;
            }
            ability.parts.pop();
        }
    }
    assert_eq!(serde_json::from_str::<Ability>(&ability.terse()).unwrap(), ability);
    assert!(ability.parts.is_empty() || !describe(&ability, game).is_empty());
    ability
}

#[track_caller]
fn assert_formatted(mode: &Mode) {
    for source in mode.sources().iter().filter(|it| !it.library && it.path.ends_with(".w5logic")) {
        assert_eq!(duskwright_ide::format(&source.text).unwrap(), source.text);
        assert!(!source.text.contains(AWKWARD));
    }
}

/// An ability can make a game endless, as by reviving all the dead, so only rule errors count.
fn play(mode: &Mode, lineup: &[String], settings: Fields, seeds: Range<u64>) -> usize {
    let mut playouts =
        Playouts::new(mode.program().unwrap(), &Setup { settings, ..Setup::default() }).unwrap();
    let is_won = |seed: &u64| match playouts.play(lineup, *seed) {
        PlayoutEnd::Won(_) => true,
        PlayoutEnd::Failed(error) => panic!("seed {seed}, {lineup:?}: {error:?}\n{}", own_rules(mode)),
        _ => false,
    };
    seeds.filter(is_won).count()
}

fn own_rules(mode: &Mode) -> String {
    mode.sources()
        .iter()
        .filter(|it| it.path.to_lowercase().contains("built"))
        .map(|it| it.text.as_str())
        .collect()
}

/// Six random characters in one script. Gives how many of its four games ended.
fn script_round(round: usize) -> usize {
    let official = ["chef", "monk", "recluse", "drunk", "poisoner", "imp"];
    let game = builder_game(&document(&json!(official)), Catalogue::bundled());
    let teams = ["townsfolk", "townsfolk", "townsfolk", "outsider", "minion", "demon"];
    let built = teams.iter().enumerate().map(|(at, team)| {
        let rules = HomebrewRules { ability: random_ability(&game, round * teams.len() + at), code: None };
        let (id, name) = (format!("b{at}"), format!("Built{at}"));
        json!({ "id": id, "name": name, "team": team, "ability": AWKWARD, "automation": rules })
    });
    let mode = automated(&official.map(Value::from).into_iter().chain(built).collect());
    assert_formatted(&mode);
    assert_eq!(duskwright_scripts::characters_without_rules(&mode, 10), [""; 0]);
    let others = ["Monk", "Recluse", "Poisoner", "Imp"].map(str::to_owned);
    let lineup: Vec<String> = (0..teams.len()).map(|at| format!("Built{at}")).chain(others).collect();
    let settings = |policy: &str| Fields::from([("Storyteller".into(), Datum::Text(policy.into()))]);
    ["person", "close"].map(|policy| play(&mode, &lineup, settings(policy), 0..2)).iter().sum()
}

/// The same with four in Werewolf.
fn werewolf_round(round: usize) -> usize {
    let mut mode = werewolf::bundled();
    let game = form(&mode).game;
    let names = (0..4).map(|at| format!("Built{at}"));
    for (at, name) in names.clone().enumerate() {
        let ability = random_ability(&game, round * 4 + at);
        mode = werewolf::add(&mode, &name, &ability);
        let reopened = form(&mode).characters.into_iter().find(|it| it.id == name).unwrap();
        let is_plain = reopened.design.ability.is_some();
        assert!(is_plain || reopened.ability.parts == ability.parts, "{ability:?}");
    }
    assert_sound(&mode);
    assert_formatted(&mode);
    let others = ["Werewolf", "Werewolf", "Seer", "Hunter", "Witch"].map(str::to_owned);
    play(&mode, &names.chain(others).collect::<Vec<_>>(), Fields::new(), 0..4)
}

/// A round that fails does not hide the later ones.
fn try_rounds(round: fn(usize) -> usize, rounds: Range<usize>) {
    let results: Vec<_> =
        rounds.clone().map(|at| (at, std::panic::catch_unwind(|| round(at)).ok())).collect();
    let failed: Vec<usize> = results.iter().filter(|it| it.1.is_none()).map(|it| it.0).collect();
    let ended: usize = results.iter().filter_map(|it| it.1).sum();
    println!("{ended} of {} games ended with a win", rounds.len() * 4);
    assert_eq!(failed, Vec::<usize>::new());
    assert!(ended >= rounds.len() * 3);
}

#[test]
fn random_abilities_compile_and_play_in_a_script() {
    try_rounds(script_round, 0..7);
}

#[test]
fn random_abilities_compile_reopen_and_play_in_werewolf() {
    try_rounds(werewolf_round, 0..4);
}

#[test]
#[ignore = "run by `cargo xtask verify built-abilities`"]
fn many_random_abilities_in_scripts() {
    try_rounds(script_round, 7..107);
}

#[test]
#[ignore = "run by `cargo xtask verify built-abilities`"]
fn many_random_abilities_in_werewolf() {
    try_rounds(werewolf_round, 4..79);
}

#[test]
fn the_scenarios_try_every_answer_of_the_form() {
    let files = ["roles/ability-tests/built/script.json", "crates/builder/tests/werewolf/characters.json"];
    let tried: Vec<String> =
        files.iter().flat_map(|it| kinds_in(&serde_json::from_str(&read(it)).unwrap())).collect();
    let all = [WHENS, SOURCES, RELATIONS, TESTS, CONDITIONS, DEEDS].join(" ");
    let untried: Vec<_> = all.split_whitespace().filter(|kind| tried.iter().all(|it| it != kind)).collect();
    assert_eq!(untried, [""; 0]);
}
