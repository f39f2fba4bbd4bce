use duskwright_ide::{Details, add_texts, details, problems, text_gaps, write_details};
use duskwright_lang::Severity;

use crate::{EXTRA, assert_sound, edited, template, text, written};

#[test]
fn a_quick_fix_mends_its_error() {
    for (rules, title) in [
        ("func f($c: character) { protcet($c); }", "Change to `protect`"),
        ("func f($c: character) { add($c, label Cursed); }", "Declare label `Cursed`"),
        ("func f() { spawn voting Duel; }", "Declare voting `Duel`"),
        ("scene Tea { phase Evening; }", "Declare phase `Evening`"),
        ("phase Dusk {\n    func next { phase Day }\n    func background { \"\" }\n}", "Add `theme`"),
    ] {
        let mode = template().with_edits([(EXTRA, rules)]);
        let fixes: Vec<_> = problems(&mode).into_iter().flat_map(|problem| problem.fixes).collect();
        let fix = fixes.iter().find(|fix| fix.title == title).unwrap_or_else(|| panic!("{rules}: {fixes:?}"));
        let mended = edited(&mode, &fix.edits);
        assert_eq!(mended.count(Severity::Error), 0, "{}", mended.render_diagnostics(false));
    }
}

#[test]
fn the_useful_warnings_are_among_the_problems() {
    let rules = "label Idle { target { character } }\nvoting Unheld {}\nscene Never { phase Day; func run_on { false } }\n\
        team Lost;\ncharacter Stray : Role { team Lost; }\nextend mode Game { character { Stray } }";
    let found = problems(&template().with_edits([(EXTRA, rules)]));
    let lines = |words| {
        found.iter().filter(|it| it.message.contains(words)).map(|it| it.range.start.line).collect::<Vec<_>>()
    };
    assert_eq!(
        ["never attached", "never spawned", "can never run", "cannot win"].map(lines),
        [[0], [1], [2], [4]]
    );
}

#[test]
fn missing_texts_are_listed_and_added_for_each_language() {
    let rules =
        "character LittleGirl : Role { team Village; }\nextend mode Game { character { LittleGirl } }";
    let mode = template().with_edits([(EXTRA, rules), ("texts/de.ftl", "character-Seer = Seherin\n")]);
    let gaps = text_gaps(&mode);
    let english: Vec<_> = gaps
        .iter()
        .filter(|gap| gap.file == "texts/en.ftl")
        .map(|gap| (&*gap.id, gap.attribute.as_deref()))
        .collect();
    assert_eq!(english, [("character-LittleGirl", None), ("character-LittleGirl", Some("about"))]);

    let filled = edited(&mode, &add_texts(&mode, &gaps).edits);
    assert_sound(&filled);
    assert_eq!(text_gaps(&filled), []);
    assert_eq!(filled.texts(None).name("character", "LittleGirl"), "Little Girl");
    assert_eq!(filled.texts(Some("de")).name("character", "Seer"), "Seherin");
}

#[test]
fn details_keep_the_rest_of_the_manifest() {
    let mode = template();
    let wanted = Details {
        name: "\"Fog\" { & } Fang".into(),
        version: String::new(),
        author: "Zoë".into(),
        licence: "MIT".into(),
    };
    let changed = written(&mode, &write_details(&mode, &wanted).unwrap());
    assert_sound(&changed);
    assert_eq!(details(&changed), wanted);
    assert_eq!(changed.texts(None).name("mode", "Game"), wanted.name);
    assert_eq!(
        changed.texts(None).attribute("mode", "Game", "rules"),
        mode.texts(None).attribute("mode", "Game", "rules")
    );
    assert!(text(&changed, "mode.toml").contains("# Icons are named"));
}
