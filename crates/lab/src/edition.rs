//! One version of the rules, ready to play.

use std::collections::BTreeMap;
use std::sync::Arc;

use duskwright_engine::{Fields, Frame, Game, Lobby, Refusal, Setup};
use duskwright_lang::index::{MessageKind, SymbolKind};
use duskwright_lang::ir::Site;
use duskwright_lang::reference::Hook;
use duskwright_lang::{FileId, Hooks, Lines, ModeDef, NodeKind, Program, Span};
use duskwright_project::{Mode, did_you_mean};
use serde::{Deserialize, Serialize};

use crate::play::Troupe;
use crate::{Error, Plan, Version};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Place {
    pub file: String,
    pub line: u32,
}

impl From<&Frame> for Place {
    fn from(frame: &Frame) -> Self {
        Self { file: frame.file.clone(), line: frame.line }
    }
}

pub(crate) struct Edition<'a> {
    pub mode: &'a Mode,
    /// The run's games are played on this one, which may have probes.
    pub program: Arc<Program>,
    /// For games that are only imagined.
    pub unprobed: Arc<Program>,
    pub lobby: Lobby,
    /// All but the deal.
    pub terms: Setup,
    /// For each of the plan's bots; `None` where all are random.
    pub troupes: Vec<Option<Troupe>>,
    lines: Vec<Lines>,
    declarations: BTreeMap<(NodeKind, &'a str), Place>,
}

impl<'a> Edition<'a> {
    pub fn new(mode: &'a Mode, plan: &Plan, settings: Fields) -> Result<Self, Error> {
        let program = mode.program().ok_or_else(|| Error("The mode has errors.".into()))?;
        let rules = plan.reveal.unwrap_or_else(|| mode.table().reveal_rules());
        let mut edition = Self {
            mode,
            program: program.clone(),
            unprobed: program.clone(),
            lobby: Lobby::new(program, plan.mode.as_deref(), &settings)?,
            terms: Setup { mode: plan.mode.clone(), rules, settings, ..Setup::default() },
            troupes: plan
                .bots
                .iter()
                .map(|bots| Troupe::new(mode, program, bots))
                .collect::<Result<_, _>>()?,
            lines: mode.sources().iter().map(|source| Lines::new(&source.text)).collect(),
            declarations: BTreeMap::new(),
        };
        for definition in &mode.analysis().index.definitions {
            if let SymbolKind::Node(kind) = definition.kind {
                let place = edition.place(definition.file, definition.name_span);
                edition.declarations.insert((kind, &definition.name), place);
            }
        }
        Ok(edition)
    }

    /// The same rules, compiled with other probes.
    pub fn play_on(&mut self, program: Arc<Program>) -> Result<(), Error> {
        self.lobby = Lobby::new(&program, self.terms.mode.as_deref(), &self.terms.settings)?;
        self.program = program;
        Ok(())
    }

    pub fn declared(&self) -> &ModeDef {
        let name = self.lobby.mode();
        self.program.modes.iter().find(|mode| mode.name == name).expect("the lobby's mode is the program's")
    }

    pub fn version(&self) -> Version {
        let (program, declared) = (&self.program, self.declared());
        let team = |side: u32| program.teams[side as usize].name.clone();
        let side = |&character: &u32| {
            Some((program.characters[character as usize].name.clone(), team(program.side_of(character)?)))
        };
        Version {
            name: self.mode.name(),
            digest: self.mode.files().digest(),
            wins: declared.wins.iter().map(|&win| program.wins[win as usize].name.clone()).collect(),
            teams: program.teams.iter().filter(|it| it.side.is_none()).map(|it| it.name.clone()).collect(),
            sides: declared.characters.iter().filter_map(side).collect(),
        }
    }

    pub fn seat(&self, lineup: &[String], seed: u64) -> Setup {
        Setup { rules: self.terms.rules, ..self.lobby.seat(lineup, seed) }
    }

    pub fn deal(&self, players: usize, seed: u64) -> Result<Vec<String>, Refusal> {
        let lineup = self.mode.deal(&self.lobby, players, seed)?;
        lineup.ok_or_else(|| Refusal::NotAllowed(format!("The mode has no line-up for {players} players.")))
    }

    /// A line-up that the mode does not allow is the user's slip, but a rule error is a finding.
    pub fn admit(&self, lineup: &[String]) -> Result<(), Error> {
        match Game::start(self.unprobed.clone(), &self.seat(lineup, 0)) {
            Err(Refusal::NotAllowed(reason)) => Err(Error(reason)),
            _ => Ok(()),
        }
    }

    pub fn check_character(&self, name: &str) -> Result<(), Error> {
        let characters = self.lobby.characters();
        if characters.iter().any(|character| character == name) {
            return Ok(());
        }
        let hint = did_you_mean(name, characters.iter().map(String::as_str))
            .unwrap_or_else(|| format!("It deals {}.", characters.join(", ")));
        Err(Error(format!("The mode does not deal a character `{name}`. {hint}")))
    }

    pub fn line(&self, file: FileId, offset: u32) -> u32 {
        self.lines[file].line(offset)
    }

    fn place(&self, file: FileId, span: Span) -> Place {
        Place { file: self.mode.sources()[file].path.clone(), line: self.line(file, span.start) }
    }

    pub fn place_of_site(&self, site: Site) -> Option<Place> {
        let site = self.program.sites.get(site as usize)?;
        Some(Place { file: self.program.files[site.file as usize].clone(), line: site.line })
    }

    pub fn place_of_node(&self, kind: NodeKind, name: &str) -> Option<Place> {
        self.declarations.get(&(kind, name)).cloned()
    }

    /// Of the node, if it lacks the hook.
    pub fn place_of_hook(&self, kind: NodeKind, name: &str, hooks: &Hooks, hook: Hook) -> Option<Place> {
        let site = hooks.get(hook).map(|body| self.program.bodies[body as usize].site);
        site.and_then(|site| self.place_of_site(site)).or_else(|| self.place_of_node(kind, name))
    }

    pub fn place_of_question(&self, name: &str) -> Option<Place> {
        let mut messages = self.mode.analysis().index.messages.iter();
        let asked = messages.find(|message| message.kind == MessageKind::Ask && message.name == name)?;
        Some(self.place(asked.file, asked.span))
    }
}
