//! The phases of a mode, their scenes in order, and what each scene opens.

use std::collections::{HashMap, HashSet};

use duskwright_lang::index::{DefinitionId, MessageKind, Role, SymbolKind, Use};
use duskwright_lang::syntax::ast::ExprKind;
use duskwright_lang::{Index, NodeKind, Program};
use duskwright_project::{Mode, Texts, readable};
use serde::Serialize;
use ts_rs::TS;

use crate::symbol::nodes;
use crate::trees::Trees;
use crate::{Text, TextRange};

/// How far the graph follows votings that open further votings.
const DEEPEST: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct GraphPhase {
    /// Its children are its scenes, in the order they run.
    pub node: GraphNode,
    pub starts: bool,
    /// `#rrggbb`, if the rules give a fixed colour.
    pub theme: Option<String>,
    /// The places in the graph of the phases that may follow.
    pub next: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct GraphNode {
    /// A node's kind, or `ask`.
    pub kind: String,
    pub name: String,
    pub title: String,
    pub file: String,
    pub range: TextRange,
    /// A scene that runs only when its `run_on` holds.
    pub conditional: bool,
    pub children: Vec<GraphNode>,
}

/// The phases in the order of play. While the rules are broken, scenes keep the order of `last_good`.
pub fn phase_graph(mode: &Mode, last_good: Option<&Program>) -> Vec<GraphPhase> {
    let graph = Graph::new(mode, mode.program().map(|program| &**program).or(last_good));
    let mut waiting: Vec<DefinitionId> = nodes(graph.index, NodeKind::Phase).collect();
    waiting.sort_by_key(|&phase| !graph.starts(phase));
    waiting.reverse();
    let mut order = Vec::new();
    while let Some(phase) = waiting.pop() {
        if !order.contains(&phase) {
            order.push(phase);
            waiting.extend(graph.next(phase).into_iter().rev());
        }
    }
    let place = |phase| order.iter().position(|&other| other == phase);
    let phases = order.iter().map(|&phase| GraphPhase {
        node: GraphNode { children: graph.scenes(phase), ..graph.node(phase) },
        starts: graph.starts(phase),
        theme: graph.theme(phase),
        next: graph.next(phase).into_iter().filter_map(place).collect(),
    });
    phases.collect()
}

struct Graph<'a> {
    mode: &'a Mode,
    index: &'a Index,
    trees: Trees<'a>,
    texts: Texts,
    sources: Vec<Text<'a>>,
    scene_order: HashMap<&'a str, usize>,
    uses_within: HashMap<DefinitionId, Vec<&'a Use>>,
    /// The scenes and actions that name a phase or a scene in a member.
    listed_by: HashMap<DefinitionId, Vec<DefinitionId>>,
}

impl<'a> Graph<'a> {
    fn new(mode: &'a Mode, program: Option<&'a Program>) -> Self {
        let index = &mode.analysis().index;
        let (mut uses_within, mut listed_by) = (HashMap::<_, Vec<_>>::new(), HashMap::<_, Vec<_>>::new());
        for used in &index.uses {
            uses_within.entry(used.within).or_default().push(used);
            if used.role == Role::Listed && !index.definitions[used.within].is_abstract {
                listed_by.entry(used.definition).or_default().push(used.within);
            }
        }
        let ordered = program.into_iter().flat_map(|program| {
            let scenes = program.phases.iter().flat_map(|phase| &phase.scenes);
            scenes.map(|&scene| program.scenes[scene as usize].name.as_str())
        });
        Self {
            mode,
            index,
            trees: Trees::new(mode),
            texts: mode.texts(None),
            sources: mode.sources().iter().map(|source| Text::new(&source.text)).collect(),
            scene_order: ordered.zip(0..).collect(),
            uses_within,
            listed_by,
        }
    }

    fn is_never(&self, id: DefinitionId, hook: &str) -> bool {
        matches!(self.trees.hook_results(id, hook).as_slice(), [ExprKind::Bool(false)])
    }

    fn starts(&self, phase: DefinitionId) -> bool {
        self.trees.hook(phase, "start").is_some() && !self.is_never(phase, "start")
    }

