//! Takes back one deed, which may be several of the engine's actions.

use duskwright_engine::{Action, Override};
use duskwright_table::{Result, Session, TableCommand};

use crate::reading::refuse;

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

/// What is taken back stays in the session as a branch.
pub(crate) fn undo(session: &mut Session) -> Result<()> {
    let actions = session.actions();
    if actions.is_empty() {
        return refuse("Nothing has happened yet.");
    }
    let position = actions.windows(2).rposition(|pair| !continues(&pair[0], &pair[1])).map_or(0, |at| at + 1);
    session.command(TableCommand::Seek { position })?;
    session.command(TableCommand::Branch)
}
