use duskwright_ide::character::{Ability, Design, Effect, Picks, Wakes, form, write};
use duskwright_ide::format;
use duskwright_project::{Files, Mode, bundled};
use serde_json::{Value, json};

use crate::{EXTRA, assert_sound, bundled_mode, template, text, written};

pub fn design(name: &str, effect: Effect) -> Design {
    let mark = if matches!(effect, Effect::Mark | Effect::MarkOpenly) { "Hexed" } else { "" }.into();
    let ability = Ability {
        wakes: Wakes::EveryNight,
        after: None,
        picks: Picks::Another,
        may_pass: false,
        no_repeat: false,
        effect,
        mark,
    };
    Design {
        name: name.into(),
        about: String::new(),
        team: "Village".into(),
        icon: Some("owl".into()),
        ability: Some(ability),
    }
}

fn with(mut design: Design, change: impl FnOnce(&mut Ability)) -> Design {
    change(design.ability.as_mut().unwrap());
    design
}

#[track_caller]
pub fn add(mode: &Mode, design: &Design) -> Mode {
    let files = write(mode, design, None).unwrap();
    assert_eq!(files.cautions, [""; 0], "{design:?}");
    written(mode, &files.files)
}

fn pick(voting: &str, seat: u8, option: impl Into<Value>) -> Value {
    json!({ "vote": { "voting": voting, "target": seat, "voter": seat, "option": option.into(), "finish": true } })
}

fn hunt(wolf: u8, victim: u8) -> Value {
    json!({ "vote": { "voting": "Hunt", "voter": wolf, "option": victim, "finish": true } })
}

fn expect(what: Value) -> Value {
    json!({ "expect": what })
}

/// These characters sit first, and villagers fill the table.
#[track_caller]
fn play(mode: &Mode, characters: &[&str], steps: &[Value]) {
    let seats: Vec<&str> = characters.iter().copied().chain(["Villager"; 5]).collect();
    let scenario = json!({ "seats": seats, "steps": steps }).to_string();
    assert_eq!(
        duskwright_scenario::run_file(mode.program().unwrap(), None, "a.json", &scenario)[0].failures,
        []
    );
}

#[test]
fn every_kind_of_design_is_sound_and_reopens() {
    let mut designs = vec![Design { ability: None, about: "Bakes.".into(), ..design("Baker", Effect::Kill) }];
    let combinations = Effect::ALL.into_iter().flat_map(|effect| Wakes::ALL.map(|wakes| (effect, wakes)));
    for (number, (effect, wakes)) in combinations.enumerate() {
        designs.push(with(design("Night Owl", effect), |ability| {
            (ability.wakes, ability.picks) = (wakes, Picks::ALL[(number + number / 4) % 4]);
            ability.may_pass = wakes == Wakes::Once || number % 3 == 0;
            ability.no_repeat = matches!(wakes, Wakes::EveryNight | Wakes::LaterNights) && number % 5 < 2;
            ability.after = (number % 7 < 2 && effect != Effect::Block).then(|| "Hunting".into());
        }));
    }
    for design in designs {
        let mode = add(&template(), &design);
        assert_sound(&mode);
        assert_eq!(mode.scenario_files().len(), 2);
        let reopened = &form(&mode).characters[0];
        assert_eq!(reopened.design, design);
        assert_eq!(format(&text(&mode, &reopened.file)).unwrap(), text(&mode, &reopened.file));
    }
}

#[test]
fn the_written_scenario_fails_without_the_effect() {
    for effect in Effect::ALL {
        let mode = add(&template(), &design("Owl", effect));
        let rules = text(&mode, "characters/owl.w5logic")
            .replace("$picked = $character", "$picked = @slot | first()");
        let results = duskwright_scenario::run_mode(&mode.with_edits([("characters/owl.w5logic", rules)]));
        assert!(
            results.iter().any(|result| result.file == "tests/owl.json" && !result.passed()),
            "{effect:?}"
        );
    }
}

