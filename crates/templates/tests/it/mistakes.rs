use duskwright_lang::SourceFile;
use duskwright_templates::*;

use crate::table::TABLE;

fn told(vocabulary: &'static Vocabulary, text: &str) -> Vec<String> {
    let diagnostics = compile(vocabulary, &[SourceFile::new("test.npc", text)]).diagnostics;
    diagnostics.iter().map(|d| format!("{} {}", d.message, d.help.as_deref().unwrap_or_default())).collect()
}

fn assert_one(vocabulary: &'static Vocabulary, members: &str, expected: &str) {
    let text =
        format!("{0} T {{\n    property health = 5;\n    {members}\n}}\n{0} Heir : T;", vocabulary.keyword);
    let told = told(vocabulary, &text);
    assert!(told.len() == 1 && told[0].contains(expected), "{members}: {told:#?}");
}

#[test]
fn each_mistake_in_a_template_is_told_once() {
    for (members, expected) in [
        ("need n = helth;", "Did you mean `health`?"),
        ("need n = $health;", "without `$`"),
        ("need n = now;", "A call has brackets."),
        ("need n = night();", "Expected a number, but this is true or false."),
        ("need n = @seen;", "This is a list"),
        ("need n = @sean | count();", "Did you mean `@seen`?"),
        ("need n = if night() { 1 };", "needs an `else`"),
        ("need n = min(1);", "`min` takes 2 values, but is given 1."),
        ("need n = 1; on tick { set(n, 2) }", "cannot be set"),
        ("need n grows 3;", "Expected `every`"),
        ("proprety size = 3;", "Did you mean `property`?"),
        ("property size = 1.5;\n    need n = size;", "Numbers are whole"),
        ("property size = 9 to 1;", "lower end"),
        ("property health = 6;", "stands twice"),
        ("affinity Orc = -5;", "There is no template `Orc`."),
        ("colour \"red\";", "A colour is written"),
        ("provides milk { meets hunger by 3; }", "No template has a need `hunger`."),
        ("func f() -> int { remove($self); 1 }", "may only be asked"),
        ("func f($x: objet) { }", "Did you mean `object`?"),
        ("on tik { }", "Did you mean `tick`?"),
        ("on tick { wander() }", "takes time"),
        ("behaviour B { B() }", "uses itself"),
        ("behaviour B { for let $o = @seen { go($o, 1) } }", "can only count"),
        ("decision D { when night(); }", "has no `do`"),
        ("decision D { where night(); do rest(1); }", "right after a `pick`"),
        ("decision D before E { when night(); do rest(1); }", "There is no decision `E`."),
        ("decision D { when health >; do rest(1); }", "Expected a value"),
        ("decision D { do rest(1); } decision E { do rest(2); }", "never tries `E`"),
    ] {
        assert_one(&WORLD, members, expected);
    }
}

#[test]
fn a_personality_has_no_body_and_sees_into_nobody() {
    for (members, expected) in [
        ("need n = @others | sum($c, $c.health);", "cannot read another's properties"),
        ("need n grows every 3;", "change with time"),
        ("on accused { accuse($by) }", "only after `do`"),
        ("decision D { do say(1); }", "Say when this decision is tried."),
    ] {
        assert_one(&TABLE, members, expected);
    }
}

#[test]
fn circles_and_repeats_are_errors() {
    assert_eq!(told(&WORLD, "template A : B;\ntemplate B : A;").len(), 2);
    assert!(told(&WORLD, "template A;\ntemplate A;")[0].contains("already declared"));
}

#[test]
fn the_built_in_personalities_are_clean() {
    assert_eq!(told(&SEAT, ""), [""; 0]);
}

#[test]
fn every_cut_of_a_file_and_deep_nesting_are_survived() {
    let text = "template T { property a.b = 1 to 3; need n comes every 3 for 4 at 5; provides p { meets n by 1; taken { } }\n\
        behaviour B($o: object) { if !go($o, 1) { fail(\"é\") } }\n decision D { pick $o from @seen; best 1, 2; do B($o); } }";
    assert_eq!(told(&WORLD, text), [""; 0]);
    for (cut, _) in text.char_indices().skip(1) {
        assert!(!told(&WORLD, &text[..cut]).is_empty(), "{}", &text[..cut]);
    }
    let deep = format!("template T {{ need n = {}1{}; }}", "-(".repeat(50), ")".repeat(50));
    assert!(told(&WORLD, &deep)[0].contains("nested"));
}

#[test]
fn the_manual_has_every_word_as_the_editor_explains_it() {
    let page = include_str!("../../../../docs/templates.md");
    let words = [WORLD.functions, WORLD.lists, WORLD.verbs, WORLD.happenings].into_iter().flatten();
    for doc in words.map(|word| word.doc).chain(vocabulary::built_in::BUILT_INS.iter().map(|word| word.doc)) {
        assert!(page.contains(doc), "{doc}");
    }
}
