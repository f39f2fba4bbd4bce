//! Who plays the seats of a simulation.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use duskwright_engine::{PlayoutEnd, Refusal, Setup};
use duskwright_lang::{NodeKind, Program};
use duskwright_npc::{Company, Personalities, Playbook, Player};
use duskwright_project::{Mode, did_you_mean};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Bot {
    #[default]
    Random,
    /// With a personality that is dealt at random.
    Npc,
    /// The same, but it learns nothing after its first look at the table.
    Frozen,
    Personality(String),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bots {
    /// By character or team. A character's own entry goes before its team's.
    pub named: Vec<(String, Bot)>,
    pub rest: Bot,
}

impl Bot {
    pub fn named(word: &str) -> Option<Self> {
        match word {
            "random" => Some(Self::Random),
            "npc" => Some(Self::Npc),
            "frozen" => Some(Self::Frozen),
            _ => word.strip_prefix("npc:").map(|name| Self::Personality(name.to_owned())),
        }
    }
}

impl fmt::Display for Bot {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Random => out.write_str("random"),
            Self::Npc => out.write_str("npc"),
            Self::Frozen => out.write_str("frozen"),
            Self::Personality(name) => write!(out, "npc:{name}"),
        }
    }
}

/// As `simulate --bots` takes it.
impl fmt::Display for Bots {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.named.iter().try_for_each(|(name, bot)| write!(out, "{name}={bot},"))?;
        self.rest.fmt(out)
    }
}

impl Bots {
    fn of_character(&self, program: &Program, character: u32) -> &Bot {
        let declared = &program.characters[character as usize];
        let teams = [declared.team, program.side_of(character)].into_iter().flatten();
        let mut names =
            [&declared.name].into_iter().chain(teams.map(|team| &program.teams[team as usize].name));
        let entry = names.find_map(|name| self.named.iter().rfind(|entry| entry.0 == *name));
        entry.map_or(&self.rest, |entry| &entry.1)
    }
}

type SharedPlaybook = Arc<OnceLock<Result<Arc<Playbook>, Refusal>>>;

/// What the threads of a simulation with NPCs share.
pub(crate) struct Troupe {
    personalities: Personalities,
    players: BTreeMap<String, Player>,
    /// By sorted line-up. The first thread that needs one learns it.
    playbooks: Mutex<BTreeMap<Vec<String>, SharedPlaybook>>,
}

impl Troupe {
    /// `None` if all bots are random.
    pub fn new(mode: &Mode, program: &Program, bots: &Bots) -> Result<Option<Self>, Refusal> {
        let known = || program.names(NodeKind::Character).chain(program.names(NodeKind::Team));
        if let Some((name, _)) = bots.named.iter().find(|(name, _)| known().all(|other| other != name)) {
            let hint = did_you_mean(name, known()).unwrap_or_default();
            return Err(Refusal::NotAllowed(format!("There is no character or team `{name}`. {hint}")));
        }
        if bots.named.iter().map(|entry| &entry.1).chain([&bots.rest]).all(|bot| *bot == Bot::Random) {
            return Ok(None);
        }
        let library = mode
            .personalities()
            .ok_or_else(|| Refusal::NotAllowed("The mode's personalities have errors.".into()))?;
        let personalities = Personalities::new(library.clone());
        let player = |bot: &Bot| match bot {
            Bot::Random => Ok(Player::Random),
            Bot::Npc | Bot::Frozen => Ok(Player::Npc { personality: None, frozen: *bot == Bot::Frozen }),
            Bot::Personality(name) => match personalities.find(name) {
                Some(found) => Ok(Player::Npc { personality: Some(found), frozen: false }),
                None => {
                    let names: Vec<&str> =
                        library.templates().iter().filter(|it| !it.is_abstract).map(|it| &*it.name).collect();
                    Err(Refusal::NotAllowed(format!(
                        "There is no personality `{name}`. There are {}.",
                        names.join(", ")
                    )))
                }
            },
        };
        let characters = (0..).zip(&program.characters);
        let players =
            characters.map(|(number, it)| Ok((it.name.clone(), player(bots.of_character(program, number))?)));
        Ok(Some(Self {
            players: players.collect::<Result<_, Refusal>>()?,
            personalities,
            playbooks: Mutex::default(),
        }))
    }

    pub fn play(&self, program: &Program, setup: &Setup) -> PlayoutEnd {
        let mut lineup = [&setup.seats[..], &setup.slots[..]].concat();
        lineup.sort_unstable();
        let shared =
            self.playbooks.lock().unwrap_or_else(PoisonError::into_inner).entry(lineup).or_default().clone();
        match shared.get_or_init(|| Playbook::new(program, setup).map(Arc::new)).clone() {
            Err(refusal) => PlayoutEnd::Failed(refusal),
            Ok(playbook) => {
                let players =
                    |character: &str| self.players.get(character).copied().unwrap_or(Player::Random);
                let company = Company {
                    program,
                    playbook,
                    personalities: self.personalities.clone(),
                    players: &players,
                };
                company.play(setup, &mut |_| {}, &mut |_| {})
            }
        }
    }
}