#[test]
fn abilities_meet_each_other_and_the_modes_own() {
    let designs =
        [design("Doctor", Effect::Protect), design("Hunter", Effect::Kill), design("Jailer", Effect::Block)];
    let mode = designs.iter().fold(template(), |mode, design| add(&mode, design));
    let dead = |seats: &[u8]| expect(json!({ "phase": "Day", "disabled": seats }));
    play(&mode, &["Doctor", "Wolf"], &[pick("DoctorPicks", 0, 2), hunt(1, 2), dead(&[])]);
    let table = ["Doctor", "Hunter", "Wolf"];
    play(&mode, &table, &[pick("DoctorPicks", 0, 3), pick("HunterPicks", 1, 3), hunt(2, 4), dead(&[4])]);
    let won = expect(json!({ "win": "VillageWins", "outcome": { "winners": [0, 1, 3, 4, 5, 6, 7] } }));
    play(&mode, &table, &[pick("DoctorPicks", 0, 3), pick("HunterPicks", 1, 2), hunt(2, 3), won]);
    play(&mode, &["Jailer", "Wolf"], &[pick("JailerPicks", 0, 1), dead(&[])]);
    play(&mode, &["Jailer", "Doctor", "Wolf"], &[pick("JailerPicks", 0, 1), hunt(2, 3), dead(&[3])]);

    let tough = "func survives($victim: character, $cause: string) -> bool { $victim == character Wolf }";
    play(
        &mode.with_edits([(EXTRA, tough)]),
        &["Hunter", "Wolf"],
        &[pick("HunterPicks", 0, 1), hunt(1, 2), dead(&[2])],
    );
}

#[test]
fn in_werewolf_an_ability_meets_the_healer_the_elder_and_the_pack() {
    let mode =
        add(&add(&bundled_mode("werewolf"), &design("Owl", Effect::Kill)), &design("Jailer", Effect::Block));
    let dead = |seats: &[u8]| expect(json!({ "phase": "Day", "disabled": seats }));
    let table = ["Owl", "Healer", "Werewolf", "Elder"];
    for (victim, deaths) in [(3, &[5][..]), (4, &[5]), (6, &[5, 6])] {
        play(&mode, &table, &[pick("OwlPicks", 0, victim), pick("Tend", 1, 4), hunt(2, 5), dead(deaths)]);
    }
    play(&mode, &["Jailer", "Werewolf"], &[pick("JailerPicks", 0, 1), dead(&[])]);
}

#[test]
fn the_scenario_keeps_the_only_wolf_and_needs_no_deal() {
    let lone_wolf = text(&template(), "mode.toml") + "[lineups]\n3 = [\"Villager\", \"Seer\", \"Wolf\"]\n";
    let rules = text(&template(), "rules.w5logic");
    let tiny = [("mode.toml", lone_wolf), ("rules.w5logic", rules.replace("range(5, 15)", "{ 3 }"))];
    let undealt = format!(
        "{}}}\n{}",
        &rules[..rules.find("func deal").unwrap()],
        &rules[rules.find("team Village;").unwrap()..]
    );
    for mode in [template().with_edits(tiny), template().with_edits([("rules.w5logic", undealt)])] {
        let scenario = text(&add(&mode, &design("Owl", Effect::Protect)), "tests/owl.json");
        assert!(scenario.contains("\"voting\": \"Hunt\""), "{scenario}");
    }
}

#[test]
fn limits_on_an_ability_hold_from_night_to_night() {
    let skip = || json!({ "skip": {} });
    let next_night = |votings: Value| expect(json!({ "phase": "Night", "round": 2, "votings": votings }));
    let mode = add(&template(), &with(design("Doctor", Effect::Protect), |ability| ability.no_repeat = true));
    let again = next_night(json!([{ "voting": "DoctorPicks", "options": [1, 3, 4, 5, 6] }]));
    play(&mode, &["Doctor", "Wolf"], &[pick("DoctorPicks", 0, 2), skip(), skip(), again]);

    let mode = add(&template(), &with(design("Hunter", Effect::Kill), |ability| ability.wakes = Wakes::Once));
    play(
        &mode,
        &["Hunter", "Wolf"],
        &[pick("HunterPicks", 0, "Pass"), skip(), skip(), next_night(json!(["HunterPicks"]))],
    );
    play(
        &mode,
        &["Hunter", "Wolf"],
        &[pick("HunterPicks", 0, 2), skip(), skip(), next_night(json!(["Hunt"]))],
    );
}

