//! What users have stored must open in every later release. The fixtures are never written again.

use std::fs;
use std::path::{Path, PathBuf};

use duskwright_store::{DATABASE_FILE, SessionId, Store};
use duskwright_studio_core::packages::{self, Import};
use duskwright_studio_core::testing::TestStudio;
use duskwright_studio_core::{modes, preferences, sessions, shell};
use duskwright_table::{Activity, Player, Session, TableCommand, TableState};

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/format-1").join(name)
}

fn replayed(store: &Store, id: SessionId) -> TableState {
    let mut session = Session::replay(store.clone(), id).unwrap();
    session.command(TableCommand::Seek { position: store.session(id).unwrap().summary.steps }).unwrap();
    session.state()
}

fn assert_quests_play_on(store: &Store, id: SessionId) {
    let stored = replayed(store, id);
    assert_eq!((stored.timeline.length, stored.timeline.branches.len()), (123, 2));
    assert!(stored.view.log.iter().any(|entry| entry.text == "Trust me."));

    let mut session = Session::resume(store.clone(), id).unwrap();
    let player = Player { name: "Zoë".into(), bot: true };
    session.command(TableCommand::SetPlayer { seat: 0, player }).unwrap();
    session.settle();
    assert_eq!(session.state().activity, Activity::Over);
}

#[test]
fn a_database_of_format_1_opens_whole() {
    let studio = TestStudio::new();
    fs::create_dir_all(studio.data_dir()).unwrap();
    fs::write(studio.data_dir().join(DATABASE_FILE), fs::read(fixture(DATABASE_FILE)).unwrap()).unwrap();
    let store = studio.store().unwrap();

    for (id, name, actions, winners) in [
        (1, "Zoë’s wolves", 70, "Ada, Bram, Cleo, Dario, Edda and Hugo"),
        (2, "Council", 173, "Ada, Dario and Edda"),
        (3, "One Night", 26, "Dario and Finn"),
    ] {
        let game = replayed(&store, id);
        assert_eq!(store.session(id).unwrap().summary.name, name);
        assert_eq!(
            (game.timeline.length, game.view.ending.unwrap().winner_names.as_str()),
            (actions, winners)
        );
    }
    assert_quests_play_on(&store, 4);
    assert_eq!(preferences::all(&studio).unwrap()["theme"], "\"light\"");
    assert_eq!(modes::recent(&studio).unwrap().len(), 4);
    assert_eq!(store.drafts("bundled:mafia").unwrap()[0].text, "// unsaved");
}

#[test]
fn an_exported_session_of_format_1_plays_on() {
    let studio = TestStudio::new();
    shell::hand_over(&studio, [fixture("quests.dusksession")]);
    let session = sessions::import(&studio, fixture("quests.dusksession")).unwrap();
    assert_quests_play_on(&studio.store().unwrap(), session.id);
}

#[test]
fn a_package_of_format_1_unpacks_and_passes_its_test() {
    let studio = TestStudio::new();
    shell::hand_over(&studio, [fixture("moor.duskmode")]);
    studio.answer_dialog(studio.scratch(""));
    let import = packages::import(&studio, fixture("moor.duskmode"), None, false).unwrap();
    assert!(matches!(import, Some(Import::Imported { .. })));
    let check = packages::check(&studio).unwrap();
    assert_eq!((check.errors.len(), check.passed, check.failed.len()), (0, 1, 0));
}

#[test]
fn a_worlds_run_of_format_1_opens_and_replays_as_it_went() {
    let store = Store::in_memory().unwrap();
    let id = store.import_session_file(&fixture("village.dusksession")).unwrap();
    let opened = duskwright_village::Session::open(&store, id).unwrap();
    // One goes on from the stored keyframe, and the other starts over.
    let mut anew = duskwright_world::Run::new(opened.run.world().rules().clone(), 11);
    (0..1_300).for_each(|_| anew.step());
    for world in [opened.run.world(), anew.world()] {
        assert_eq!(
            (world.tick(), world.objects(), world.decisions(), world.turns()),
            (1_300, 117, 2_624, 31_373)
        );
    }
}
