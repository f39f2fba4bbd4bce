//! What the studio asks of the desktop.

use std::io;
use std::path::{Path, PathBuf};

use duskwright_studio_core::{Host, PathRequest};
use serde_json::Value;
use tauri::{AppHandle, Manager};

use crate::{dialogs, ipc};

pub struct Desktop(pub AppHandle);

impl Host for Desktop {
    fn emit(&self, topic: &str, payload: Value) {
        self.0.state::<ipc::Subscribers>().send(topic, payload);
    }

    fn ask_path(&self, request: &PathRequest) -> Option<PathBuf> {
        dialogs::ask_path(&self.0, request)
    }

    fn show_folder(&self, folder: &Path) -> io::Result<()> {
        open::that_detached(folder)
    }
}
