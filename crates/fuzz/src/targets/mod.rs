//! One target for each kind of input. Each goes on to use what it could read, as the studio would.

mod abilities;
mod messages;
mod modes;
mod packages;
mod scenarios;
mod scripts;
mod sessions;

use crate::Seed;

pub struct Target {
    pub name: &'static str,
    pub seeds: fn() -> Vec<Seed>,
    /// Says whether the input was accepted, so that a sample can tell that it reaches past the parser.
    pub run: fn(&[u8]) -> bool,
}

pub static TARGETS: [Target; 8] = [
    Target { name: "rules", seeds: modes::rule_seeds, run: modes::rules },
    Target { name: "templates", seeds: modes::template_seeds, run: modes::templates },
    Target { name: "scripts", seeds: scripts::seeds, run: scripts::run },
    Target { name: "scenarios", seeds: scenarios::seeds, run: scenarios::run },
    Target { name: "packages", seeds: packages::seeds, run: packages::run },
    Target { name: "messages", seeds: messages::seeds, run: messages::run },
    Target { name: "abilities", seeds: abilities::seeds, run: abilities::run },
    Target { name: "sessions", seeds: sessions::seeds, run: sessions::run },
];

impl Target {
    pub fn named(name: &str) -> Option<&'static Self> {
        TARGETS.iter().find(|target| target.name == name)
    }
}
