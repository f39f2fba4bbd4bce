//! Builds the interface where the binary is to embed it, since `cargo install` runs no npm.

use std::env;
use std::path::Path;
use std::process::Command;

use tauri_build::{AppManifest, Attributes};

fn main() {
    println!("cargo::rustc-check-cfg=cfg(ui_from_disk)");
    println!("cargo::rerun-if-env-changed=DUSKWRIGHT_UI_FROM_DISK");
    let is = |variable, value: &str| env::var(variable).is_ok_and(|found| found == value);
    if is("DUSKWRIGHT_UI_FROM_DISK", "1") && is("PROFILE", "debug") {
        println!("cargo::rustc-cfg=ui_from_disk");
    } else {
        build_interface();
    }

    println!("cargo::rerun-if-changed=src-tauri/capabilities");
    let attributes = Attributes::new()
        .capabilities_path_pattern("src-tauri/capabilities/*.json")
        .app_manifest(AppManifest::new().commands(&["call", "connect", "watch"]));
    tauri_build::try_build(attributes).expect("Tauri's build step failed");
}

fn build_interface() {
    for input in ["src", "build", "index.html", "public.html", "package-lock.json", "vite.config.ts"] {
        println!("cargo::rerun-if-changed=ui/{input}");
    }
    let modified = |path: &str| Path::new(path).metadata().and_then(|file| file.modified()).ok();
    if modified("ui/node_modules/.package-lock.json") < modified("ui/package-lock.json") {
        npm(&["ci", "--include=dev", "--no-audit", "--no-fund"]);
    }
    npm(&["run", "build"]);
}

fn npm(arguments: &[&str]) {
    let program = if cfg!(windows) { "npm.cmd" } else { "npm" };
    let status = Command::new(program).args(arguments).current_dir("ui").status().unwrap_or_else(|error| {
        panic!("npm could not be run ({error}). Building the interface needs Node.js 20.19 or later.")
    });
    assert!(status.success(), "`npm {}` failed in ui/", arguments.join(" "));
}
