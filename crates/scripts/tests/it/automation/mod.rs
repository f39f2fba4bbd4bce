//! Scripts whose abilities the rules resolve.

mod games;
mod information;

use std::fs;
use std::path::{Path, PathBuf};

use duskwright_clocktower::{Catalogue, Document, Team, key};
use duskwright_engine::{Datum, Fields, Lobby};
use duskwright_project::Mode;
use duskwright_scripts::{Images, as_automated_mode, as_mode, characters_without_rules};

fn roles(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../roles").join(path)
}

fn read(path: &str) -> String {
    fs::read_to_string(roles(path)).unwrap()
}

fn files_in(folder: &str) -> Vec<PathBuf> {
    let mut files: Vec<_> = fs::read_dir(roles(folder)).unwrap().map(|entry| entry.unwrap().path()).collect();
    files.sort();
    files
}

fn automated(script: &str) -> Mode {
    let document = Document::read(script).unwrap().document;
    let mode = as_automated_mode("Test", &document, Catalogue::bundled(), &Images::new());
    assert!(mode.diagnostics().is_empty(), "{}", mode.render_diagnostics(false));
    mode
}

fn trouble_brewing() -> Mode {
    automated(&read("scripts/trouble-brewing.json"))
}

/// The ids of the characters that have rules.
fn automated_ids() -> Vec<String> {
    files_in("abilities").iter().map(|file| key(&file.file_stem().unwrap().to_string_lossy())).collect()
}

fn team_of(name: &str) -> Team {
    Catalogue::bundled().get(&key(name)).unwrap().team.unwrap()
}

fn assert_scenarios_pass(mode: &Mode, folder: &str) {
    let mut results = Vec::new();
    for file in files_in(folder) {
        let text = fs::read_to_string(&file).unwrap();
        results.extend(duskwright_scenario::run_in(mode, None, &file.to_string_lossy(), &text));
    }
    let failed: Vec<_> = results.iter().filter(|result| !result.passed()).collect();
    assert!(!results.is_empty() && failed.is_empty(), "{failed:#?}");
}

#[test]
fn the_abilities_pass_their_scenarios() {
    let mode = automated(&read("ability-tests/script.json"));
    assert_eq!(mode.missing_texts(None), []);
    assert_scenarios_pass(&mode, "ability-tests/scenarios");
}

#[test]
fn every_ability_has_a_scenario_with_poison() {
    for ability in files_in("abilities") {
        let name = ability.file_stem().unwrap().to_string_lossy();
        assert!(read(&format!("ability-tests/scenarios/{name}.json")).contains("poison"), "{name}");
    }
}

#[test]
fn homebrew_runs_on_the_shared_base_beside_a_character_without_rules() {
    let rules = read("ability-tests/homebrew/homebrew.w5logic");
    let mode =
        automated(&read("ability-tests/homebrew/script.json")).with_edits([("homebrew.w5logic", rules)]);
    assert_scenarios_pass(&mode, "ability-tests/homebrew/scenarios");
    assert_eq!(characters_without_rules(&mode, 10), ["Piper"]);
}

#[test]
fn a_script_says_which_characters_have_no_rules() {
    assert_eq!(characters_without_rules(&trouble_brewing(), 20), [""; 0]);
    let mode = automated(&read("scripts/bad-moon-rising.json"));
    let (few, many) = (characters_without_rules(&mode, 15), characters_without_rules(&mode, 16));
    assert_eq!((few.len(), many.len()), (18, 23), "the five travellers count from 16 players up");
    assert!(few.contains(&"Tea Lady".into()) && !few.contains(&"Sailor".into()));
}

#[test]
fn rules_follow_the_link_to_an_official_character_and_not_its_name() {
    let mode = automated(
        r#"[{"id": "fr_chef", "official_id": "chef", "name": "Cuisinier", "team": "townsfolk", "ability": "a"},
            {"id": "my_monk", "name": "Monk", "team": "townsfolk", "ability": "b"},
            {"id": "robot", "name": "Automated", "team": "townsfolk", "ability": "c"}, "baron", "imp"]"#,
    );
    assert_eq!(characters_without_rules(&mode, 5), ["Monk", "Automated"]);
}

#[test]
fn the_mode_for_the_grimoire_has_no_automation() {
    let document = Document::read(&read("scripts/trouble-brewing.json")).unwrap().document;
    let mode = as_mode("Test", &document, Catalogue::bundled(), &Images::new());
    let is_by_hand = |path: &str| path.starts_with("libraries/clocktower/") || path == "data.json";
    assert!(mode.sources().iter().all(|source| is_by_hand(&source.path)));
}

/// The number of Outsiders in each of 20 deals for seven that has the Baron.
fn outsiders_with_baron(mode: &Mode, settings: &Fields) -> Vec<usize> {
    let lobby = Lobby::new(mode.program().unwrap(), None, settings).unwrap();
    let deals = (0..20).map(|seed| lobby.deal(7, seed).unwrap().unwrap());
    let outsiders = |deal: Vec<String>| deal.iter().filter(|name| team_of(name) == Team::Outsider).count();
    deals.filter(|deal| deal.contains(&"Baron".into())).map(outsiders).collect()
}

#[test]
fn the_baron_brings_the_outsiders_that_the_script_has_or_is_not_dealt() {
    let strict = Fields::from([("OutsidersMustSuffice".into(), Datum::Bool(true))]);
    let short = automated(r#"["chef", "empath", "monk", "mayor", "virgin", "saint", "baron", "spy", "imp"]"#);
    for (mode, settings, count) in [(&trouble_brewing(), &strict, 2), (&short, &Fields::new(), 1)] {
        let counts = outsiders_with_baron(mode, settings);
        assert!(!counts.is_empty() && counts.iter().all(|it| *it == count), "{counts:?}");
    }
    assert_eq!(outsiders_with_baron(&short, &strict), [0; 0]);
}
