use std::collections::BTreeSet;

use duskwright_ide::{self as ide, Text, TextPosition};
use duskwright_project::{Files, Mode, Origin};

const GOAT: &str = "template Goat {
    /// How cross it is.
    property temper = 3;
    on attacked { change(temper, $damage) }
    decision Butt { pick $foe from @seen; where temper > 2; best -distance($foe); do go($foe, 1); }
}
";

/// The mode, and the place just after `mark` in its template.
fn at(text: &str, mark: &str) -> (Mode, TextPosition) {
    let files = [("goat.npc", text), ("world.toml", "place = [{ template = \"Goat\" }]")];
    let offset = text.find(mark).unwrap() + mark.len();
    (Mode::from_files(Files::from_iter(files)), Text::new(text).position(offset as u32))
}

#[test]
fn completion_knows_where_it_is() {
    for (text, offered, not_offered) in [
        ("template G { property fur = 1; ^ }", "decision", "fur"),
        ("template G { on ^ }", "attacked", "decision"),
        ("template G { on attacked { ^ } }", "$weapon", "$parent"),
        ("template G { property fur = 1; decision D { ^ } }", "pick", "fur"),
        ("template G { property fur = 1; decision D { pick $o from @seen; where $o.^ } }", "fur", "go"),
        ("template G { decision D { pick $o from @^ } }", "@seen", "@others"),
        ("personality P { decision D on talk { pick $o from @^ } }", "@others", "@seen"),
    ] {
        let (mode, position) = at(&text.replace('^', ""), text.split('^').next().unwrap());
        let labels: Vec<String> =
            ide::complete(&mode, "goat.npc", position).items.into_iter().map(|it| it.label).collect();
        assert!(
            labels.contains(&offered.into()) && !labels.contains(&not_offered.into()),
            "{text}: {labels:?}"
        );
    }
}

#[test]
fn a_name_has_help_a_definition_and_references() {
    let (mode, position) = at(GOAT, "where tem");
    assert_eq!(ide::hover(&mode, "goat.npc", position).unwrap().help.paragraphs, ["How cross it is."]);
    let places = ide::references(&mode, "goat.npc", position).unwrap().places;
    assert_eq!((places.len(), ide::definition(&mode, "goat.npc", position).as_ref()), (3, places.first()));
    let (mode, position) = at(GOAT, "do g");
    assert_eq!(
        ide::hover(&mode, "goat.npc", position).unwrap().help.signature,
        "go($object: object, $within: int)"
    );
}

#[test]
fn renaming_a_template_reaches_the_map() {
    let (mode, position) = at(GOAT, "template G");
    let edits = ide::rename(&mode, "goat.npc", position, "Ram").unwrap();
    assert_eq!(edits.iter().map(|edit| edit.file.as_str()).collect::<Vec<_>>(), ["goat.npc", "world.toml"]);
    assert!(ide::rename(&mode, "goat.npc", position, "not a name").is_err());
}

/// Every `^` marks a name that the rename has to reach; the same word elsewhere is a namesake.
fn renames_only_the_marked(mark: &str, old: &str, new: &str, files: &[(&str, &str)]) {
    let plain: Vec<_> = files.iter().map(|&(path, text)| (path, text.replace('^', ""))).collect();
    let all = plain.iter().map(|(path, text)| (*path, text.as_str())).chain([("goat.npc", GOAT)]);
    let (mode, position) = (Mode::from_files(Files::from_iter(all)), at(GOAT, mark).1);
    let edits = ide::rename(&mode, "goat.npc", position, new).unwrap();
    let places = ide::references(&mode, "goat.npc", position).unwrap().places;
    for ((path, marked), (_, text)) in files.iter().zip(&plain) {
        let in_file = edits.iter().find(|edit| edit.file == *path).map_or(&[][..], |edit| &edit.edits);
        assert_eq!(Text::new(text).apply(in_file), marked.replace(&format!("^{old}"), new));
        assert_eq!(places.iter().filter(|place| place.file == *path).count(), marked.matches('^').count());
    }
}

