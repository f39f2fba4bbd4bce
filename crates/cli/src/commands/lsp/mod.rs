//! The language server: the studio's analysis for other editors.

mod convert;
mod requests;
mod workspace;

use anyhow::Result;
use lsp_server::{Connection, Message, Notification};
use serde_json::{Value, json};

use self::workspace::Workspace;
use crate::{Outcome, Status};

#[derive(clap::Args)]
pub struct Args {
    /// Talk over standard input and output, which is the only way; some editors insist on saying so
    #[arg(long)]
    stdio: bool,
}

pub fn run(_: Args) -> Outcome {
    let (connection, threads) = Connection::stdio();
    let (id, client) = connection.initialize_start()?;
    let server = json!({ "name": "duskwright", "version": env!("CARGO_PKG_VERSION") });
    connection
        .initialize_finish(id, json!({ "capabilities": requests::capabilities(), "serverInfo": server }))?;
    let was_shut_down = serve(&connection, &client)?;
    drop(connection);
    threads.join()?;
    Ok(Status::fine_if(was_shut_down))
}

fn serve(connection: &Connection, client: &Value) -> Result<bool> {
    let mut workspace = Workspace::new(client)?;
    for message in &connection.receiver {
        match message {
            Message::Request(request) if connection.handle_shutdown(&request)? => return Ok(true),
            Message::Request(request) => {
                connection.sender.send(requests::answer(&mut workspace, request).into())?
            }
            Message::Notification(notification) if notification.method == "exit" => break,
            Message::Notification(notification) => {
                hear(&mut workspace, &notification);
                for params in workspace.diagnostics() {
                    connection
                        .sender
                        .send(Notification::new("textDocument/publishDiagnostics".into(), params).into())?;
                }
            }
            Message::Response(_) => {}
        }
    }
    Ok(false)
}

fn hear(workspace: &mut Workspace, Notification { method, params }: &Notification) {
    let uri = &params["textDocument"]["uri"];
    let last_change = params["contentChanges"].as_array().and_then(|changes| changes.last());
    match (method.as_str(), last_change) {
        ("textDocument/didOpen", _) => workspace.set_text(uri, params["textDocument"]["text"].as_str()),
        ("textDocument/didChange", Some(change)) => workspace.set_text(uri, change["text"].as_str()),
        ("textDocument/didClose", _) => workspace.set_text(uri, None),
        ("textDocument/didSave" | "workspace/didChangeWatchedFiles", _) => workspace.forget_modes(),
        _ => {}
    }
}
