//! Builds the interface where the binary is to embed it, since `cargo install` runs no npm.

#[path = "../crates/host/build/npm.rs"]
mod npm;

use std::env;
use std::path::Path;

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
    // For the list of licences.
    println!("cargo::rerun-if-changed=Cargo.lock");
    let ui = Path::new("ui");
    let _turn = npm::take_turn(ui);
    let modified = |path: &str| Path::new(path).metadata().and_then(|file| file.modified()).ok();
    if modified("ui/node_modules/.package-lock.json") < modified("ui/package-lock.json") {
        npm::install(ui).unwrap_or_else(|cause| panic!("{cause}"));
    }
    npm::run(ui, &["run", "build:studio"]).unwrap_or_else(|cause| panic!("{cause}"));
}
