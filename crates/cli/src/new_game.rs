//! From the options that `play` and `host` share to the plan of a game.

use std::sync::Arc;

use anyhow::{Result, anyhow};
use duskwright_engine::Datum;
use duskwright_table::{GamePlan, LobbyState, Rules};

use crate::arguments::Lineup;
use crate::mode_arg::ModeArg;

pub struct NewGame {
    pub mode: ModeArg,
    pub seats: Option<Lineup>,
    pub settings: Vec<(String, Datum)>,
    pub seed: Option<u64>,
    pub language: Option<String>,
}

pub struct Proposal {
    pub rules: Arc<Rules>,
    pub origin: String,
    /// Not yet checked against the rules.
    pub plan: GamePlan,
}

impl NewGame {
    pub fn propose(self) -> Result<Proposal> {
        let (mode, _) = self.mode.open_checked()?;
        let origin = mode.origin().canonical().to_string();
        let rules = Rules::new(Arc::new(mode), self.language.as_deref());
        let plan = GamePlan {
            mode: self.mode.name,
            lineup: self.seats.map(|seats| seats.0).unwrap_or_default(),
            seed: self.seed.map(|seed| seed.to_string()).unwrap_or_default(),
            settings: self.settings.into_iter().collect(),
            language: self.language,
            ..GamePlan::proposed(&rules)
        };
        Ok(Proposal { rules, origin, plan })
    }
}

/// The lobby's plan, or why the rules would not start it.
pub fn approved(lobby: LobbyState) -> Result<GamePlan> {
    lobby.problem.map_or(Ok(lobby.plan), |problem| Err(anyhow!(problem)))
}
