//! Before the game: the seats, and the bag against the counts.

use std::collections::BTreeMap;

use duskwright_clocktower::Team;
use duskwright_engine::{Datum, Fields};
use duskwright_table::present::{Emblem, Wording};
use duskwright_table::{Brain, Pace, Result, Rules};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::cast::Oracle;
use crate::reading::{FromDatum, declares, field, role};

const FEWEST_RESIDENTS: usize = 5;
const MOST_RESIDENTS: usize = 15;
pub(crate) const MOST_SEATS: usize = 20;
/// The setting of automated rules that says who makes the storyteller's choices.
pub const STORYTELLER: &str = "Storyteller";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "GrimoireDraft")]
pub struct Draft {
    /// Clockwise.
    pub seats: Vec<DraftSeat>,
    /// The bag, with whatever is in play without a seat.
    pub chosen: Vec<String>,
    /// The counts that the storyteller has set in place of the rules', by team.
    pub fixed: BTreeMap<String, u8>,
    pub settings: Fields,
    pub pace: Pace,
}

impl Draft {
    /// The bag is then a secret: what is chosen is in it, and the rest is drawn at the deal.
    pub fn has_npc_storyteller(&self) -> bool {
        field::<Option<String>>(&self.settings, STORYTELLER).is_some_and(|who| who != "person")
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct DraftSeat {
    pub name: String,
    /// A traveller, or a token that this player gets in place of drawing one.
    pub role: Option<String>,
    /// What plays the seat, unless a person does.
    pub bot: Option<Brain>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "BagFill")]
pub enum Fill {
    /// Keeps what is chosen.
    Rest,
    /// Keeps only the fabled and what was handed to a seat.
    Anew,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "GrimoireBag")]
pub struct Bag {
    pub draft: Draft,
    pub teams: Vec<TeamCount>,
    /// The characters of which the bag may hold several, with how many.
    pub copies: BTreeMap<String, i32>,
    /// The rulings, each with its default.
    pub settings: Vec<Emblem>,
    pub defaults: Fields,
    /// Why there can be no deal.
    pub problem: Option<String>,
    pub warnings: Vec<String>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct TeamCount {
    pub team: String,
    pub standard: i32,
    /// With the set-up changes, in rising order.
    pub allowed: Vec<i32>,
    pub chosen: i32,
}

pub(crate) fn roles(names: &[String]) -> Datum {
    Datum::List(names.iter().map(|name| role(name)).collect())
}

fn copies_of(name: &str, names: &[String]) -> usize {
    names.iter().filter(|other| *other == name).count()
}

pub(crate) struct Packer<'a> {
    rules: &'a Rules,
    pub oracle: Oracle,
    pub draft: Draft,
}

impl<'a> Packer<'a> {
    /// Drops what the script lacks, and puts into the bag what was handed to a seat.
    pub fn new(rules: &'a Rules, mut draft: Draft) -> Result<Self> {
        let offered = Oracle::new(rules, &Fields::new())?.0.settings();
        draft.settings.retain(|name, _| offered.iter().any(|setting| setting.name == *name));
        let oracle = Oracle::new(rules, &draft.settings)?;
        let is_traveller = |name: &str| rules.team_of(name) == Some(Team::Traveller.name());
        draft.chosen.retain(|name| rules.team_of(name).is_some() && !is_traveller(name));
        let mut handed = Vec::new();
        for seat in &mut draft.seats {
            let Some(name) = seat.role.take().filter(|name| rules.team_of(name).is_some()) else { continue };
            if oracle.ask("is_drawn", &[role(&name)])? {
                handed.push(name.clone());
                if copies_of(&name, &draft.chosen) < copies_of(&name, &handed) {
                    draft.chosen.push(name.clone());
                }
            } else if !is_traveller(&name) {
                continue;
            }
            seat.role = Some(name);
        }
        Ok(Self { rules, oracle, draft })
    }

    pub fn those(&self, names: &[String], test: &str, holds: bool) -> Result<Vec<String>> {
        let mut found = Vec::new();
        for name in names {
            if self.oracle.ask::<bool>(test, &[role(name)])? == holds {
                found.push(name.clone());
            }
        }
        Ok(found)
    }

    fn handed(&self) -> impl Iterator<Item = &String> {
        self.draft.seats.iter().filter_map(|seat| seat.role.as_ref())
    }

    pub fn travellers(&self) -> Vec<String> {
        self.handed()
            .filter(|name| self.rules.team_of(name) == Some(Team::Traveller.name()))
            .cloned()
            .collect()
    }

    fn residents(&self) -> usize {
        self.draft.seats.len() - self.travellers().len()
    }

