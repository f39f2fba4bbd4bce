//! What does not change during a game: the script's characters and its notes.

use duskwright_engine::{Datum, Fields, Lobby};
use duskwright_table::present::{Emblem, Wording};
use duskwright_table::{Result, Rules};
use serde::Serialize;
use ts_rs::TS;

use crate::reading::{FromDatum, automates, declares, role};

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "GrimoireCast")]
pub struct Cast {
    pub title: String,
    /// The rules run the night.
    pub automated: bool,
    pub roles: Vec<Role>,
    /// Jinxes and house rules.
    pub notes: Vec<Emblem>,
    /// Those that an NPC can have.
    pub personalities: Vec<Emblem>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "GrimoireRole")]
pub struct Role {
    pub emblem: Emblem,
    pub team: String,
    /// False for the official travellers, fabled and loric that are merely at hand.
    pub on_script: bool,
    pub changes_setup: bool,
    /// The rules resolve its ability.
    pub has_rules: bool,
    /// For a player on that side, where the script has another image than the emblem's.
    pub good_image: Option<String>,
    pub evil_image: Option<String>,
}

/// The functions of the rules that need no game.
pub(crate) struct Oracle(pub Lobby);

impl Oracle {
    pub fn new(rules: &Rules, settings: &Fields) -> Result<Self> {
        Ok(Self(Lobby::new(rules.program()?, None, settings)?))
    }

    pub fn ask<T: FromDatum>(&self, function: &str, arguments: &[Datum]) -> Result<T> {
        Ok(T::read(&self.0.evaluate(function, arguments, 0)?))
    }
}

pub fn cast(rules: &Rules, wording: &Wording) -> Result<Cast> {
    let oracle = Oracle::new(rules, &Fields::new())?;
    let program = rules.program()?;
    let image = |function: &str, name: &str| -> Result<Option<String>> {
        let path = declares(program, function).then(|| oracle.ask::<String>(function, &[role(name)]));
        Ok(path.transpose()?.filter(|path| !path.is_empty()))
    };
    let describe = |name: String| {
        Ok(Role {
            emblem: wording.character(&name),
            team: rules.team_of(&name).unwrap_or_default().to_owned(),
            on_script: oracle.ask("on_script", &[role(&name)])?,
            changes_setup: oracle.ask("changes_setup", &[role(&name)])?,
            has_rules: automates(program) && oracle.ask::<bool>("has_rules", &[role(&name)])?,
            good_image: image("good_image", &name)?,
            evil_image: image("evil_image", &name)?,
        })
    };
    let names = oracle.0.characters().into_iter().chain(oracle.ask::<Vec<String>>("extras", &[])?);
    let notes: Vec<String> = oracle.ask("script_notes", &[])?;
    Ok(Cast {
        title: rules.mode.name(),
        automated: automates(program),
        roles: names.map(describe).collect::<Result<_>>()?,
        personalities: rules.personalities(),
        notes: notes.iter().map(|note| wording.emblem("card", note)).collect(),
    })
}
