//! What a function may be called from follows from what it and its callees do.

use super::Checker;
use crate::reference::Power;
use crate::{FileId, Span};

#[derive(Default)]
pub(super) struct Effects {
    /// For each function, the power that it needs.
    pub needs: Vec<Power>,
    pub calls: Vec<FunctionCall>,
}

pub(super) struct FunctionCall {
    pub caller: Caller,
    pub callee: u32,
    pub file: FileId,
    pub span: Span,
}

#[derive(Clone, Copy)]
pub(super) enum Caller {
    Function(u32),
    /// Something with a fixed power, and how a sentence names it.
    Limited(Power, &'static str),
}

/// The sentence for `deed`, which needs more power than the hook `name` has.
pub(super) fn overreach(deed: &str, needed: Power, allowed: Power, name: &str) -> String {
    match (needed, allowed) {
        (Power::Change, _) => format!("{deed} changes the game, but `{name}` may only give a value."),
        (_, Power::Lobby) => format!("{deed} needs a game, but `{name}` runs before there is one."),
        _ => format!(
            "{deed} asks a question, but `{name}` runs whenever the table is drawn and cannot wait for an answer."
        ),
    }
}

impl Checker<'_> {
    pub(super) fn check_calls(&mut self) {
        let Effects { needs, calls } = &mut self.effects;
        let mut callers = vec![Vec::new(); needs.len()];
        for call in calls.iter() {
            if let Caller::Function(caller) = call.caller {
                callers[call.callee as usize].push(caller as usize);
            }
        }
        let mut changed: Vec<usize> = (0..needs.len()).collect();
        while let Some(callee) = changed.pop() {
            for &caller in &callers[callee] {
                if needs[caller] < needs[callee] {
                    needs[caller] = needs[callee];
                    changed.push(caller);
                }
            }
        }
        for (function, needed) in self.program.functions.iter_mut().zip(&*needs) {
            function.needs_game = *needed > Power::Lobby;
        }
        for call in calls.iter() {
            let needed = needs[call.callee as usize];
            if let Caller::Limited(allowed, name) = call.caller
                && allowed < needed
            {
                let deed = format!("`{}`", self.program.functions[call.callee as usize].name);
                self.report.error(call.file, call.span, overreach(&deed, needed, allowed, name));
            }
        }
    }
}
