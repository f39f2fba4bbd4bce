//! What a script's own character carries under `automation`: put into words, written as rules and played.

use duskwright_clocktower::{Catalogue, Document};
use duskwright_scripts::{
    HomebrewRules, Images, as_automated_mode, broken_rules, builder_game, official_rules,
};
use serde_json::json;

use crate::Seed;

const OTHERS: [&str; 6] = ["imp", "poisoner", "empath", "monk", "soldier", "recluse"];

pub(super) fn seeds() -> Vec<Seed> {
    let seed = |(_, rules): (String, HomebrewRules)| Seed::Made(json!(rules).to_string().into_bytes());
    official_rules().into_iter().map(seed).collect()
}

pub(super) fn run(input: &[u8]) -> bool {
    let Ok(rules) = serde_json::from_slice::<HomebrewRules>(input) else { return false };
    let own = json!({
        "id": "newcomer", "name": "Newcomer", "team": "townsfolk", "ability": "Something.",
        "firstNight": 20, "otherNight": 20, "automation": rules,
    });
    let members: Vec<_> = OTHERS.iter().map(|id| json!(id)).chain([own]).collect();
    let Ok(import) = Document::read(&json!(members).to_string()) else { return false };
    let (document, catalogue) = (&import.document, Catalogue::bundled());
    duskwright_builder::describe(&rules.ability, &builder_game(document, catalogue));
    if !broken_rules(document, catalogue).is_empty() {
        return false;
    }
    let mode = as_automated_mode("Title", document, catalogue, &Images::new());
    assert!(
        mode.is_usable(),
        "rules that were not called broken must run: {}",
        mode.render_diagnostics(false)
    );
    super::modes::play(&mode);
    true
}
