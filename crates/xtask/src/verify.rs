//! `cargo xtask verify`: what takes too long for every commit. Each check exits non-zero if it fails.

use crate::process::{self, Result, cargo};

/// A name, and the arguments of the cargo call that runs it.
const CHECKS: &[(&str, &str)] = &[
    // One a line.
    ("footprint", "xtask footprint"),
    ("editor-speed", "run --release -p duskwright-ide --example editor-speed"),
    ("save-to-table", "run --release -p duskwright-studio-core --example reload"),
    ("engine-speed", "run --release -p duskwright-benches"),
    ("world-speed", "run --release -p duskwright-world --example wolf-sheep"),
    ("host-latency", "run --release -p duskwright-host --example latency"),
    ("store-kills", "run --release -p duskwright-store --example kills"),
    (
        "studio-kills",
        "test --release -p duskwright-studio-core --test it killed_200 -- --ignored --nocapture",
    ),
    ("window-kills", "xtask kills"),
    ("input-growth", "run --release -p duskwright-fuzz --example growth"),
    ("fuzz", "xtask fuzz"),
    ("npc-strength", "run --release -p duskwright-npc --example strength"),
    ("npc-clocktower", "run --release -p duskwright-npc --example clocktower"),
    ("automated-games", "test --release -p duskwright-scripts -- --ignored --nocapture"),
    ("close-storyteller", "test --release -p duskwright-studio-core storyteller:: -- --ignored --nocapture"),
    ("built-abilities", "test --release -p duskwright-studio-core --test it builder -- --ignored"),
    ("bundled-games", "test --release -p duskwright-lab -- --ignored --nocapture"),
    ("lab-threads", "run --release -p duskwright-lab --example scaling"),
];

pub fn run(wanted: &[String]) -> Result {
    if wanted == ["--list"] {
        CHECKS.iter().for_each(|(name, call)| println!("{name:<20} cargo {call}"));
        return Ok(());
    }
    if let Some(unknown) = wanted.iter().find(|name| CHECKS.iter().all(|(check, _)| check != name)) {
        return Err(format!("There is no check `{unknown}`; see `cargo xtask verify --list`."));
    }
    let (mut passed, mut failures) = (0, Vec::new());
    for (name, call) in
        CHECKS.iter().filter(|(name, _)| wanted.is_empty() || wanted.contains(&name.to_string()))
    {
        match process::run(cargo(&call.split_whitespace().collect::<Vec<_>>())) {
            Ok(()) => passed += 1,
            Err(message) => failures.push(format!("{name}: {message}\n")),
        }
    }
    let summary = format!("{}{passed} passed, {} failed", failures.concat(), failures.len());
    if !failures.is_empty() {
        return Err(summary);
    }
    println!("{summary}");
    Ok(())
}
