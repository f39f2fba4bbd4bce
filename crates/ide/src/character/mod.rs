//! "Add a character": a form's answers as rules, texts, an icon and a scenario.

mod building;
mod built;
mod design;
mod rehearsal;
mod rules;
mod wording;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use duskwright_builder as builder;
use duskwright_lang::index::{Role, SymbolKind, Use};
use duskwright_lang::{Diagnostic, NodeKind};
use duskwright_project::{Mode, folder_name, readable};
use serde::Serialize;
use ts_rs::TS;

pub use self::building::{BuiltCharacter, build};
pub use self::design::{Ability, Design, Effect, Picks, Wakes};
use self::rules::Rules;
use crate::symbol::{find_definition, nodes};
use crate::{Declined, FileText, phase_graph};

/// What the form offers in one mode.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "CharacterForm")]
pub struct Form {
    /// Why the form cannot write for this mode just now.
    pub obstacle: Option<String>,
    /// The largest first.
    pub teams: Vec<Named>,
    /// Those that a character can wake after, in the order of the night.
    pub scenes: Vec<Named>,
    /// Those whose rules are still as the form wrote them.
    pub characters: Vec<Written>,
    /// What an ability can refer to.
    pub game: builder::Game,
    /// Abilities to start from, by name.
    pub starters: BTreeMap<String, builder::Ability>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "FormChoice")]
pub struct Named {
    pub id: String,
    pub name: String,
    pub colour: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "FormCharacter")]
pub struct Written {
    pub id: String,
    pub file: String,
    /// Its `ability` is `None` unless that is one choice at night with one effect.
    pub design: Design,
    pub ability: builder::Ability,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "CharacterFiles")]
pub struct Files {
    pub id: String,
    /// The ability in a player's words.
    pub description: String,
    /// The rules first, then the other files that change.
    pub files: Vec<FileText>,
    /// What the designer should know before adding it.
    pub cautions: Vec<String>,
}

pub fn form(mode: &Mode) -> Form {
    let (index, texts) = (&mode.analysis().index, mode.texts(None));
    let named = |kind: &str, id: &str| Named {
        id: id.to_owned(),
        name: texts.name(kind, id),
        colour: mode.look(&format!("{kind}-{id}")).colour,
    };
    let night = phase_graph(mode, None).into_iter().find(|phase| phase.node.name == "Night");
    let members =
        |team| index.uses.iter().filter(|it| it.definition == team && it.role == Role::Listed).count();
    let game = building::game(mode);
    let is_offered = |team: &usize| game.sides.contains(&index.definitions[*team].name);
    let mut teams: Vec<_> = nodes(index, NodeKind::Team).filter(is_offered).collect();
    teams.sort_by_cached_key(|&team| Reverse(members(team)));
    Form {
        obstacle: check_mode(mode).err().map(|declined| declined.0),
        teams: teams.into_iter().map(|team| named("team", &index.definitions[team].name)).collect(),
        scenes: night
            .iter()
            .flat_map(|night| &night.node.children)
            .filter(|it| !built::EARLY_SCENES.contains(&it.name.as_str()))
            .map(|it| named("scene", &it.name))
            .collect(),
        characters: written(mode, &game).into_iter().map(|it| it.character).collect(),
        starters: builder::starters(builder::Family::Village),
        game,
    }
}

/// The files for a new character, or for the one called `existing` in the rules.
pub fn write(mode: &Mode, design: &Design, existing: Option<&str>) -> Result<Files, Declined> {
    write_files(mode, design, None, existing)
}

