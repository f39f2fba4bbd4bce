use std::collections::BTreeMap;

use duskwright_ide::character::{Design, build, form};
use duskwright_project::Origin;

use super::*;

pub fn bundled() -> Mode {
    Mode::open(&Origin::Bundled { name: "werewolf".into() }).unwrap()
}

fn design(name: &str) -> Design {
    Design { name: name.into(), about: String::new(), team: "Village".into(), icon: None, ability: None }
}

#[track_caller]
fn save(mode: &Mode, name: &str, ability: &Ability, existing: Option<&str>) -> Mode {
    let built = build(mode, &design(name), ability, existing)
        .unwrap_or_else(|cause| panic!("{cause}\n{}", ability.terse()));
    assert_eq!(built.problems, [], "{name}");
    mode.with_edits(built.files.unwrap().files.iter().map(|file| (&file.path, &file.text)))
}

#[track_caller]
pub fn add(mode: &Mode, name: &str, ability: &Ability) -> Mode {
    save(mode, name, ability, None)
}

fn stalker(mark: &str) -> Ability {
    let marked = json!({ "source": { "kind": "marked", "mark": 0 } });
    ability(json!({ "marks": [mark], "parts": [
        { "when": { "kind": "firstNight" }, "choice": { "count": 1, "among": { "source": { "kind": "everyone" } } },
          "effects": [{ "deed": { "kind": "mark", "mark": 0 }, "who": { "source": { "kind": "chosen" } }, "until": "whileAble" }] },
        { "when": { "kind": "execution", "who": marked }, "effects": [{ "deed": { "kind": "winAlone" } }] },
    ] }))
}

#[test]
fn built_abilities_pass_their_scenarios_and_leave_the_modes_own_alone() {
    let characters: BTreeMap<String, Ability> =
        serde_json::from_str(&read("crates/builder/tests/werewolf/characters.json")).unwrap();
    let mode = characters.iter().fold(bundled(), |mode, (name, ability)| add(&mode, name, ability));
    assert_sound(&mode);
    assert_scenarios_pass(&mode, &read("crates/builder/tests/werewolf/scenarios.json"));
    let failed: Vec<_> = duskwright_scenario::run_mode(&mode).into_iter().filter(|it| !it.passed()).collect();
    assert_eq!(failed, []);
}

#[test]
fn every_starter_works_in_every_mode_that_has_the_form() {
    let template = Path::new(env!("CARGO_MANIFEST_DIR")).join("../project/template");
    for origin in [Origin::Bundled { name: "mafia".into() }, Origin::Folder { path: template }] {
        let mode = Mode::open(&origin).unwrap();
        let form = form(&mode);
        for (name, ability) in &form.starters {
            let design = Design { team: form.teams[0].id.clone(), ..design("Owl") };
            let files = build(&mode, &design, ability, None).unwrap().files.unwrap();
            assert_eq!(files.cautions, [""; 0], "{name}");
        }
    }
}

#[test]
fn it_reopens_with_its_words_until_it_is_edited_by_hand() {
    let (path, mark) = ("characters/stalker.w5logic", "Prey { $x } \"sic\"");
    let mode = add(&bundled(), "Stalker", &stalker(mark));
    assert_eq!(form(&mode).characters[0].ability, stalker(mark));
    let rules = mode.files().text(path).unwrap();
    assert!(!rules.contains("Prey"));
    let reopens = |rules: String| form(&mode.with_edits([(path, rules)])).characters.len() == 1;
    assert!(reopens(rules.replace("    ", "\t").replace('\n', "\r\n")));
    assert!(!reopens(rules.replace("win_alone($me)", "win_for($me, team Wolves)")));
}

#[test]
fn a_character_moves_between_plain_and_built_rules_and_leaves_no_text_behind() {
    let seer = form(&bundled()).starters["Seer"].clone();
    let plain = add(&bundled(), "Owl", &seer);
    assert_eq!(plain.manifest().uses, ["abilities"]);
    assert_eq!(form(&plain).characters[0].ability, seer);
    let built = save(&plain, "Owl", &stalker("Prey"), Some("Owl"));
    assert_eq!(built.manifest().uses, ["abilities", "building"]);
    assert_sound(&built);
    assert_sound(&save(&built, "Owl", &seer, Some("Owl")));
}

#[test]
fn what_the_mode_cannot_have_is_refused_with_the_reason() {
    let poisoner = ability(json!({ "parts": [{ "effects": [{ "deed": { "kind": "poison" } }] }] }));
    let built = build(&bundled(), &design("Owl"), &poisoner, None).unwrap();
    assert!(built.files.is_none() && built.problems[0].message.contains("block the player instead"));
}
