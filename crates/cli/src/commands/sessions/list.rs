use std::time::{Duration, UNIX_EPOCH};

use duskwright_store::{SessionSummary, Store};
use serde_json::json;

use crate::output::{counted, print_json};
use crate::{Outcome, Status};

pub fn run(store: &Store, deleted: bool, json: bool) -> Outcome {
    let sessions = if deleted { store.deleted_sessions()? } else { store.sessions()? };
    if json {
        print_json(&json!({ "sessions": sessions }))?;
    } else if !sessions.is_empty() {
        let width = sessions.iter().map(|session| session.id.to_string().len()).max().unwrap_or_default();
        for session in &sessions {
            say!("{:>width$}  {}", session.id, one_line(&session.name));
            say!("{:width$}  {}", "", one_line(&facts(session)));
        }
    } else if deleted {
        say!("No session has been deleted in the last 30 days.");
    } else {
        say!("There are no sessions yet. Start one with: duskwright play werewolf");
    }
    Ok(Status::Fine)
}

fn facts(session: &SessionSummary) -> String {
    let SessionSummary { mode_name, status, .. } = session;
    let (players, actions) = (counted(session.players, "player"), counted(session.steps, "action"));
    let state = if session.finished { "finished" } else { "played" };
    format!("{mode_name} · {players} · {status} · {actions} · {state} {}", ago(session.updated))
}

fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn ago(milliseconds: i64) -> String {
    let then = UNIX_EPOCH.checked_add(Duration::from_millis(milliseconds.try_into().unwrap_or_default()));
    let age = then.and_then(|then| then.elapsed().ok()).unwrap_or_default().as_secs();
    let unit =
        [(86_400, "day"), (3_600, "hour"), (60, "minute")].into_iter().find(|&(length, _)| age >= length);
    unit.map_or("just now".into(), |(length, name)| format!("{} ago", counted(age / length, name)))
}
