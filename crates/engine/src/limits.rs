//! Bounds on a running game. Rules are untrusted: past a bound the action fails with a rule error.

/// Expressions evaluated and elements handled for one action or one view.
pub const STEPS: i64 = 50_000_000;
/// The share of [`STEPS`] for one call of a hook that drawing the table runs.
pub const STEPS_PER_LOOK: i64 = 1_000_000;
/// The nesting of all running hooks and functions added up, which keeps them within a 1 MB stack.
pub const DEPTH: u32 = 2_000;
/// Elements in one collection or pile, and labels or remembered notices in one game.
pub const COLLECTION: usize = 100_000;
/// Elements in all the collections that one hook makes, with those that it calls.
pub const WORKING_MEMORY: usize = 8_000_000;
/// Open votings, running sequences or kept events.
pub const RUNNING: usize = 10_000;
/// Sequence steps without a wait.
pub const SEQUENCE_STEPS: u32 = 100_000;
/// Events from one action.
pub const EVENTS: usize = 200_000;
/// Characters in a chat message or in the answer to a question.
pub const TEXT: usize = 2_000;

/// Scenes without a wait, after which the game is aborted.
pub const IDLE_SCENES: u32 = 10_000;
/// Votings and unasked actions, after which a game of random bots has stalled.
pub const STALL_VOTINGS: u32 = 5_000;
/// The same for questions.
pub const STALL_QUESTIONS: u32 = 100_000;
