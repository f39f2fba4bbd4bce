//! Native dialogs.

use std::env;
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::pin::Pin;
use std::sync::mpsc;

use duskwright_studio_core::{PathKind, PathRequest};
use rfd::{AsyncFileDialog, FileHandle, MessageDialog, MessageLevel};
use tauri::{AppHandle, Manager};

use crate::window;

type Answer = Pin<Box<dyn Future<Output = Option<FileHandle>> + Send>>;

pub fn has_display() -> bool {
    let is_set = |variable| env::var_os(variable).is_some_and(|value| !value.is_empty());
    !cfg!(target_os = "linux") || ["DISPLAY", "WAYLAND_DISPLAY", "GDK_BACKEND"].into_iter().any(is_set)
}

/// For when there will be no window. Whoever clicked an icon has no terminal to read.
pub fn announce_failure(sentence: &str) {
    eprintln!("{sentence}");
    log::error!("{sentence}");
    if has_display() && !io::stderr().is_terminal() {
        let dialog = MessageDialog::new().set_level(MessageLevel::Error).set_title("Duskwright");
        dialog.set_description(sentence).show();
    }
}

/// Opens the dialog on the main thread, as GTK and macOS demand, and waits on this one.
pub fn ask_path(app: &AppHandle, request: &PathRequest) -> Option<PathBuf> {
    #[cfg(debug_assertions)]
    if let Some(queue) = scripted::queue() {
        return scripted::next(&queue);
    }
    let (sender, receiver) = mpsc::channel();
    let (mut request, parent) = (request.clone(), app.get_webview_window(window::MAIN)?);
    // Left to itself, GTK shows recent files, where no folder can be chosen or made.
    let usual = [app.path().document_dir(), app.path().home_dir()];
    request.start = request.start.or(usual.into_iter().flatten().find(|folder| folder.is_dir()));
    let show = move || drop(sender.send(show(AsyncFileDialog::new().set_parent(&parent), request)));
    app.run_on_main_thread(show).ok()?;
    tauri::async_runtime::block_on(receiver.recv().ok()?).map(PathBuf::from)
}

fn show(dialog: AsyncFileDialog, request: PathRequest) -> Answer {
    let mut dialog = dialog.set_title(request.title).set_can_create_directories(true);
    if let Some(start) = request.start {
        dialog = dialog.set_directory(start);
    }
    for (name, extensions) in request.filters {
        dialog = dialog.add_filter(name, &extensions);
    }
    match request.kind {
        PathKind::OpenFile => Box::pin(dialog.pick_file()),
        PathKind::Folder => Box::pin(dialog.pick_folder()),
        PathKind::SaveFile { suggested_name } => Box::pin(dialog.set_file_name(suggested_name).save_file()),
    }
}

/// WebDriver cannot operate native dialogs. A debug build under its control reads the answers from
/// a file instead, one path a line; a release build has none of this.
#[cfg(debug_assertions)]
mod scripted {
    use std::path::{Path, PathBuf};
    use std::{env, fs};

    pub fn queue() -> Option<PathBuf> {
        env::var_os("TAURI_WEBVIEW_AUTOMATION").filter(|value| value == "true")?;
        env::var_os("DUSKWRIGHT_DIALOG_ANSWERS").map(PathBuf::from)
    }

    pub fn next(queue: &Path) -> Option<PathBuf> {
        let answers = fs::read_to_string(queue).ok()?;
        let (first, rest) = answers.split_once('\n')?;
        fs::write(queue, rest).ok()?;
        Some(first.into())
    }
}
