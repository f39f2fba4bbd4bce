//! The main window: where it was last time, and what is dropped on it.

use std::path::PathBuf;
use std::{env, fs, process};

use duskwright_studio_core::{Shared, Studio, faults, preferences, room, shell};
use serde::{Deserialize, Serialize};
use tauri::window::Color;
use tauri::{
    AppHandle, DragDropEvent, Manager, Theme, Url, WebviewUrl, WebviewWindowBuilder, Window, WindowEvent,
};

pub const MAIN: &str = "main";

const PREFERENCE: &str = "window";
const SMALLEST: (f64, f64) = (1100.0, 700.0);
/// `--bg` of the dark theme.
const DARK: Color = Color(0x17, 0x11, 0x0f, 0xff);

/// In logical pixels, as it was when last not maximised.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(default)]
struct Placement {
    size: (f64, f64),
    position: Option<(f64, f64)>,
    maximised: bool,
}

impl Default for Placement {
    fn default() -> Self {
        Self { size: (1360.0, 860.0), position: None, maximised: false }
    }
}

pub fn open(app: &AppHandle) -> tauri::Result<()> {
    let studio = app.state::<Studio>();
    // The interface reports a database that does not open.
    let stored = studio.store().ok().and_then(|store| store.preference(PREFERENCE).ok()?);
    let placement: Placement = stored.unwrap_or_default();
    *studio.state::<Shared<Placement>>().lock() = placement;

    let builder = WebviewWindowBuilder::new(app, MAIN, WebviewUrl::default())
        .title("Duskwright")
        .inner_size(placement.size.0, placement.size.1)
        .min_inner_size(SMALLEST.0, SMALLEST.1)
        .prevent_overflow()
        .maximized(placement.maximised)
        .data_directory(webview_folder(&studio))
        .on_navigation(is_own);
    // Dark is the default, and would flash white until the page has loaded.
    let theme = preferences::all(&studio).unwrap_or_default().remove("theme");
    let builder = match theme.as_deref() {
        None | Some("\"dark\"") => builder.theme(Some(Theme::Dark)).background_color(DARK),
        Some("\"light\"") => builder.theme(Some(Theme::Light)),
        Some(_) => builder,
    };
    match placement.position.filter(|&position| is_on_a_screen(app, position)) {
        Some((x, y)) => builder.position(x, y),
        None => builder.center(),
    }
    .build()
    .map(drop)
}

/// Without a folder there is no window, and so nothing to say that the data folder cannot be written.
pub fn webview_folder(studio: &Studio) -> PathBuf {
    let folder = studio.data_dir().join("webview");
    match fs::create_dir_all(&folder) {
        Ok(()) => folder,
        Err(_) => env::temp_dir().join(format!("duskwright-webview-{}", process::id())),
    }
}

/// Takes what a second copy, or macOS, was asked to open, and comes to the front.
pub fn receive(app: &AppHandle, paths: Vec<PathBuf>) {
    let studio = app.state::<Studio>();
    faults::outlive(&studio, "opening a file", || shell::hand_over(&studio, paths));
    if let Some(window) = app.get_webview_window(MAIN) {
        // A window manager may refuse.
        let _ = window.unminimize().and_then(|()| window.set_focus());
    }
}

pub fn is_own(url: &Url) -> bool {
    url.scheme() == "tauri" || url.host_str() == Some("tauri.localhost")
}

fn is_on_a_screen(app: &AppHandle, (x, y): (f64, f64)) -> bool {
    app.available_monitors().unwrap_or_default().iter().any(|screen| {
        let corner = screen.position().to_logical::<f64>(screen.scale_factor());
        let size = screen.size().to_logical::<f64>(screen.scale_factor());
        (corner.x..corner.x + size.width).contains(&x) && (corner.y..corner.y + size.height).contains(&y)
    })
}

pub fn happened(window: &Window, event: &WindowEvent) {
    let studio = window.state::<Studio>();
    // A panic on this thread would end the process.
    faults::outlive(&studio, "following the window", || follow(window, &studio, event));
}

fn follow(window: &Window, studio: &Studio, event: &WindowEvent) {
    match event {
        // The public window closes with the main one.
        WindowEvent::Destroyed => drop(room::show_public(studio, false)),
        _ if window.label() != MAIN => {}
        WindowEvent::Moved(_) | WindowEvent::Resized(_) => {
            // A window that cannot be measured keeps its last placement.
            let _ = measure(window, studio);
        }
        WindowEvent::DragDrop(DragDropEvent::Enter { paths, .. }) => {
            studio.emit(shell::DRAGGING, &!paths.is_empty());
        }
        WindowEvent::DragDrop(DragDropEvent::Leave) => studio.emit(shell::DRAGGING, &false),
        WindowEvent::DragDrop(DragDropEvent::Drop { paths, .. }) => {
            studio.emit(shell::DRAGGING, &false);
            shell::hand_over(studio, paths.clone());
        }
        _ => {}
    }
}

fn measure(window: &Window, studio: &Studio) -> tauri::Result<()> {
    if window.is_minimized()? {
        return Ok(());
    }
    let (scale, maximised) = (window.scale_factor()?, window.is_maximized()?);
    let size = window.inner_size()?.to_logical::<f64>(scale).into();
    let position = Some(window.outer_position()?.to_logical::<f64>(scale).into());
    let state = studio.state::<Shared<Placement>>();
    let mut placement = state.lock();
    *placement = if maximised {
        Placement { maximised, ..*placement }
    } else {
        Placement { size, position, maximised }
    };
    Ok(())
}

pub fn remember(app: &AppHandle) {
    let studio = app.state::<Studio>();
    let placement = *studio.state::<Shared<Placement>>().lock();
    if let Ok(Err(error)) = studio.store().map(|store| store.set_preference(PREFERENCE, &placement)) {
        log::warn!("The window's place could not be saved. {error}");
    }
}
