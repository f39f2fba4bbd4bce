//! Builds each node of the program from its members, hooks and steps.

use super::body::{Code, Job, Parameter, Want};
use super::declare::Origin;
use super::effects::Caller;
use super::members::members;
use super::{Checker, DeclId};
use crate::index::{Role, SymbolKind};
use crate::ir::{BodyId, Host, Site};
use crate::program::*;
use crate::reference::{Hook, HookInfo, Power};
use crate::syntax::ast::{Member, Routine};
use crate::{Base, FileId, NodeKind, SizeScope, Type};

/// The hooks or steps of one name, the one whose value counts first.
type Routines<'a> = Vec<(FileId, &'a Routine)>;

/// The host that a label must list to have this hook.
fn required_host(hook: Hook) -> Option<Host> {
    use Hook::*;
    match hook {
        LabelView | LabelViewFields | LabelAttachCharacter | LabelDetachCharacter => Some(Host::Character),
        LabelAttachPhase | LabelDetachPhase => Some(Host::Phase),
        LabelAttachScene | LabelDetachScene => Some(Host::Scene),
        LabelAttachVoting | LabelDetachVoting => Some(Host::Voting),
        _ => None,
    }
}

pub(super) fn joined<'a>(routines: &Routines<'a>) -> Code<'a> {
    Code::Blocks(routines.iter().rev().map(|&(file, routine)| (file, &routine.body)).collect())
}

impl<'a> Checker<'a> {
    pub(super) fn build_nodes(&mut self) {
        // Events last, because their step lists are numbered after the declared sequences.
        for events in [false, true] {
            for decl in 0..self.decls.len() {
                let entry = &self.decls[decl];
                // An abstract node is checked as a part of its heirs, if it has any.
                let checked = entry.number.is_some() || !entry.is_base;
                match entry.kind {
                    SymbolKind::Node(kind) if checked && events == (kind == NodeKind::Event) => {
                        self.build_node(decl, kind)
                    }
                    _ => {}
                }
            }
        }
        let own_mode = |decl: &super::Decl| {
            decl.kind == SymbolKind::Node(NodeKind::Mode)
                && decl.number.is_some()
                && !self.files[decl.file].library
        };
        if !self.decls.iter().any(own_mode) {
            self.program.modes.iter_mut().for_each(|mode| mode.offered = true);
        }
    }

    fn build_node(&mut self, decl: DeclId, kind: NodeKind) {
        let name = self.name_of(decl).to_owned();
        let hooks = self.build_hooks(decl, kind);
        let traits = self.decls[decl].traits.clone();
        let field =
            |&(id, ty): &(usize, Type)| FieldDef { name: self.index.definitions[id].name.clone(), ty };
        let fields = traits.fields.iter().map(field).collect();
        let (choice, by_game_master) = (traits.choice.unwrap_or(Type::CHOICE), traits.by_game_master);
        let intent = self.word(decl, "intent").and_then(Intent::from_word);
        let per_seat = traits.targeting != Targeting::All;

        macro_rules! keep {
            ($list:ident, $def:expr) => {{
                let def = $def;
                self.program.$list.extend(self.decls[decl].number.map(|_| def));
            }};
        }
        match kind {
            NodeKind::Mode => {
                let mut numbers = |kind: NodeKind| {
                    self.listed(decl, kind.word(), kind).iter().map(|entry| entry.0).collect()
                };
                let (characters, wins) = (numbers(NodeKind::Character), numbers(NodeKind::Win));
                keep!(
                    modes,
                    ModeDef {
                        name,
                        hooks,
                        characters,
                        wins,
                        offered: !self.files[self.decls[decl].file].library
                    }
                );
            }
            NodeKind::Phase => {
                keep!(phases, PhaseDef { name, hooks, scenes: Vec::new(), site: self.node_site(decl) })
            }
            NodeKind::Scene => {
                self.require(decl, self.property(decl, "phase").is_some(), "a phase, such as `phase Day;`");
                let phase = self.linked(decl, "phase", NodeKind::Phase).unwrap_or(u32::MAX);
                keep!(scenes, SceneDef { name, hooks, phase, site: self.node_site(decl) });
            }
            NodeKind::Character => keep!(characters, CharacterDef { name, hooks, team: self.team(decl) }),
            NodeKind::Label => {
                self.require(decl, !traits.hosts.is_empty(), "a target, such as `target { character }`");
                keep!(labels, LabelDef { name, hooks, hosts: traits.hosts, fields });
            }
            NodeKind::Voting => {
                let ballot = match self.word(decl, "ballot") {
                    Some("sealed") => Ballot::Sealed,
                    Some("secret") => Ballot::Secret,
                    Some("hidden") => Ballot::Hidden,
                    _ => Ballot::Open,
                };
                keep!(
                    votings,
                    VotingDef {
                        name,
                        hooks,
                        targeting: traits.targeting,
                        ballot,
                        choice,
                        by_game_master,
                        intent,
                        fields
                    }
                );
            }
            NodeKind::Option => keep!(options, PlainDef { name }),
            NodeKind::Win => {
                keep!(wins, WinDef { name, hooks, team: self.team(decl), site: self.node_site(decl) })
            }
            NodeKind::Sequence => keep!(
                sequences,
                self.build_sequence(decl, |member| match member {
                    Member::Step(step) => std::slice::from_ref(step),
                    _ => &[],
                })
            ),
            NodeKind::Event => keep!(events, self.build_event(decl, hooks)),
            NodeKind::Team => keep!(teams, TeamDef { name, side: self.side(decl) }),
            NodeKind::Card => keep!(cards, PlainDef { name }),
            NodeKind::Pile => keep!(piles, StoreDef { name, kind, hooks, per_seat }),
            NodeKind::Track | NodeKind::Counter => keep!(counters, StoreDef { name, kind, hooks, per_seat }),
            NodeKind::Notice => keep!(notices, NoticeDef { name, fields }),
            NodeKind::Action => {
                let (phase, scene) = (
                    self.linked(decl, "phase", NodeKind::Phase),
                    self.linked(decl, "scene", NodeKind::Scene),
                );
                keep!(actions, ActionDef { name, hooks, phase, scene, choice, by_game_master, intent });
            }
            NodeKind::Size => {
                let size = self.build_size(decl, hooks).filter(|_| self.decls[decl].number.is_some());
                self.program.has_inner_sizes |= size.iter().any(|size| size.scope >= SizeScope::Phase(0));
                self.program.sizes.extend(size);
            }
        }
    }

