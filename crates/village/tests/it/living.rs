use std::collections::BTreeSet;

use duskwright_world::{Breakpoint, Edit, Point};

use crate::{named, session, steps, village, world_of};

#[test]
fn the_village_stays_alive_and_everything_in_it_happens() {
    let mode = village();
    let templates = mode.npcs().world.as_ref().unwrap().library.templates();
    let of_the_village =
        templates.iter().filter(|it| !it.is_abstract && it.name != "Player").flat_map(|it| &it.decisions);
    let mut missing: BTreeSet<String> = of_the_village.map(|decision| decision.name.clone()).collect();
    // Food is nearly always in sight here; a scenario covers the search for it.
    missing.remove("Forage");
    for seed in 1..=3 {
        let mut session = session(&mode, seed);
        for _ in 0..10 {
            let watch = |decision: &String| Breakpoint { decision: decision.clone(), object: None };
            session.run.observer.breakpoints = missing.iter().map(watch).collect();
            steps(&mut session, 600);
            session.run.observer.hits.drain(..).for_each(|(_, decision)| _ = missing.remove(&decision));
            let world = session.run.world();
            assert!(world.population("Person").unwrap() >= 6, "seed {seed}: {:?}", world.populations());
            assert!(
                world.objects() < 200 && world.trouble().is_none(),
                "seed {seed}: {:?}",
                world.populations()
            );
        }
    }
    assert_eq!(missing, BTreeSet::new(), "decisions that never fired");
}

#[test]
fn a_seed_fixes_the_run_and_watching_or_rewinding_changes_nothing() {
    let mode = village();
    let (mut plain, mut watched, mut other) = (session(&mode, 7), session(&mode, 7), session(&mode, 8));
    watched.run.watch(Some(named(watched.run.world(), "Ada")));
    steps(&mut plain, 170);
    let earlier = plain.run.world().snapshot();
    for session in [&mut watched, &mut other] {
        steps(session, 170);
        session.run.inspect();
    }
    assert!(watched.run.world().snapshot() == earlier && other.run.world().snapshot() != earlier);
    steps(&mut plain, 200);
    plain.run.seek(170);
    assert!(plain.run.world().snapshot() == earlier);
}

const GOAT: &str = "template Hay { provides hay { meets hunger by 9; } }
template Goat {
    property horns = 2;
    property fleas = 0;
    need hunger grows every 1000;
    decision Sulk { when horns > 5; do rest(3); }
    decision Eat {
        pick $food from @seen;
        where provides($food, hunger);
        do { go($food, 1); consume($food, hunger) }
    }
    decision Idle { do rest(50); }
}";
const ISLAND: &str =
    "map = 'g.s~h'\nlegend = { g = 'Goat', s = 'Goat', h = 'Hay' }\nnames.Goat = ['Billy', 'Nanny']";

#[test]
fn an_object_selected_late_tells_why_it_acts_and_what_failed_at_which_line() {
    let mut session = session(&world_of(GOAT, ISLAND), 1);
    steps(&mut session, 5);
    session.run.watch(Some(named(session.run.world(), "Billy")));
    let inspection = session.run.inspect().unwrap();
    let why = inspection
        .decisions
        .iter()
        .map(|row| (row.matched, row.why.as_ref().map(|why| (why.line, why.text.as_str()))));
    assert_eq!(
        why.collect::<Vec<_>>(),
        [
            (false, Some((6, "`horns > 5` does not hold (2 against 5)"))),
            (false, Some((8, "the only one in `@seen` does not fit"))),
            (true, Some((12, "it has no condition"))),
        ]
    );
    let history: Vec<_> =
        inspection.history.iter().rev().map(|it| (it.tick, it.line.line, it.line.text.as_str())).collect();
    assert_eq!(history, [(1, 7, "Eat: Hay 2"), (1, 10, "Eat failed: no path leads there"), (2, 12, "Idle")]);
    assert!(inspection.history[2].details.iter().any(|line| line.text.contains("passed over Nanny")));
    assert_eq!(inspection.needs[0].values.len(), 5);
}

#[test]
fn a_reload_keeps_what_objects_have_become_and_takes_what_was_edited() {
    let mut session = session(&world_of(GOAT, ISLAND), 1);
    let billy = named(session.run.world(), "Billy");
    session.edit(Edit::Set { object: billy, property: "fleas".into(), value: 7 }).unwrap();
    steps(&mut session, 5);
    let edited = GOAT
        .replace("property horns = 2;", "property wool = 4; property horns = 9;")
        .replace("Hay {", "Straw {");
    let sources = world_of(&edited, "map = '#....'").npcs().world.as_ref().unwrap().sources.clone();
    session.edit(Edit::Reload { sources }).unwrap();
    steps(&mut session, 1);
    let mut world = session.run.world().clone();
    assert_eq!(["fleas", "horns", "wool"].map(|name| world.value(billy, name).unwrap()), [7, 9, 4]);
    assert_eq!(
        (world.doing(billy), world.position(billy), world.objects()),
        (Some(("Sulk", None)), Some(Point(1, 0)), 2)
    );
    session.run.seek(3);
    assert_eq!(session.run.world().objects(), 3, "the past ran on the old templates");
}

#[test]
fn templates_that_run_away_are_cut_short_and_named() {
    for (members, expected) in [
        ("on born { create(T) }", "keep making"),
        ("func f() -> int { f() } on tick { f() }", "`T` loops"),
        ("decision D { do { for let $i = range(1, 999999999) { if false { rest(1) } } } }", "`T` loops"),
    ] {
        let mut session =
            session(&world_of(&format!("template T {{ {members} }}"), "place = [{ template = 'T' }]"), 1);
        steps(&mut session, 1);
        assert!(session.run.world().trouble().unwrap().contains(expected), "{members}");
    }
}

#[test]
fn a_crowd_on_one_tile_sees_itself_as_it_grows_and_thins() {
    let templates = "template T { need others = @here | count(); }";
    let mut session =
        session(&world_of(templates, "place = [{ template = 'T', count = 12, at = [3, 3] }]"), 1);
    for object in [5, 11, 1, 7, 2, 9, 3, 10, 4] {
        session.edit(Edit::Move { object, to: Point(4, 3) }).unwrap();
        let mut world = session.run.world().clone();
        let moved = world.ids().filter(|id| world.position(*id) == Some(Point(4, 3))).count() as i64;
        assert_eq!(
            (world.value(object, "others"), world.value(0, "others")),
            (Ok(moved - 1), Ok(11 - moved))
        );
    }
}
