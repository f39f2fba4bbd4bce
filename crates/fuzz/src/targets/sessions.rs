//! Exported sessions: imported, then played on, rewound and replayed. An input is the file without its
//! `contents`, which checksums guard and the other targets damage.

use std::sync::LazyLock;

use duskwright_engine::Viewer;
use duskwright_project::Mode;
use duskwright_store::{SessionId, Store};
use duskwright_table::{Brain, Session, TableCommand};
use duskwright_village as village;
use duskwright_world::{Edit, Point, Run};
use serde_json::{Map, Value};

use crate::{Seed, werewolf};

const MOVES: usize = 10;
const TICKS: usize = 12;

/// The seeds, and the contents of them all.
static EXPORTS: LazyLock<(Vec<Value>, Map<String, Value>)> = LazyLock::new(|| {
    let store = Store::in_memory().expect("SQLite works");
    let mut contents = Map::new();
    let ids = [game(&store, Brain::Random), game(&store, Brain::default()), world(&store)];
    let seeds = ids.map(|id| {
        let bytes = store.export_session(id).expect("it is stored");
        let mut file: Value = serde_json::from_slice(&bytes).expect("an export is JSON");
        contents.append(file["contents"].as_object_mut().expect("an export has contents"));
        // A whole game among NPCs is longer than an input may be.
        file["branches"][0]["steps"].as_array_mut().expect("a branch has steps").truncate(MOVES + 3);
        file
    });
    (seeds.into(), contents)
});

fn game(store: &Store, brain: Brain) -> SessionId {
    let mut session = werewolf::start(store, brain);
    session.settle();
    let position = session.actions().len().min(MOVES);
    session.command(TableCommand::Seek { position }).expect("the game can be rewound");
    session.command(TableCommand::Branch).expect("the game can branch");
    session.id()
}

fn world(store: &Store) -> SessionId {
    let animals = include_str!("../../../world/examples/wolf-sheep/animals.npc");
    let plan = "width = 6\nheight = 6\n[[place]]\ntemplate = \"Grass\"\ncount = 4\n";
    let mode = Mode::from_files([("animals.npc", animals), ("world.toml", plan)].into_iter().collect());
    let rules = mode.npcs().world.clone().expect("the animals make a world");
    let mut session = village::Session::new(&mode, Run::new(rules, 1));
    let place = Edit::Place { template: "Sheep".into(), at: Point(3, 4), name: Some("Nan".into()) };
    for _ in 0..2 {
        session.edit(place.clone()).expect("there is room");
        (0..501).for_each(|_| session.run.step());
    }
    session.save(store).expect("SQLite works");
    session.id().expect("it was saved")
}

pub(super) fn seeds() -> Vec<Seed> {
    EXPORTS.0.iter().map(|file| Seed::Made(file.to_string().into_bytes())).collect()
}

pub(super) fn run(input: &[u8]) -> bool {
    let Ok(mut file) = serde_json::from_slice::<Map<String, Value>>(input) else { return false };
    file.insert("contents".into(), EXPORTS.1.clone().into());
    let on_disk = tempfile::NamedTempFile::new().expect("there is a temporary folder");
    std::fs::write(&on_disk, Value::from(file).to_string()).expect("it can be written");
    let store = Store::in_memory().expect("SQLite works");
    let Ok(id) = duskwright_table::import_session(&store, on_disk.path()) else { return false };
    match village::is_world(&store, id).expect("it was imported") {
        true => open_world(&store, id).is_some(),
        false => open_game(&store, id).is_some(),
    }
}

fn open_world(store: &Store, id: SessionId) -> Option<()> {
    let mut session = village::Session::open(store, id).ok()?;
    (0..TICKS).for_each(|_| session.run.step());
    session.run.seek(TICKS as u32);
    session.save(store).ok()
}

fn open_game(store: &Store, id: SessionId) -> Option<()> {
    let mut session = Session::resume(store.clone(), id).ok()?;
    session.state();
    let branch = store.session(id).ok()?.branches.first()?.id;
    let looks = [
        TableCommand::SwitchBranch { branch },
        TableCommand::ViewAs { viewer: Viewer::GameMaster },
        TableCommand::Seek { position: MOVES / 2 },
        TableCommand::Branch,
    ];
    for command in looks {
        // The table may refuse any of them, and must still be drawn.
        let _ = session.command(command);
        session.state();
        session.suspicions();
        let _ = session.reason(MOVES / 2);
    }
    session.rematch_plan();
    for _ in 0..MOVES {
        session.pass_time(session.wake_in().unwrap_or_default());
        session.run_due();
    }
    session.state();
    Some(())
}
