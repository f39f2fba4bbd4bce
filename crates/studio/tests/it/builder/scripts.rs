use duskwright_clocktower::{Character, Team, export};
use duskwright_engine::Lobby;
use duskwright_scripts::{HomebrewRules, broken_rules, characters_without_rules, official_rules};
use duskwright_studio_core::builder::{draft, open};
use duskwright_studio_core::scripts::{self, ScriptFormat, ScriptImport};
use duskwright_studio_core::testing::TestStudio;

use super::*;

fn homebrew(name: &str, rules: impl serde::Serialize) -> Value {
    json!({ "id": format!("my_{name}"), "name": name, "team": "townsfolk", "ability": "a", "automation": rules })
}

fn beside_others(characters: impl IntoIterator<Item = Value>) -> Value {
    ["chef", "monk", "saint", "baron", "imp"].map(Value::from).into_iter().chain(characters).collect()
}

fn rules_of(id: &str) -> HomebrewRules {
    official_rules().into_iter().find(|(official, _)| official == id).unwrap().1
}

fn code(rules: &str) -> Value {
    json!({ "code": { "rules": rules } })
}

#[test]
fn built_abilities_pass_their_scenarios() {
    let mode = automated(&serde_json::from_str(&read("roles/ability-tests/built/script.json")).unwrap());
    assert_eq!(characters_without_rules(&mode, 15), [""; 0]);
    assert_scenarios_pass(&mode, &read("roles/ability-tests/built/scenarios.json"));
}

#[test]
fn two_copies_of_every_automated_character_can_join_the_originals() {
    let mut entries: Vec<Value> = serde_json::from_str(&read("roles/ability-tests/script.json")).unwrap();
    for (id, rules) in official_rules() {
        entries.extend(["One", "Two"].map(|copy| homebrew(&format!("{copy} {id}"), &rules)));
    }
    let mode = automated(&entries.into());
    assert_eq!(characters_without_rules(&mode, 20), [""; 0]);
    assert_eq!(mode.texts(None).name("card", "OneFortunetellerRedHerring"), "Red herring");
}

#[test]
fn a_starter_passes_the_scenarios_of_the_character_that_it_copies() {
    let script: Vec<Value> = serde_json::from_str(&read("roles/ability-tests/script.json")).unwrap();
    let in_form: Vec<_> = official_rules().into_iter().filter(|(_, rules)| rules.code.is_none()).collect();
    let replaced = |entry: &Value| match in_form.iter().find(|(id, _)| entry == id) {
        Some((id, rules)) => json!({ "id": id, "automation": rules }),
        None => entry.clone(),
    };
    let mode = automated(&script.iter().map(replaced).collect());
    assert!(mode.files().get("abilities/monk.w5logic").is_none());
    for (id, _) in &in_form {
        let file = id.replace("devilsadvocate", "devils-advocate");
        let scenarios = read(&format!("roles/ability-tests/scenarios/{file}.json"));
        assert_scenarios_pass(&mode, &scenarios.replace("\"Slay\"", "\"SlayerDeclares\""));
    }
}

#[test]
fn broken_rules_are_reported_at_their_character() {
    let kills = |who: Value| json!({ "ability": { "parts": [{ "effects": [{ "deed": { "kind": "kill" }, "who": who }] }] } });
    let king = json!({ "source": { "kind": "everyone" }, "only": [{ "test": { "kind": "character", "character": "king" } }] });
    let entries = beside_others([
        homebrew("Sound", rules_of("imp")),
        homebrew(
            "Typo",
            code("extend character X : Automated {\n  func at_night { atack($me, $chosen); }\n}"),
        ),
        homebrew("Ownerless", code("card Lost;")),
        homebrew("Royalist", kills(king)),
        homebrew("Future", json!({ "ability": { "parts": [{ "when": { "kind": "eclipse" } }] } })),
    ]);
    let broken = broken_rules(&document(&entries), Catalogue::bundled());
    let expected = [
        ("Typo", "Line 2"),
        ("Ownerless", "extend character"),
        ("Royalist", "“king”"),
        ("Future", "eclipse"),
    ];
    assert_eq!(broken.len(), expected.len(), "{broken:?}");
    for (broken, (name, cause)) in broken.iter().zip(expected) {
        assert!(broken.name == name && broken.message.contains(cause), "{broken:?}");
    }
    assert!(export::lossless(&document(&entries), Catalogue::bundled()).contains("eclipse"));
}