    fn theme(&self, phase: DefinitionId) -> Option<String> {
        let [ExprKind::String(colour)] = self.trees.hook_results(phase, "theme")[..] else { return None };
        let digits = colour.strip_prefix('#')?;
        (digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit())).then(|| colour.clone())
    }

    fn next(&self, phase: DefinitionId) -> Vec<DefinitionId> {
        let results = self.trees.hook_results(phase, "next");
        let is_named = |&other: &DefinitionId| {
            let name = &self.index.definitions[other].name;
            results.iter().any(|result| matches!(result, ExprKind::Reference(_, next) if next.text == *name))
        };
        nodes(self.index, NodeKind::Phase).filter(is_named).collect()
    }

    fn members(&self, of: DefinitionId, kind: NodeKind) -> Vec<DefinitionId> {
        let mut members = self.listed_by.get(&of).cloned().unwrap_or_default();
        members.retain(|&member| self.index.definitions[member].kind == SymbolKind::Node(kind));
        members.sort_unstable();
        members.dedup();
        members
    }

    fn scenes(&self, phase: DefinitionId) -> Vec<GraphNode> {
        let mut scenes = self.members(phase, NodeKind::Scene);
        // A library's scene that never runs only orders the others.
        let in_library =
            |scene: DefinitionId| self.mode.sources()[self.index.definitions[scene].file].library;
        scenes.retain(|&scene| !(in_library(scene) && self.is_never(scene, "run_on")));
        scenes.sort_by_key(|&scene| {
            *self.scene_order.get(&*self.index.definitions[scene].name).unwrap_or(&usize::MAX)
        });
        let scene = |scene| {
            let mut shown = HashSet::new();
            let mut children = self.opened_by(scene, &mut shown, 1);
            for action in self.members(scene, NodeKind::Action) {
                children
                    .push(GraphNode { children: self.opened_by(action, &mut shown, 2), ..self.node(action) });
            }
            GraphNode {
                conditional: self.trees.hook(scene, "run_on").is_some(),
                children,
                ..self.node(scene)
            }
        };
        scenes.into_iter().map(scene).collect()
    }

    /// What a node spawns or asks, also through the functions that it calls and the labels that it adds.
    fn opened_by(&self, id: DefinitionId, shown: &mut HashSet<DefinitionId>, depth: usize) -> Vec<GraphNode> {
        let (mut reached, mut spawned, mut asks) = (vec![id], Vec::new(), Vec::new());
        while let Some(part) = reached.pop() {
            asks.extend(self.asks(part));
            for used in self.uses_within.get(&part).into_iter().flatten() {
                let kind = self.index.definitions[used.definition].kind;
                let (is_call, is_notice) =
                    (kind == SymbolKind::Function, kind == SymbolKind::Node(NodeKind::Notice));
                if used.role == Role::Spawn && !is_notice && shown.insert(used.definition) {
                    spawned.push(used.definition);
                } else if (is_call || used.role == Role::Add) && shown.insert(used.definition) {
                    reached.push(used.definition);
                }
            }
        }
        let branches = spawned.into_iter().map(|child| {
            let children = if depth < DEEPEST { self.opened_by(child, shown, depth + 1) } else { Vec::new() };
            GraphNode { children, ..self.node(child) }
        });
        branches.chain(asks).collect()
    }

    fn asks(&self, id: DefinitionId) -> impl Iterator<Item = GraphNode> {
        let within = &self.index.definitions[id];
        let asks = self.index.messages.iter().filter(move |message| {
            message.kind == MessageKind::Ask
                && message.file == within.file
                && within.span.touches(message.span.start)
        });
        asks.map(move |ask| GraphNode {
            kind: "ask".to_owned(),
            name: ask.name.clone(),
            title: readable(&ask.name),
            range: self.sources[ask.file].range(ask.span),
            ..self.node(id)
        })
    }

    fn node(&self, id: DefinitionId) -> GraphNode {
        let definition = &self.index.definitions[id];
        let kind = definition.kind.word();
        GraphNode {
            kind: kind.to_owned(),
            name: definition.name.clone(),
            title: self.texts.name(kind, &definition.name),
            file: self.mode.sources()[definition.file].path.clone(),
            range: self.sources[definition.file].range(definition.name_span),
            conditional: false,
            children: Vec::new(),
        }
    }
}
