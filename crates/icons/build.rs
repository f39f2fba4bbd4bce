//! Takes the icons from the npm package that the interface uses, since no crate has them.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use serde_json::Value;

const PACKAGE: &str = "@iconify-json/game-icons";
const VERSION: &str = "1.2.4";

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    let set = installed(Path::new("../../ui")).or_else(|| installed(&out)).or_else(|| install(&out));
    let set = set.unwrap_or_else(|| {
        println!("cargo::warning=npm could not fetch {PACKAGE}, so rulebooks will show initials for icons");
        // A file that is missing makes the next build try again.
        println!("cargo::rerun-if-changed={}", out.join("node_modules").join(PACKAGE).display());
        Value::Null
    });

    let (mut bodies, mut places) = (String::new(), BTreeMap::new());
    for (name, icon) in set["icons"].as_object().into_iter().flatten() {
        let start = bodies.len();
        bodies += icon["body"].as_str().unwrap_or_default();
        places.insert(name.as_str(), (start, bodies.len()));
    }
    for (name, alias) in set["aliases"].as_object().into_iter().flatten() {
        let place = alias["parent"].as_str().and_then(|parent| places.get(parent).copied());
        places.extend(place.map(|place| (name.as_str(), place)));
    }
    let mut index = String::new();
    for (name, (start, end)) in places {
        writeln!(index, "({name:?}, {start}, {end}),").expect("a string takes any text");
    }
    fs::write(out.join("bodies.txt"), bodies).expect("OUT_DIR is writable");
    fs::write(out.join("index.rs"), format!("&[{index}]")).expect("OUT_DIR is writable");
}

fn installed(project: &Path) -> Option<Value> {
    let file = project.join("node_modules").join(PACKAGE).join("icons.json");
    serde_json::from_slice(&fs::read(file).ok()?).ok()
}

fn install(folder: &Path) -> Option<Value> {
    let mut npm = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" });
    npm.args(["install", "--no-save", "--no-audit", "--no-fund", "--ignore-scripts", "--prefix"]).arg(folder);
    npm.arg(format!("{PACKAGE}@{VERSION}")).current_dir(folder).output().ok()?;
    installed(folder)
}
