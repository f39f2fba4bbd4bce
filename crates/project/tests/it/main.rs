mod creating;
mod encodings;
mod folders;
mod libraries;
mod limits;
mod manifests;
mod packages;
mod rulebooks;
mod texts;

use std::fs;
use std::path::Path;

use duskwright_project::{Mode, Origin};

const RULES: &str = r##"mode Tiny { character { Farmer, LittleWolf } }
character Farmer {}
character LittleWolf {}
phase Day {
    func start { true }
    func next { phase Day }
    func background { "" }
    func theme { "#ffffff" }
}
scene Square { phase Day; func start { spawn voting Trial; } }
voting Trial {
    func voting_option { @character }
    func choice { if let $c = $character { enabled($c, false); notify character Hanged($c); } }
}
"##;

/// A mode of [`RULES`] and these files.
fn mode_with(files: &[(&str, &str)]) -> Mode {
    Mode::from_files([("rules.w5logic", RULES)].iter().chain(files).copied().collect())
}

fn write(folder: &Path, path: &str, bytes: impl AsRef<[u8]>) {
    let path = folder.join(path);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, bytes).unwrap();
}

fn open(folder: &Path) -> Mode {
    Mode::open(&Origin::locate(folder).unwrap()).unwrap()
}

/// Each diagnostic as `Error file:line: message help`.
fn faults(mode: &Mode) -> Vec<String> {
    let line = |it: &duskwright_lang::Diagnostic| {
        let help = it.help.as_deref().unwrap_or_default();
        format!("{:?} {}:{}: {} {help}", it.severity, it.file, it.line, it.message).trim_end().to_owned()
    };
    mode.diagnostics().iter().map(line).collect()
}

fn names_in(folder: &Path) -> Vec<String> {
    let mut names: Vec<_> = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}
