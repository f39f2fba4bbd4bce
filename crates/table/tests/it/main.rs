mod attendance;
mod bundled;
mod debugging;
mod lobby;
mod master;
mod npcs;
mod play;
mod prompts;
mod reload;
mod storage;
mod timeline;

use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use duskwright_engine::{Action, Datum, SeatId, Viewer};
use duskwright_project::{Files, Mode};
use duskwright_store::Store;
use duskwright_table::present::{Prompt, PromptKind};
use duskwright_table::{Activity, Brain, GamePlan, LobbyEdit, Pace, Rules, Session, TableCommand, lobby};
use tempfile::TempDir;

const MANOR: &str = include_str!("../modes/manor/rules.w5logic");
const FAIR: &str = include_str!("../modes/fair/rules.w5logic");

fn mode(text: &str) -> Arc<Mode> {
    Arc::new(Mode::from_files(Files::from_iter([("rules.w5logic", text)])))
}

fn rules(text: &str) -> Arc<Rules> {
    let mode = mode(text);
    assert!(mode.program().is_some(), "{}", mode.render_diagnostics(false));
    Rules::new(mode, None)
}

fn edited(text: &str, old: &str, new: &str) -> String {
    assert!(text.contains(old), "{old}");
    text.replace(old, new)
}

/// The first seats are pinned to `pins`, and the first `people` are played by a person. The rest play at random.
fn plan(rules: &Rules, players: usize, pins: &[&str], people: usize) -> GamePlan {
    let mut plan = lobby(rules, None, Some(LobbyEdit::Players { count: players })).unwrap().plan;
    plan.pins = pins.iter().map(|pin| Some(pin.to_string())).collect();
    plan.players.iter_mut().enumerate().for_each(|(seat, player)| player.bot = seat >= people);
    plan.brains.fill(Brain::Random);
    plan.seed = "7".into();
    plan.table.pace = Pace::Instant;
    plan
}

struct Table {
    session: Session,
    store: Store,
    dir: TempDir,
}

impl Table {
    /// Before any bot has moved.
    fn dealt(rules: Arc<Rules>, plan: &GamePlan) -> Self {
        let dir = TempDir::new().unwrap();
        let store = Store::open(dir.path()).unwrap();
        Self { session: Session::start(store.clone(), rules, "test".into(), plan).unwrap(), store, dir }
    }

    fn start(rules: Arc<Rules>, plan: &GamePlan) -> Self {
        let mut table = Self::dealt(rules, plan);
        table.settle();
        table
    }

    /// Nine seats; Ada is a servant, and Bram and Cleo are the wolves.
    fn manor(people: usize, change: impl FnOnce(&mut GamePlan)) -> Self {
        let rules = rules(MANOR);
        let mut plan = plan(&rules, 9, &["Servant", "Wolf", "Wolf"], people);
        change(&mut plan);
        Self::start(rules, &plan)
    }

    /// As another process would find it, with no chance for this one to save anything.
    fn reopened(&self) -> Session {
        Session::resume(Store::open(self.dir.path()).unwrap(), self.id()).unwrap()
    }

    fn send(&mut self, command: TableCommand) {
        self.command(command).unwrap();
        self.settle();
    }

    fn act(&mut self, action: Action) {
        self.send(TableCommand::Act { action });
    }

    fn refusal(&mut self, action: Action) -> String {
        let before = self.actions();
        let error = self.command(TableCommand::Act { action }).unwrap_err();
        assert_eq!(self.actions(), before);
        error.to_string()
    }

    fn view_as(&mut self, viewer: Viewer) {
        self.command(TableCommand::ViewAs { viewer }).unwrap();
    }

    fn prompt(&self) -> Prompt {
        self.state().view.prompts.into_iter().find(|prompt| prompt.awaited).expect("a prompt")
    }

    fn ballot_for(&self, voter: SeatId, seat: SeatId) -> Action {
        let voting = self.state().view.prompts.into_iter().find_map(|prompt| match prompt.kind {
            PromptKind::Voting(ballot) => Some(ballot.voting),
            _ => None,
        });
        Action::Vote { voting: voting.expect("a voting"), voter: Some(voter), option: Datum::Seat(seat) }
    }

    /// Casts the vote of the seat in view.
    fn vote(&mut self, seat: SeatId) {
        self.act(self.ballot_for(self.prompt().answer_as[0].unwrap(), seat));
    }

    /// With nine people at the manor, this ends the day.
    fn all_vote(&mut self, seat: SeatId) {
        while self.prompt().title == "Trial" {
            self.vote(seat);
        }
    }

    /// Answers each prompt with its first choices.
    fn play_to_the_end(&mut self) {
        while self.state().activity != Activity::Over {
            let prompt = self.prompt();
            let wanted = prompt.picks.map_or(1, |picks| picks.min as usize);
            let picks: Vec<Datum> = prompt
                .choices
                .iter()
                .filter(|it| !it.barred)
                .take(wanted)
                .map(|it| it.value.clone())
                .collect();
            match prompt.kind {
                PromptKind::Voting(ballot) => {
                    for option in picks {
                        self.act(Action::Vote {
                            voting: ballot.voting.clone(),
                            voter: prompt.answer_as[0],
                            option,
                        });
                    }
                    if prompt.picks.is_some() {
                        self.act(Action::Finish { voting: ballot.voting });
                    }
                }
                PromptKind::Question { name } | PromptKind::Action { name } => {
                    let single = picks.first().cloned().unwrap_or(Datum::Text("Hello".into()));
                    let answer = if prompt.picks.is_some() { Datum::List(picks) } else { single };
                    self.act(Action::Answer { question: name, answer });
                }
            }
        }
    }

    fn log(&self) -> Vec<String> {
        self.state().view.log.into_iter().map(|entry| entry.text).collect()
    }

    fn logs(&self, text: &str) -> bool {
        self.log().iter().any(|entry| entry == text)
    }

    fn out_of_play(&self) -> Vec<SeatId> {
        self.state().view.seats.iter().filter(|seat| !seat.enabled).map(|seat| seat.id).collect()
    }
}

impl Deref for Table {
    type Target = Session;

    fn deref(&self) -> &Session {
        &self.session
    }
}

impl DerefMut for Table {
    fn deref_mut(&mut self) -> &mut Session {
        &mut self.session
    }
}
