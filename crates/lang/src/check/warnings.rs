//! Rules that are legal but probably not meant.

use std::collections::HashSet;

use super::{Checker, DeclId};
use crate::index::{Role, SymbolKind};
use crate::ir::{BodyId, Expr, Purpose, Slot};
use crate::reference::Hook;
use crate::syntax::ast::{Block, ExprKind, Member};
use crate::{NodeKind, Program, Span, WinDef};

/// Adds each expression whose value `expr` may have.
fn results<'e>(expr: &'e Expr, found: &mut Vec<&'e Expr>) {
    match expr {
        Expr::Block(statements) => statements.last().into_iter().for_each(|last| results(last, found)),
        Expr::If(parts) | Expr::IfLet(_, parts) => {
            parts[1..].iter().for_each(|branch| results(branch, found))
        }
        _ => found.push(expr),
    }
}

fn results_of(program: &Program, body: BodyId) -> Vec<&Expr> {
    let mut found = Vec::new();
    results(&program.bodies[body as usize].expr, &mut found);
    found
}

fn never_true(program: &Program, body: BodyId) -> bool {
    results_of(program, body).iter().all(|result| **result == Expr::Const(0))
}

/// Whether the test holds for a seat of this type in `slot`: surely, surely not, or `None`.
fn holds(program: &Program, test: &Expr, slot: Slot, character: u32) -> Option<bool> {
    let decided_by = |parts: &[Expr], decisive: bool| {
        let verdicts: Vec<_> = parts.iter().map(|part| holds(program, part, slot, character)).collect();
        if verdicts.contains(&Some(decisive)) {
            Some(decisive)
        } else {
            (!verdicts.contains(&None)).then_some(!decisive)
        }
    };
    let node = |pair: &[Expr; 2]| match pair {
        [tested, Expr::Const(node)] if *tested == Expr::Local(slot) => Some(*node as u32),
        _ => None,
    };
    match test {
        Expr::IsCharacter(pair) => Some(node(pair)? == character),
        Expr::InTeam(pair) => Some(in_team(program, character, node(pair)?)),
        Expr::Not(inner) => holds(program, inner, slot, character).map(|held| !held),
        Expr::And(parts) => decided_by(parts, false),
        Expr::Or(parts) => decided_by(parts, true),
        _ => None,
    }
}

/// Whether the collection may have a seat of this type.
fn may_have(program: &Program, seats: &Expr, character: u32) -> bool {
    match seats {
        Expr::Each(each) if each.purpose == Purpose::Filter => {
            holds(program, &each.body, each.slot, character) != Some(false)
                && may_have(program, &each.source, character)
        }
        Expr::List(elements) => !elements.is_empty(),
        _ => true,
    }
}

fn in_team(program: &Program, character: u32, team: u32) -> bool {
    program.characters[character as usize].team == Some(team) || program.side_of(character) == Some(team)
}

fn may_win(program: &Program, win: &WinDef, character: u32) -> bool {
    let Some(body) = win.hooks.get(Hook::WinHasOne).or(win.hooks.get(Hook::WinWinner)) else {
        return win.team.is_some_and(|team| in_team(program, character, team));
    };
    results_of(program, body).iter().any(|result| may_have(program, result, character))
}

fn is_colour(text: &str) -> bool {
    text.strip_prefix('#')
        .is_some_and(|digits| digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit()))
}

/// The string literals that a block may end in.
fn final_strings<'b>(block: &'b Block, found: &mut Vec<(Span, &'b str)>) {
    match block.statements.last().map(|last| (last.span, &last.kind)) {
        Some((span, ExprKind::String(text))) => found.push((span, text)),
        Some((_, ExprKind::If(branch))) => {
            std::iter::once(&branch.then)
                .chain(&branch.otherwise)
                .for_each(|block| final_strings(block, found));
        }
        _ => {}
    }
}

