use duskwright_engine::Rng;
use duskwright_ide::format;
use duskwright_lang::syntax::lex;
use duskwright_lang::{Program, SourceFile, compile};
use duskwright_project::{Mode, bundled};

use crate::{bundled_mode, open, repository, template};

#[test]
fn sets_indentation_and_spacing_and_keeps_comments() {
    let untidy = "// head\n\n\n\nvoting  V:Base{\n\n\ttarget each ;  // one each\n/* why */ func choice{\nif let $c=$character{\n\
        let $n=-1+2*( 3-length( @character ) );\n@character\n|filter($x,!enabled($x));\n#if true\nnotify A;\n#else\nnotify B;\n#end\n}\n\n}}";
    let tidy = "// head\n\nvoting V : Base {\n    target each;  // one each\n    /* why */ func choice {\n        if let $c = $character {\n            \
        let $n = -1 + 2 * (3 - length(@character));\n            @character\n                | filter($x, !enabled($x));\n            \
        #if true\n                notify A;\n            #else\n                notify B;\n            #end\n        }\n    } }\n";
    assert_eq!(format(untidy).unwrap(), tidy);
    assert_eq!(format(&untidy.replace('\n', "\r\n")).unwrap(), tidy.replace('\n', "\r\n"));
}

#[test]
fn refuses_a_file_with_a_syntax_error() {
    assert_eq!(format("option A;\ncharacter { }\n").unwrap_err().line, 2);
}

#[test]
fn keeps_the_meaning_of_the_bundled_modes() {
    let modes = bundled::modes().into_iter().map(bundled_mode);
    modes.chain([template()]).for_each(|mode| assert_harmless(&mode));
}

#[test]
fn keeps_the_meaning_of_the_conformance_modes() {
    let Ok(folders) = repository().join("../shared/conformance/run").read_dir() else {
        return eprintln!("skipped: there is no ../shared");
    };
    let modes: Vec<Mode> =
        folders.map(|entry| entry.unwrap().path()).filter(|path| path.is_dir()).map(open).collect();
    assert!(!modes.is_empty());
    modes.iter().for_each(assert_harmless);
}

/// As written, and with its white space scrambled.
fn assert_harmless(mode: &Mode) {
    let meaning = program(mode, mode.sources());
    for seed in 0..4 {
        let mut rng = Rng::stream(seed, 0);
        let mut sources = mode.sources().to_vec();
        for source in &mut sources {
            let original = source.text.clone();
            let untidy = if seed == 0 { original.clone() } else { scramble(&original, &mut rng) };
            source.text = format(&untidy).unwrap();
            let place = format!("{}/{}, seed {seed}", mode.origin(), source.path);
            assert_eq!(format(&source.text).unwrap(), source.text, "{place}");
            assert_eq!(tokens(&source.text), tokens(&original), "{place}");
        }
        assert!(program(mode, &sources) == meaning, "{}, seed {seed}", mode.origin());
    }
}

/// Without line numbers, which change where empty lines go.
fn program(mode: &Mode, sources: &[SourceFile]) -> Program {
    let analysis = compile(sources, &mode.options());
    let mut program =
        Program::clone(&analysis.program.unwrap_or_else(|| panic!("{:?}", analysis.diagnostics)));
    program.sites.iter_mut().for_each(|site| site.line = 0);
    program
}

fn tokens(text: &str) -> Vec<&str> {
    lex(text).iter().map(|token| text[token.span.range()].trim_end()).collect()
}

fn scramble(text: &str, rng: &mut Rng) -> String {
    let (mut scrambled, mut end) = (String::new(), 0);
    for token in lex(text) {
        let gap = &text[end..token.span.start as usize];
        let choices = if gap.contains('\n') { ["\n", " \n\t", "\n\n\n  "] } else { [" ", "\t", "   "] };
        scrambled += if gap.is_empty() { "" } else { choices[(rng.next_u64() % 3) as usize] };
        scrambled += &text[token.span.range()];
        end = token.span.end as usize;
    }
    scrambled
}
