use duskwright_ide::{definition, references, rename, search};

use crate::{EXTRA, assert_sound, edited, position_of, template, text, with_cursor};

const RULES: &str = "rules.w5logic";

#[test]
fn a_name_leads_to_its_declaration_in_any_file() {
    let mode = template();
    let target = |path, needle| {
        let place = definition(&mode, path, position_of(&mode, path, needle)).unwrap();
        format!("{}: {}{}", place.file, place.before, place.text)
    };
    assert_eq!(target(RULES, "resolve_night"), "libraries/abilities/abilities.w5logic: func resolve_night");
    assert_eq!(target(RULES, "$wolves, character"), "rules.w5logic: let $wolves");
    assert_eq!(target(RULES, "NoVerdict"), "texts/en.ftl: notice-NoVerdict");
    assert_eq!(target("texts/en.ftl", "Gazing"), "rules.w5logic: scene Gazing");
}

#[test]
fn references_tell_nodes_of_one_name_apart() {
    let (mode, at) = with_cursor(
        EXTRA,
        "label ‸Seer { target { character } }\nfunc f($c: character) { add($c, label Seer); }",
    );
    let places = references(&mode, EXTRA, at).unwrap().places;
    assert_eq!(
        places.iter().map(|place| (&*place.file, place.range.start.line)).collect::<Vec<_>>(),
        [(EXTRA, 0), (EXTRA, 1)]
    );
}

#[test]
fn renaming_reaches_the_texts_the_manifest_and_the_scenarios() {
    for (needle, old) in
        [("Seer,", "Seer"), ("Trial;", "Trial"), ("VillageWins,", "VillageWins"), ("Condemned", "Condemned")]
    {
        let mode = template();
        let renamed =
            edited(&mode, &rename(&mode, RULES, position_of(&mode, RULES, needle), "Other").unwrap());
        assert_sound(&renamed);
        assert!(
            !text(&renamed, RULES).contains(old) && text(&renamed, "texts/en.ftl").contains("-Other ="),
            "{old}"
        );
    }
}

#[test]
fn renaming_keeps_the_words_that_players_read() {
    let mode = template();
    let renamed = edited(&mode, &rename(&mode, RULES, position_of(&mode, RULES, "Seer,"), "Oracle").unwrap());
    assert!(text(&renamed, "texts/en.ftl").contains("character-Oracle = Seer\n"));
    assert!(text(&renamed, "mode.toml").contains("character-Oracle = { icon"));
}

#[test]
fn a_rename_that_would_do_harm_says_why() {
    let mode = template();
    let refusal = |needle, name| rename(&mode, RULES, position_of(&mode, RULES, needle), name).unwrap_err().0;
    assert_eq!(refusal("Seer,", "Wolf"), "Another character is called `Wolf` already.");
    assert_eq!(refusal("Seer,", "scene"), "`scene` is a word of the language.");
    assert_eq!(refusal("$wolves", "players"), "Another variable is called `$players` already.");
    assert_eq!(refusal("$players", "n"), "`$players` is part of the language, and cannot be renamed.");
    assert_eq!(refusal("Night {", "Dark"), "A library uses the name `Night`, so it cannot be renamed here.");
    assert!(refusal("Seer,", "two words").starts_with("A name holds letters"));

    let (broken, at) = with_cursor(EXTRA, "option ‸A;\nfunc f() { option A + }");
    assert!(rename(&broken, EXTRA, at, "B").unwrap_err().0.starts_with("Mend the error on line 2"));
}

#[test]
fn search_ignores_case_unless_asked_and_lists_libraries_last() {
    let mode = template().with_edits([(EXTRA, "// İ ÉLAN resolve_night")]);
    assert_eq!(search(&mode, "élan", false).places[0].text, "ÉLAN");
    assert_eq!(search(&mode, "élan", true).places, []);
    let files: Vec<String> =
        search(&mode, "resolve_night", true).places.into_iter().map(|place| place.file).collect();
    assert_eq!(files, [EXTRA, RULES, "libraries/abilities/abilities.w5logic"]);
}