    /// The arguments that the rules' functions on the bag begin with.
    fn arguments(&self, chosen: &[String]) -> Vec<Datum> {
        let fixed =
            |team: Team| Datum::Int(self.draft.fixed.get(team.name()).map_or(-1, |count| (*count).into()));
        let players = self.residents().min(MOST_RESIDENTS) as i64;
        vec![Datum::Int(players), roles(chosen), Datum::List(Team::DEALT.map(fixed).into())]
    }

    /// What may be drawn. An NPC storyteller could not resolve a character that has no rules.
    fn pool(&self, players: Datum) -> Result<Vec<String>> {
        let mut pool: Vec<String> = self.oracle.ask("script_cast", &[])?;
        if self.draft.has_npc_storyteller() {
            pool = self.those(&pool, "has_rules", true)?;
        }
        if declares(self.rules.program()?, "may_be_dealt") {
            let may_be_dealt =
                |name: &String| self.oracle.ask("may_be_dealt", &[role(name), players.clone()]);
            pool.retain(|name| may_be_dealt(name).unwrap_or(true));
        }
        Ok(pool)
    }

    /// Fills the bag of an NPC storyteller, and says why it cannot be dealt if it cannot.
    pub fn fill_in_secret(&mut self, seed: u64) -> Result<Option<String>> {
        let wanted = [self.draft.chosen.clone(), self.travellers()].concat();
        if let Some(name) = self.those(&wanted, "has_rules", false)?.first() {
            let name = self.rules.texts.name("character", name);
            return Ok(Some(format!("{name} has no rules, and so needs a person as the storyteller.")));
        }
        let asked = self.draft.clone();
        let tokens = self.draw_the_rest(seed)?;
        if tokens < self.residents() && self.problem(self.residents()).is_none() {
            let remedy = match self.most_dealable(&asked, seed)? {
                Some(most) => format!("Seat at most {most}, or be the storyteller."),
                None => "Be the storyteller, or give more characters rules.".into(),
            };
            return Ok(Some(format!(
                "Too few of the script's characters have rules to deal {} players. {remedy}",
                self.residents()
            )));
        }
        Ok(self.problem(tokens))
    }

    /// Gives the number of tokens that the bag then holds.
    fn draw_the_rest(&mut self, seed: u64) -> Result<usize> {
        self.fill(Fill::Rest, seed)?;
        Ok(self.those(&self.draft.chosen, "is_drawn", true)?.len())
    }

    /// The largest smaller table whose bag can be filled.
    fn most_dealable(&self, asked: &Draft, seed: u64) -> Result<Option<usize>> {
        for players in (FEWEST_RESIDENTS..self.residents()).rev() {
            let draft = Draft { seats: vec![DraftSeat::default(); players], ..asked.clone() };
            if Self::new(self.rules, draft)?.draw_the_rest(seed)? == players {
                return Ok(Some(players));
            }
        }
        Ok(None)
    }

    pub fn fill(&mut self, fill: Fill, seed: u64) -> Result<()> {
        let is_dealt =
            |name: &&String| Team::DEALT.iter().any(|team| self.rules.team_of(name) == Some(team.name()));
        let kept: Vec<String> = match fill {
            Fill::Rest => self.draft.chosen.clone(),
            Fill::Anew => {
                let fabled = self.draft.chosen.iter().filter(|name| !is_dealt(name));
                fabled.chain(self.handed().filter(is_dealt)).cloned().collect()
            }
        };
        let mut arguments = self.arguments(&kept);
        arguments.push(roles(&self.pool(arguments[0].clone())?));
        self.draft.chosen = Vec::read(&self.oracle.0.evaluate("random_bag", &arguments, seed)?);
        Ok(())
    }

    pub fn problem(&self, tokens: usize) -> Option<String> {
        let (seats, residents) = (self.draft.seats.len(), self.residents());
        Some(if seats > MOST_SEATS {
            format!("A game has at most {MOST_SEATS} seats, not {seats}.")
        } else if residents < FEWEST_RESIDENTS {
            format!("A game needs at least {FEWEST_RESIDENTS} players who are not travellers.")
        } else if residents > MOST_RESIDENTS {
            format!(
                "Everyone beyond {MOST_RESIDENTS} is a traveller. Give one to {} more.",
                residents - MOST_RESIDENTS
            )
        } else if tokens != residents {
            format!("{residents} players draw from the bag, but it holds {tokens}.{}", self.shortage(tokens))
        } else {
            return None;
        })
    }

