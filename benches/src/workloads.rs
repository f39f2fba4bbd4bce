//! The modes that are measured, each with one line-up.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use duskwright_engine::{Fields, Lobby, PlayoutEnd, Playouts, Rng, Runner, Setup};
use duskwright_lang::{Options, Program, SourceFile, compile};

use crate::direct::Role;

pub struct Workload {
    program: Arc<Program>,
    lineup: Vec<String>,
}

/// Each bundled mode, and the numbers of players that it is measured with.
pub const BUNDLED: [(&str, usize); 6] =
    [("werewolf", 12), ("werewolf", 24), ("mafia", 12), ("one-night", 8), ("quests", 8), ("council", 8)];

fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

/// `None` without the folder `shared` beside the checkout.
pub fn benchmark_rules() -> Option<String> {
    fs::read_to_string(repository().join("../shared/bench/mode.w5logic")).ok()
}

/// The benchmark's twelve roles, over and over.
pub fn roles<const N: usize>() -> [Role; N] {
    std::array::from_fn(|seat| match seat % 12 {
        0..6 => Role::Villager,
        6..9 => Role::Werewolf,
        9 => Role::Seer,
        10 => Role::Witch,
        _ => Role::Hunter,
    })
}

/// The rules with renamed copies of their characters, labels, scenes and votings. The copied characters are
/// not dealt, so the games stay the same, but each copied scene is asked in its turn whether it runs.
pub fn multiplied(rules: &str, times: usize) -> String {
    let mut is_copied = true;
    let copied = rules.lines().filter(|line| {
        if line.starts_with(|first: char| first.is_ascii_lowercase()) {
            is_copied = !["mode ", "phase ", "win ", "option "].iter().any(|kind| line.starts_with(kind));
        }
        is_copied
    });
    let mut original = copied.collect::<Vec<_>>().join("\n");
    for scene in ["Prowl", "Dawn", "Moot"] {
        original += &format!(
            "\nextend scene {scene} {{ func run_on {{ any(@character | has_character(character Werewolf)) }} }}\n"
        );
    }
    let renamed = |copy: usize| {
        let pieces = original.split_inclusive(|letter: char| !letter.is_alphanumeric());
        pieces.map(move |piece| {
            let is_shared = ["Night", "Day", "Pass"].iter().any(|name| piece.starts_with(name));
            let is_renamed = piece.starts_with(char::is_uppercase) && !is_shared;
            if is_renamed { format!("Copy{copy}{piece}") } else { piece.to_owned() }
        })
    };
    rules.to_owned() + &(1..times).flat_map(renamed).collect::<String>()
}

fn compiled(files: &[SourceFile]) -> Arc<Program> {
    let analysis = compile(files, &Options::default());
    analysis.program.unwrap_or_else(|| panic!("the rules have errors: {:#?}", analysis.diagnostics))
}

fn read_rules(folder: &Path, library: bool, files: &mut Vec<SourceFile>) {
    for entry in fs::read_dir(folder).expect("a mode's folder") {
        let path = entry.expect("a folder's entry").path();
        if path.is_dir() && !path.ends_with("tests") {
            read_rules(&path, library, files);
        } else if path.extension().is_some_and(|extension| extension == "w5logic") {
            let text = fs::read_to_string(&path).expect("a rule file");
            files.push(SourceFile { path: path.display().to_string(), text, library });
        }
    }
}

impl Workload {
    pub fn benchmark(rules: &str, roles: &[Role]) -> Self {
        let lineup = roles.iter().map(|role| format!("{role:?}")).collect();
        Self { program: compiled(&[SourceFile::new("mode.w5logic", rules)]), lineup }
    }

    /// Reads the folder itself, since the crate that opens modes would double the time of a build.
    pub fn bundled(name: &str, players: usize) -> Self {
        let (modes, mut files) = (repository().join("modes"), Vec::new());
        let manifest = fs::read_to_string(modes.join(name).join("mode.toml")).expect("a manifest");
        let manifest: toml::Table = manifest.parse().expect("a manifest in TOML");
        for library in manifest.get("uses").and_then(toml::Value::as_array).into_iter().flatten() {
            read_rules(&modes.join("lib").join(library.as_str().expect("a name")), true, &mut files);
        }
        read_rules(&modes.join(name), false, &mut files);
        let program = compiled(&files);
        let dealt = Lobby::new(&program, None, &Fields::new()).and_then(|lobby| lobby.deal(players, 0));
        let lineup = dealt.expect("a deal").unwrap_or_else(|| {
            let counts = manifest["lineups"][&players.to_string()].as_table().expect("a line-up");
            let amount = |count: &toml::Value| count.as_integer().expect("a number") as usize;
            counts.iter().flat_map(|(name, count)| vec![name.clone(); amount(count)]).collect()
        });
        Self { program, lineup }
    }

    /// Plays the game of a seed action by action, with all its events, as NPCs do. Gives their number.
    pub fn runner(&self) -> impl FnMut(u64) -> usize {
        let lobby = Lobby::new(&self.program, None, &Fields::new()).expect("the mode has a lobby");
        let mut events = Vec::new();
        move |seed| {
            let mut runner = Runner::start(&self.program, &lobby.seat(&self.lineup, seed)).expect("a start");
            let mut rng = Rng::stream(seed, 0);
            while runner.outcome().is_none() {
                let actions = runner.ripe_voting().map(|close| vec![close]).unwrap_or_else(|| {
                    let first = runner.awaited()[0];
                    runner.random_move(first, &mut rng)
                });
                actions.iter().for_each(|action| runner.apply(action).expect("a bot's move is allowed"));
            }
            events.clear();
            runner.take_events(&mut events);
            events.len()
        }
    }

    /// Plays the game of a seed, and gives the number of its win.
    pub fn player(&self) -> impl FnMut(u64) -> usize {
        let mut playouts = Playouts::new(&self.program, &Setup::default()).expect("the mode starts");
        move |seed| match playouts.play(&self.lineup, seed) {
            PlayoutEnd::Won(win) => win,
            other => panic!("the game of seed {seed} ended with {other:?}"),
        }
    }
}
