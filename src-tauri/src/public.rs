//! The window for the room. Its capability admits `watch` and nothing else.

use duskwright_studio_core::Studio;
use duskwright_studio_core::room::{self, PublicUpdate};
use tauri::ipc::Channel;
use tauri::menu::Menu;
use tauri::{AppHandle, Manager, State, WebviewUrl, WebviewWindowBuilder};

use crate::window::{is_own, webview_folder};

pub const PUBLIC: &str = "public";

/// Async, so that it waits for the table off the interface's thread.
#[tauri::command]
pub async fn watch(studio: State<'_, Studio>, updates: Channel<PublicUpdate>) -> Result<(), String> {
    // Sending fails only for a window that is closing.
    room::watch(&studio, move |update| drop(updates.send(update)));
    Ok(())
}

pub fn obey(app: AppHandle, studio: &Studio) {
    studio.listen(room::PUBLIC_WINDOW, move |studio, &open| {
        let done = match (app.get_webview_window(PUBLIC), open) {
            (Some(window), true) => window.set_focus(),
            (Some(window), false) => window.destroy(),
            (None, true) => build(&app, studio),
            (None, false) => Ok(()),
        };
        if let Err(error) = done {
            log::error!("The public window failed. {error}");
        }
    });
}

fn build(app: &AppHandle, studio: &Studio) -> tauri::Result<()> {
    WebviewWindowBuilder::new(app, PUBLIC, WebviewUrl::App("public.html".into()))
        .title("Duskwright – Public view")
        .inner_size(1100.0, 720.0)
        .min_inner_size(640.0, 480.0)
        .prevent_overflow()
        .focused(false)
        .data_directory(webview_folder(studio))
        .on_navigation(is_own)
        // An empty one, since the studio's menus would run its commands.
        .menu(Menu::new(app)?)
        .build()
        .map(drop)
}
