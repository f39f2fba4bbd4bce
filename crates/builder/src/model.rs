//! What the form asks. It is stored in users' files, so variants and fields are only ever added.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
#[ts(rename = "BuiltAbility")]
pub struct Ability {
    pub parts: Vec<Part>,
    /// What its marks are called. Parts refer to them by position.
    pub marks: Vec<String>,
    /// In a mode, the scene of the night after which it wakes.
    pub after: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[ts(rename = "BuiltPart")]
pub struct Part {
    pub when: When,
    /// Checked before the choice.
    pub conditions: Vec<Condition>,
    pub choice: Option<Choice>,
    pub effects: Vec<Effect>,
    /// Passing does not use it up.
    pub once: bool,
    pub even_if_dead: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[ts(rename = "BuiltWhen")]
pub enum When {
    FirstNight,
    #[default]
    EachNight,
    LaterNights,
    Night {
        number: u8,
    },
    /// By day and in public. Anybody may claim it.
    Declaration,
    Nomination {
        by: Group,
        of: Group,
    },
    Execution {
        who: Group,
    },
    Death {
        who: Group,
        cause: Cause,
    },
    /// They would die, and live.
    Escape {
        cause: Cause,
    },
    /// Another ability chooses them at night.
    Chosen,
    DayEnd,
    Always,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "BuiltCause")]
pub enum Cause {
    Any,
    Night,
    Demon,
    Execution,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[ts(rename = "BuiltChoice")]
pub struct Choice {
    pub by: Group,
    /// How many players. With none, the choice is of a character alone, or whether to use the ability.
    pub count: u8,
    pub among: Group,
    pub may_pass: bool,
    /// Never last night's.
    pub no_repeat: bool,
    /// A character is named too, from this team or from any.
    pub names_character: bool,
    pub character_team: Option<String>,
}

/// Some players: those of `source`, or their `relation`, that pass all of `only`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[ts(rename = "BuiltGroup")]
pub struct Group {
    pub source: Source,
    pub relation: Option<Relation>,
    pub only: Vec<Filter>,
    pub with_me: bool,
    /// Only one of them, picked by the storyteller or by lot.
    pub one: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[ts(rename = "BuiltSource")]
pub enum Source {
    #[default]
    Me,
    Chosen,
    /// Whom the event is about.
    Them,
    Nominator,
    Everyone,
    Marked {
        mark: u8,
    },
    ExecutedToday,
    DiedToday,
    DiedTonight,
    NominatorsToday,
    VotersToday,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[ts(rename = "BuiltRelation")]
pub enum Relation {
    LivingNeighbours,
    /// The nearest of the team on each side, alive or dead.
    Nearest {
        team: String,
    },
    LastNominee,
    Nominators,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "BuiltFilter")]
pub struct Filter {
    pub test: Test,
    #[serde(default)]
    pub not: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[ts(rename = "BuiltTest")]
pub enum Test {
    Alive,
    Me,
    Team {
        team: String,
    },
    Character {
        character: String,
    },
    Marked {
        mark: u8,
    },
    Impaired,
    /// Is the character that was named in the choice.
    Named,
    /// Made this character's public declaration today, truly or not.
    Claimed {
        character: String,
    },
    /// Known to them from the start.
    Ally,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[ts(rename = "BuiltCondition")]
pub enum Condition {
    /// Any of them.
    Is {
        who: Group,
        filter: Filter,
    },
    Count {
        who: Group,
        compare: Compare,
        number: u8,
    },
    NoExecution,
    OddNight,
    EvenNight,
    /// The storyteller decides, or a coin does.
    Might,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "BuiltCompare")]
pub enum Compare {
    AtLeast,
    Exactly,
    AtMost,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
#[ts(rename = "BuiltEffect")]
pub struct Effect {
    pub deed: Deed,
    /// For a deed that [takes players](Deed::takes_players).
    pub who: Group,
    /// For a deed that [lasts](Deed::lasts).
    pub until: Until,
    pub conditions: Vec<Condition>,
    pub once: bool,
    pub delay: Option<Delay>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[ts(rename = "BuiltDeed")]
pub enum Deed {
    #[default]
    LearnCharacter,
    LearnSide,
    LearnCount {
        team: String,
    },
    LearnWhether {
        team: String,
    },
    LearnPairs {
        team: String,
    },
    LearnOneOfTwo {
        team: String,
    },
    /// `mark` goes on whoever is shown, truly or not.
    LearnPlayers {
        mark: Option<u8>,
    },
    LearnCharacters,
    LearnNumber,
    LearnIf {
        condition: Condition,
    },
    LearnGrimoire,
    /// They learn that this character chose them.
    Tell,
    Kill,
    KillSurely,
    Execute,
    Revive,
    Protect {
        cause: Cause,
    },
    Poison,
    Drunk,
    Block,
    Falsify,
    /// Sober and healthy.
    Cure,
    Register {
        teams: Vec<String>,
    },
    Votes {
        weight: i8,
    },
    Mark {
        mark: u8,
    },
    MarkOpenly {
        mark: u8,
    },
    Unmark {
        mark: u8,
    },
    Become {
        role: Role,
    },
    Gain {
        role: Role,
    },
    Swap,
    Turn {
        team: String,
    },
    Win {
        team: String,
    },
    /// Their side does.
    Lose,
    WinAlone,
    BarWin {
        team: String,
    },
    SetupCount {
        team: String,
        by: i8,
    },
    SetupBrings {
        character: String,
    },
    SetupBelieves {
        team: String,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[ts(rename = "BuiltRole")]
pub enum Role {
    Named {
        character: String,
    },
    NotInPlay {
        team: String,
    },
    Mine,
    /// The one that was named in the choice.
    Chosen,
    /// That of the chosen player, or else of the one whom the event is about.
    Theirs,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "BuiltUntil")]
pub enum Until {
    #[default]
    Dawn,
    Dusk,
    DuskTomorrow,
    WhileAble,
    ForGood,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "BuiltDelay")]
pub enum Delay {
    Dusk,
    /// Their next turn at night.
    NextTurn,
    TomorrowNight,
    TwoNights,
    ThreeNights,
}

impl Ability {
    /// As JSON on one line, without what reads back the same when it is left out.
    pub fn terse(&self) -> String {
        fn prune(value: &mut Value) {
            match value {
                Value::Array(items) => items.iter_mut().for_each(prune),
                Value::Object(fields) => {
                    fields.values_mut().for_each(prune);
                    fields.retain(|_, it| {
                        !it.is_null() && *it != false && it.as_array().is_none_or(|it| !it.is_empty())
                    });
                }
                _ => {}
            }
        }
        let mut value = serde_json::json!(self);
        prune(&mut value);
        value.to_string()
    }

