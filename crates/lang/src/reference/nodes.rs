use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum NodeKind {
    Mode,
    Phase,
    Scene,
    Character,
    Label,
    Voting,
    Option,
    Win,
    Sequence,
    Event,
    Team,
    Card,
    Pile,
    Track,
    Counter,
    Notice,
    Action,
    Size,
}

/// A member of a node other than a hook.
#[derive(Debug)]
pub struct MemberInfo {
    /// Its first word.
    pub key: &'static str,
    pub example: &'static str,
    /// The words that may follow the key, where they are not names of nodes.
    pub values: &'static [&'static str],
    pub doc: &'static str,
}

const fn member(
    key: &'static str,
    example: &'static str,
    values: &'static [&'static str],
    doc: &'static str,
) -> MemberInfo {
    MemberInfo { key, example, values, doc }
}

const FIELD: MemberInfo = member("with", "with int coins;", &[], "A field.");
const PER_SEAT: MemberInfo =
    member("target", "target each;", &["all", "each"], "With `each`, every seat has its own.");
const BY: MemberInfo = member("by", "by game_master;", &["game_master", "players"], "Who takes part.");
const INTENT: MemberInfo = member(
    "intent",
    "intent harm;",
    &["harm", "protect", "inspect", "trust", "swap"],
    "What picking a character does to it. NPCs play by it, and find it out by trying where it is left out.",
);
const CHOOSE: MemberInfo = member(
    "choose",
    "choose card;",
    &["option", "card", "int", "bool", "team", "character type"],
    "What is offered, if not characters and options.",
);

const MODE: &[MemberInfo] = &[
    member("character", "character { A, B }", &[], "What can be dealt."),
    member("win", "win { A, B }", &[], "The wins, in the order they are checked."),
];
const SCENE: &[MemberInfo] = &[
    member("phase", "phase Night;", &[], "The phase that it belongs to. Required."),
    member("after", "after { A, B }", &[], "Scenes of the same phase that run earlier."),
    member("before", "before { A, B }", &[], "Scenes of the same phase that run later."),
];
const CHARACTER: &[MemberInfo] = &[member("team", "team Village;", &[], "Its team.")];
const LABEL: &[MemberInfo] = &[
    member(
        "target",
        "target { character }",
        &["character", "phase", "scene", "voting", "mode"],
        "What it can be attached to. Required.",
    ),
    FIELD,
];
const VOTING: &[MemberInfo] = &[
    member(
        "target",
        "target each;",
        &["all", "each", "multi_each"],
        "One voting for all, one per target, or one per target with several picks.",
    ),
    member(
        "ballot",
        "ballot sealed;",
        &["open", "sealed", "secret", "hidden"],
        "When and how far its viewers see the votes.",
    ),
    CHOOSE,
    BY,
    INTENT,
    FIELD,
];
const WIN: &[MemberInfo] =
    &[member("team", "team Village;", &[], "The team that wins, unless `winner` says otherwise.")];
const SEQUENCE: &[MemberInfo] =
    &[member("step", "step name { }", &[], "A step, with `$game`, `$this` and `$target`.")];
const EVENT: &[MemberInfo] = &[member(
    "target",
    "target now { step name { } }",
    &["now", "phase", "scene"],
    "Steps to run at once, or in each such phase or scene while the event is kept. They have `$game` and `$this`.",
)];
const TEAM: &[MemberInfo] = &[member(
    "side",
    "side Good;",
    &[],
    "The alignment that its characters start with, if not the team itself.",
)];
const ACTION: &[MemberInfo] = &[
    member("phase", "phase Day;", &[], "It can be taken only in this phase."),
    member("scene", "scene Square;", &[], "It can be taken only in this scene."),
    CHOOSE,
    BY,
    INTENT,
];
const SIZE: &[MemberInfo] = &[
    member(
        "minimum",
        "minimum 5;",
        &[],
        "The fewest: a number, `@` (as many as on entry), `*` (nobody may go) or `off`.",
    ),
    member(
        "maximum",
        "maximum 12;",
        &[],
        "The most: a number, `@` (as many as on entry), `*` (nobody may come) or `off`.",
    ),
    member(
        "exact",
        "exact 7;",
        &[],
        "The only count: a number, `@` (as many as on entry), `*` (no change) or `off`.",
    ),
    member("mode", "mode Village;", &[], "It applies only in this mode."),
    member("phase", "phase Day;", &[], "It applies only in this phase."),
    member("scene", "scene Square;", &[], "It applies only in this scene."),
];

impl NodeKind {
    pub const ALL: [Self; 18] = {
        use NodeKind::*;
        [
            Mode, Phase, Scene, Character, Label, Voting, Option, Win, Sequence, Event, Team, Card, Pile,
            Track, Counter, Notice, Action, Size,
        ]
    };

    fn info(self) -> (&'static str, &'static [MemberInfo], &'static str) {
        match self {
            Self::Mode => ("mode", MODE, "A game: what can be dealt and how it ends."),
            Self::Phase => ("phase", &[], "A part of a round, such as the night. It holds scenes."),
            Self::Scene => ("scene", SCENE, "One step of a phase."),
            Self::Character => ("character", CHARACTER, "A role that a seat can have."),
            Self::Label => ("label", LABEL, "A mark on a character, a phase, a scene, a voting or the game."),
            Self::Voting => ("voting", VOTING, "A decision that the game waits for."),
            Self::Option => ("option", &[], "A choice in a voting that is not a character."),
            Self::Win => ("win", WIN, "A way for the game to end."),
            Self::Sequence => {
                ("sequence", SEQUENCE, "Steps about one character. Each waits for the votings before it.")
            }
            Self::Event => ("event", EVENT, "Steps that `spawn event *;` may start."),
            Self::Team => ("team", TEAM, "A group of characters, or an alignment."),
            Self::Card => ("card", &[], "A kind of card."),
            Self::Pile => ("pile", &[PER_SEAT], "Cards in order: a deck, a hand or a row."),
            Self::Track => ("track", &[PER_SEAT], "A number that is drawn on the table. It starts at 0."),
            Self::Counter => {
                ("counter", &[PER_SEAT], "A number that only the game master sees. It starts at 0.")
            }
            Self::Notice => ("notice", &[FIELD], "A notice with checked fields, which `history` remembers."),
            Self::Action => ("action", ACTION, "Something that may be done unasked while the game waits."),
            Self::Size => {
                ("size", SIZE, "How many players must be connected, and what happens if they are not.")
            }
        }
    }

    pub fn word(self) -> &'static str {
        self.info().0
    }

    pub fn members(self) -> &'static [MemberInfo] {
        self.info().1
    }

    pub fn doc(self) -> &'static str {
        self.info().2
    }

    pub fn from_word(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.word() == word)
    }

    /// Whether `;` may stand in place of `{ }`.
    pub fn may_lack_body(self) -> bool {
        self == Self::Option || self >= Self::Team
    }
}

impl fmt::Display for NodeKind {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.word())
    }
}
