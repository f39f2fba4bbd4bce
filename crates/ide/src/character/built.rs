//! An ability from the builder as a mode's rule file, and back.

use duskwright_builder::{
    self as builder, Ability, Cause, Choice, Deed, Effect, Filter, Game, Group, Part, Relation, Source, Test,
    Until, When,
};

use super::design::{self as night, Picks, Wakes};
use super::rules::{Rules, tokens};

const HEADER: &str = "// Written by the ability builder.";
/// Begins the file's last line, from which the form reopens.
const ANSWERS: &str = "// The form's answers: ";
/// It has the hooks and helpers that built rules call.
pub(super) const LIBRARY: &str = "building";
/// Its scenes, which come before any ability.
pub(super) const EARLY_SCENES: [&str; 2] = ["Twilight", "Curfew"];

/// The file of a character whose ability needs [`LIBRARY`]. `rules` says who it is.
pub(super) fn file(rules: &Rules, ability: &Ability, code: &str) -> String {
    let Rules { id, team, .. } = rules;
    let wins = ability.parts.iter().flat_map(|part| &part.effects).any(|effect| effect.deed.ends_the_game());
    let win = if wins { " win { AbilityWins }" } else { "" };
    let modes: String = rules
        .modes
        .iter()
        .map(|mode| format!("extend mode {mode} {{ character {{ {id} }}{win} }}\n"))
        .collect();
    // What the marks are called is in the texts.
    let answers = Ability { marks: vec![String::new(); ability.marks.len()], ..ability.clone() }.terse();
    format!("{HEADER}\n\ncharacter {id} : Role {{ team {team}; }}\n\n{modes}\n{code}\n{ANSWERS}{answers}\n")
}

/// What such a file was written from, if it is still as the form would write it. Marks come without names.
pub(super) fn read(source: &str, game: &Game) -> Option<(Rules, Ability)> {
    source.trim_start().starts_with(HEADER).then_some(())?;
    let answers = source.lines().rev().find_map(|line| line.trim_start().strip_prefix(ANSWERS))?;
    let ability: Ability = serde_json::from_str(answers).ok()?;
    let (rules, _) = Rules::read_names(source)?;
    let written = builder::write(&ability, game, &rules.id, "").ok()?;
    (tokens(&file(&rules, &ability, &written.code)) == tokens(source)).then_some((rules, ability))
}

/// One choice at night with one effect, in the builder's terms.
pub(super) fn from_night(simple: Option<&night::Ability>) -> Ability {
    let Some(simple) = simple else { return Ability::default() };
    let filter = |test, not| Filter { test, not };
    let living = |more: Vec<Filter>| Group {
        only: [vec![filter(Test::Alive, false)], more].concat(),
        ..Group::of(Source::Everyone)
    };
    let among = match simple.picks {
        Picks::Anyone => living(Vec::new()),
        Picks::Another => living(vec![filter(Test::Me, true)]),
        Picks::Stranger => living(vec![filter(Test::Me, true), filter(Test::Ally, true)]),
        Picks::Neighbour => Group { relation: Some(Relation::LivingNeighbours), ..Group::default() },
    };
    let deed = match simple.effect {
        night::Effect::Kill => Deed::Kill,
        night::Effect::Protect => Deed::Protect { cause: Cause::Night },
        night::Effect::Inspect => Deed::LearnCharacter,
        night::Effect::InspectTeam => Deed::LearnSide,
        night::Effect::Block => Deed::Block,
        night::Effect::Mark => Deed::Mark { mark: 0 },
        night::Effect::MarkOpenly => Deed::MarkOpenly { mark: 0 },
    };
    let until = if simple.effect.marks() { Until::ForGood } else { Until::Dawn };
    let part = Part {
        when: match simple.wakes {
            Wakes::FirstNight => When::FirstNight,
            Wakes::LaterNights => When::LaterNights,
            Wakes::EveryNight | Wakes::Once => When::EachNight,
        },
        choice: Some(Choice {
            count: 1,
            among,
            may_pass: simple.may_pass,
            no_repeat: simple.no_repeat,
            ..Choice::default()
        }),
        effects: vec![Effect { deed, who: Group::of(Source::Chosen), until, ..Effect::default() }],
        once: simple.wakes == Wakes::Once,
        ..Part::default()
    };
    let marks = simple.effect.marks().then(|| simple.mark.clone()).into_iter().collect();
    Ability { parts: vec![part], marks, after: simple.after.clone() }
}

/// The reverse, for an ability that plain rules can say without [`LIBRARY`].
pub(super) fn as_night(ability: &Ability) -> Option<Option<night::Ability>> {
    if ability.parts.is_empty() {
        return Some(None);
    }
    let mut wanted = ability.parts.clone();
    for effect in wanted.iter_mut().flat_map(|part| &mut part.effects) {
        if !effect.deed.lasts() {
            effect.until = Until::Dawn;
        }
        if effect.deed == (Deed::Protect { cause: Cause::Any }) {
            effect.deed = Deed::Protect { cause: Cause::Night };
        }
    }
    let mark = ability.marks.first().cloned().unwrap_or_default();
    let mut all = super::rules::every_ability(ability.after.clone());
    let simple = all.find(|simple| from_night(Some(simple)).parts == wanted)?;
    Some(Some(night::Ability { mark, ..simple }.settled()))
}
