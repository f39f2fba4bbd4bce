//! Builds the player's page and embeds it. Without Node.js the crate still builds, and says what it lacks.

mod npm;

use std::path::{Path, PathBuf};
use std::{env, fs};

fn main() {
    println!("cargo::rustc-check-cfg=cfg(ui_from_disk)");
    println!("cargo::rerun-if-env-changed=DUSKWRIGHT_UI_FROM_DISK");
    let folder = |variable| PathBuf::from(env::var_os(variable).expect("cargo sets it"));
    let (ui, out) = (folder("CARGO_MANIFEST_DIR").join("../../ui"), folder("OUT_DIR"));
    let is = |variable, value: &str| env::var(variable).is_ok_and(|found| found == value);
    let built = if is("DUSKWRIGHT_UI_FROM_DISK", "1") && is("PROFILE", "debug") {
        println!("cargo::rustc-cfg=ui_from_disk");
        let page = ui.join("dist-phone");
        if page.join("phone.html").exists() { Ok(()) } else { build_page(&ui, &page) }
    } else {
        for input in ["src", "build", "phone.html", "package-lock.json", "vite.config.ts"] {
            println!("cargo::rerun-if-changed=../../ui/{input}");
        }
        let page = out.join("page");
        fs::create_dir_all(&page).expect("the build folder can be written");
        build_page(&ui, &page)
    };
    if let Err(cause) = built {
        println!("cargo::warning=This build cannot host games, for want of the player's page. {cause}");
    }
}

fn build_page(ui: &Path, page: &Path) -> Result<(), String> {
    let _turn = npm::take_turn(ui);
    let page = page.to_string_lossy();
    let build = || npm::run(ui, &["run", "build:phone", "--", "--emptyOutDir", "--outDir", &page]);
    if ui.join("node_modules").exists() && build().is_ok() {
        return Ok(());
    }
    npm::install(ui).and_then(|()| build())
}
