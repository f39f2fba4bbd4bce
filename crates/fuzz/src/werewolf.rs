//! The small game of Werewolf that the targets for messages and sessions start from.

use std::sync::{Arc, LazyLock};

use duskwright_project::{Files, Mode, Origin};
use duskwright_store::Store;
use duskwright_table::{Brain, GameMaster, GamePlan, Pace, Rules, Session, lobby};

pub(crate) const CAST: [&str; 5] = ["Werewolf", "Seer", "Villager", "Villager", "Villager"];

/// Without its images and scenarios, which every run would store.
static MODE: LazyLock<Arc<Mode>> = LazyLock::new(|| {
    let mode = Mode::open(&Origin::Bundled { name: "werewolf".into() }).expect("it is bundled");
    let is_needed = |(path, _): &(&str, &[u8])| !path.starts_with("images/") && !path.starts_with("tests/");
    Arc::new(Mode::from_files(mode.files().iter().filter(is_needed).collect::<Files>()))
});

/// Seated in the order of [`CAST`], with nobody but bots.
pub(crate) fn start(store: &Store, brain: Brain) -> Session {
    let rules = Rules::new(MODE.clone(), None);
    let wish =
        GamePlan { lineup: CAST.map(String::from).into(), seed: "1".into(), ..GamePlan::proposed(&rules) };
    let mut plan = lobby(&rules, Some(wish), None).expect("the cast is allowed").plan;
    plan.pins = CAST.map(|character| Some(character.to_owned())).into();
    plan.players.iter_mut().for_each(|player| player.bot = true);
    plan.brains = vec![brain; CAST.len()];
    (plan.table.pace, plan.table.game_master, plan.table.voting_timeout) =
        (Pace::Instant, GameMaster::Bot, None);
    Session::start(store.clone(), rules, "Fuzzed".into(), &plan).expect("the game starts")
}
