//! What else in the character's form follows from its ability.

use serde::Serialize;
use ts_rs::TS;

use crate::words::describe_part;
use crate::*;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "BuilderProposal")]
pub struct Proposal {
    /// The whole ability in its player's words.
    pub text: String,
    /// The same for each part.
    pub sentences: Vec<String>,
    pub reminders: Vec<String>,
    /// For a script: its turn on the first night, and on the others.
    pub first: Option<Turn>,
    pub other: Option<Turn>,
    /// What the designer should know, though it is no error.
    pub cautions: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "BuilderTurn")]
pub struct Turn {
    /// The official character that it would follow on the official sheet.
    pub after: String,
    /// For a storyteller who runs it by hand.
    pub hint: String,
}

/// Whom an ability follows on the first night and on the others: what hinders goes first, then what
/// protects, changes, kills and informs.
const LEADERS: [[&str; 2]; 7] = [
    ["poisoner", "poisoner"],
    ["snakecharmer", "monk"],
    ["mezepheles", "scarletwoman"],
    ["pukka", "imp"],
    ["fortuneteller", "undertaker"],
    ["butler", "butler"],
    ["spy", "spy"],
];

fn rank(deed: &Deed) -> usize {
    match deed {
        Deed::Poison | Deed::Drunk | Deed::Block | Deed::Falsify | Deed::Register { .. } => 0,
        Deed::Protect { .. } | Deed::Cure => 1,
        Deed::Become { .. } | Deed::Gain { .. } | Deed::Swap | Deed::Turn { .. } => 2,
        Deed::Kill | Deed::KillSurely | Deed::Revive => 3,
        Deed::LearnGrimoire => 6,
        deed if deed.informs() => 4,
        _ => 5,
    }
}

/// `written` is `None` while the ability has problems.
pub fn propose(ability: &Ability, game: &Game, written: Option<&Written>) -> Proposal {
    let shared = ability.effects().filter_map(|(_, effect)| match effect.deed {
        Deed::Poison => Some("Poisoned"),
        Deed::Drunk => Some("Drunk"),
        Deed::Cure => Some("Sober and healthy"),
        Deed::Block => Some("Kept asleep"),
        Deed::Kill | Deed::KillSurely => Some("Dead"),
        _ => None,
    });
    let used = ability.parts.iter().any(|part| part.once).then_some("Used");
    let mut reminders: Vec<String> = Vec::new();
    for name in written.iter().flat_map(|it| &it.reminders).map(String::as_str).chain(shared).chain(used) {
        if reminders.iter().all(|other| other != name) {
            reminders.push(name.to_owned());
        }
    }
    Proposal {
        text: describe(ability, game),
        sentences: ability.parts.iter().map(|part| describe_part(ability, game, part)).collect(),
        reminders,
        first: turn(ability, game, true),
        other: turn(ability, game, false),
        cautions: cautions(ability, game),
    }
}

fn turn(ability: &Ability, game: &Game, is_first: bool) -> Option<Turn> {
    let falls_tonight = |part: &Part, effect: &Effect| match (effect.delay, &part.when) {
        (Some(Delay::Dusk) | None, When::FirstNight) => is_first,
        (Some(Delay::Dusk) | None, When::EachNight) => true,
        (Some(Delay::Dusk) | None, When::LaterNights) => !is_first,
        (Some(Delay::Dusk) | None, When::Night { number }) => is_first == (*number == 1),
        (Some(Delay::Dusk) | None, _) => false,
        (Some(_), when) => !is_first || matches!(when, When::FirstNight | When::EachNight),
    };
    let tonight: Vec<_> = ability.effects().filter(|(part, effect)| falls_tonight(part, effect)).collect();
    let earliest = tonight.iter().map(|(_, effect)| rank(&effect.deed)).min()?;
    let mut hints: Vec<String> = tonight.iter().map(|(part, _)| describe_part(ability, game, part)).collect();
    hints.dedup();
    // A lone asterisk would start a token's name in the hint.
    Some(Turn {
        after: LEADERS[earliest][usize::from(!is_first)].to_owned(),
        hint: hints.join(" ").replace('*', ""),
    })
}

fn cautions(ability: &Ability, game: &Game) -> Vec<String> {
    let choices = || ability.parts.iter().filter_map(|part| part.choice.as_ref());
    let turns = ability.effects().any(|(_, effect)| matches!(effect.deed, Deed::Turn { .. }));
    let poses = ability.effects().any(|(_, effect)| matches!(effect.deed, Deed::Register { .. }));
    let is_chosen = ability.parts.iter().any(|part| part.when == When::Chosen);
    [
        (
            choices().any(|choice| choice.count > 0 && choice.among.is_secret()),
            "The list that a player chooses from shows them who passes its test. To keep that secret, make the test a condition of the effect.",
        ),
        (turns && !game.is_script(), "A player who changes sides keeps their character, so a win that asks for characters does not notice."),
        (poses && !game.is_script(), "It fools built abilities, and those of the mode that call `inspect` or `inspect_team`."),
        (is_chosen && !game.is_script(), "It notices only the choices of abilities whose rules call `wake` or `choose_players`, not those of the mode's own votings."),
    ]
    .into_iter()
    .filter(|(holds, _)| *holds)
    .map(|(_, caution)| caution.to_owned())
    .collect()
}
