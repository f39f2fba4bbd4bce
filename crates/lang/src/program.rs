//! A checked set of rules. Nodes are numbered by their position among those of their kind.

use crate::ir::{Body, BodyId, Host, Site, Word};
use crate::reference::{HOOKS, Hook, NodeKind};
use crate::{Attachment, Probe, SizeDef, Type};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Program {
    pub modes: Vec<ModeDef>,
    pub phases: Vec<PhaseDef>,
    pub scenes: Vec<SceneDef>,
    pub characters: Vec<CharacterDef>,
    pub labels: Vec<LabelDef>,
    pub votings: Vec<VotingDef>,
    pub options: Vec<PlainDef>,
    pub wins: Vec<WinDef>,
    /// The declared ones, then the step lists of events.
    pub sequences: Vec<SequenceDef>,
    pub events: Vec<EventDef>,
    pub teams: Vec<TeamDef>,
    pub cards: Vec<PlainDef>,
    pub piles: Vec<StoreDef>,
    /// Counters and tracks together.
    pub counters: Vec<StoreDef>,
    pub notices: Vec<NoticeDef>,
    pub actions: Vec<ActionDef>,
    pub sizes: Vec<SizeDef>,
    pub settings: Vec<SettingDef>,
    pub functions: Vec<FunctionDef>,

    pub bodies: Vec<Body>,
    pub strings: Vec<String>,
    pub files: Vec<String>,
    pub sites: Vec<SiteDef>,
    /// What each body is, such as `voting Hunt, func choice`.
    pub places: Vec<String>,
    /// A key for each place that draws. It depends only on the node, the hook and the draws before it
    /// in that hook, so that an edit elsewhere does not redraw it.
    pub streams: Vec<u64>,
    pub probes: Vec<Probe>,
    /// Whether any rule asks.
    pub asks: bool,
    /// Whether any rule reads the votes of a voting.
    pub reads_votes: bool,
    /// Whether any rule swaps two characters.
    pub swaps: bool,
    /// Whether any size belongs to a phase or a scene.
    pub has_inner_sizes: bool,
    /// The engine's form of the bodies, which it makes for the first game.
    pub compiled: Attachment,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SiteDef {
    /// Positions in [`Program::places`] and [`Program::files`].
    pub place: u32,
    pub file: u32,
    pub line: u32,
}

/// The bodies of one node's hooks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hooks([BodyId; HOOKS.len()]);

impl Default for Hooks {
    fn default() -> Self {
        Self([BodyId::MAX; HOOKS.len()])
    }
}

impl Hooks {
    #[inline]
    pub fn get(&self, hook: Hook) -> Option<BodyId> {
        Some(self.0[hook as usize]).filter(|&body| body != BodyId::MAX)
    }

    pub(crate) fn set(&mut self, hook: Hook, body: BodyId) {
        self.0[hook as usize] = body;
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FieldDef {
    pub name: String,
    pub ty: Type,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlainDef {
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ModeDef {
    pub name: String,
    pub hooks: Hooks,
    pub characters: Vec<u32>,
    pub wins: Vec<u32>,
    /// False for a library's mode when the rules have one of their own.
    pub offered: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PhaseDef {
    pub name: String,
    pub hooks: Hooks,
    /// In the order they run.
    pub scenes: Vec<u32>,
    pub site: Site,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SceneDef {
    pub name: String,
    pub hooks: Hooks,
    pub phase: u32,
    pub site: Site,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CharacterDef {
    pub name: String,
    pub hooks: Hooks,
    pub team: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LabelDef {
    pub name: String,
    pub hooks: Hooks,
    pub hosts: Vec<Host>,
    pub fields: Vec<FieldDef>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Targeting {
    #[default]
    All,
    Each,
    MultiEach,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ballot {
    Open,
    Sealed,
    Secret,
    Hidden,
}

/// What picking a character does to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Harm,
    Protect,
    Inspect,
    Trust,
    /// Exchanges its character with the picker's, or with that of the second pick.
    Swap,
}

impl Intent {
    pub fn from_word(word: &str) -> Option<Self> {
        Some(match word {
            "harm" => Self::Harm,
            "protect" => Self::Protect,
            "inspect" => Self::Inspect,
            "trust" => Self::Trust,
            "swap" => Self::Swap,
            _ => return None,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct VotingDef {
    pub name: String,
    pub hooks: Hooks,
    pub targeting: Targeting,
    pub ballot: Ballot,
    /// The type of its options.
    pub choice: Type,
    pub by_game_master: bool,
    pub intent: Option<Intent>,
    pub fields: Vec<FieldDef>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WinDef {
    pub name: String,
    pub hooks: Hooks,
    pub team: Option<u32>,
    pub site: Site,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SequenceDef {
    pub name: String,
    pub steps: Vec<(String, BodyId)>,
}

/// Its step lists are positions in [`Program::sequences`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EventDef {
    pub name: String,
    pub hooks: Hooks,
    pub now: Option<u32>,
    /// Each phase or scene with its steps.
    pub phases: Vec<(u32, u32)>,
    pub scenes: Vec<(u32, u32)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TeamDef {
    pub name: String,
    pub side: Option<u32>,
}

/// A pile, a track or a counter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoreDef {
    pub name: String,
    pub kind: NodeKind,
    pub hooks: Hooks,
    pub per_seat: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NoticeDef {
    pub name: String,
    pub fields: Vec<FieldDef>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ActionDef {
    pub name: String,
    pub hooks: Hooks,
    pub phase: Option<u32>,
    pub scene: Option<u32>,
    pub choice: Type,
    pub by_game_master: bool,
    pub intent: Option<Intent>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SettingDef {
    pub name: String,
    pub ty: Type,
    pub default: Word,
    pub choices: Option<BodyId>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FunctionDef {
    pub name: String,
    pub parameters: Vec<Type>,
    pub result: Type,
    pub body: BodyId,
    /// It, or a function that it calls, reads or changes a game.
    pub needs_game: bool,
}

impl Program {
    /// The name of a node by its number.
    pub fn name(&self, kind: NodeKind, number: u32) -> Option<&str> {
        let at = number as usize;
        Some(match kind {
            NodeKind::Mode => &self.modes.get(at)?.name,
            NodeKind::Phase => &self.phases.get(at)?.name,
            NodeKind::Scene => &self.scenes.get(at)?.name,
            NodeKind::Character => &self.characters.get(at)?.name,
            NodeKind::Label => &self.labels.get(at)?.name,
            NodeKind::Voting => &self.votings.get(at)?.name,
            NodeKind::Option => &self.options.get(at)?.name,
            NodeKind::Win => &self.wins.get(at)?.name,
            NodeKind::Sequence => &self.sequences.get(at)?.name,
            NodeKind::Event => &self.events.get(at)?.name,
            NodeKind::Team => &self.teams.get(at)?.name,
            NodeKind::Card => &self.cards.get(at)?.name,
            NodeKind::Pile => &self.piles.get(at)?.name,
            NodeKind::Track | NodeKind::Counter => &self.counters.get(at)?.name,
            NodeKind::Notice => &self.notices.get(at)?.name,
            NodeKind::Action => &self.actions.get(at)?.name,
            NodeKind::Size => &self.sizes.get(at)?.name,
        })
    }

    /// The names of one kind of node, in the order of their numbers. Tracks and counters go together.
    pub fn names(&self, kind: NodeKind) -> impl Iterator<Item = &str> {
        (0..).map_while(move |number| self.name(kind, number))
    }

    pub fn find(&self, kind: NodeKind, name: &str) -> Option<u32> {
        self.names(kind).position(|other| other == name).map(|at| at as u32)
    }

    /// The alignment that goes with a character type.
    pub fn side_of(&self, character: u32) -> Option<u32> {
        let team = self.characters[character as usize].team?;
        Some(self.teams[team as usize].side.unwrap_or(team))
    }
}
