use duskwright_ide::{GraphNode, cast, outline, phase_graph};
use duskwright_project::Mode;

use crate::{EXTRA, template};

fn drawn(node: &GraphNode) -> String {
    let children: Vec<String> = node.children.iter().map(drawn).collect();
    if children.is_empty() { node.name.clone() } else { format!("{}({})", node.name, children.join(" ")) }
}

fn graph(mode: &Mode, last_good: &Mode) -> Vec<String> {
    let phases = phase_graph(mode, last_good.program().map(|program| &**program));
    phases.iter().map(|phase| format!("{} -> {:?}", drawn(&phase.node), phase.next)).collect()
}

#[test]
fn the_graph_has_scenes_in_their_order_and_all_that_they_open() {
    let rules = "scene Prayer { phase Day; before { Dawn } func start { pray(); notify Bell; } }\nnotice Bell;\nfunc pray() { for let $c = @character { spawn sequence Rite($c); } }\n\
        sequence Rite { step a { spawn voting Offer; } }\nvoting Offer { func choice { if ask Omen { spawn voting Offer; } } }";
    let mode = template().with_edits([(EXTRA, rules)]);
    assert!(mode.program().is_some(), "{}", mode.render_diagnostics(false));
    let expected = [
        "Night(Gazing(Gaze) Hunting(Hunt)) -> [1]",
        "Day(Prayer(Rite(Offer(Omen))) Dawn Meeting(Trial)) -> [0]",
    ];
    assert_eq!(graph(&mode, &mode), expected);
    assert_eq!(graph(&mode.with_edits([("broken.w5logic", "func f( {")]), &mode), expected);
}

#[test]
fn the_cast_has_those_that_can_be_dealt() {
    let entries: Vec<_> =
        cast(&template()).into_iter().map(|it| (it.name, it.team.unwrap(), it.place.before)).collect();
    let expected = [("Villager", "Village"), ("Seer", "Village"), ("Wolf", "Wolves")];
    assert_eq!(entries, expected.map(|(name, team)| (name.into(), team.into(), "character ".into())));
}

#[test]
fn the_outline_survives_an_error() {
    let items = outline("label L { with int n; func view { 1 + } }\nconst C = 1;");
    let names: Vec<_> = items
        .iter()
        .flat_map(|item| [item].into_iter().chain(&item.children))
        .map(|it| (&*it.kind, &*it.name))
        .collect();
    assert_eq!(names, [("label", "L"), ("field", "n"), ("hook", "view"), ("constant", "C")]);
}
