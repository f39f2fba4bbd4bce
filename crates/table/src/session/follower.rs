//! What a viewer on another screen is shown, kept up move by move.

use duskwright_engine::{Action, Happening, SeenEvent, Viewer};
use duskwright_store::{BranchId, SessionId};

use super::Session;
use crate::present::{LogEntry, Prompt, TableView, Wording, table_view};

/// What the words of a log depend on, besides its events.
#[derive(Clone, PartialEq)]
struct Basis {
    session: SessionId,
    branch: BranchId,
    rules: String,
    names: Vec<String>,
}

/// One viewer's events and log, kept up as the game goes on, so that a move costs the same late as early.
pub struct Follower {
    viewer: Viewer,
    basis: Option<Basis>,
    position: usize,
    events: Vec<SeenEvent>,
    log: Vec<LogEntry>,
    prompts: Vec<Prompt>,
}

pub struct Followed {
    /// Without its log, which the follower holds.
    pub view: TableView,
    /// How many entries at the start of the log are as they were.
    pub unchanged: usize,
    /// The bots hold their votes back until a person has spoken.
    pub has_floor: bool,
}

/// The session at one moment, ready to be shown to many.
pub struct Stage<'a> {
    session: &'a Session,
    wording: Wording<'a>,
    basis: Basis,
    is_asking: bool,
    floor_is_open: bool,
}

impl Follower {
    pub fn new(viewer: Viewer) -> Self {
        Self { viewer, basis: None, position: 0, events: Vec::new(), log: Vec::new(), prompts: Vec::new() }
    }

    pub fn log(&self) -> &[LogEntry] {
        &self.log
    }

    /// Whether a move that was chosen after `seen` events would now answer another prompt of the same name.
    pub fn has_outlived(&self, action: &Action, seen: usize) -> bool {
        let reopens = |what: &Happening| match (action, what) {
            (_, Happening::PhaseEntered { .. }) => true,
            (
                Action::Vote { voting, .. } | Action::Finish { voting },
                Happening::VotingOpened { voting: name, target, .. },
            ) => voting.name == *name && voting.target == *target,
            (Action::Answer { .. }, Happening::Asked { .. }) => true,
            _ => false,
        };
        !matches!(action, Action::Chat { .. })
            && self.events.get(seen..).is_none_or(|since| since.iter().any(|event| reopens(&event.what)))
    }
}

impl Stage<'_> {
    pub fn show(&self, follower: &mut Follower) -> Option<Followed> {
        let Self { session, wording, .. } = self;
        let (game, history) = (session.game.as_ref()?, &session.history);
        let goes_on = follower.basis.as_ref() == Some(&self.basis) && follower.position <= session.position;
        let (mut before, mut events) = (Vec::new(), Vec::new());
        if goes_on {
            let moves = &history.moves[follower.position..session.position];
            events.extend(moves.iter().flat_map(|step| &step.events));
        } else {
            before = std::mem::take(&mut follower.log);
            (follower.events, follower.basis) = (Vec::new(), Some(self.basis.clone()));
            events.extend(history.events(session.position));
        }
        let (known, logged) = (follower.events.len(), follower.log.len());
        let seen = events.into_iter().filter(|event| event.audience.includes(follower.viewer));
        let numbered = (known as u32..).zip(seen);
        follower.events.extend(numbered.map(|(number, it)| SeenEvent { number, what: it.what.clone() }));
        let recorded =
            (known..follower.events.len()).filter(|&at| !wording.is_unlogged(&follower.events[at].what));
        follower.log.extend(recorded.map(|at| wording.log_entry_for(follower.viewer, &follower.events, at)));
        follower.position = session.position;

        let own = game.view(follower.viewer);
        let mut view = table_view(&own, &follower.events, wording, 0);
        session.add_clocks(&mut view);
        session.add_countdown(&mut view);
        // A question stops everyone's moves. Prompts that vanished would tell that someone is being asked.
        if self.is_asking && own.question.is_none() && goes_on && known == follower.events.len() {
            view.prompts.clone_from(&follower.prompts);
        }
        follower.prompts.clone_from(&view.prompts);
        Some(Followed {
            unchanged: logged + before.iter().zip(&follower.log).take_while(|(old, new)| old == new).count(),
            has_floor: self.floor_is_open && view.prompts.iter().any(|prompt| prompt.awaited),
            view,
        })
    }
}

impl Session {
    pub fn stage(&self) -> Stage<'_> {
        let game = self.game.as_ref();
        Stage {
            session: self,
            wording: self.wording().with_voices(self.voices_for_phones()),
            basis: Basis {
                session: self.id,
                branch: self.branch,
                rules: self.history.rules.digest.clone(),
                names: self.company.players.values().map(|player| player.name.clone()).collect(),
            },
            is_asking: game.is_some_and(|game| game.view(Viewer::GameMaster).question.is_some()),
            floor_is_open: game.is_some_and(|game| self.talk(&game.awaited()) == super::Talk::FloorIsOpen),
        }
    }
}
