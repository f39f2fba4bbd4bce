//! The typed form of characters and scripts. Field names are those of the script format.

mod character;
mod night_action;
mod script;
mod setup;
mod special;
mod team;

pub use character::{Character, Trait};
pub use night_action::{NightAction, Restriction, Scope};
pub use script::{
    Details, FixedStep, HouseRule, Jinx, JinxSource, LinkOffer, Member, Night, NightOrder, NightStep,
    OrderSource, Origin, Script,
};
pub use setup::{SetupChange, TeamCounts, standard_counts};
pub use special::{Feature, Special, SpecialHolder, SpecialKind, SpecialTime, SpecialValue};
pub use team::{Alignment, Team};
