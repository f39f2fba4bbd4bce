use duskwright_store::Store;
use duskwright_village::Session;
use duskwright_world::{Edit, Point};

use crate::{session, steps, village};

fn orc() -> Edit {
    Edit::Place { template: "Orc".into(), at: Point(24, 19), name: Some("Guest".into()) }
}

#[test]
fn an_exported_run_opens_and_replays_the_same() {
    let (store, other, mut live) =
        (Store::in_memory().unwrap(), Store::in_memory().unwrap(), session(&village(), 5));
    steps(&mut live, 50);
    live.edit(orc()).unwrap();
    live.save(&store).unwrap();
    steps(&mut live, 900);
    let earlier = live.run.world().snapshot();
    steps(&mut live, 180);
    live.save(&store).unwrap();
    let id = other.import_session(&store.export_session(live.id().unwrap()).unwrap()).unwrap();
    let mut opened = Session::open(&other, id).unwrap();
    assert!(opened.run.world().snapshot() == live.run.world().snapshot());
    opened.run.seek(950);
    assert!(opened.run.world().snapshot() == earlier);
}

#[test]
fn an_edit_after_a_rewind_leaves_the_old_run_whole() {
    let (store, mut live) = (Store::in_memory().unwrap(), session(&village(), 5));
    steps(&mut live, 40);
    live.save(&store).unwrap();
    live.run.seek(10);
    live.edit(orc()).unwrap();
    live.save(&store).unwrap();
    let listed: Vec<_> = store.sessions().unwrap().into_iter().map(|it| (it.name, it.status)).collect();
    let expected = [("Village, seed 5, from tick 10", "Tick 10"), ("Village, seed 5", "Tick 40")];
    assert_eq!(listed, expected.map(|(name, status)| (name.to_owned(), status.to_owned())));
}

#[test]
fn an_undone_edit_is_gone_from_the_store_and_a_refused_one_changes_nothing() {
    let (store, mut live) = (Store::in_memory().unwrap(), session(&village(), 5));
    steps(&mut live, 20);
    let before = live.run.world().snapshot();
    let on_a_wall = Edit::Place { template: "Orc".into(), at: Point(10, 8), name: None };
    assert!(live.edit(on_a_wall).unwrap_err().to_string().contains("wall"));
    live.edit(orc()).unwrap();
    assert!(live.undo(&store).unwrap() && !live.undo(&store).unwrap());
    assert!(Session::open(&store, live.id().unwrap()).unwrap().run.world().snapshot() == before);
    assert_eq!(store.sessions().unwrap().len(), 1);
}

#[test]
fn a_damaged_keyframe_is_refused() {
    let (store, mut live) = (Store::in_memory().unwrap(), session(&village(), 5));
    live.save(&store).unwrap();
    let mut branch = store.branch(store.session(live.id().unwrap()).unwrap().current).unwrap();
    branch.steps[0].action["keyframe"]["objects"][0]["carrier"] = 0.into();
    store.add_branch(live.id().unwrap(), &branch, &Default::default()).unwrap();
    assert!(Session::open(&store, live.id().unwrap()).err().unwrap().to_string().contains("damaged"));
}
