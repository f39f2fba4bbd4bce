//! What the character form asks about rules while they are being composed.

use duskwright_builder::{self as builder, Code, Family, Game, Problem, Proposal};
use duskwright_clocktower::{Catalogue, Character, Document, Edit, EditError, Script, key};
use duskwright_project::bundled;
use serde::Serialize;
use ts_rs::TS;

use super::as_automated_mode;
use super::automated::{ABILITIES, AUTOMATION};
use super::cast::Cast;
use super::homebrew::{self, CodeRemark, HomebrewRules};
use crate::Images;

/// Lets the rules be shown before the character has a name.
const STAND_IN: &str = "Newcomer";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct RulesDraft {
    /// What the ability is written as, or its own code under the character's name. `None` while it has problems.
    pub code: Option<Code>,
    pub problems: Vec<Problem>,
    pub proposal: Proposal,
    /// About its own code.
    pub remarks: Vec<CodeRemark>,
}

/// The teams and characters that an ability on this script can refer to.
pub fn builder_game(document: &Document, catalogue: &Catalogue) -> Game {
    homebrew::game(&Cast::of(&Script::resolve(document, catalogue), catalogue))
}

/// The character's rules as they would be on this script, which need not have it yet.
pub fn draft_rules(
    document: &Document,
    catalogue: &Catalogue,
    character: &Character,
    rules: &HomebrewRules,
) -> Result<RulesDraft, EditError> {
    let name = Some(character.name.trim()).filter(|name| !name.is_empty()).unwrap_or(STAND_IN).to_owned();
    let draft = Character { name, automation: Some(serde_json::json!(rules)), ..character.clone() };
    let (before, mut document) = (Script::resolve(document, catalogue), document.clone());
    document.apply(&Edit::Save { character: draft.into() }, catalogue)?;
    let script = Script::resolve(&document, catalogue);
    let cast = Cast::of(&script, catalogue);
    let new = script.characters().find(|it| before.member(&it.id).is_none()).unwrap_or(character);
    let role = cast.find(&new.id).ok_or_else(|| EditError::NotOnScript(new.name.clone()))?;
    let game = homebrew::game(&cast);
    if let Some(code) = &rules.code {
        let remarks = match homebrew::fault_in(role, &game) {
            Some(message) => vec![CodeRemark { is_error: true, in_texts: false, line: 1, message }],
            None => {
                homebrew::remarks(&as_automated_mode("", &document, catalogue, &Images::new()), role, &cast)
            }
        };
        return Ok(RulesDraft { code: code.adopted_by(&role.name), remarks, ..RulesDraft::default() });
    }
    let written = builder::write(&rules.ability, &game, &role.name, &role.character.name);
    Ok(RulesDraft {
        code: written.as_ref().ok().map(homebrew::as_code),
        proposal: builder::propose(&rules.ability, &game, written.as_ref().ok()),
        problems: written.err().unwrap_or_default(),
        remarks: Vec::new(),
    })
}

/// The rules of each automated official character by its id: in the form where that can hold them.
pub fn official_rules() -> Vec<(String, HomebrewRules)> {
    let mut starters = builder::starters(Family::Script);
    let library = bundled::embedded(&AUTOMATION);
    let all_texts: String =
        library.paths().filter(|path| path.ends_with(".ftl")).filter_map(|it| library.text(it)).collect();
    let files = bundled::embedded(&ABILITIES);
    let rules_of = |path: &str| {
        let id = key(path.strip_suffix(".w5logic")?);
        let rules = match starters.remove(&id) {
            Some(ability) => HomebrewRules { ability, code: None },
            None => {
                let rules = files.text(path)?;
                let texts = messages(&all_texts, &builder::declared_texts(&rules));
                HomebrewRules { code: Some(Code { rules, texts }), ..HomebrewRules::default() }
            }
        };
        Some((id, rules))
    };
    files.paths().filter_map(rules_of).collect()
}

/// The entries of a Fluent file that have these ids.
fn messages(source: &str, ids: &[String]) -> String {
    let mut is_wanted = false;
    let keep = |line: &&str| {
        if !line.starts_with(' ') {
            is_wanted =
                line.split_once('=').is_some_and(|(id, _)| ids.iter().any(|wanted| wanted == id.trim()));
        }
        is_wanted
    };
    source.split_inclusive('\n').filter(keep).collect()
}