/// With `ability`, the design has none.
fn write_files(
    mode: &Mode,
    design: &Design,
    ability: Option<&builder::Ability>,
    existing: Option<&str>,
) -> Result<Files, Declined> {
    check_mode(mode)?;
    let design = Design { ability: design.ability.clone().map(Ability::settled), ..design.clone() };
    let game = building::game(mode);
    let old = existing.map(|id| reopen(mode, &game, id)).transpose()?;
    let rules = plan(mode, &design, old.as_ref().map(|old| &old.rules))?;
    let stem = folder_name(&readable(&rules.id));
    let path = old.as_ref().map_or_else(
        || free_path(mode, &format!("characters/{stem}"), "w5logic"),
        |it| it.character.file.clone(),
    );

    let text = match ability {
        Some(ability) => {
            built::file(&rules, ability, &building::rules_of(&game, ability, &rules.id, "")?.code)
        }
        None => rules.write(),
    };
    let description = description(&game, &rules, ability);
    let old_words = old.as_ref().map(|old| {
        let ability = old.is_built.then_some(&old.character.ability);
        wording::wordings(&game, &old.rules, &old.character.design, ability)
    });
    let mut files = vec![FileText { path, text }];
    files.extend(wording::texts(
        mode,
        wording::wordings(&game, &rules, &design, ability),
        old_words.unwrap_or_default(),
    ));
    files.push(wording::manifest(mode, &rules, design.icon.as_deref(), ability.map(|_| built::LIBRARY))?);
    let changed = mode.with_edits(files.iter().map(|file| (&file.path, &file.text)));
    if let Some(Diagnostic { file, line, message, .. }) =
        changed.diagnostics().iter().find(|it| it.is_error())
    {
        return Err(Declined(format!("This character would break line {line} of {file}. {message}")));
    }

    let is_about_it = |it: &&Diagnostic| it.file == files[0].path;
    let mut cautions: Vec<String> =
        changed.diagnostics().iter().filter(is_about_it).map(|it| it.message.clone()).collect();
    match rehearsal::scenario(&changed, &rules, design.name.trim()) {
        Ok(text) => files.push(FileText { path: scenario_path(mode, &stem, old.as_ref()), text }),
        Err(cause) => cautions.push(format!("It gets no test, because a trial game failed. {cause}")),
    }
    let rules_path = files[0].path.clone();
    files
        .retain(|file| file.path == rules_path || mode.files().get(&file.path) != Some(file.text.as_bytes()));
    Ok(Files { description, id: rules.id, files, cautions })
}

fn description(game: &builder::Game, rules: &Rules, ability: Option<&builder::Ability>) -> String {
    ability.map_or_else(
        || design::describe(rules.ability.as_ref()).join(" "),
        |ability| builder::describe(ability, game),
    )
}

fn plan(mode: &Mode, design: &Design, old: Option<&Rules>) -> Result<Rules, Declined> {
    let fresh = design::identifier(&design.name);
    if design.name.trim().is_empty() || old.is_none() && fresh.is_empty() {
        return Err(Declined("Give the character a name with a letter in it.".to_owned()));
    }
    let offered = mode.analysis().program.iter().flat_map(|program| &program.modes).filter(|it| it.offered);
    let rules = Rules {
        id: old.map_or(fresh, |old| old.id.clone()),
        team: design.team.clone(),
        modes: old.map_or_else(|| offered.map(|it| it.name.clone()).collect(), |old| old.modes.clone()),
        ability: design.ability.clone(),
    };
    let declares =
        |kind, name: &str| find_definition(&mode.analysis().index, SymbolKind::Node(kind), name).is_some();
    let after = rules.ability.iter().flat_map(|ability| &ability.after).map(|scene| (NodeKind::Scene, scene));
    if let Some((kind, name)) =
        after.chain([(NodeKind::Team, &rules.team)]).find(|(kind, name)| !declares(*kind, name))
    {
        return Err(Declined(format!("The rules have no {kind} `{name}`.")));
    }
    // A library's node of the same name would be replaced without a word from the checker.
    let new_nodes = [
        (NodeKind::Character, rules.id.clone()),
        (NodeKind::Scene, rules.scene()),
        (NodeKind::Voting, rules.voting()),
        (NodeKind::Label, rules.mark()),
    ];
    match new_nodes.iter().find(|(kind, name)| old.is_none() && declares(*kind, name)) {
        Some((kind, name)) => {
            Err(Declined(format!("The rules already have a {kind} `{name}`. Choose another name.")))
        }
        None => Ok(rules),
    }
}