#[test]
fn any_name_stays_text() {
    let names = ["Monk", "monk", "} mode X { \"", "Охотник", "Unknown", "7"];
    let character = |(at, name): (usize, &&str)| json!({ "id": format!("c{at}"), "name": name, "team": "townsfolk", "ability": "a", "automation": rules_of("slayer") });
    let mode = automated(&beside_others(names.iter().enumerate().map(character)));
    assert_eq!(characters_without_rules(&mode, 10), [""; 0]);
    assert_eq!(mode.texts(None).name("action", "ModeXDeclares"), "Declare as the } mode X { \"");
    assert!(Lobby::new(mode.program().unwrap(), None, &Fields::new()).is_ok());
}

#[test]
fn rules_travel_through_the_library_and_the_exports() {
    let studio = TestStudio::new();
    let rules = Some(json!(rules_of("empath")));
    let owl = Character {
        name: "Owl".into(),
        team: Some(Team::Townsfolk),
        automation: rules.clone(),
        ..Character::default()
    };
    scripts::save_character(&studio, "own".into(), owl, Vec::new()).unwrap();
    let ScriptImport::Script { view, .. } =
        scripts::import_text(&studio, beside_others([]).to_string()).unwrap()
    else {
        panic!()
    };
    let id = scripts::add(&studio, view.id, Vec::new(), vec!["owl".into()]).unwrap().id;

    for (format, name) in [(ScriptFormat::Lossless, "a.json"), (ScriptFormat::Package, "a.duskmode")] {
        studio.answer_dialog(studio.scratch(name));
        let path = scripts::export(&studio, id.clone(), format).unwrap().unwrap().path;
        let file = duskwright_scripts::ScriptFile::read(&path).unwrap();
        let script = duskwright_clocktower::Script::resolve(&file.import.document, Catalogue::bundled());
        assert_eq!(script.member("owl").unwrap().character.automation, rules);
    }
    let package =
        Mode::open(&duskwright_project::Origin::Package { path: studio.scratch("a.duskmode") }).unwrap();
    assert!(package.sources().iter().any(|it| it.text.contains("extend character Owl : Automated")));
    let strict = scripts::export_text(&studio, id.clone(), true).unwrap();
    assert!(
        !strict.json.contains("automation")
            && strict.cuts.iter().any(|cut| cut.starts_with("Owl") && cut.contains("its rules"))
    );

    let saved = scripts::open(&studio, id.clone()).unwrap().script.member("owl").unwrap().character.clone();
    assert_eq!(open(&studio, id.clone(), saved.clone()).unwrap().rules, Some(rules_of("empath")));
    scripts::save_character(&studio, id.clone(), Character { automation: None, ..saved }, Vec::new())
        .unwrap();
    assert!(!scripts::export_text(&studio, id, false).unwrap().json.contains("automation"));
}

#[test]
fn a_draft_gets_rules_words_reminders_and_a_turn() {
    let studio = TestStudio::new();
    let nameless = Character { team: Some(Team::Townsfolk), ..Character::default() };
    let monk = draft(&studio, "own".into(), nameless.clone(), rules_of("monk")).unwrap();
    assert!(monk.code.unwrap().rules.contains("extend character Newcomer : Automated"));
    assert_eq!(
        monk.proposal.text,
        "Each night*, choose another player: they are safe from the Demon tonight."
    );
    assert_eq!(monk.proposal.reminders, ["Safe"]);
    assert_eq!((monk.proposal.first, monk.proposal.other.unwrap().after), (None, "monk".to_owned()));

    let named = Character { name: "Night Owl".into(), ..nameless };
    let imp = draft(&studio, "own".into(), named, rules_of("imp")).unwrap();
    assert_eq!(imp.remarks, []);
    assert!(imp.code.unwrap().rules.contains("card NightOwlNewImp;"));
}
