//! What an experienced designer would say about a script's make-up.

use serde::Serialize;
use ts_rs::TS;

use crate::text::listed;
use crate::{Alignment, Character, Origin, Script, SetupChange, Team, Trait, standard_counts};

/// With more characters to deal than this, a file is a collection and not a script.
const LARGEST_SCRIPT: usize = 30;
const BLUFFS: usize = 3;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Remark {
    pub weight: Weight,
    pub text: String,
    /// An official character whose addition would answer the remark.
    pub add: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "RemarkWeight")]
pub enum Weight {
    /// Some games cannot be dealt or run.
    Problem,
    Advice,
    Fact,
}

impl Script {
    /// Whether this is a pack or a library of characters rather than something to play.
    pub fn is_collection(&self) -> bool {
        let dealt = self.characters().filter(|character| character.is_dealt()).count();
        let is_pack = dealt < 5 && self.members.iter().any(|member| member.origin != Origin::Official);
        is_pack || dealt > LARGEST_SCRIPT
    }

    /// The most players that every smaller game can be dealt to as well, with bluffs to spare.
    pub fn most_players(&self) -> Option<usize> {
        (5..=15).take_while(|players| self.shortage(*players).is_none()).last()
    }

    /// The first team that is too small for a standard game of that size.
    fn shortage(&self, players: usize) -> Option<Team> {
        let counts = standard_counts(players)?;
        let good = self.count(Team::Townsfolk) + self.count(Team::Outsider);
        let lacks_bluffs = players >= 7 && good < counts.townsfolk + counts.outsiders + BLUFFS;
        let short = Team::DEALT.into_iter().find(|team| self.count(*team) < counts.of(*team));
        short.or(lacks_bluffs.then_some(Team::Townsfolk))
    }

    fn has_official(&self, id: &str) -> bool {
        self.member_or_translation(id).is_some()
    }
}

/// The weightiest first.
pub fn remarks(script: &Script) -> Vec<Remark> {
    let mut remarks = Remarks { script, found: Vec::new() };
    remarks.size();
    remarks.setup();
    remarks.oversights();
    remarks.balance();
    remarks.announcements();
    remarks.found.sort_by_key(|remark| remark.weight);
    remarks.found
}

struct Remarks<'a> {
    script: &'a Script,
    found: Vec<Remark>,
}

