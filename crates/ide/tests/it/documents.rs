//! The pages under `docs/` that hold code.

use duskwright_ide::character::Effect;
use duskwright_ide::reference_page;
use duskwright_project::read_text;

use crate::character::{add, design};
use crate::{assert_sound, repository, template, text};

fn page(name: &str) -> String {
    read_text(&repository().join("docs").join(name)).unwrap()
}

#[test]
fn the_reference_is_current() {
    assert!(
        page("reference.md") == reference_page(),
        "Run: cargo run -p duskwright-ide --example reference > docs/reference.md"
    );
}

/// A block's info string says what the reader does with it, and to which file.
#[test]
fn the_tutorial_can_be_followed() {
    let (tutorial, mut mode) = (page("tutorial.md"), template());
    for block in tutorial.split("```").skip(1).step_by(2) {
        let (info, code) = block.split_once('\n').unwrap();
        let side = |sign| {
            code.lines()
                .filter(|line| line.starts_with([sign, ' ']))
                .map(|line| format!("{}\n", &line[1..]))
                .collect::<String>()
        };
        mode = match info.split(' ').collect::<Vec<_>>()[..] {
            ["sh"] => continue,
            [_, "form", path] => {
                let added = add(&mode, &design("Doctor", Effect::Protect));
                assert_eq!(text(&added, path), code);
                added
            }
            [_, "append", path] => mode.with_edits([(path, text(&mode, path) + code)]),
            ["diff", "change", path] => {
                assert!(text(&mode, path).contains(&side('-')), "{block}");
                mode.with_edits([(path, text(&mode, path).replace(&side('-'), &side('+')))])
            }
            _ => panic!("This block is not tested: {block}"),
        };
        assert_eq!(mode.render_diagnostics(false), "", "{block}");
    }
    assert_sound(&mode);
    assert_eq!(mode.scenario_files().len(), 3);
}
