//! What reaches the studio from the desktop: menu choices, and files that are dropped or opened.

use std::path::{Path, PathBuf};

use duskwright_store::SESSION_EXTENSION;
use serde::Serialize;
use ts_rs::TS;

use crate::{PathRequest, Result, Shared, Studio, Topic, api};

/// The id of the chosen item, which is that of a command of the interface.
pub const MENU: Topic<String> = Topic::new("shell.menu");
/// Whether files are being dragged over the window.
pub const DRAGGING: Topic<bool> = Topic::new("shell.dragging");
/// [`take_arrivals`] has something.
pub const ARRIVED: Topic<()> = Topic::new("shell.arrived");

api! { "shell",
    commands { about(), take_arrivals(), choose_import() }
    events { MENU, DRAGGING, ARRIVED }
}

#[derive(Debug, Serialize, TS)]
pub struct About {
    pub version: String,
    pub data_dir: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum ArrivalKind {
    /// A folder, or a file that stands for one.
    Mode,
    Package,
    Session,
    Script,
    Unknown,
    Missing,
}

/// A file or folder that the user has handed over. Its path is granted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Arrival {
    pub kind: ArrivalKind,
    pub path: String,
}

/// Those from the command line come before there is an interface to tell, so all of them wait here.
#[derive(Default)]
struct Arrivals(Shared<Vec<Arrival>>);

pub fn about(studio: &Studio) -> Result<About> {
    Ok(About { version: env!("CARGO_PKG_VERSION").into(), data_dir: studio.data_dir().display().to_string() })
}

pub fn take_arrivals(studio: &Studio) -> Result<Vec<Arrival>> {
    Ok(std::mem::take(&mut studio.state::<Arrivals>().0.lock()))
}

pub fn choose_import(studio: &Studio) -> Result<Option<Arrival>> {
    let request = PathRequest::open_file("Import a mode, a script or a session")
        .filter("Modes, scripts and sessions", &["duskmode", "json", SESSION_EXTENSION])
        .filter("All files", &["*"]);
    Ok(studio.ask_path(request).map(|path| admit(studio, &path)))
}

/// For the shell alone: the interface must not be able to grant itself a path.
pub fn hand_over(studio: &Studio, paths: impl IntoIterator<Item = PathBuf>) {
    let arrivals: Vec<_> = paths.into_iter().map(|path| admit(studio, &path)).collect();
    studio.state::<Arrivals>().0.lock().extend(arrivals);
    studio.emit(ARRIVED, &());
}

fn admit(studio: &Studio, path: &Path) -> Arrival {
    let mut path = std::path::absolute(path).unwrap_or_else(|_| path.into());
    if path.ends_with("mode.toml") && path.is_file() {
        path.pop();
    }
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
    let kind = match extension.as_str() {
        _ if !path.exists() => ArrivalKind::Missing,
        _ if duskwright_scripts::holds_script(&path) => ArrivalKind::Script,
        _ if path.is_dir() => ArrivalKind::Mode,
        "w5logic" => ArrivalKind::Mode,
        "duskmode" => ArrivalKind::Package,
        SESSION_EXTENSION => ArrivalKind::Session,
        _ => ArrivalKind::Unknown,
    };
    studio.grant(&path);
    Arrival { kind, path: path.display().to_string() }
}
