//! The rules that a script's own characters carry: built in the form, or written as code.

use duskwright_builder::{self as builder, Ability, Code, Entry, Game, Problem, Written};
use duskwright_clocktower::{Catalogue, Character, Document, Script};
use duskwright_project::{Files, Mode};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::cast::{Cast, Role};
use super::{as_automated_mode, fluent};
use crate::Images;

const FOLDER: &str = "abilities/homebrew";
const TEXTS_FOLDER: &str = "texts/en/homebrew";

/// What a character stores under `automation`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
pub struct HomebrewRules {
    /// Kept while there is code, so that the designer can go back to it.
    pub ability: Ability,
    /// If present, it counts in place of the ability.
    pub code: Option<Code>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct BrokenRules {
    pub id: String,
    pub name: String,
    pub message: String,
}

/// What the checker says about a line of a character's code.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct CodeRemark {
    pub is_error: bool,
    /// It is about the texts, and not the rules.
    pub in_texts: bool,
    /// From 1.
    pub line: u32,
    pub message: String,
}

impl HomebrewRules {
    /// `None` for a character without rules of its own.
    pub fn of(character: &Character) -> Option<Result<Self, String>> {
        let read = Self::deserialize(character.automation.as_ref()?);
        Some(read.map_err(|cause| {
            format!("Its rules cannot be read, and may be from a newer Duskwright: {cause}.")
        }))
    }
}

pub fn has_own_rules(character: &Character) -> bool {
    character.automation.is_some()
}

/// A translation can also be meant by the id of the official character.
pub(super) fn game(cast: &Cast) -> Game {
    let seated = || cast.roles().filter(|role| role.on_script && role.takes_a_seat());
    let entry = |role: &Role, id: &String| Entry {
        id: id.clone(),
        rule: role.name.clone(),
        name: role.character.name.clone(),
    };
    let links = seated().filter_map(|role| {
        Some(entry(role, role.character.official_id.as_ref().filter(|id| **id != role.character.id)?))
    });
    Game::script(seated().map(|role| entry(role, &role.character.id)).chain(links).collect())
}

pub(super) fn as_code(written: &Written) -> Code {
    let texts = written.texts.iter().map(|(id, words)| fluent::message(id, words, "")).collect();
    Code { rules: written.code.clone(), texts }
}

fn first_problem(problems: Vec<Problem>) -> String {
    problems
        .first()
        .map(|it| format!("Part {} of its ability: {}", it.part + 1, it.message))
        .unwrap_or_default()
}

/// Its code under the name that it has in this script.
fn code_of(role: &Role, game: &Game) -> Option<Result<Code, String>> {
    let written = |rules: HomebrewRules| match rules.code {
        _ if !role.takes_a_seat() => Err("Only a character that takes a seat can have rules.".to_owned()),
        Some(code) => code.adopted_by(&role.name).ok_or_else(|| {
            format!("Its rules must say `extend character {} : Automated {{ … }}`.", role.name)
        }),
        None => {
            let written = builder::write(&rules.ability, game, &role.name, &role.character.name);
            written.map(|written| as_code(&written)).map_err(first_problem)
        }
    };
    Some(HomebrewRules::of(role.character)?.and_then(written))
}

/// Names that differ only in letter case must not share a file.
fn paths(role: &Role, cast: &Cast) -> [String; 2] {
    let namesakes = cast
        .roles()
        .take_while(|it| it.name != role.name)
        .filter(|it| it.name.eq_ignore_ascii_case(&role.name));
    let stem = match namesakes.count() {
        0 => format!("{}-rules", role.name),
        earlier => format!("{}-rules-{}", role.name, earlier + 1),
    };
    [format!("{FOLDER}/{stem}.w5logic"), format!("{TEXTS_FOLDER}/{stem}.ftl")]
}

/// A character whose rules cannot be written gets none, and so stays with the storyteller.
pub(super) fn add_files(files: &mut Files, cast: &Cast) {
    let game = game(cast);
    for role in cast.roles() {
        let Some(Ok(Code { rules, texts })) = code_of(role, &game) else { continue };
        let [rules_path, texts_path] = paths(role, cast);
        files.insert(rules_path, rules);
        if !texts.is_empty() {
            files.insert(texts_path, texts);
        }
    }
}

pub(super) fn remarks(mode: &Mode, role: &Role, cast: &Cast) -> Vec<CodeRemark> {
    let [rules_path, texts_path] = paths(role, cast);
    let own = mode.diagnostics().iter().filter(|it| it.file == rules_path || it.file == texts_path);
    let mut remarks: Vec<CodeRemark> = own
        .map(|it| CodeRemark {
            is_error: it.is_error(),
            in_texts: it.file == texts_path,
            line: it.line,
            message: [&it.message].into_iter().chain(&it.help).cloned().collect::<Vec<_>>().join(" "),
        })
        .collect();
    // Code can also break the base, as by asking in a hook that only looks.
    let errors = || mode.diagnostics().iter().filter(|it| it.is_error());
    if errors().all(|it| !it.file.starts_with(FOLDER) && !it.file.starts_with(TEXTS_FOLDER)) {
        remarks.extend(errors().next().map(|it| CodeRemark {
            is_error: true,
            in_texts: false,
            line: 1,
            message: format!("The script's rules break line {} of {}. {}", it.line, it.file, it.message),
        }));
    }
    remarks
}

pub(super) fn fault_in(role: &Role, game: &Game) -> Option<String> {
    code_of(role, game)?.err()
}

/// The characters whose own rules do not work, each with its first error.
pub fn broken_rules(document: &Document, catalogue: &Catalogue) -> Vec<BrokenRules> {
    let script = Script::resolve(document, catalogue);
    if !script.characters().any(has_own_rules) {
        return Vec::new();
    }
    let cast = Cast::of(&script, catalogue);
    let (game, mode) = (
        game(&cast),
        std::cell::LazyCell::new(|| as_automated_mode("", document, catalogue, &Images::new())),
    );
    let broken = |role: &Role| {
        let code_error = || {
            HomebrewRules::of(role.character)?.ok()?.code?;
            let error = remarks(&mode, role, &cast).into_iter().find(|it| it.is_error)?;
            Some(format!(
                "Line {} of its {}: {}",
                error.line,
                if error.in_texts { "texts" } else { "rules" },
                error.message
            ))
        };
        let message = fault_in(role, &game).or_else(code_error)?;
        Some(BrokenRules { id: role.character.id.clone(), name: role.character.name.clone(), message })
    };
    cast.roles().filter_map(broken).collect()
}
