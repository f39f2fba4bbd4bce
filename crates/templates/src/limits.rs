//! Templates are untrusted: their size, depth and work are bounded.

/// Parameters of a function, behaviour or word of a vocabulary.
pub const ARGUMENTS: usize = 6;
/// Variables that are in scope at once.
pub const LOCALS: usize = 32;
/// Scores after one `best`.
pub const SCORES: usize = 4;
/// Expressions within each other.
pub const NESTING: u32 = 40;
/// Calls within each other.
pub const CALL_DEPTH: usize = 16;
/// Calls and turns of loops in one decision, reaction or stretch of a behaviour.
pub const WORK: u32 = 200_000;
/// Instructions in one behaviour, with those that it uses.
pub const INSTRUCTIONS: usize = 4_000;
/// Templates in one library.
pub const TEMPLATES: usize = 500;
/// Properties, states, needs and affinities in one library.
pub const SLOTS: usize = 1_000;
/// Expressions after inheritance has copied the members.
pub const EXPRESSIONS: usize = 2_000_000;
/// Individuals that one NPC has feelings for. The faintest feeling gives way.
pub const BONDS: usize = 128;
/// The strongest love or hate that `feel` adds up to.
pub const FEELING: i64 = 100;
