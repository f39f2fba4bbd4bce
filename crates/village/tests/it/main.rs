mod games;
mod living;
mod plans;
mod sessions;

use duskwright_project::{Files, Mode, Origin};
use duskwright_village::Session;
use duskwright_world::{ObjectId, Run, World};

fn village() -> Mode {
    Mode::open(&Origin::Bundled { name: "village".into() }).unwrap()
}

fn world_of(templates: &str, plan: &str) -> Mode {
    Mode::from_files(Files::from_iter([("all.npc", templates), ("world.toml", plan)]))
}

fn session(mode: &Mode, seed: u64) -> Session {
    let rules = mode.npcs().world.clone().unwrap_or_else(|| panic!("{}", mode.render_diagnostics(false)));
    Session::new(mode, Run::new(rules, seed))
}

fn steps(session: &mut Session, ticks: u32) {
    (0..ticks).for_each(|_| session.run.step());
}

fn named(world: &World, name: &str) -> ObjectId {
    world.ids().find(|id| world.name(*id) == name).unwrap()
}
