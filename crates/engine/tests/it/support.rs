use std::sync::Arc;

use duskwright_engine::*;
use duskwright_lang::{Options, Program, SourceFile, compile, render_diagnostics};
use duskwright_project::{Mode, Origin, bundled};

/// One phase that repeats, for rules that add their scenes. It stands after them, to keep their line numbers.
const FRAME: &str = r##"
    mode M { character { A, B } }
    character A { }
    character B { }
    phase P { func start { true } func next { phase P } func background { "" } func theme { "#000" } }
"##;

pub fn program(rules: &str) -> Arc<Program> {
    let files = [SourceFile::new("rules.w5logic", format!("{rules}{FRAME}"))];
    let analysis = compile(&files, &Options::default());
    analysis.program.unwrap_or_else(|| panic!("{}", render_diagnostics(&analysis.diagnostics, &files, false)))
}

/// One seat for each letter.
pub fn seats(letters: &str) -> Setup {
    Setup { seats: letters.chars().map(String::from).collect(), ..Setup::default() }
}

pub fn start(rules: &str, letters: &str) -> (Game, Vec<Event>) {
    Game::start(program(rules), &seats(letters)).unwrap()
}

pub fn named(name: &str) -> VotingRef {
    VotingRef { name: name.to_owned(), ..VotingRef::default() }
}

pub fn finish(name: &str) -> Action {
    Action::Finish { voting: named(name) }
}

pub fn vote(name: &str, voter: SeatId, option: SeatId) -> Action {
    Action::Vote { voting: named(name), voter: Some(voter), option: Datum::Seat(option) }
}

pub fn answer(question: &str, answer: Datum) -> Action {
    Action::Answer { question: question.to_owned(), answer }
}

/// Each notice as its name and its values.
pub fn notices(events: &[Event]) -> Vec<String> {
    let text = |event: &Event| match &event.what {
        Happening::Notice { name, fields, .. } => {
            Some(fields.values().fold(name.clone(), |text, value| format!("{text} {value}")))
        }
        _ => None,
    };
    events.iter().filter_map(text).collect()
}

/// The reason, after checking that the refusal changed nothing.
pub fn refused(game: &mut Game, action: &Action) -> Refusal {
    let before = game.clone();
    let refusal = game.apply(action).expect_err("the action should be refused");
    assert!(*game == before, "{action:?} was refused but changed the game");
    refusal
}

pub fn viewers(game: &Game) -> Vec<Viewer> {
    (0..game.setup().seats.len() as SeatId).map(Viewer::Seat).chain([Viewer::Guest]).collect()
}

/// A game of random bots, with the game as it was before each action.
pub struct Played {
    pub mode: &'static str,
    pub opening: Vec<Event>,
    pub turns: Vec<Turn>,
    pub end: Game,
}

pub struct Turn {
    pub before: Game,
    pub action: Action,
    pub events: Vec<Event>,
}

impl Played {
    pub fn new(mode: &'static str, program: &Arc<Program>, setup: &Setup) -> Self {
        let (mut game, opening) = Game::start(program.clone(), setup).unwrap();
        let (mut rng, mut turns) = (Rng::stream(setup.seed, 99), Vec::new());
        while game.outcome().is_none() {
            assert!(turns.len() < 5_000, "{mode} does not end with seed {}", setup.seed);
            let actions = game.ripe_voting().map(|close| vec![close]).unwrap_or_else(|| {
                let awaited = game.awaited();
                game.random_move(awaited[rng.index(awaited.len())], &mut rng)
            });
            assert!(!actions.is_empty());
            for action in actions {
                let before = game.clone();
                let events = game
                    .apply(&action)
                    .unwrap_or_else(|why| panic!("{mode}, seed {}: {action:?}: {why}", setup.seed));
                turns.push(Turn { before, action, events });
            }
        }
        Self { mode, opening, turns, end: game }
    }

    pub fn after(&self, turn: usize) -> &Game {
        self.turns.get(turn + 1).map_or(&self.end, |next| &next.before)
    }

    pub fn place(&self, turn: usize) -> String {
        format!("{}, seed {}, turn {turn}: {:?}", self.mode, self.end.setup().seed, self.turns[turn].action)
    }
}

/// Seeded games of a bundled mode, over its player counts, with its switches on in every other round.
pub fn games_of(name: &'static str, count: u64) -> impl Iterator<Item = Played> {
    let mode = Mode::open(&Origin::Bundled { name: name.to_owned() }).unwrap();
    let program = mode.program().unwrap().clone();
    let plain = Lobby::new(&program, None, &Fields::new()).unwrap();
    let switches = plain.settings().into_iter().filter(|setting| matches!(setting.default, Datum::Bool(_)));
    let switched =
        Lobby::new(&program, None, &switches.map(|setting| (setting.name, Datum::Bool(true))).collect())
            .unwrap();
    let mut counts = mode.player_counts(Some(&plain));
    Rng::stream(0, 0).shuffle(&mut counts);
    (0..count).map(move |seed| {
        let (round, at) = (seed as usize / counts.len(), seed as usize % counts.len());
        let lobby = if (round + at) % 2 == 0 { &plain } else { &switched };
        let lineup = mode.deal(lobby, counts[at], seed).unwrap().unwrap();
        Played::new(name, &program, &lobby.seat(&lineup, seed))
    })
}

pub fn bundled_games(each: u64) -> impl Iterator<Item = Played> {
    let modes = bundled::modes();
    assert!(modes.len() >= 5);
    modes.into_iter().flat_map(move |name| games_of(name, each))
}