    pub(crate) fn effects(&self) -> impl Iterator<Item = (&Part, &Effect)> {
        self.parts.iter().flat_map(|part| part.effects.iter().map(move |effect| (part, effect)))
    }

    pub(crate) fn mark_name(&self, mark: u8) -> &str {
        self.marks
            .get(usize::from(mark))
            .map(|name| name.trim())
            .filter(|name| !name.is_empty())
            .unwrap_or("Marked")
    }
}

impl When {
    pub fn is_night(&self) -> bool {
        matches!(self, Self::FirstNight | Self::EachNight | Self::LaterNights | Self::Night { .. })
    }

    /// Whether [`Source::Them`] means anybody.
    pub fn has_subject(&self) -> bool {
        matches!(self, Self::Nomination { .. } | Self::Execution { .. } | Self::Death { .. } | Self::Chosen)
    }
}

impl Part {
    pub fn names_character(&self) -> bool {
        self.choice.as_ref().is_some_and(|choice| choice.names_character)
    }

    /// How many players are chosen.
    pub fn picks(&self) -> u8 {
        self.choice.as_ref().map_or(0, |choice| choice.count)
    }
}

impl Group {
    pub fn of(source: Source) -> Self {
        Self { source, ..Self::default() }
    }

    pub fn is(&self, source: Source) -> bool {
        *self == Self::of(source)
    }

    /// Whether naming its members would give away more than the table can see.
    pub(crate) fn is_secret(&self) -> bool {
        let is_secret = |it: &Filter| {
            matches!(it.test, Test::Team { .. } | Test::Character { .. } | Test::Impaired | Test::Named)
        };
        self.only.iter().any(is_secret) || matches!(self.relation, Some(Relation::Nearest { .. }))
    }
}

impl Deed {
    pub fn takes_players(&self) -> bool {
        use Deed::*;
        !self.is_setup()
            && !matches!(
                self,
                LearnPairs { .. }
                    | LearnOneOfTwo { .. }
                    | LearnIf { .. }
                    | LearnGrimoire
                    | Gain { .. }
                    | Win { .. }
                    | WinAlone
                    | BarWin { .. }
            )
    }

    pub fn lasts(&self) -> bool {
        use Deed::*;
        matches!(
            self,
            Protect { .. }
                | Poison
                | Drunk
                | Block
                | Falsify
                | Cure
                | Register { .. }
                | Votes { .. }
                | Mark { .. }
                | MarkOpenly { .. }
        )
    }

    pub fn is_setup(&self) -> bool {
        matches!(self, Self::SetupCount { .. } | Self::SetupBrings { .. } | Self::SetupBelieves { .. })
    }

    pub fn ends_the_game(&self) -> bool {
        matches!(self, Self::Win { .. } | Self::Lose | Self::WinAlone)
    }

    pub fn informs(&self) -> bool {
        kind(self).starts_with("learn")
    }
}

/// A variant's name as it is stored.
pub(crate) fn kind(variant: &impl Serialize) -> String {
    let value = serde_json::json!(variant);
    value.get("kind").unwrap_or(&value).as_str().unwrap_or_default().to_owned()
}