impl Checker<'_> {
    pub(super) fn warn(&mut self) {
        self.read_phase_looks();
        // After an error the picture is incomplete, and these would mislead.
        if self.report.has_errors() {
            return;
        }
        self.warn_unused();
        self.warn_idle_scenes();
        self.warn_modes();
    }

    fn warn_at(&mut self, decl: DeclId, predicate: &str) {
        let message = format!("The {} {predicate}", self.title(decl));
        self.report.warning(self.decls[decl].file, self.decls[decl].item.name.span, message);
    }

    fn read_phase_looks(&mut self) {
        let phases = self.decls.iter().filter(|decl| decl.kind == SymbolKind::Node(NodeKind::Phase));
        for (file, member) in phases.flat_map(|decl| super::members::members(&decl.layers)) {
            let Member::Hook(hook) = member else { continue };
            let mut strings = Vec::new();
            final_strings(&hook.body, &mut strings);
            for (span, text) in strings {
                if hook.name.text == "background" {
                    self.index.backgrounds.push((file, span, text.to_owned()));
                } else if hook.name.text == "theme" && !is_colour(text) {
                    self.report.warning(file, span, "This theme is not a colour such as `\"#1b2440\"`.");
                }
            }
        }
        self.index.backgrounds.sort();
        self.index.backgrounds.dedup();
    }

    fn warn_unused(&mut self) {
        let uses: HashSet<(DeclId, Role)> =
            self.index.uses.iter().map(|entry| (entry.definition, entry.role)).collect();
        for decl in 0..self.decls.len() {
            let (role, predicate) = match self.decls[decl].kind {
                _ if self.decls[decl].is_base || self.decls[decl].number.is_none() => continue,
                SymbolKind::Node(NodeKind::Label) => (Role::Add, "is never attached."),
                SymbolKind::Node(NodeKind::Voting | NodeKind::Sequence) => (Role::Spawn, "is never spawned."),
                SymbolKind::Node(NodeKind::Win) => {
                    (Role::Listed, "is not listed in any mode, so it is never checked.")
                }
                SymbolKind::Node(NodeKind::Option | NodeKind::Card | NodeKind::Pile | NodeKind::Counter)
                | SymbolKind::Setting => (Role::Read, "is never used."),
                _ => continue,
            };
            if !uses.contains(&(decl, role)) {
                self.warn_at(decl, predicate);
            }
        }
    }

    fn reachable_phases(&self) -> Vec<bool> {
        let program = &self.program;
        let may_start = |phase: &usize| {
            program.phases[*phase].hooks.get(Hook::PhaseStart).is_some_and(|body| !never_true(program, body))
        };
        let mut pending: Vec<usize> = (0..program.phases.len()).filter(may_start).collect();
        let mut reached = vec![false; program.phases.len()];
        while let Some(phase) = pending.pop() {
            if std::mem::replace(&mut reached[phase], true) {
                continue;
            }
            for result in program.phases[phase]
                .hooks
                .get(Hook::PhaseNext)
                .into_iter()
                .flat_map(|body| results_of(program, body))
            {
                let &Expr::Const(next) = result else { return vec![true; reached.len()] };
                pending.push(next as usize);
            }
        }
        reached
    }

    fn warn_idle_scenes(&mut self) {
        let (reached, jumps) = (self.reachable_phases(), self.jumps);
        if !reached.is_empty() && !reached.contains(&true) {
            let predicate = "could begin the game with `func start { true }`; as it is, no phase does.";
            return self.warn_at(self.numbered(NodeKind::Phase, 0), predicate);
        }
        // With `go_to`, any scene may run.
        for number in (0..self.program.scenes.len()).filter(|_| !jumps) {
            let scene = &self.program.scenes[number];
            let mut gates = [Hook::SceneEnable, Hook::SceneRunOn].into_iter();
            let cause = match gates
                .find(|&hook| scene.hooks.get(hook).is_some_and(|body| never_true(&self.program, body)))
            {
                Some(hook) => format!("its `{}` is always false", hook.info().name),
                None if reached[scene.phase as usize] => continue,
                None => format!("no phase leads to `{}`", self.program.phases[scene.phase as usize].name),
            };
            self.warn_at(self.numbered(NodeKind::Scene, number as u32), &format!("can never run: {cause}."));
        }
    }

    fn warn_modes(&mut self) {
        for number in 0..self.program.modes.len() {
            let (program, mode) = (&self.program, &self.program.modes[number]);
            let decided = !mode.wins.is_empty() && !self.recasts;
            let wins = || mode.wins.iter().map(|&win| &program.wins[win as usize]);
            let losers = mode
                .characters
                .iter()
                .copied()
                .filter(|&one| decided && !wins().any(|win| may_win(program, win, one)));
            let predicate =
                format!("cannot win: no win of the mode `{}` names it among its winners.", mode.name);
            for character in losers.collect::<Vec<_>>() {
                self.warn_at(self.numbered(NodeKind::Character, character), &predicate);
            }
            if self.program.phases.is_empty() {
                self.warn_at(
                    self.numbered(NodeKind::Mode, number as u32),
                    "has no phases, so it cannot be played yet.",
                );
            }
        }
    }
}
