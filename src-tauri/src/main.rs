//! The desktop shell: a window, menus and dialogs around the studio's commands.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod dialogs;
#[cfg(ui_from_disk)]
mod disk_assets;
mod ipc;
mod menu;
mod public;
mod window;

use std::env;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use duskwright_studio_core::{Host, PathRequest, Studio, shell};
use serde_json::Value;
use tauri::{AppHandle, Manager, RunEvent};

const USAGE: &str = "\
Duskwright, a studio for designing hidden-role games

Usage: duskwright-studio [PATH]...

PATH is a mode's folder, a .duskmode package, a .dusksession or a Clocktower script.
DUSKWRIGHT_DATA_DIR overrides the folder for sessions and preferences.";

struct Desktop(AppHandle);

impl Host for Desktop {
    fn emit(&self, topic: &str, payload: Value) {
        self.0.state::<ipc::Subscribers>().send(topic, payload);
    }

    fn ask_path(&self, request: &PathRequest) -> Option<PathBuf> {
        dialogs::ask_path(&self.0, request)
    }
}

fn main() -> ExitCode {
    let paths: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    match paths.first().and_then(|first| first.to_str()) {
        Some("-h" | "--help") => println!("{USAGE}"),
        Some("-V" | "--version") => println!("duskwright-studio {}", env!("CARGO_PKG_VERSION")),
        _ => {
            if let Err(error) = run(paths) {
                eprintln!("Duskwright could not start: {error}");
                return ExitCode::FAILURE;
            }
        }
    }
    ExitCode::SUCCESS
}

fn run(paths: Vec<PathBuf>) -> Result<(), Box<dyn std::error::Error>> {
    #[cfg(ui_from_disk)]
    let context = tauri::generate_context!(assets = disk_assets::DiskAssets);
    #[cfg(not(ui_from_disk))]
    let context = tauri::generate_context!();

    let data_dir = std::path::absolute(duskwright_store::data_dir()?)?;
    let app = tauri::Builder::default()
        .manage(ipc::Subscribers::default())
        .invoke_handler(tauri::generate_handler![ipc::call, ipc::connect, public::watch])
        .menu(menu::build)
        .on_menu_event(menu::chosen)
        .on_window_event(window::happened)
        .setup(|app| Ok(window::open(app.handle())?))
        .build(context)?;
    let studio = Studio::new(data_dir, Arc::new(Desktop(app.handle().clone())));
    shell::hand_over(&studio, paths);
    public::obey(app.handle().clone(), &studio);
    app.manage(studio);
    app.run(|app, event| match event {
        RunEvent::Exit => window::remember(app),
        #[cfg(target_os = "macos")]
        RunEvent::Opened { urls } => {
            shell::hand_over(&app.state::<Studio>(), urls.iter().filter_map(|url| url.to_file_path().ok()));
        }
        _ => {}
    });
    Ok(())
}
