//! The desktop shell: a window, menus and dialogs around the studio's commands.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod desktop;
mod dialogs;
#[cfg(ui_from_disk)]
mod disk_assets;
mod ipc;
mod menu;
mod public;
mod window;

use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;
use std::{env, thread};

use desktop::Desktop;
use duskwright_studio_core::faults::LogFile;
use duskwright_studio_core::{Error, Result, Studio, instance, modes, shell};
use tauri::{Manager, RunEvent};

const USAGE: &str = "\
Duskwright, a studio for designing hidden-role games

Usage: duskwright-studio [PATH]...

PATH is a mode's folder, a .duskmode package, a .dusksession or a Clocktower script.
If the studio is running already, it opens them.
DUSKWRIGHT_DATA_DIR overrides the folder for sessions, preferences and the log.";

/// How long a second copy waits for the first to take its paths.
const PATIENCE: Duration = Duration::from_secs(20);

fn main() -> ExitCode {
    let paths: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    match paths.first().and_then(|first| first.to_str()) {
        Some("-h" | "--help") => println!("{USAGE}"),
        Some("-V" | "--version") => println!("duskwright-studio {}", env!("CARGO_PKG_VERSION")),
        _ => {
            if let Err(error) = run(paths) {
                dialogs::announce_failure(&format!("Duskwright could not start: {error}"));
                return ExitCode::FAILURE;
            }
        }
    }
    ExitCode::SUCCESS
}

fn run(paths: Vec<PathBuf>) -> Result<()> {
    #[cfg(ui_from_disk)]
    let context = tauri::generate_context!(assets = disk_assets::DiskAssets);
    #[cfg(not(ui_from_disk))]
    let context = tauri::generate_context!();

    let data_dir = std::path::absolute(duskwright_store::data_dir()?)?;
    let Some(instance) = instance::claim(&data_dir, &paths, PATIENCE)? else { return Ok(()) };
    LogFile::of(&data_dir).install();
    if !dialogs::has_display() {
        return Err(Error::new("There is no display. The command `duskwright` works without one."));
    }
    let app = tauri::Builder::default()
        .manage(ipc::Subscribers::default())
        .invoke_handler(tauri::generate_handler![ipc::call, ipc::connect, public::watch])
        .menu(menu::build)
        .on_menu_event(menu::chosen)
        .on_window_event(window::happened)
        .setup(|app| Ok(window::open(app.handle())?))
        .build(context)?;
    let studio = Studio::new(data_dir, Arc::new(Desktop(app.handle().clone())));
    // Home's cards take compiling, which can be done while the web view starts.
    let early = studio.clone();
    thread::spawn(move || modes::bundled(&early));
    shell::hand_over(&studio, paths);
    public::obey(app.handle().clone(), &studio);
    app.manage(studio);
    let handle = app.handle().clone();
    instance.receive(move |paths| window::receive(&handle, paths));
    app.run(move |app, event| match event {
        RunEvent::Exit => {
            instance.stop_receiving();
            window::remember(app);
        }
        #[cfg(target_os = "macos")]
        RunEvent::Opened { urls } => {
            window::receive(app, urls.iter().filter_map(|url| url.to_file_path().ok()).collect());
        }
        _ => {}
    });
    Ok(())
}
