//! In the files under `mistakes/`, a line that ends in `//!` must have an error, and no other may.
//! `//?` marks the other half of a circle.

use std::collections::BTreeSet;

use duskwright_lang::{Diagnostic, SourceFile, render_diagnostics};

use crate::check;

fn listing<'a>(diagnostics: impl Iterator<Item = &'a Diagnostic>) -> String {
    let entry = |d: &Diagnostic| {
        let help = d.help.as_ref().map(|help| format!("    {help}\n")).unwrap_or_default();
        format!("{}:{} {}\n{help}", d.line, d.column, d.message)
    };
    diagnostics.map(entry).collect()
}

fn errors_at_marks(source: &str) -> String {
    let analysis = check(source);
    let errors = || analysis.diagnostics.iter().filter(|d| d.is_error());
    let marked = |mark| -> BTreeSet<u32> {
        (1..).zip(source.lines()).filter(|(_, line)| line.ends_with(mark)).map(|(number, _)| number).collect()
    };
    let found: BTreeSet<u32> = errors().map(|d| d.line).collect();
    assert_eq!(&found - &marked("//?"), marked("//!"), "\n{}", listing(errors()));
    assert!(analysis.program.is_none());
    listing(errors())
}

macro_rules! topics {
    ($($topic:ident)*) => {$(
        #[test]
        fn $topic() {
            insta::assert_snapshot!(errors_at_marks(include_str!(concat!("../mistakes/", stringify!($topic), ".w5logic"))));
        }
    )*};
}

topics!(syntax names types comfort people things knowledge asking votes setup bodies sizes nested_sizes);

#[test]
fn warnings() {
    let analysis = check(include_str!("../mistakes/warnings.w5logic"));
    assert!(analysis.program.is_some());
    insta::assert_snapshot!(listing(analysis.diagnostics.iter()));
}

#[test]
fn a_report_shows_the_line_and_its_fix_mends_it() {
    let source =
        "label Cursed { target { character } }\ncharacter A { func create { add($this, label Cursd); } }\n";
    let errors: Vec<_> = check(source).diagnostics.into_iter().filter(Diagnostic::is_error).collect();
    insta::assert_snapshot!(render_diagnostics(&errors, &[SourceFile::new("rules.w5logic", source)], false));

    let (fix, mut mended) = (errors[0].fix.clone().unwrap(), source.to_owned());
    mended.replace_range(fix.span.range(), &fix.replacement);
    assert!(check(&mended).program.is_some());
}

#[test]
fn the_words_of_the_additions_are_still_names() {
    let words = "team card pile track counter notice action setting const extend ask record side ballot choose by maybe \
                 count sum map show swap deal size minimum exact off";
    for word in words.split_whitespace() {
        let source = format!(
            "mode M {{ character {{ {word} }} }}
             option {word};
             sequence {word} {{ step {word} {{ notify {word}; notify character {word}($target); }} }}
             label {word} {{ target {{ character }} with int {word}; }}
             character {word} {{
                 func create {{ let ${word} = 1; add($this, label {word}, {word} = ${word}); spawn sequence {word}($this); }}
             }}"
        );
        let bare = format!(
            "character {word} {{ func view {{ if $viewer == {word} {{ {word} }} else {{ {word} }} }} }}"
        );
        for source in [source, bare] {
            let analysis = check(&source);
            assert!(analysis.program.is_some(), "{source}\n{}", listing(analysis.diagnostics.iter()));
        }
    }
}