impl Remarks<'_> {
    fn say(&mut self, weight: Weight, text: impl Into<String>, add: Option<&str>) {
        self.found.push(Remark { weight, text: text.into(), add: add.map(str::to_owned) });
    }

    fn size(&mut self) {
        let script = self.script;
        let unknown = script.unknown();
        if !unknown.is_empty() {
            self.say(Weight::Problem, format!("Nothing defines {}.", listed(&unknown)), None);
        }
        let missing: Vec<String> = [Team::Townsfolk, Team::Minion, Team::Demon]
            .iter()
            .filter(|team| script.count(**team) == 0)
            .map(|team| format!("no {}", team.name()))
            .collect();
        let most = script.most_players();
        let short = script.shortage(most.map_or(5, |most| most + 1)).map_or("", Team::plural);
        match most {
            None if missing.is_empty() => {
                self.say(Weight::Problem, format!("There are too few {short} for five players."), None)
            }
            None => self.say(
                Weight::Problem,
                format!("There is {}, so no game can be dealt.", listed(&missing)),
                None,
            ),
            Some(15) => self.say(
                Weight::Fact,
                "There are enough characters for 5 to 15 players, bluffs included.",
                None,
            ),
            Some(5) => self.say(Weight::Advice, format!("Only five can play; six need more {short}."), None),
            Some(most) => self.say(
                Weight::Fact,
                format!("It deals 5 to {most} players; a larger game needs more {short}."),
                None,
            ),
        }
        let counts = Team::DEALT.map(|team| script.count(team));
        let dealt: usize = counts.iter().sum();
        if dealt > LARGEST_SCRIPT {
            self.say(
                Weight::Advice,
                format!("With {dealt} characters to deal, this is a library more than a script."),
                None,
            );
        } else if most.is_some() && !matches!(counts, [13, 4 | 5, 4 | 5, 1..=4] | [6, 2, 2, 1 | 2]) {
            let text = "A full script usually has 13 Townsfolk, 4 Outsiders, 4 Minions and 1 to 4 Demons; a small one 6, 2, 2 and 1 or 2.";
            self.say(Weight::Advice, text, None);
        }
    }

    fn setup(&mut self) {
        let script = self.script;
        let sizes = || (5..=script.most_players().unwrap_or(4)).filter_map(standard_counts);
        let mut shifts_outsiders = false;
        for Character { name, setup_changes, .. } in script.characters() {
            for change in setup_changes {
                shifts_outsiders |= matches!(
                    change,
                    SetupChange::Count { team: Team::Outsider, .. }
                        | SetupChange::AnyCount { team: Team::Outsider }
                );
                match change {
                    SetupChange::Brings { character } if !script.has_official(character) => {
                        self.say(
                            Weight::Problem,
                            format!("{name} brings a character into play that is not on the script."),
                            Some(character),
                        );
                    }
                    SetupChange::Count { team, by } => {
                        let least = usize::try_from(by.iter().copied().min().unwrap_or(0)).unwrap_or(0);
                        let needed = sizes().map(|counts| counts.of(*team) + least).max().unwrap_or(0);
                        if needed > script.count(*team) {
                            let text = format!(
                                "{name} can call for {needed} {}, and the script has {}.",
                                team.plural(),
                                script.count(*team)
                            );
                            self.say(Weight::Problem, text, None);
                        }
                    }
                    _ => {}
                }
            }
        }
        let is_understood =
            script.characters().all(|character| !character.setup || !character.setup_changes.is_empty());
        if !shifts_outsiders && is_understood && script.most_players().is_some() {
            let text =
                "Nothing changes the number of Outsiders, so the town can test such claims by counting.";
            self.say(Weight::Advice, text, Some("sentinel"));
        }
    }

    fn oversights(&mut self) {
        let script = self.script;
        for character in script.characters().filter(|it| it.official_id.is_none() && it.is_dealt()) {
            let name = &character.name;
            if !character.setup && !SetupChange::from_ability(&character.ability).is_empty() {
                let text = format!("{name} has a set-up bracket, but is marked as not changing the set-up.");
                self.say(Weight::Problem, text, None);
            }
            let mut steps = script.first_night.steps.iter().chain(&script.other_night.steps);
            if !character.night_actions.is_empty() && !steps.any(|step| step.id == character.id) {
                let text = format!("{name} has a night action but never wakes, so no checklist has it.");
                self.say(Weight::Advice, text, None);
            }
        }
    }

    /// Judged by traits, so only where every dealt character is official or has some.
    fn balance(&mut self) {
        let dealt: Vec<&Character> =
            self.script.characters().filter(|character| character.is_dealt()).collect();
        let is_known =
            |character: &&Character| character.official_id.is_some() || !character.traits.is_empty();
        if self.script.most_players().is_none() || !dealt.iter().all(is_known) {
            return;
        }
        let count = |wanted: Trait, among: &dyn Fn(Team) -> bool| {
            dealt
                .iter()
                .filter(|character| character.traits.contains(&wanted) && character.team.is_some_and(among))
                .count()
        };
        let informed = count(Trait::Information, &|team| team == Team::Townsfolk);
        let townsfolk = self.script.count(Team::Townsfolk);
        if informed * 4 < townsfolk {
            self.say(Weight::Advice, format!("Only {informed} of {townsfolk} Townsfolk learn anything, so good has little to reason from."), None);
        }
        if count(Trait::Misinformation, &|_| true) == 0 {
            self.say(
                Weight::Advice,
                "Nothing makes information false, so good can trust all that it learns.",
                Some("fibbin"),
            );
        } else if count(Trait::Misinformation, &|team| team.alignment() == Some(Alignment::Evil)) == 0 {
            self.say(Weight::Advice, "No Minion or Demon can spoil the town's information.", None);
        }
        let endings = count(Trait::Victory, &|_| true);
        if endings > 4 {
            self.say(Weight::Advice, format!("{endings} characters change how the game is won, which can make every execution a gamble."), None);
        }
    }

    fn announcements(&mut self) {
        let script = self.script;
        let jinxes = script.jinxes.iter().filter(|jinx| jinx.applies()).count();
        let djinn = Some("djinn").filter(|id| !script.has_official(id));
        match jinxes {
            0 => {}
            1 => self.say(Weight::Fact, "One jinx has to be announced before the game.", djinn),
            2..=5 => self.say(
                Weight::Fact,
                format!("{jinxes} jinxes have to be announced before the game."),
                djinn,
            ),
            _ => self.say(
                Weight::Advice,
                format!("{jinxes} jinxes are a lot for players to keep in mind."),
                djinn,
            ),
        }
        let has_homebrew =
            script.members.iter().any(|member| member.origin == Origin::Homebrew && member.offers.is_empty());
        if (has_homebrew || !script.details.bootlegger.is_empty()) && !script.has_official("bootlegger") {
            self.say(
                Weight::Fact,
                "It has home-made characters or rules, which the Bootlegger announces.",
                Some("bootlegger"),
            );
        }
    }
}
