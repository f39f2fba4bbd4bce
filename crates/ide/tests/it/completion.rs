use duskwright_ide::{Suggestion, Text, complete, definition, hover, outline, problems, references};
use duskwright_lang::reference::{BUILTINS, HOOKS};

use crate::{EXTRA, template, text, with_cursor};

fn items(marked: &str) -> Vec<Suggestion> {
    let (mode, at) = with_cursor(EXTRA, marked);
    complete(&mode, EXTRA, at).items
}

fn labels(marked: &str) -> Vec<String> {
    items(marked).into_iter().map(|item| item.label).collect()
}

fn typed(marked: &str) -> Vec<String> {
    items(marked).into_iter().map(|item| format!("{}: {}", item.label, item.detail)).collect()
}

#[test]
fn a_hook_offers_its_own_variables_with_their_types() {
    assert_eq!(
        typed("voting V { target each; func choice { let $n = 1; $‸ } }"),
        [
            "$character: maybe character",
            "$choice: option",
            "$game: mode",
            "$n: int",
            "$target: character",
            "$this: voting"
        ]
    );
    assert_eq!(typed("character C { func valid_usage { $‸ } }"), ["$count: int", "$old: int"]);
}

#[test]
fn variables_end_with_their_block_and_start_at_their_let() {
    let offered = labels("func f() { if true { let $inner = 1; } let $early = 1; $‸; let $late = 2; }");
    assert_eq!(offered, ["$early", "$game"]);
}

#[test]
fn unfinished_code_still_completes() {
    assert!(labels("scene S { phase Day; func can_message { $‸").contains(&"$character".to_owned()));
    assert!(labels("func f() -> int { @character | count($who, $‸ }").contains(&"$who".to_owned()));
}

#[test]
fn only_what_can_stand_there_is_offered() {
    assert_eq!(labels("scene S { phase ‸ }"), ["Night", "Day"]);
    assert_eq!(labels("func f() { spawn voting ‸ }"), ["Gaze", "Hunt", "Trial"]);
    assert_eq!(labels("win W { func check { true } func ‸ }"), ["winner", "has_one"]);
    assert_eq!(labels("func f($l: label Dead) { $l.‸ }"), ["cause"]);
    assert_eq!(labels("// a comm‸ent"), [""; 0]);
}

#[test]
fn a_hook_that_only_looks_is_offered_no_effects() {
    let (looking, changing) =
        (labels("character C { func view { ‸ } }"), labels("character C { func create { ‸ } }"));
    for effect in ["add", "spawn", "notify"].map(str::to_owned) {
        assert!(changing.contains(&effect) && !looking.contains(&effect), "{effect}");
    }
}

#[test]
fn a_piped_call_leaves_out_what_the_pipe_supplies() {
    let snippet = |label| {
        items("func f() { @character | ‸ }").into_iter().find(|it| it.label == label).unwrap().snippet
    };
    assert_eq!(snippet("get").unwrap(), "get(${1:i})");
    assert_eq!(snippet("filter").unwrap(), "filter(${1:$x}, ${2:condition})");
}

#[test]
fn texts_complete_missing_ids_and_arguments() {
    let path = "texts/en.ftl";
    for (marked, expected) in [("cha‸", "character-Seer"), ("notice-Condemned = { $‸ }", "$seats")] {
        let (mode, at) = with_cursor(path, marked);
        assert!(complete(&mode, path, at).items.iter().any(|item| item.label == expected), "{marked}");
    }
}

#[test]
fn every_hook_and_built_in_has_hover_help() {
    let hooks =
        HOOKS.iter().map(|hook| (format!("{} X {{ func ‸{} {{}} }}", hook.node, hook.name), hook.doc));
    let builtins =
        BUILTINS.iter().map(|builtin| (format!("func f() {{ ‸{}() }}", builtin.name), builtin.doc));
    for (marked, doc) in hooks.chain(builtins) {
        let (mode, at) = with_cursor(EXTRA, &marked);
        let help = hover(&mode, EXTRA, at).unwrap_or_else(|| panic!("{marked}")).help;
        assert!(help.paragraphs.iter().any(|paragraph| paragraph == doc), "{marked}");
    }
}

#[test]
fn hover_shows_a_doc_comment_and_counts_in_utf16() {
    let (mode, at) = with_cursor(EXTRA, "func f($c: character) { /* 🐺 */ pro‸tect($c); kill($c, \"\"); }");
    assert_eq!(hover(&mode, EXTRA, at).unwrap().range.start.character, 33);
    let (mode, at) = with_cursor(EXTRA, "func f($c: character) { ki‸ll($c, \"\"); }");
    assert_eq!(
        hover(&mode, EXTRA, at).unwrap().help.paragraphs,
        ["The one path of every death. It ignores protection."]
    );
}

#[test]
fn a_file_cut_off_anywhere_gives_answers_inside_the_text() {
    let (mode, path) = (template(), "rules.w5logic");
    let whole = text(&mode, path).replace("wolves hunt", "wölfe 🐺").replace("\"trial\"", "\"é\" é");
    for (end, _) in whole.char_indices().step_by(13) {
        let cut = &whole[..end];
        let (mode, at) = (mode.with_edits([(path, cut)]), Text::new(cut).position(end as u32));
        assert!(complete(&mode, path, at).range.end <= at);
        assert!(hover(&mode, path, at).is_none_or(|found| found.range.end <= at));
        assert!(definition(&mode, path, at).is_none() || references(&mode, path, at).is_some());
        assert!(outline(cut).iter().all(|item| item.range.end <= at));
        assert!(problems(&mode).iter().all(|problem| problem.file != path || problem.range.end <= at));
    }
}
