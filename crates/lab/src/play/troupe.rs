//! The NPCs of one version, whom all threads share.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use duskwright_engine::{Action, PlayoutEnd, Refusal, Runner, Setup};
use duskwright_lang::{NodeKind, Program};
use duskwright_npc::{Company, Personalities, Playbook, Player};
use duskwright_project::{Mode, did_you_mean};

use super::dropouts::Dropouts;
use crate::{Bot, Bots, Error};

/// A mode that deals at random has more line-ups than fit in memory.
const KEPT_PLAYBOOKS: usize = 256;

type SharedPlaybook = Arc<OnceLock<Result<Arc<Playbook>, Refusal>>>;

pub(crate) struct Troupe {
    /// Without probes, since the games from which NPCs learn are not the run's.
    program: Arc<Program>,
    personalities: Personalities,
    players: BTreeMap<String, Player>,
    /// By what is public of the line-up. The first thread that needs one learns it.
    playbooks: Mutex<BTreeMap<Vec<String>, SharedPlaybook>>,
}

impl Troupe {
    /// `None` if all bots are random.
    pub fn new(mode: &Mode, program: &Arc<Program>, bots: &Bots) -> Result<Option<Self>, Error> {
        let known = || program.names(NodeKind::Character).chain(program.names(NodeKind::Team));
        if let Some((name, _)) = bots.named.iter().find(|(name, _)| known().all(|other| other != name)) {
            let hint = did_you_mean(name, known()).unwrap_or_default();
            return Err(Error(format!("There is no character or team `{name}`. {hint}")));
        }
        if !bots.has_npcs() {
            return Ok(None);
        }
        let library =
            mode.personalities().ok_or_else(|| Error("The mode's personalities have errors.".into()))?;
        let personalities = Personalities::new(library.clone());
        let player = |bot: &Bot| match bot {
            Bot::Random => Ok(Player::Random),
            Bot::Npc | Bot::Frozen => Ok(Player::Npc { personality: None, frozen: *bot == Bot::Frozen }),
            Bot::Personality(name) => match personalities.find(name) {
                Some(found) => Ok(Player::Npc { personality: Some(found), frozen: false }),
                None => {
                    let names: Vec<&str> =
                        library.templates().iter().filter(|it| !it.is_abstract).map(|it| &*it.name).collect();
                    Err(Error(format!("There is no personality `{name}`. There are {}.", names.join(", "))))
                }
            },
        };
        let characters = (0..).zip(&program.characters);
        let players =
            characters.map(|(number, it)| Ok((it.name.clone(), player(bots.of_character(program, number))?)));
        Ok(Some(Self {
            players: players.collect::<Result<_, Error>>()?,
            personalities,
            program: program.clone(),
            playbooks: Mutex::default(),
        }))
    }

    pub fn player(&self, character: &str) -> Player {
        self.players.get(character).copied().unwrap_or(Player::Random)
    }

    pub fn playbook(&self, setup: &Setup) -> Result<Arc<Playbook>, Refusal> {
        let Setup { seats, slots, .. } = Playbook::public_setup(&self.program, setup);
        let lineup = [seats, slots].concat();
        let shared = {
            let mut playbooks = self.playbooks.lock().unwrap_or_else(PoisonError::into_inner);
            if playbooks.len() >= KEPT_PLAYBOOKS && !playbooks.contains_key(&lineup) {
                playbooks.pop_first();
            }
            playbooks.entry(lineup).or_default().clone()
        };
        shared.get_or_init(|| Playbook::new(&self.program, setup).map(Arc::new)).clone()
    }

    /// The game's end, and its actions without the talk.
    pub fn play(
        &self,
        program: &Program,
        setup: &Setup,
        mut dropouts: Option<Dropouts>,
    ) -> (PlayoutEnd, Vec<Action>) {
        let mut actions = Vec::new();
        let end = self.playbook(setup).map_or_else(PlayoutEnd::Failed, |playbook| {
            let players = |character: &str| self.player(character);
            let company =
                Company { program, playbook, personalities: self.personalities.clone(), players: &players };
            let interrupt = &mut |runner: &mut Runner, turn| dropouts.as_mut()?.interrupt(runner, turn);
            company.play_interrupted(setup, interrupt, &mut |action| {
                if !matches!(action, Action::Say { .. } | Action::Chat { .. }) {
                    actions.push(action.clone());
                }
            })
        });
        (end, actions)
    }
}
