//! The two doors between the interface and the studio: calls in, events out.

use std::collections::HashMap;

use duskwright_studio_core::{Shared, Studio};
use serde_json::{Value, json};
use tauri::ipc::Channel;
use tauri::{State, Webview};

/// One channel for each webview, by label; a reloaded page replaces its old one.
#[derive(Default)]
pub struct Subscribers(Shared<HashMap<String, Channel<Value>>>);

impl Subscribers {
    pub fn send(&self, topic: &str, payload: Value) {
        let channels: Vec<_> = self.0.lock().values().cloned().collect();
        let message = json!({ "topic": topic, "payload": payload });
        for channel in channels {
            // It fails only for a window that is closing.
            let _ = channel.send(message.clone());
        }
    }
}

#[tauri::command]
pub fn connect(webview: Webview, subscribers: State<'_, Subscribers>, events: Channel<Value>) {
    subscribers.0.lock().insert(webview.label().into(), events);
}

#[tauri::command]
pub async fn call(
    studio: State<'_, Studio>,
    command: String,
    arguments: Vec<Value>,
) -> Result<Value, String> {
    let studio = studio.inner().clone();
    let outcome = tauri::async_runtime::spawn_blocking(move || studio.call(&command, arguments)).await;
    outcome.map_err(|error| error.to_string())?.map_err(|error| error.to_string())
}
