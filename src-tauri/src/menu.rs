//! The native menus. An item's id is that of the interface's command, which does the work.

use duskwright_studio_core::{Studio, shell};
use tauri::menu::{Menu, MenuEvent, MenuItem, PredefinedMenuItem, Submenu, SubmenuBuilder};
use tauri::{AppHandle, Manager, Wry};

/// Id, title, and the shortcut or nothing.
type Item = (&'static str, &'static str, &'static str);

const QUIT: &str = "app.quit";

const FILE: &[&[Item]] = &[
    &[
        ("mode.new", "&New Mode…", "CmdOrCtrl+N"),
        ("mode.open", "&Open Folder…", "CmdOrCtrl+O"),
        ("app.import", "&Import…", "CmdOrCtrl+Shift+O"),
    ],
    &[
        ("mode.copy", "Make My Own &Copy…", ""),
        ("mode.export", "&Export Mode…", "CmdOrCtrl+E"),
        ("mode.rulebook", "Export &Rulebook…", ""),
    ],
    &[("mode.close", "C&lose Mode", "")],
];
const PLAY: &[&[Item]] =
    &[&[("game.quick", "&Quick Game", "F5"), ("game.set-up", "&Set Up a Game…", "Shift+F5")]];
const VIEW: &[&[Item]] = &[
    &[("app.palette", "&Command Palette…", "CmdOrCtrl+K")],
    &[
        ("go.home", "&Home", "CmdOrCtrl+1"),
        ("go.rules", "&Rules", "CmdOrCtrl+2"),
        ("go.table", "&Table", "CmdOrCtrl+3"),
        ("go.scripts", "&Scripts", "CmdOrCtrl+4"),
        ("go.village", "&Village", "CmdOrCtrl+5"),
        ("go.lab", "L&ab", "CmdOrCtrl+6"),
    ],
    &[
        ("theme.dark", "&Dark Theme", ""),
        ("theme.light", "&Light Theme", ""),
        ("theme.system", "Theme of the S&ystem", ""),
    ],
];
const HELP: &[&[Item]] = &[&[
    ("app.shortcuts", "&Keyboard Shortcuts", "F1"),
    ("app.report", "&Report a Problem…", ""),
    ("app.licences", "&Licences", ""),
]];
const ABOUT: Item = ("app.about", "&About Duskwright", "");

pub fn build(app: &AppHandle) -> tauri::Result<Menu<Wry>> {
    let (file, play) = (submenu(app, "&File", FILE)?, submenu(app, "&Play", PLAY)?);
    let (view, help) = (submenu(app, "&View", VIEW)?, submenu(app, "&Help", HELP)?);
    let about = item(app, ABOUT)?;
    if cfg!(target_os = "macos") {
        let titled = |title| SubmenuBuilder::new(app, title);
        let own = titled("Duskwright").item(&about).separator().services().separator().hide().hide_others();
        let own = own.separator().quit().build()?;
        // Without these items, macOS gives text fields no clipboard shortcuts.
        let edit = titled("Edit").undo().redo().separator().cut().copy().paste().select_all().build()?;
        let window = titled("Window").minimize().maximize().fullscreen().build()?;
        return Menu::with_items(app, &[&own, &file, &edit, &play, &view, &window, &help]);
    }
    file.append(&item(app, if cfg!(windows) { (QUIT, "E&xit", "") } else { (QUIT, "&Quit", "Ctrl+Q") })?)?;
    help.append(&about)?;
    Menu::with_items(app, &[&file, &play, &view, &help])
}

fn submenu(app: &AppHandle, title: &str, groups: &[&[Item]]) -> tauri::Result<Submenu<Wry>> {
    let submenu = Submenu::new(app, title, true)?;
    for (number, group) in groups.iter().enumerate() {
        if number > 0 {
            submenu.append(&PredefinedMenuItem::separator(app)?)?;
        }
        for entry in *group {
            submenu.append(&item(app, *entry)?)?;
        }
    }
    Ok(submenu)
}

fn item(app: &AppHandle, (id, title, shortcut): Item) -> tauri::Result<MenuItem<Wry>> {
    MenuItem::with_id(app, id, title, true, Some(shortcut).filter(|keys| !keys.is_empty()))
}

pub fn chosen(app: &AppHandle, event: MenuEvent) {
    match event.id.as_ref() {
        QUIT => app.exit(0),
        id => app.state::<Studio>().emit(shell::MENU, &id.to_owned()),
    }
}
