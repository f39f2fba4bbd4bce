//! The part of a game's state that says who is connected, and which sizes are in breach.

use crate::SeatId;
use crate::seat_set::SeatSet;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Attendance {
    /// Settling has something to do here. It is all that a game with everyone present reads.
    pub needs_care: bool,
    pub away: SeatSet,
    /// Those of `away` that an NPC plays. They count as connected.
    pub stand_ins: SeatSet,
    /// The milliseconds for which the game stays paused.
    pub countdown: Option<u32>,
    /// The table's own, in place of the mode's.
    pub wait_seconds: Option<u32>,
    pub wait_text: Option<String>,
    /// How many were connected when each [`Level`] was entered.
    pub at_entry: [u32; 3],
    /// The outermost level that was entered since the sizes were last checked.
    pub entered: Option<Level>,
    /// Oldest first.
    pub breaches: Vec<Breach>,
    /// The sizes whose recovery hook waits for the player of a seat that an NPC took.
    pub owed: Vec<(SeatId, u32)>,
    pub detour: Option<Detour>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Level {
    Mode,
    Phase,
    Scene,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Breach {
    pub size: u32,
    /// The count to restore.
    pub wanted: u32,
    /// Whose coming or going caused it.
    pub seat: Option<SeatId>,
    /// Its time ran out, and its threshold hook has run.
    pub lapsed: bool,
}

/// Where the rules have sent the game. It goes there when the running hooks are done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Detour {
    Phase(u32),
    Scene(u32),
    End(SeatSet),
    Abort(String),
}