#[test]
fn a_mark_is_seen_by_those_that_the_form_names() {
    for (effect, by_others) in [(Effect::Mark, json!([])), (Effect::MarkOpenly, json!(["OwlMark"]))] {
        let seen = expect(
            json!({ "views": { "0": { "labels": { "2": ["OwlMark"] } }, "1": { "labels": { "2": by_others } } } }),
        );
        play(&add(&template(), &design("Owl", effect)), &["Owl", "Wolf"], &[pick("OwlPicks", 0, 2), seen]);
    }
}

#[test]
fn changing_a_character_replaces_its_own_parts_and_keeps_rewording() {
    let mode = add(&template(), &design("Owl", Effect::Mark));
    let mode = mode.with_edits([("texts/en.ftl", text(&mode, "texts/en.ftl").replace("Owl wakes", "Hoot"))]);
    let changed = written(&mode, &write(&mode, &design("Owl", Effect::Kill), Some("Owl")).unwrap().files);
    assert_sound(&changed);
    assert!(changed.files().paths().eq(mode.files().paths()));
    assert_eq!(changed.texts(None).name("scene", "OwlWakes"), "Hoot");
    assert!(!text(&changed, "texts/en.ftl").contains("OwlMark"));
}

#[test]
fn the_rulebook_wakes_a_new_character_in_its_order_of_play() {
    let mode = add(&template(), &design("Owl", Effect::Kill));
    assert!(duskwright_project::rulebook(&mode, None, None).unwrap().contains("<li><b>Owl wakes</b>"));
}

#[test]
fn what_was_edited_by_hand_is_left_alone() {
    let (mode, path) = (add(&template(), &design("Owl", Effect::Kill)), "characters/owl.w5logic");
    let reopens = |rules: String| form(&mode.with_edits([(path, rules)])).characters.len() == 1;
    assert!(reopens(text(&mode, path).replace("    ", "\t").replace('\n', "\r\n")));
    assert!(!reopens(text(&mode, path).replace("attack", "kill")));
    assert!(!reopens(text(&mode, path) + "// mine\n"));

    let mode =
        mode.with_edits([("tests/owl.json", text(&mode, "tests/owl.json").replace("attacks a", "pecks a"))]);
    let files = write(&mode, &design("Owl", Effect::Inspect), Some("Owl")).unwrap().files;
    assert_eq!(files.last().unwrap().path, "tests/owl-2.json");
}

#[test]
fn any_name_stays_text() {
    for (name, id) in [
        ("Médecin de nuit", "MedecinDeNuit"),
        ("Охотник", "Okhotnik"),
        ("7th \"son\" { $x }", "The7thSonX"),
        ("con", "Con"),
    ] {
        let design = Design { about: format!("* [{name}] = .x"), ..design(name, Effect::Kill) };
        let mode = add(&template(), &design);
        assert_sound(&mode);
        let reopened = &form(&mode).characters[0];
        assert_eq!((&*reopened.id, &reopened.design), (id, &design));
    }
}

#[test]
fn the_form_says_what_stands_in_its_way() {
    let refusal = |mode: &Mode, name| write(mode, &design(name, Effect::Kill), None).unwrap_err().0;
    assert_eq!(
        refusal(&template(), "seer"),
        "The rules already have a character `Seer`. Choose another name."
    );
    assert_eq!(
        refusal(&template(), "Role"),
        "The rules already have a character `Role`. Choose another name."
    );
    assert_eq!(refusal(&template(), " ?! "), "Give the character a name with a letter in it.");
    let unsettled = text(&template(), "rules.w5logic").replace("resolve_night();", "");
    assert!(refusal(&template().with_edits([("rules.w5logic", unsettled)]), "Owl").contains("never settles"));
    assert!(
        refusal(&Mode::from_files(Files::from_iter([(EXTRA, "mode M {}")])), "Owl")
            .contains("`abilities` library")
    );
}

#[test]
fn every_effect_works_in_the_bundled_modes_that_use_the_library() {
    let modes = bundled::modes().into_iter().map(bundled_mode);
    for mode in modes.filter(|mode| mode.manifest().uses.contains(&"abilities".into())) {
        let team = &form(&mode).teams[0].id;
        for effect in Effect::ALL {
            let added = add(&mode, &Design { team: team.clone(), ..design("Night Owl", effect) });
            assert_eq!(added.render_diagnostics(false), "");
            let (path, program) = ("tests/night-owl.json", added.program().unwrap());
            assert_eq!(
                duskwright_scenario::run_file(program, None, path, &text(&added, path))[0].failures,
                []
            );
        }
    }
}
