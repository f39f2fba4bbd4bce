//! The ability builder in a script's character form. That of a mode is served by `rules`.

use duskwright_builder::Game;
use duskwright_clocktower::{Character, Document, Edit, Team};
use duskwright_scripts::{
    HomebrewRules, OWN_CHARACTERS, RulesDraft, Shelf, builder_game, draft_rules, official_rules,
};
use serde::Serialize;
use ts_rs::TS;

use crate::scripts::catalogue;
use crate::{Result, Studio, api};

api! { "builder", commands { open(script, character), draft(script, character, rules) } }

#[derive(Clone, Debug, Serialize, TS)]
pub struct BuilderBench {
    pub game: Game,
    /// Those that the character has.
    pub rules: Option<HomebrewRules>,
    /// Why they cannot be read.
    pub fault: Option<String>,
    /// Every character whose rules can be copied.
    pub starters: Vec<BuilderStarter>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct BuilderStarter {
    pub character: Character,
    pub rules: HomebrewRules,
}

fn document(studio: &Studio, script: &str) -> Result<Document> {
    Ok(Shelf::in_data_dir(studio.data_dir()).load(script)?.document)
}

/// A character in the library may come to stand beside any official one.
fn surroundings(studio: &Studio, script: &str) -> Result<Document> {
    let (mut document, catalogue) = (document(studio, script)?, catalogue(studio));
    if script == OWN_CHARACTERS {
        let seated =
            catalogue.characters().iter().filter(|it| it.is_dealt() || it.team == Some(Team::Traveller));
        document.apply(&Edit::Add { ids: seated.map(|it| it.id.clone()).collect() }, &catalogue)?;
    }
    Ok(document)
}

pub fn open(studio: &Studio, script: String, character: Character) -> Result<BuilderBench> {
    let catalogue = catalogue(studio);
    let mut starters: Vec<BuilderStarter> = Vec::new();
    for id in [script.as_str(), OWN_CHARACTERS] {
        for character in
            duskwright_clocktower::Script::resolve(&document(studio, id)?, &catalogue).characters()
        {
            let Some(Ok(rules)) = HomebrewRules::of(character) else { continue };
            if starters.iter().all(|it| it.character.name != character.name || it.rules != rules) {
                starters.push(BuilderStarter { character: character.clone(), rules });
            }
        }
    }
    let official = official_rules().into_iter();
    starters
        .extend(official.filter_map(|(id, rules)| {
            Some(BuilderStarter { character: catalogue.get(&id)?.clone(), rules })
        }));
    let own = HomebrewRules::of(&character).transpose();
    Ok(BuilderBench {
        game: builder_game(&surroundings(studio, &script)?, &catalogue),
        fault: own.clone().err(),
        rules: own.unwrap_or_default(),
        starters,
    })
}

pub fn draft(
    studio: &Studio,
    script: String,
    character: Character,
    rules: HomebrewRules,
) -> Result<RulesDraft> {
    Ok(draft_rules(&surroundings(studio, &script)?, &catalogue(studio), &character, &rules)?)
}
