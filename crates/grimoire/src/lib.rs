//! The storyteller's side of a session whose mode is a Clocktower script.
//!
//! No rule lives here. The crate asks the functions in `roles/rules/` what to show, and turns what
//! the storyteller does into the engine's actions. A session keeps its own copy of those rules, so
//! a name that is used here must stay optional or keep its meaning in every later release.

mod automation;
mod bag;
mod card;
mod cast;
mod checklist;
mod deal;
mod deeds;
mod phone;
mod question;
mod reading;
mod state;
mod undo;
mod vote;

pub use automation::{Automation, PublicAbility};
pub use bag::{Bag, Draft, DraftSeat, Fill, STORYTELLER, TeamCount, bag};
pub use card::{CardPrompt, GlimpsedSeat, NIGHT_CARD, PlayerCard, player_card};
pub use cast::{Cast, Role, cast};
pub use checklist::{Form, NightStep, ScopedForm, Waker};
pub use deal::{draft_of, start};
pub use deeds::{Deed, Switch, Task, perform};
pub use phone::{TownVote, close_answered_prompt, is_automated, is_script, town_vote};
pub use question::{Choice, Question};
pub use state::{Grimoire, GrimoireSeat, Mark, Offer, ReminderToken, Stage, grimoire};
pub use vote::{Day, Hand, Pointing, Vote, public_standing};
