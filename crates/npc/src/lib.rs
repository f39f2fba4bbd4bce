//! Computer players that deduce, talk and bluff in any mode.
//!
//! A [`Playbook`] is what anyone could learn by trying a mode out. An [`Npc`] adds what its own seat
//! sees and hears, and its personality decides. A [`Company`] seats NPCs and random bots at one game.

mod backlog;
mod belief;
mod company;
mod fact;
mod playbook;
mod player;

pub use belief::{Cause, Clue};
pub use company::{Company, Player};
pub use playbook::{Playbook, SideInfo, Telling, TopicInfo};
pub use player::{Deed, Npc, Personalities, Reason, Suspicion, Temper};