    /// Why the script cannot fill the bag by itself, as a further sentence; empty if it can.
    fn shortage(&self, tokens: usize) -> String {
        let cast: Vec<String> = self.oracle.ask("script_cast", &[]).unwrap_or_default();
        let size =
            |team: Team| cast.iter().filter(|name| self.rules.team_of(name) == Some(team.name())).count();
        let dealt: usize = Team::DEALT.into_iter().map(size).sum();
        let missing = [Team::Demon, Team::Minion, Team::Townsfolk].into_iter().find(|&team| size(team) == 0);
        match missing {
            _ if tokens > self.residents() => String::new(),
            _ if dealt < self.residents() => {
                format!(" The script has too few characters to deal ({dealt}). Add more in Scripts.")
            }
            Some(team) => {
                format!(" The script has no {}. Add one in Scripts, or put in another token.", team.name())
            }
            None => String::new(),
        }
    }

    fn teams(&self, drawn: &[String]) -> Result<Vec<TeamCount>> {
        let arguments = self.arguments(&self.draft.chosen);
        let targets: Vec<Vec<i32>> = self.oracle.ask("bag_targets", &arguments)?;
        let count = |(team, allowed): (Team, Vec<i32>)| {
            Ok(TeamCount {
                team: team.name().to_owned(),
                standard: self
                    .oracle
                    .ask("standard_count", &[arguments[0].clone(), Datum::Team(team.name().into())])?,
                chosen: drawn.iter().filter(|name| self.rules.team_of(name) == Some(team.name())).count()
                    as i32,
                allowed,
            })
        };
        Team::DEALT.into_iter().zip(targets).map(count).collect()
    }

    fn warnings(&self, teams: &[TeamCount], copies: &BTreeMap<String, i32>) -> Result<Vec<String>> {
        let (chosen, mut warnings) = (&self.draft.chosen, Vec::new());
        let called = |name: &str| self.rules.texts.name("character", name);
        for (at, name) in chosen.iter().enumerate().filter(|(at, name)| !chosen[..*at].contains(name)) {
            let (title, held) = (called(name), copies_of(name, &chosen[at..]) as i32);
            if self.oracle.ask("is_unseated", &[role(name)])? {
                warnings.push(format!("{title} is in play without a seat, and nobody draws the token."));
            } else if !self.oracle.ask::<Vec<String>>("believed_teams", &[role(name)])?.is_empty() {
                warnings.push(format!("{title}: the player must not see this token. You choose what they believe after the deal."));
            }
            if held > copies.get(name).copied().unwrap_or(1) {
                warnings
                    .push(format!("The bag holds {title} {held} times, which the script does not allow."));
            }
        }
        for missing in self.oracle.ask::<Vec<String>>("missing_companions", &[roles(chosen)])? {
            warnings.push(format!("A character in the bag brings {}, who is not in it.", called(&missing)));
        }
        let is_full = teams.iter().map(|team| team.chosen).sum::<i32>() == self.residents() as i32;
        if is_full && teams.iter().any(|team| !team.allowed.contains(&team.chosen)) {
            warnings.push("The bag differs from the counts. You can deal it all the same.".to_owned());
        }
        Ok(warnings)
    }
}

/// Judges a draft, after filling its bag at random if asked to.
pub fn bag(rules: &Rules, draft: Draft, fill: Option<Fill>, seed: u64) -> Result<Bag> {
    let mut packer = Packer::new(rules, draft)?;
    if let Some(fill) = fill {
        packer.fill(fill, seed)?;
    }
    let drawn = packer.those(&packer.draft.chosen, "is_drawn", true)?;
    let mut copies = BTreeMap::new();
    for name in packer.oracle.ask::<Vec<String>>("script_cast", &[])? {
        let most = packer.oracle.ask("copies_allowed", &[role(&name), roles(&packer.draft.chosen)])?;
        copies.extend((most > 1).then_some((name, most)));
    }
    let (teams, wording) = (packer.teams(&drawn)?, Wording::before_the_game(rules));
    let (problem, warnings) = match packer.draft.has_npc_storyteller() {
        true => (Packer::new(rules, packer.draft.clone())?.fill_in_secret(seed)?, Vec::new()),
        false => (packer.problem(drawn.len()), packer.warnings(&teams, &copies)?),
    };
    let mut rulings = packer.oracle.0.settings();
    rulings.retain(|setting| setting.name != STORYTELLER);
    Ok(Bag {
        problem,
        warnings,
        settings: rulings.iter().map(|it| wording.emblem("setting", &it.name)).collect(),
        defaults: rulings.into_iter().map(|it| (it.name, it.default)).collect(),
        draft: packer.draft,
        teams,
        copies,
    })
}
