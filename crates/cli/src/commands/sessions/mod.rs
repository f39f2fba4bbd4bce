//! `sessions`: the stored games, which the window and the terminal share.

mod list;
mod replay;

use std::path::{Path, PathBuf};

use anyhow::bail;
use duskwright_project::{folder_name, write_atomic};
use duskwright_store::{SESSION_EXTENSION, SessionId, Store, data_dir};
use duskwright_table::{Session, import_session};
use duskwright_village::is_world;
use serde_json::json;

use crate::output::print_json;
use crate::{Outcome, Status};

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    task: Option<Task>,
    /// Print JSON
    #[arg(long, global = true)]
    json: bool,
}

#[derive(clap::Subcommand)]
enum Task {
    /// List the sessions, the latest played first [default]
    List {
        /// List those that can still be restored instead
        #[arg(long)]
        deleted: bool,
    },
    /// Play on in the terminal
    Resume { id: SessionId },
    /// Print what has happened so far
    Replay {
        id: SessionId,
        /// A player's name, `master` or `guest`; by default, the seat that you play
        #[arg(long = "as", value_name = "WHO")]
        viewer: Option<String>,
    },
    /// Give a session another name
    Rename { id: SessionId, name: String },
    /// Delete a session; it can be restored for 30 days
    Delete { id: SessionId },
    /// Bring back a deleted session
    Restore { id: SessionId },
    /// Write a session with its rules and branches as one .dusksession file
    Export {
        id: SessionId,
        /// The file to write; by default, one named after the session
        #[arg(short, long, value_name = "OUT")]
        output: Option<PathBuf>,
        /// Replace OUT if it exists
        #[arg(long)]
        force: bool,
    },
    /// Add an exported session as a new one
    Import { file: PathBuf },
}

pub fn run(Args { task, json }: Args) -> Outcome {
    let store = Store::open(&data_dir()?)?;
    let name_of = |id| store.session(id).map(|session| session.summary.name);
    let (sentence, report) = match task.unwrap_or(Task::List { deleted: false }) {
        Task::List { deleted } => return list::run(&store, deleted, json),
        Task::Resume { .. } if json => return Err(crate::usage("`resume` has no JSON form.")),
        Task::Resume { id } if is_world(&store, id)? => {
            bail!("Session {id} is a world's run. Resume it in the window.")
        }
        Task::Replay { id, .. } if is_world(&store, id)? => return super::world::replay(&store, id, json),
        Task::Resume { id } => return super::play::converse(Session::resume(store, id)?),
        Task::Replay { id, viewer } => return replay::run(store, id, viewer.as_deref(), json),
        Task::Rename { id, name } => {
            name_of(id)?;
            store.rename_session(id, &name)?;
            let name = name_of(id)?;
            (format!("Session {id} is now “{name}”."), json!({ "id": id, "name": name }))
        }
        Task::Delete { id } => {
            let name = name_of(id)?;
            store.delete_session(id)?;
            let sentence = format!("Deleted “{name}”. To undo: duskwright sessions restore {id}");
            (sentence, json!({ "id": id, "name": name }))
        }
        Task::Restore { id } => {
            store.restore_session(id)?;
            let name = name_of(id)?;
            (format!("Restored “{name}”."), json!({ "id": id, "name": name }))
        }
        Task::Export { id, output, force } => {
            let name = name_of(id)?;
            let output =
                output.unwrap_or_else(|| format!("{}.{SESSION_EXTENSION}", folder_name(&name)).into());
            export(&store, id, &output, force)?;
            let output = output.to_string_lossy();
            (format!("Wrote “{name}” to {output}."), json!({ "id": id, "name": name, "output": output }))
        }
        Task::Import { file } => {
            let id = import_session(&store, &file)?;
            let name = name_of(id)?;
            (format!("Imported “{name}” as session {id}."), json!({ "id": id, "name": name }))
        }
    };
    if json {
        print_json(&report)?;
    } else {
        say!("{sentence}");
    }
    Ok(Status::Fine)
}

fn export(store: &Store, id: SessionId, output: &Path, force: bool) -> anyhow::Result<()> {
    if output.is_dir() {
        bail!("{} is a folder; name a file.", output.display());
    }
    // Even another session's export: games of one mode get the same name, and it may be the only copy.
    if output.exists() && !force {
        bail!("{} already exists. Name another file with -o, or replace it with --force.", output.display());
    }
    Ok(write_atomic(output, &store.export_session(id)?)?)
}
