//! The list of modules that offer commands.

use crate::{Api, Result};

pub(crate) fn apis() -> Vec<Api> {
    vec![
        // One a line.
        crate::faults::api(),
        crate::builder::api(),
        crate::grimoire::api(),
        crate::hosting::api(),
        crate::lab::api(),
        crate::log::api(),
        crate::modes::api(),
        crate::packages::api(),
        crate::play::api(),
        crate::preferences::api(),
        crate::room::api(),
        crate::rules::api(),
        crate::scripts::api(),
        crate::sessions::api(),
        crate::shell::api(),
        crate::village::api(),
    ]
}

/// The TypeScript declarations of every command, event and type.
pub fn typescript() -> Result<String> {
    crate::frame::typescript::declare(&apis())
}
