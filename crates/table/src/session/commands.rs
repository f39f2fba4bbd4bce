//! What a person at the table can do.

use std::time::Duration;

use duskwright_engine::{Action, Datum, Game, Happening, Override, Presence, Refusal, SeatId, Viewer};
use duskwright_store::BranchId;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::clock::{closing, open_votings};
use super::{Session, TableNote};
use crate::error::{Result, TableError, not_possible};
use crate::history::Move;
use crate::npcs::Brain;
use crate::plan::{GameMaster, Player, TableSettings};

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum TableCommand {
    /// As the current viewer. After a rewind it starts a branch.
    Act {
        action: Action,
    },
    /// Starts the votings that wait for the game master.
    StartVotings,
    /// Finishes the next voting, which a game master with a seat may not be able to see.
    FinishVoting,
    Join {
        player: Player,
        character: String,
        position: Option<u8>,
    },
    SetPlayer {
        seat: SeatId,
        player: Player,
    },
    /// Picks what plays the seat while no person does.
    SetBrain {
        seat: SeatId,
        brain: Brain,
    },
    /// The person has said all that they want to, and the bots may vote.
    LeaveFloor,
    SetSettings {
        settings: TableSettings,
    },
    /// From whoever keeps the table, in any view.
    Presence {
        change: Presence,
    },
    AdvanceClock {
        seconds: u32,
    },
    SetPaused {
        paused: bool,
    },
    Skip {
        to: SkipTo,
    },
    ViewAs {
        viewer: Viewer,
    },
    /// Makes a bot take this choice when it is next on offer. A seat of `None` is the game master.
    Force {
        seat: Option<SeatId>,
        choice: Option<Datum>,
    },
    /// Shows the game after this many actions.
    Seek {
        position: usize,
    },
    /// Plays on from the position shown, and keeps what came after it as a branch.
    Branch,
    SwitchBranch {
        branch: BranchId,
    },
    /// Takes back a person's latest action, and all that followed.
    Undo,
    ShowWholeLog,
    DismissNote,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum SkipTo {
    /// Until a person has something to decide.
    Prompt,
    Phase,
    /// Until the NPCs have no more to say.
    EndOfTalk,
}

impl Session {
    pub fn command(&mut self, command: TableCommand) -> Result<()> {
        match command {
            TableCommand::Act { action } => self.act(action)?,
            TableCommand::StartVotings => {
                self.require_game_master()?;
                self.clock.start_votings();
            }
            TableCommand::FinishVoting => self.finish_voting()?,
            TableCommand::Join { player, character, position } => self.join(&player, character, position)?,
            TableCommand::SetPlayer { seat, player } => {
                if !self.company.players.contains_key(&seat) {
                    return not_possible(format!("Nobody plays seat {}.", u32::from(seat) + 1));
                }
                self.seat_player(seat, &player)?;
            }
            TableCommand::SetBrain { seat, brain } => self.set_brain(seat, brain)?,
            TableCommand::LeaveFloor => {
                let round = self.floor(&self.playable_game()?.awaited());
                (self.clock.floor_left, self.clock.wait) = (round.or(self.clock.floor_left), Duration::ZERO);
            }
            TableCommand::SetSettings { settings } => {
                self.change_company(|company| company.settings = settings)?;
                self.clock.wait = self.clock.wait.min(settings.pace.beat());
                self.watch_votings();
            }
            TableCommand::Presence { change } => self.take(Action::Presence { change })?,
            TableCommand::AdvanceClock { seconds } => self.advance_clock(seconds)?,
            TableCommand::SetPaused { paused } => (self.clock.paused, self.clock.skipping) = (paused, None),
            TableCommand::Skip { to } => {
                (self.clock.paused, self.clock.wait) = (false, Duration::ZERO);
                self.clock.skipping = (self.is_in_the_past() || self.has_own_move()).then_some(to);
            }
            TableCommand::ViewAs { viewer } => {
                if matches!(viewer, Viewer::Seat(seat) if !self.company.players.contains_key(&seat)) {
                    return not_possible("Nobody plays that seat.");
                }
                (self.viewer, self.clock.may_hand_over) = (viewer, false);
            }
            TableCommand::Force { seat, choice: Some(choice) } => drop(self.bots.forced.insert(seat, choice)),
            TableCommand::Force { seat, choice: None } => drop(self.bots.forced.remove(&seat)),
            TableCommand::Seek { position } => self.seek(position)?,
            TableCommand::Branch => self.branch_here()?,
            TableCommand::SwitchBranch { branch } => self.switch_branch(branch)?,
            TableCommand::Undo => self.undo()?,
            TableCommand::ShowWholeLog => self.log_limit = usize::MAX,
            TableCommand::DismissNote => self.note = None,
        }
        Ok(())
    }

    pub(super) fn viewer_is_game_master(&self) -> bool {
        match self.viewer {
            Viewer::GameMaster => true,
            Viewer::Seat(seat) => {
                self.company.settings.game_master == GameMaster::Seated && self.is_person(Some(seat))
            }
            Viewer::Guest => false,
        }
    }

    fn require_game_master(&self) -> Result<()> {
        if self.viewer_is_game_master() { Ok(()) } else { not_possible("Only the game master may do that.") }
    }

    pub(super) fn playable_game(&self) -> Result<&Game> {
        let reason = "This is a stored record. Choose “Play from here” to go on in a new branch.";
        self.game.as_ref().ok_or_else(|| TableError::NotPossible(reason.to_owned()))
    }

    /// The engine checks an action against the rules; this checks who sends it.
    fn permit(&self, game: &Game, action: &Action) -> Result<()> {
        if matches!(action, Action::Vote { voting, .. } if self.is_held(voting)) {
            return not_possible("The game master has not started this voting yet.");
        }
        let seat = match self.viewer {
            Viewer::GameMaster => return Ok(()),
            Viewer::Guest => return not_possible("A guest only watches."),
            Viewer::Seat(seat) => seat,
        };
        let own = match action {
            Action::Vote { voter: who, .. }
            | Action::Use { actor: who, .. }
            | Action::Chat { from: who, .. } => *who == Some(seat),
            Action::Say { from, .. } => *from == seat,
            Action::Answer { .. } => {
                game.view(self.viewer).question.is_some_and(|asked| asked.seat == Some(seat))
            }
            Action::Finish { voting } => {
                let submits = game.view(self.viewer).votings.iter().any(|open| {
                    open.voting == *voting
                        && open.picks.is_some()
                        && (open.can_vote || voting.target == Some(seat))
                });
                return if submits && !self.is_held(voting) { Ok(()) } else { self.require_game_master() };
            }
            _ => return self.require_game_master(),
        };
        if own { Ok(()) } else { not_possible("A seat can only make its own moves.") }
    }

    fn act(&mut self, action: Action) -> Result<()> {
        self.permit(self.playable_game()?, &action)?;
        let is_override =
            matches!(&action, Action::Override { change } if !matches!(change, Override::End { .. }));
        if is_override && self.before_question().is_some() {
            return self.interject(vec![action]);
        }
        self.take(action)
    }

    pub(super) fn take(&mut self, action: Action) -> Result<()> {
        let mut game = self.playable_game()?.clone();
        let events = game.apply(&action).map_err(TableError::from).inspect_err(|error| {
            if matches!(error, TableError::Refused(Refusal::Rule(_))) {
                self.note = Some(TableNote::failure("The rules failed, and the action was undone", error));
            }
        })?;
        if self.is_in_the_past() {
            self.branch_here()?;
        }
        let (is_chat, about_to_count) = (matches!(action, Action::Chat { .. }), game.ripe_voting().is_some());
        self.clock.is_stepping |= action == Action::Step && matches!(self.viewer, Viewer::Seat(_));
        self.commit(game, vec![Move::new(action, events.clone())])?;
        if !is_chat {
            self.clock.unattended_moves = 0;
            self.clock.may_hand_over = true;
            self.clock.skipping = None;
            self.pace_after(events.iter(), about_to_count);
        }
        Ok(())
    }

    fn finish_voting(&mut self) -> Result<()> {
        self.require_game_master()?;
        let game = self.playable_game()?;
        match game.ripe_voting().or_else(|| open_votings(game).first().map(closing)) {
            Some(action) => self.act(action),
            None => not_possible("No voting is open."),
        }
    }

    fn join(&mut self, player: &Player, character: String, position: Option<u8>) -> Result<()> {
        self.require_game_master()?;
        let action = Action::Join { character, position };
        let events = self.playable_game()?.clone().apply(&action)?;
        // If the mode's `join` hook asks first, the seat comes with the answer and takes the next id.
        let announced = events.iter().find_map(|event| match event.what {
            Happening::SeatJoined { seat } => Some(seat),
            _ => None,
        });
        let setup = &self.history.setup;
        let joined =
            self.history.events(self.position).filter(|e| matches!(e.what, Happening::SeatJoined { .. }));
        let seat = announced.unwrap_or((setup.seats.len() + setup.slots.len() + joined.count()) as SeatId);
        self.seat_player(seat, player)?;
        self.act(action)
    }

    fn seat_player(&mut self, seat: SeatId, player: &Player) -> Result<()> {
        self.change_company(|company| drop(company.players.insert(seat, player.tidied(seat.into()))))?;
        self.clock.may_hand_over = true;
        Ok(())
    }
}
