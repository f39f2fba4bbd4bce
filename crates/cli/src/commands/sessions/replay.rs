use duskwright_store::{SessionId, Store};
use duskwright_table::present::LogKind;
use duskwright_table::{Session, TableCommand};
use serde_json::json;

use crate::commands::play::{input, screen};
use crate::output::print_json;
use crate::{Outcome, Status, usage};

/// Changes nothing in the store: no bot moves, and no branch is made.
pub fn run(store: Store, id: SessionId, viewer: Option<&str>, json: bool) -> Outcome {
    let summary = store.session(id)?.summary;
    let mut session = Session::replay(store, id)?;
    session.command(TableCommand::Seek { position: summary.steps })?;
    session.command(TableCommand::ShowWholeLog)?;
    if let Some(who) = viewer {
        let viewer = input::viewer(who, &session.state().view).map_err(usage)?;
        session.command(TableCommand::ViewAs { viewer })?;
    }
    let log = session.state().view.log;
    if json {
        print_json(&json!({ "session": summary, "log": log }))?;
    } else {
        say!("{}", summary.name);
        for entry in log.iter().filter(|entry| entry.kind != LogKind::Detail) {
            say!("{}", screen::sentence(entry));
        }
    }
    Ok(Status::Fine)
}
