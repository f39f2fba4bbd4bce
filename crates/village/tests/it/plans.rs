use duskwright_project::{Files, Mode};

use crate::{session, world_of};

const TEMPLATES: &str = "abstract template Beast; template Cow : Beast;";

#[test]
fn a_mistake_in_the_plan_is_told_at_its_line() {
    for (plan, line, expected) in [
        ("width = 0", 1, "`width` must be from 1 to 1000."),
        ("\nwidht = 9", 2, "unknown field `widht`"),
        ("map = '''\n...\n.x.\n'''", 3, "`x` is neither a tile nor in the legend."),
        ("[legend]\n'#' = 'Cow'\n[[place]]\ntemplate = 'Cw'", 4, "Did you mean `Cow`?"),
        ("[[place]]\ntemplate = 'Beast'", 2, "`Beast` is abstract"),
        ("[[place]]\ntemplate = 'Cow'\nat = [40, 0]", 3, "off the map"),
    ] {
        let mode = world_of(TEMPLATES, plan);
        assert!(
            !mode.is_usable() && mode.render_diagnostics(false).contains(expected),
            "{}",
            mode.render_diagnostics(false)
        );
        assert_eq!(mode.diagnostics()[0].line, line, "{plan}");
    }
}

#[test]
fn files_saved_on_windows_give_the_same_world() {
    let plan = "trees = 30\nmap = \"\"\"\n  ???? \n  ?c??\n\"\"\"\nlegend.c = \"Cow\"\n";
    let windows = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let scene = |mode: Mode| session(&mode, 3).run.world().scene().rows;
    let rows = scene(world_of(TEMPLATES, plan));
    assert_eq!((rows.len(), rows.concat().matches('T').count()), (2, 2));
    assert_eq!(scene(world_of(&windows(TEMPLATES), &windows(plan))), rows);
}

#[test]
fn templates_alone_are_a_world_and_personalities_alone_are_not() {
    let alone = |text| Mode::from_files(Files::from_iter([("a.npc", text)]));
    assert!(alone(TEMPLATES).is_usable() && !alone(TEMPLATES).has_game());
    let mode = alone("personality Mine { }");
    assert!(!mode.npcs().has_world && mode.personalities().unwrap().find("Mine").is_some());
}
