//! Takes back one deed, which may be several of the engine's actions.

use duskwright_engine::{Action, Override};
use duskwright_table::{Result, Session, TableCommand};

use crate::deeds::Task;
use crate::phone::is_automated;
use crate::reading::refuse;
use crate::state::variant;

/// Whether both actions are parts of one deed.
fn continues(earlier: &Action, action: &Action) -> bool {
    match (earlier, action) {
        (_, Action::Answer { .. }) => true,
        (Action::Vote { voting, .. }, Action::Finish { voting: finished }) => voting.name == finished.name,
        (
            Action::Override { change: Override::RemoveLabel { seat, label, .. } },
            Action::Override { change: Override::AddLabel { seat: again, label: rewritten, .. } },
        ) => (seat, label) == (again, rewritten) && matches!(label.as_str(), "Note" | "Form"),
        _ => false,
    }
}

/// Whether the last action answers a choice that an automated ability left to the storyteller.
fn ends_in_a_choice(actions: &[Action]) -> bool {
    let is_answer = |action: &&Action| matches!(action, Action::Answer { .. });
    let gave_details = matches!(
        actions.iter().rfind(|action| !is_answer(action)),
        Some(Action::Use { action, actor: None, .. }) if variant(action).is_some_and(Task::asks_for_details)
    );
    actions.last().is_some_and(|action| is_answer(&action)) && !gave_details
}

/// What is taken back stays in the session as a branch.
pub(crate) fn undo(session: &mut Session) -> Result<()> {
    if session.undo_interjection()? {
        return Ok(());
    }
    let (mut actions, is_automated) = (session.actions(), is_automated(session));
    if session.rematch_plan().table.auto_finish_votings {
        // NPCs and the table would make their own moves again at once.
        actions.truncate(session.latest_own_move().map_or(0, |position| position + 1));
    }
    if actions.is_empty() {
        return refuse("Nothing has happened yet.");
    }
    let position = match is_automated && ends_in_a_choice(&actions) {
        true => actions.len() - 1,
        false => actions.windows(2).rposition(|pair| !continues(&pair[0], &pair[1])).map_or(0, |at| at + 1),
    };
    session.command(TableCommand::Seek { position })?;
    session.command(TableCommand::Branch)
}
