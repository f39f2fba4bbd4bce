//! Rules and templates: checked, shown in the editor, and run if they are sound.

use duskwright_engine::{Fields, Game, Lobby, Playouts, Rng, Viewer};
use duskwright_ide::{self as ide, Text};
use duskwright_project::{FileKind, Mode, bundled};
use duskwright_world::{Observer, World};

use crate::{Seed, bundle, seeds};

const MOVES: usize = 12;
const TICKS: usize = 12;

pub(super) fn rule_seeds() -> Vec<Seed> {
    let folders = ["../shared/conformance", "../shared/bench", "../shared/mafia", "crates/scenario/tests"];
    let modes = bundled::modes().into_iter();
    let modes = modes.map(|name| seeds::bundled_mode(name, &[FileKind::Rules, FileKind::Toml]));
    modes.chain(seeds::files(&folders, "w5logic")).collect()
}

pub(super) fn template_seeds() -> Vec<Seed> {
    let folders =
        ["crates/templates/personalities", "crates/world/examples", "crates/project/world-template"];
    let goats: [(&str, &[u8]); 3] = [
        ("mode.toml", include_bytes!("../../../project/world-template/mode.toml")),
        ("goat.npc", include_bytes!("../../../project/world-template/goat.npc")),
        ("world.toml", include_bytes!("../../../project/world-template/world.toml")),
    ];
    let village = seeds::bundled_mode("village", &[FileKind::NpcTemplate, FileKind::Toml]);
    [village, Seed::Made(bundle::join(goats))].into_iter().chain(seeds::files(&folders, "npc")).collect()
}

pub(super) fn rules(input: &[u8]) -> bool {
    let mode = open(input, "rules.w5logic");
    play(&mode);
    mode.program().is_some()
}

pub(super) fn templates(input: &[u8]) -> bool {
    let mode = open(input, "templates.npc");
    if let Some(rules) = &mode.npcs().world {
        let (mut world, mut observer) = (World::new(rules.clone(), 1), Observer::default());
        (0..TICKS).for_each(|_| world.step(&mut observer));
    }
    mode.npcs().world.is_some() || !mode.npcs().has_world && mode.personalities().is_some()
}

fn open(input: &[u8], first: &str) -> Mode {
    let mode = Mode::from_files(bundle::split(input, first).into_iter().collect());
    mode.render_diagnostics(false);
    ide::problems(&mode);
    ide::phase_graph(&mode, None);
    let own: Vec<_> =
        mode.sources().iter().chain(&mode.npcs().sources).filter(|file| !file.library).collect();
    // One file and one place a run, which move with the input.
    let mut rng = Rng::stream(input.len() as u64, 0);
    if let Some(file) = own.get(rng.index(own.len())) {
        let at = Text::new(&file.text).position(rng.index(file.text.len()) as u32);
        ide::outline(&file.text);
        ide::hover(&mode, &file.path, at);
        ide::complete(&mode, &file.path, at);
        if let Ok(formatted) = ide::format(&file.text) {
            assert_eq!(ide::format(&formatted).ok(), Some(formatted), "formatting twice changes nothing");
        }
    }
    mode
}

pub(super) fn play(mode: &Mode) -> Option<()> {
    let program = mode.program()?;
    let lobby = Lobby::new(program, None, &Fields::default()).ok()?;
    let players = mode.player_counts(Some(&lobby)).first().copied().unwrap_or(5);
    let one_of_each =
        || lobby.characters().into_iter().cycle().take((players + lobby.slots()).min(20)).collect();
    let lineup = mode.deal(&lobby, players, 1).ok()?.unwrap_or_else(one_of_each);
    let setup = lobby.seat(&lineup, 1);
    Playouts::new(program, &setup).ok()?.play(&lineup, 1);
    let (mut game, _) = Game::start(program.clone(), &setup).ok()?;
    let mut rng = Rng::stream(1, 0);
    for _ in 0..MOVES {
        let seat = *game.awaited().first()?;
        game.view(seat.map_or(Viewer::GameMaster, Viewer::Seat));
        for action in game.random_move(seat, &mut rng) {
            game.apply(&action).ok()?;
        }
    }
    Some(())
}
