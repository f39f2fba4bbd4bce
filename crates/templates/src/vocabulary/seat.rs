//! What a personality may ask and do in a seat.

use super::Type::*;
use super::{Vocabulary, words};

pub static SEAT: Vocabulary = Vocabulary {
    keyword: "personality",
    subject: "seat",
    embodied: false,
    functions: SeatFunction::WORDS,
    lists: SeatList::WORDS,
    verbs: SeatVerb::WORDS,
    occasions: SeatOccasion::WORDS,
    happenings: SeatHappening::WORDS,
    built_in: &[("sensible.npc", include_str!("../../personalities/sensible.npc"))],
};

words! {
    pub enum SeatFunction {
        /// How likely the seat is an enemy, from 0 to 100.
        Suspicion = suspicion(who: Subject) -> Int;
        /// The character that this NPC believes it is.
        Role = role() -> Named("character");
    }
}

words! {
    pub enum SeatList {
        /// The other seats that are in play.
        Others = others() -> Subject;
    }
}

words! {
    pub enum SeatVerb {
        /// Says that the seat is an enemy.
        Accuse = accuse(who: Subject) -> Bool;
    }
}

words! {
    pub enum SeatOccasion {
        /// This NPC may speak.
        Talk = talk() -> Unit;
    }
}

words! {
    pub enum SeatHappening {
        /// One seat has accused another.
        Accused = accused(by: Subject, whom: Subject) -> Unit;
    }
}
