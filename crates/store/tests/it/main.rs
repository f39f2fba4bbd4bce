mod database;
mod exchange;
mod keepsakes;
mod lab_runs;
mod sessions;

use duskwright_store::{Branch, BranchId, NewSession, Progress, SessionId, Step, Store};
use serde_json::json;

fn step(number: usize) -> Step {
    let reason = (number % 2 == 1).then(|| json!("picked at random"));
    Step {
        action: json!({ "kind": "chat", "text": format!("line {number}") }),
        reason,
        events: json!([number]),
    }
}

fn progress(status: &str) -> Progress {
    Progress { status: status.into(), finished: false }
}

fn branch(steps: usize) -> Branch {
    Branch {
        label: "Main".into(),
        engine_version: "0.1.0".into(),
        files: [
            ("rules.w5logic".into(), "// Zoë's\r\nmode M {}".into()),
            ("images/wolf.png".into(), vec![0x89, 0xff, 0, 1]),
        ]
        .into(),
        setup: json!({ "seed": "18446744073709551615" }),
        opening: json!(["dusk"]),
        steps: (0..steps).map(step).collect(),
        ..Branch::default()
    }
}

fn create(store: &Store, name: &str, steps: usize) -> (SessionId, BranchId) {
    let session = NewSession {
        name: name.into(),
        mode_name: "Mafia".into(),
        origin: "mafia".into(),
        players: 5,
        table: json!({ "names": ["Zoë"] }),
    };
    store.create_session(&session, &branch(steps)).unwrap()
}