    fn node_site(&mut self, decl: DeclId) -> Site {
        let place = self.place(self.title(decl));
        self.site(place, self.decls[decl].file, self.decls[decl].item.name.span)
    }

    fn team(&mut self, decl: DeclId) -> Option<u32> {
        self.linked(decl, "team", NodeKind::Team)
    }

    fn side(&mut self, decl: DeclId) -> Option<u32> {
        let side = self.linked(decl, "side", NodeKind::Team)?;
        let (file, name) = self.property(decl, "side")?;
        if self.property(self.numbered(NodeKind::Team, side), "side").is_some() {
            self.report.error(
                file,
                name.span,
                format!("`{}` has a side of its own, so it cannot be one.", name.text),
            );
        }
        Some(side)
    }

    pub(super) fn require(&mut self, decl: DeclId, present: bool, what: &str) {
        let entry = &self.decls[decl];
        if !present && entry.number.is_some() && !entry.damaged {
            self.report.error(
                entry.file,
                entry.item.name.span,
                format!("The {} needs {what}.", self.title(decl)),
            );
        }
    }

    pub(super) fn hook_routines(&self, decl: DeclId, name: &str) -> Routines<'a> {
        let mut found = Vec::new();
        for layer in &self.decls[decl].layers {
            found.extend(layer.node.members.iter().find_map(|member| match member {
                Member::Hook(routine) if routine.name.text == name => Some((layer.file, routine)),
                _ => None,
            }));
        }
        found
    }

    fn build_hooks(&mut self, decl: DeclId, kind: NodeKind) -> Hooks {
        let (mut hooks, mut missing) = (Hooks::default(), Vec::new());
        for info in kind.hooks() {
            let routines = self.hook_routines(decl, info.name);
            if let Some(&(file, routine)) = routines.first() {
                self.check_host(decl, info, file, routine);
                hooks.set(info.id, self.build_hook(decl, info, &routines));
            } else if info.default.is_none() {
                missing.push(format!("`func {}`", info.name));
            }
        }
        self.require(decl, missing.is_empty(), &missing.join(" and "));
        hooks
    }

    fn check_host(&mut self, decl: DeclId, info: &HookInfo, file: FileId, routine: &Routine) {
        let entry = &self.decls[decl];
        let listed = |host: &Host| {
            entry.number.is_none() || entry.traits.hosts.is_empty() || entry.traits.hosts.contains(host)
        };
        if let Some(host) = required_host(info.id).filter(|host| !listed(host)) {
            let message = format!(
                "`{}` needs `{}` among the targets of the {}.",
                info.name,
                host.word(),
                self.title(decl)
            );
            self.report.error(file, routine.name.span, message);
        }
    }

    fn this_type(&self, decl: DeclId, kind: NodeKind) -> Type {
        let entry = &self.decls[decl];
        match entry.number {
            // Without an heir there is no telling which fields it has.
            None if !entry.traits.fields.is_empty() => Type::UNKNOWN,
            number if matches!(kind, NodeKind::Label | NodeKind::Voting) => {
                Type::of(Base::Instance(kind, number))
            }
            _ => Type::instance(kind),
        }
    }

    /// Why this node's hook lacks one of the variables that the hook can have.
    fn withheld(&self, decl: DeclId, info: &HookInfo, variable: &str) -> Option<&'static str> {
        let entry = &self.decls[decl];
        entry.number?;
        let shared = entry.traits.targeting == Targeting::All && !entry.damaged;
        match (info.node, variable) {
            (NodeKind::Voting, "$target") if shared => {
                Some("It exists only with `target each;` or `target multi_each;`.")
            }
            (NodeKind::Pile | NodeKind::Track, "$target") if shared => {
                Some("It exists only with `target each;`.")
            }
            (_, "$voter" | "$actor") if entry.traits.by_game_master => {
                Some("It does not exist with `by game_master;`.")
            }
            (NodeKind::Action, "$character" | "$choice")
                if self.hook_routines(decl, "voting_option").is_empty() =>
            {
                Some("It exists only if the action has `voting_option`.")
            }
            _ => None,
        }
    }

    fn build_hook(&mut self, decl: DeclId, info: &'static HookInfo, routines: &Routines<'a>) -> BodyId {
        let choice = self.decls[decl].traits.choice.unwrap_or(Type::CHOICE);
        let concrete = |ty: Type| if ty.base == Base::Generic { ty.around(choice) } else { ty };
        let parameters = info.variables.iter().map(|&(name, ty)| {
            let ty = if name == "$this" && ty != Type::SEAT {
                self.this_type(decl, info.node)
            } else {
                concrete(ty)
            };
            Parameter { name, ty, declared: None, withheld: self.withheld(decl, info, name) }
        });
        let job = Job {
            owner: decl,
            title: format!("{}, func {}", self.title(decl), info.name),
            caller: Caller::Limited(info.power, info.name),
            parameters: parameters.collect(),
            want: Want::result(concrete(info.result)),
            code: joined(routines),
        };
        self.check_body(&job).0
    }

    /// Joins the steps that `steps_of` finds in the node's members.
    fn build_sequence(
        &mut self,
        decl: DeclId,
        steps_of: impl Fn(&'a Member) -> &'a [Routine],
    ) -> SequenceDef {
        let entry = &self.decls[decl];
        let all = |layers| -> Routines<'a> {
            members(layers)
                .into_iter()
                .flat_map(|(file, member)| steps_of(member).iter().map(move |step| (file, step)))
                .collect()
        };
        let mut by_name: std::collections::HashMap<&str, Routines<'a>> = Default::default();
        all(&entry.layers)
            .into_iter()
            .for_each(|step| by_name.entry(&step.1.name.text).or_default().push(step));
        let ordered: Vec<_> = all(&entry.listing)
            .iter()
            .filter_map(|(_, step)| by_name.remove_entry(&*step.name.text))
            .collect();

        let is_event = entry.kind == SymbolKind::Node(NodeKind::Event);
        let variables: &[_] = if is_event {
            &[("$this", Type::instance(NodeKind::Event))]
        } else {
            &[("$this", Type::instance(NodeKind::Sequence)), ("$target", Type::SEAT)]
        };
        let steps = ordered.into_iter().map(|(name, routines)| {
            let job = Job {
                owner: decl,
                title: format!("{}, step {name}", self.title(decl)),
                caller: Caller::Limited(Power::Change, "step"),
                parameters: variables
                    .iter()
                    .map(|&(name, ty)| Parameter { name, ty, declared: None, withheld: None })
                    .collect(),
                want: Want::Discard,
                code: joined(&routines),
            };
            (name.to_owned(), self.check_body(&job).0)
        });
        SequenceDef { steps: steps.collect(), name: self.name_of(decl).to_owned() }
    }

    fn build_event(&mut self, decl: DeclId, hooks: Hooks) -> EventDef {
        let mut event = EventDef {
            name: self.name_of(decl).to_owned(),
            hooks,
            now: None,
            phases: vec![],
            scenes: vec![],
        };
        let occasion = |on: &'a Option<(NodeKind, crate::syntax::ast::Name)>| {
            on.as_ref().map(|(kind, name)| (*kind, &name.text))
        };
        let mut built = Vec::new();
        for (file, member) in members(&self.decls[decl].listing) {
            let Member::Trigger { on, .. } = member else { continue };
            let origin = Origin { file, within: decl };
            let node = on.as_ref().and_then(|(kind, name)| self.resolve(origin, *kind, name, Role::Listed));
            if built.contains(&occasion(on)) {
                continue;
            }
            built.push(occasion(on));
            let sequence = self.build_sequence(decl, |member| match member {
                Member::Trigger { on: other, steps, .. } if occasion(other) == occasion(on) => steps,
                _ => &[],
            });
            let steps = self.program.sequences.len() as u32;
            self.program.sequences.push(sequence);
            match (on, node) {
                (None, _) => event.now = Some(steps),
                (Some((NodeKind::Phase, _)), Some((_, phase))) => event.phases.push((phase, steps)),
                (_, Some((_, scene))) => event.scenes.push((scene, steps)),
                _ => {}
            }
        }
        event
    }
}
