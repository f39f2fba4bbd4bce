//! Well-known abilities as the form would hold them, for "Start from".

use std::collections::BTreeMap;

use crate::{Ability, Family};

/// For a script by the official character's id, and for other modes by a name.
pub fn starters(family: Family) -> BTreeMap<String, Ability> {
    let json = match family {
        Family::Script => include_str!("../starters/script.json"),
        Family::Village => include_str!("../starters/village.json"),
    };
    serde_json::from_str(json).expect("the bundled starters are tested")
}
