//! The votes of a whole table, entered at once.

use duskwright_engine::{Action, Datum, Game, SeatId, Viewer, VotingRef, VotingView};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::error::{Result, not_possible};
use crate::session::Session;
use crate::session::clock::closing;

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct RaisedHand {
    pub seat: SeatId,
    pub option: Datum,
}

impl Session {
    pub(super) fn show_of_hands(
        &mut self,
        voting: &VotingRef,
        mut hands: Vec<RaisedHand>,
        count: bool,
    ) -> Result<()> {
        let mut game = self.playable_game()?.clone();
        let (wording, serial) = (self.wording(), game.voting_serial(voting));
        // A vote can decide the voting early, or make the rules ask something.
        let still_open = |game: &Game| -> Option<VotingView> {
            let view = game.view(Viewer::GameMaster);
            let takes_votes = view.question.is_none() && game.voting_serial(voting) == serial;
            view.votings.into_iter().find(|open| takes_votes && open.voting == *voting)
        };
        if still_open(&game).is_none() {
            return not_possible("That voting takes no votes now.");
        }
        let mut actions = Vec::new();
        while let Some(open) = still_open(&game).filter(|_| !hands.is_empty()) {
            let next = match open.turn {
                Some(turn) => hands.iter().position(|hand| hand.seat == turn),
                None => Some(0),
            };
            let Some(RaisedHand { seat, option }) = next.map(|at| hands.remove(at)) else {
                let missing = wording.actor(open.turn);
                return not_possible(format!(
                    "The vote goes round in turn, and that of {missing} is missing."
                ));
            };
            let (voter, choice) = (wording.seat(seat), wording.datum(&option));
            let vote = Action::Vote { voting: voting.clone(), voter: Some(seat), option };
            if let Err(refusal) = game.apply(&vote) {
                return not_possible(format!("The vote of {voter} for {choice} is refused. {refusal}"));
            }
            actions.push(vote);
        }
        actions.extend(still_open(&game).filter(|_| count).as_ref().map(closing));
        let start = self.position;
        self.act_together(actions)?;
        let moves = (self.branch, start..self.position);
        self.change_company(|company| company.room.latest_hands = Some(moves))
    }

    /// Where undo must go back to for the move at `position`: the latest show of hands is one step.
    pub(in crate::session) fn start_of_step(&self, position: usize) -> usize {
        match &self.company.room.latest_hands {
            Some((branch, moves)) if *branch == self.branch && moves.contains(&position) => moves.start,
            _ => position,
        }
    }
}
