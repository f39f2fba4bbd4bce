//! The tables that define the language. The checker, the editor's help and the reference all read them.

mod builtins;
mod hooks;
mod nodes;

pub use builtins::{BUILTINS, Builtin, Form, Op, Special};
pub use hooks::{HOOKS, Hook, HookInfo, Power};
pub use nodes::{MemberInfo, NodeKind};

use crate::Type;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Global {
    Enabled,
    Seated,
    Slots,
    CharacterTypes,
    Votings,
    Events,
    Sequences,
}

#[derive(Debug)]
pub struct GlobalInfo {
    pub id: Global,
    /// With its `@`.
    pub name: &'static str,
    pub ty: Type,
    pub doc: &'static str,
}

const fn global(id: Global, name: &'static str, element: Type, doc: &'static str) -> GlobalInfo {
    GlobalInfo { id, name, ty: element.list(), doc }
}

pub static GLOBALS: &[GlobalInfo] = &[
    global(Global::Enabled, "@character", Type::SEAT, "The characters in play (alive), in seat order."),
    global(Global::Seated, "@all_character", Type::SEAT, "Every seated character, in seat order."),
    global(Global::Slots, "@slot", Type::SEAT, "The characters that lie on the table without a player."),
    global(Global::CharacterTypes, "@character_type", Type::CHARACTER, "The types that this mode can deal."),
    global(Global::Votings, "@voting", Type::VOTING, "The open votings, oldest first."),
    global(
        Global::Events,
        "@event",
        Type::instance(NodeKind::Event),
        "The events that are kept, oldest first.",
    ),
    global(
        Global::Sequences,
        "@sequence",
        Type::instance(NodeKind::Sequence),
        "The running sequences, oldest first.",
    ),
];

/// A `with` clause of a statement.
#[derive(Debug)]
pub struct ClauseInfo {
    /// `spawn voting`, `notify` or `ask`.
    pub statement: &'static str,
    pub name: &'static str,
    pub doc: &'static str,
}

const fn clause(statement: &'static str, name: &'static str, doc: &'static str) -> ClauseInfo {
    ClauseInfo { statement, name, doc }
}

pub static CLAUSES: &[ClauseInfo] = &[
    clause("spawn voting", "choices", "Replaces `voting_option` for this spawn."),
    clause("spawn voting", "targets", "Replaces `targets` for this spawn."),
    clause(
        "spawn voting",
        "eligible",
        "Replaces `can_vote` for this spawn. It may also be spelt `eligable`.",
    ),
    clause("spawn voting", "viewer", "Replaces `can_view` for this spawn."),
    clause("notify", "viewer", "Only these characters and the game master get the notice."),
    clause("notify", "question", "The call of a named function that the notice's `answer` answers."),
    clause("ask", "target", "The character who is asked, in place of the game master."),
    clause("ask", "choices", "What may be answered, in place of yes or no."),
    clause("ask", "picks", "How many choices the answer holds: one number, or the fewest and the most."),
    clause("ask", "truth", "The true answer, which only the game master sees."),
];