#[test]
fn renaming_follows_the_meaning_of_a_word_in_the_map_and_the_scenarios() {
    let plan = "map = 'g..'\nplace = [{ template = '^Goat' }]\n[legend]\ng = \"^Goat\"\n\
                [names]\n^Goat = [\"Goat\"]\n";
    let placed = r#"{ "name": "Goat", "objects": { "Goat": { "template": "^Goat", "at": [1, 1] } },
        "steps": [{ "expect": { "Goat": { "is": "^Goat", "target": "Goat" } } }] }"#;
    let counted = r#"{ "map": "world", "steps": [{ "population": { "^Goat": 2 } }] }"#;
    let files = [("world.toml", plan), ("tests/a.json", placed), ("tests/b.json", counted)];
    renames_only_the_marked("template G", "Goat", "Ram", &files);

    let tempered = r#"{ "objects": { "temper": { "template": "Goat", "at": [1, 1], "set": { "^temper": 1 } } },
        "steps": [{ "set": { "temper": { "^temper": 2 } }, "expect": { "temper": { "^temper": 2 } } }] }"#;
    let of_a_game = r#"{ "seats": {}, "steps": [{ "expect": { "tracks": { "temper": 2 } } }] }"#;
    let files = [("world.toml", ""), ("tests/a.json", tempered), ("tests/b.json", of_a_game)];
    renames_only_the_marked("where tem", "temper", "mood", &files);

    let decided = r#"{ "name": "Butt", "objects": {},
        "steps": [{ "until": { "Butt": { "decided": ["^Butt"], "doing": "^Butt" } }, "within": 9 }] }"#;
    renames_only_the_marked("decision B", "Butt", "Charge", &[("world.toml", ""), ("tests/a.json", decided)]);
}

#[test]
fn the_village_passes_its_scenarios_after_the_names_in_them_change() {
    let mut mode = Mode::open(&Origin::Bundled { name: "village".into() }).unwrap();
    let scenarios: String = mode.scenario_files().into_iter().map(|(_, text)| text).collect();
    let own = mode
        .npcs()
        .mentions
        .iter()
        .filter(|it| mode.files().get(&it.file).is_some() && it.definition.is_some());
    let used = own.filter(|it| scenarios.contains(&format!("\"{}\"", it.name)));
    let names: BTreeSet<_> = used.map(|it| (it.kind, it.name.clone())).collect();
    assert!(names.len() > 50, "{names:?}");
    let mut declined = Vec::new();
    for (kind, name) in names {
        let found = mode.npcs().mentions.iter().rfind(|it| (it.kind, &it.name) == (kind, &name)).unwrap();
        let source = |path: &str| mode.files().text(path).unwrap();
        let position = Text::new(&source(&found.file)).position(found.span.start);
        let Ok(edits) = ide::rename(&mode, &found.file, position, &format!("{name}2")) else {
            declined.push(name);
            continue;
        };
        let texts = edits.iter().map(|it| (it.file.clone(), Text::new(&source(&it.file)).apply(&it.edits)));
        mode = mode.with_edits(texts.collect::<Vec<_>>());
    }
    assert_eq!(declined, ["sight", "speed"]);
    let results = duskwright_scenario::run_mode(&mode);
    assert!(!results.is_empty() && results.iter().all(|result| result.passed()), "{results:#?}");
}

#[test]
fn the_outline_lists_members_and_the_formatter_leaves_tidy_files_alone() {
    let names: Vec<String> = ide::outline(GOAT).remove(0).children.into_iter().map(|it| it.name).collect();
    assert_eq!(names, ["temper", "attacked", "Butt"]);
    assert_eq!(ide::format(&GOAT.replace("    ", "").replace("> 2", ">2")).unwrap(), GOAT);
    for source in &Mode::open(&Origin::Bundled { name: "village".into() }).unwrap().npcs().sources {
        assert_eq!(ide::format(&source.text).unwrap(), source.text, "{}", source.path);
    }
}
