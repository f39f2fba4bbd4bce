//! `cargo xtask package`: this platform's installer. And the Debian packages that `footprint` compares.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::process::{Result, cargo, command, is_on_path, npm, output, root, run, target_dir};
use crate::setup::{self, Purpose};

const TAURI_CLI: &str = "@tauri-apps/cli@2.13.1";

/// Tauri's name for the kind of installer, and its files' extension.
const INSTALLER: (&str, &str) = if cfg!(windows) {
    ("nsis", "exe")
} else if cfg!(target_os = "macos") {
    ("dmg", "dmg")
} else {
    ("deb", "deb")
};

pub fn package() -> Result {
    setup::ensure(Purpose::Run)?;
    run(release_build())?;
    let installer = bundle_studio()?;
    let bytes = installer.metadata().map_err(failed("read", &installer))?.len();
    println!("{} ({:.1} MB)", installer.display(), bytes as f64 / 1e6);
    Ok(())
}

pub fn footprint() -> Result {
    if !cfg!(target_os = "linux") {
        return Err("The footprint is measured on Linux only.".into());
    }
    setup::ensure(Purpose::Test)?;
    let mut build = release_build();
    build.args(["--bench", "empty-app", "--message-format=json-render-diagnostics"]);
    let messages = output(build)?;
    let empty_app = executable(&messages, "empty-app").ok_or("Cargo did not say where the empty app is.")?;

    // Tauri's bundler takes the package's own binary, so the empty app stands in for it in another folder.
    let folder = root().join("target/footprint");
    copy(Path::new(empty_app), &folder.join("release/duskwright-studio"))?;
    copy(&bundle(&folder, &["src-tauri/empty/bundle.json".into()])?, &folder.join("empty.deb"))?;
    copy(&bundle_studio()?, &folder.join("studio.deb"))?;
    run(npm(&["run", "--silent", "footprint"]))
}

fn release_build() -> Command {
    let mut build = cargo(&["build", "--release", "--locked", "--bins"]);
    for package in ["duskwright-studio", "duskwright"] {
        // Not in the profile, where it would take the symbols from profilers too.
        build.args(["-p", package, "--config", &format!("profile.release.package.{package}.strip=true")]);
    }
    build
}

fn bundle_studio() -> Result<PathBuf> {
    let (target, staged) = (target_dir()?, root().join("target/package"));
    // The bundler looks for a second program under its platform's name.
    let platform = output(command("rustc", &["--print", "host-tuple"]))?;
    let command_line = staged.join(format!("duskwright-{}{EXE_SUFFIX}", platform.trim()));
    copy(&target.join(format!("release/duskwright{EXE_SUFFIX}")), &command_line)?;

    let mut settings = vec![PathBuf::from("src-tauri/bundle.json")];
    if cfg!(target_os = "linux") {
        // The programs need the C library that they were built with, or a later one.
        let library = output(command("getconf", &["GNU_LIBC_VERSION"]))?;
        let version = library.trim().trim_start_matches("glibc ");
        let json = format!(r#"{{"bundle":{{"linux":{{"deb":{{"depends":["libc6 (>= {version})"]}}}}}}}}"#);
        let file = staged.join("libc.json");
        fs::write(&file, json).map_err(failed("write", &file))?;
        settings.push(file);
    }
    bundle(&target, &settings)
}

/// Packs what is built in `target`, with `settings` on top of tauri.conf.json, and gives the installer.
fn bundle(target: &Path, settings: &[PathBuf]) -> Result<PathBuf> {
    let (kind, extension) = INSTALLER;
    let folder = target.join("release/bundle").join(kind);
    // An earlier version's installer must not be taken for this one.
    if folder.exists() {
        fs::remove_dir_all(&folder).map_err(failed("empty", &folder))?;
    }
    let mut tauri = npm(&["exec", "--yes", "--", TAURI_CLI, "bundle", "--ci", "--bundles", kind]);
    tauri.current_dir(root()).env("CARGO_TARGET_DIR", target);
    for file in settings {
        tauri.arg("--config").arg(file);
    }
    run(tauri)?;
    let mut files = folder.read_dir().map_err(failed("read", &folder))?.flatten().map(|entry| entry.path());
    let installer = files.find(|file| file.extension() == Some(OsStr::new(extension)));
    let installer =
        installer.ok_or_else(|| format!("The bundler left no .{extension} in {}.", folder.display()))?;
    if kind == "deb" && is_on_path("dpkg-deb") {
        recompress(&installer)?;
    }
    Ok(installer)
}

/// Tauri's bundler knows only gzip, with which the package is about twice as large.
fn recompress(package: &Path) -> Result {
    let contents = package.with_extension("contents");
    let mut unpack = command("dpkg-deb", &["--raw-extract"]);
    unpack.arg(package).arg(&contents);
    run(unpack)?;
    let mut pack = command("dpkg-deb", &["--root-owner-group", "-Zxz", "-z9", "--build"]);
    pack.arg(&contents).arg(package);
    run(pack)?;
    fs::remove_dir_all(&contents).map_err(failed("remove", &contents))
}

fn executable<'a>(cargo_messages: &'a str, name: &str) -> Option<&'a str> {
    let target = format!(r#""name":"{name}""#);
    let mut about_it = cargo_messages.lines().filter(|line| line.contains(&target));
    about_it.find_map(|line| line.split_once(r#""executable":""#)?.1.split('"').next())
}

fn copy(from: &Path, to: &Path) -> Result {
    let folder = to.parent().map_or(Ok(()), fs::create_dir_all);
    folder.and_then(|()| fs::copy(from, to)).map(drop).map_err(failed("copy", from))
}

fn failed(verb: &str, path: &Path) -> impl FnOnce(std::io::Error) -> String + use<> {
    let what = format!("Could not {verb} {}", path.display());
    move |cause| format!("{what}: {cause}.")
}
