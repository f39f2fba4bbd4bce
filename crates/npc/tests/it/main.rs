mod cards;
mod playbook;
mod playing;
mod pooled;
mod reasoning;
mod talking;

use std::sync::{Arc, LazyLock};

use duskwright_engine::*;
use duskwright_lang::Program;
use duskwright_npc::*;
use duskwright_project::{Mode, Origin};

/// A line-up of a mode, with its playbook. Learning one takes a while, so tests share them.
struct Stage {
    program: Arc<Program>,
    lobby: Lobby,
    lineup: Vec<String>,
    playbook: Arc<Playbook>,
    personalities: Personalities,
}

static MAFIA: LazyLock<Stage> = LazyLock::new(|| Stage::bundled("mafia", 8));
static QUESTS: LazyLock<Stage> = LazyLock::new(|| Stage::bundled("quests", 5));
static ONE_NIGHT: LazyLock<Stage> = LazyLock::new(|| Stage::bundled("one-night", 6));

const NPC: Player = Player::Npc { personality: None, frozen: false };

impl Stage {
    fn bundled(name: &str, players: usize) -> Self {
        let mode = Mode::open(&Origin::Bundled { name: name.to_owned() }).unwrap();
        let lobby = Lobby::new(mode.program().unwrap(), None, &Fields::new()).unwrap();
        Self::new(&mode, mode.deal(&lobby, players, 0).unwrap().unwrap())
    }

    fn new(mode: &Mode, lineup: Vec<String>) -> Self {
        Self::with_settings(mode, lineup, &Fields::new())
    }

    fn with_settings(mode: &Mode, lineup: Vec<String>, settings: &Fields) -> Self {
        let program = mode.program().unwrap_or_else(|| panic!("{}", mode.render_diagnostics(false))).clone();
        let lobby = Lobby::new(&program, None, settings).unwrap();
        let playbook = Arc::new(Playbook::new(&program, &lobby.seat(&lineup, 0)).unwrap());
        Self {
            personalities: Personalities::new(mode.personalities().unwrap().clone()),
            program,
            lobby,
            lineup,
            playbook,
        }
    }

    /// The set-up, the actions and the events of one game.
    fn play(&self, seed: u64, players: &(dyn Fn(&str) -> Player + Sync)) -> (Setup, Vec<Action>, Vec<Event>) {
        self.play_with(&self.lineup, seed, players)
    }

    fn play_with(
        &self,
        lineup: &[String],
        seed: u64,
        players: &(dyn Fn(&str) -> Player + Sync),
    ) -> (Setup, Vec<Action>, Vec<Event>) {
        let (playbook, personalities) = (self.playbook.clone(), self.personalities.clone());
        let (setup, mut actions, mut events) = (self.lobby.seat(lineup, seed), Vec::new(), Vec::new());
        let company = Company { program: &self.program, playbook, personalities, players };
        let end = company.play(&setup, &mut |event| events.push(event.clone()), &mut |action| {
            actions.push(action.clone())
        });
        assert!(matches!(end, PlayoutEnd::Won(_) | PlayoutEnd::LastStanding), "seed {seed}: {end:?}");
        (setup, actions, events)
    }

    fn of_text(rules: &str, lineup: &str) -> Self {
        let mode =
            Mode::from_files([("rules.w5logic".to_owned(), rules.as_bytes().to_vec())].into_iter().collect());
        Self::new(&mode, lineup.chars().map(String::from).collect())
    }

    /// A game with one NPC listening.
    fn seat(&self, setup: &Setup, seat: SeatId, personality: &str) -> Sitting {
        let personality = self.personalities.find(personality).unwrap();
        let npc =
            Npc::new(self.playbook.clone(), self.personalities.clone(), personality, seat, 7).explaining();
        let (game, events) = Game::start(self.program.clone(), setup).unwrap();
        let mut sitting = Sitting { game, npc, seat };
        sitting.hear(&events);
        sitting.ask(Npc::sit_down);
        sitting
    }
}

struct Sitting {
    game: Game,
    npc: Npc,
    seat: SeatId,
}

impl Sitting {
    fn hear(&mut self, events: &[Event]) {
        events_for(Viewer::Seat(self.seat), events).iter().for_each(|event| self.npc.hear(&event.what));
    }

    fn apply(&mut self, action: &Action) -> Result<(), Refusal> {
        self.game.apply(action).map(|events| self.hear(&events))
    }

    fn ask<T>(&mut self, what: impl FnOnce(&mut Npc, &mut Desk) -> T) -> T {
        what(&mut self.npc, &mut self.game.runner().desk(self.seat))
    }
}
