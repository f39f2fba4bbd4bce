//! `mode.toml`.

mod check;
mod layered;
mod parse;

use std::collections::BTreeMap;
use std::ops::Range;

use duskwright_engine::RevealRules;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub(crate) use check::check;
pub(crate) use parse::parse;

pub const MANIFEST_FILE: &str = "mode.toml";

/// The newest `format` that this release reads.
pub(crate) const FORMAT: i64 = 1;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Manifest {
    pub name: Option<String>,
    pub version: Option<String>,
    pub author: Option<String>,
    pub licence: Option<String>,
    pub language: Option<String>,
    pub players: Option<PlayerRange>,
    pub uses: Vec<String>,
    /// The characters to deal, slots included, by number of players.
    pub lineups: BTreeMap<usize, Vec<String>>,
    pub table: TableDefaults,
    pub looks: BTreeMap<String, Look>,
    pub(crate) mentions: Vec<(Mention, Range<usize>)>,
}

/// Something that a manifest names, which is looked up after parsing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Mention {
    Library(String),
    Lineup(usize),
    Character(String),
    Look(String),
    Icon(String),
    Image(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct PlayerRange {
    pub min: usize,
    pub max: usize,
}

/// The table settings that a mode proposes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct TableDefaults {
    pub dead_can_see_all_roles: Option<bool>,
    pub all_can_see_role_of_dead: Option<bool>,
    pub game_master_plays: Option<bool>,
    pub auto_start_votings: Option<bool>,
    pub auto_finish_votings: Option<bool>,
    /// In seconds.
    pub voting_timeout: Option<u32>,
    pub manual_pacing: Option<bool>,
}

impl TableDefaults {
    pub fn reveal_rules(&self) -> RevealRules {
        RevealRules {
            dead_can_see_all_roles: self.dead_can_see_all_roles.unwrap_or_default(),
            all_can_see_role_of_dead: self.all_can_see_role_of_dead.unwrap_or_default(),
        }
    }

    pub(crate) fn over(self, under: Self) -> Self {
        Self {
            dead_can_see_all_roles: self.dead_can_see_all_roles.or(under.dead_can_see_all_roles),
            all_can_see_role_of_dead: self.all_can_see_role_of_dead.or(under.all_can_see_role_of_dead),
            game_master_plays: self.game_master_plays.or(under.game_master_plays),
            auto_start_votings: self.auto_start_votings.or(under.auto_start_votings),
            auto_finish_votings: self.auto_finish_votings.or(under.auto_finish_votings),
            voting_timeout: self.voting_timeout.or(under.voting_timeout),
            manual_pacing: self.manual_pacing.or(under.manual_pacing),
        }
    }
}

/// How something is drawn.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Look {
    /// The name of an icon from game-icons.net.
    pub icon: Option<String>,
    /// `#` and hexadecimal digits.
    pub colour: Option<String>,
    pub image: Option<String>,
    /// The character only means "unknown".
    pub mask: bool,
    /// The voting leaves nothing in the players' logs.
    #[serde(default)]
    pub unlogged: bool,
}

impl Look {
    pub(crate) fn over(self, under: &Self) -> Self {
        let has_picture = self.icon.is_some() || self.image.is_some();
        let picture = if has_picture { &self } else { under };
        Self {
            icon: picture.icon.clone(),
            image: picture.image.clone(),
            mask: self.mask || under.mask,
            unlogged: self.unlogged || under.unlogged,
            colour: self.colour.or_else(|| under.colour.clone()),
        }
    }
}