/// The contract of `modes/lib/abilities`, as far as it can be checked.
fn check_mode(mode: &Mode) -> Result<(), Declined> {
    let index = &mode.analysis().index;
    let function = |name| find_definition(index, SymbolKind::Function, name);
    let settling = [function("settle_night"), function("resolve_night")];
    let settles =
        |used: &Use| settling.contains(&Some(used.definition)) && !settling.contains(&Some(used.within));
    let obstacle = if let Some(Diagnostic { file, line, .. }) =
        mode.diagnostics().iter().find(|it| it.is_error())
    {
        format!("Mend the error on line {line} of {file} first.")
    } else if settling.contains(&None) {
        "The form writes night abilities for modes that build on the `abilities` library, as every new mode does. \
         In this mode, write the character in the rules."
            .to_owned()
    } else if !index.uses.iter().any(settles) {
        "This mode never settles the night's attacks. Call `resolve_night()` in the first scene of the day."
            .to_owned()
    } else if nodes(index, NodeKind::Team).next().is_none() {
        "A character needs a team to win with. Declare one in the rules, such as `team Village;`.".to_owned()
    } else {
        return Ok(());
    };
    Err(Declined(obstacle))
}

/// A character that the form can open again.
struct Reopened {
    character: Written,
    rules: Rules,
    /// Its file was written by `built`, and not by `rules`.
    is_built: bool,
}

fn written(mode: &Mode, game: &builder::Game) -> Vec<Reopened> {
    let texts = mode.texts(None);
    let reopen = |source: &duskwright_lang::SourceFile| {
        let (rules, built) = match built::read(&source.text, game) {
            Some((rules, ability)) => {
                let ability = building::with_mark_names(mode, game, &rules.id, ability);
                (rules, Some(ability))
            }
            None => (Rules::read(&source.text)?, None),
        };
        let described = description(game, &rules, built.as_ref());
        let mark = texts.name("label", &rules.mark());
        let design = Design {
            name: texts.name("character", &rules.id),
            about: texts
                .attribute("character", &rules.id, "about")
                .filter(|it| *it != described)
                .unwrap_or_default(),
            team: rules.team.clone(),
            icon: mode.look(&format!("character-{}", rules.id)).icon,
            ability: rules.ability.clone().map(|ability| Ability { mark, ..ability }.settled()),
        };
        let is_built = built.is_some();
        let ability = built.unwrap_or_else(|| built::from_night(design.ability.as_ref()));
        let character = Written { id: rules.id.clone(), file: source.path.clone(), design, ability };
        Some(Reopened { character, rules, is_built })
    };
    mode.sources().iter().filter(|source| !source.library).filter_map(reopen).collect()
}

fn reopen(mode: &Mode, game: &builder::Game, id: &str) -> Result<Reopened, Declined> {
    let found = written(mode, game).into_iter().find(|it| it.character.id == id);
    found.ok_or_else(|| {
        Declined(format!("The rules of `{id}` were edited by hand, so the form leaves them alone."))
    })
}

/// The form replaces a scenario only if it is the one that the form would write for the old design.
fn scenario_path(mode: &Mode, stem: &str, old: Option<&Reopened>) -> String {
    let former = old.and_then(|old| rehearsal::scenario(mode, &old.rules, &old.character.design.name).ok());
    let own = mode.scenario_files().into_iter().find(|(_, text)| Some(text) == former.as_ref());
    own.map_or_else(|| free_path(mode, &format!("tests/{stem}"), "json"), |(path, _)| path)
}

fn free_path(mode: &Mode, stem: &str, extension: &str) -> String {
    let (mut path, mut number) = (format!("{stem}.{extension}"), 1);
    while mode.files().paths().any(|taken| taken.eq_ignore_ascii_case(&path)) {
        number += 1;
        path = format!("{stem}-{number}.{extension}");
    }
    path
}
