//! Everything that a machine with Rust and Node still lacks.

use std::process::Command;

use crate::process::{Result, cargo, command, is_on_path, npm, output, root, run, succeeds};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Purpose {
    Run,
    Test,
}

enum Sign {
    Program(&'static str),
    Library(&'static str),
}

/// What shows that it is installed, what needs it, and its package for each of [`INSTALLERS`].
type Need = (Sign, Purpose, [&'static str; 3]);

const INSTALLERS: [(&str, &str); 3] =
    [("Debian, Ubuntu", "apt-get install"), ("Fedora", "dnf install"), ("Arch", "pacman -S")];

const LINUX_NEEDS: &[Need] = {
    use Purpose::{Run, Test};
    use Sign::{Library, Program};
    &[
        (Program("cc"), Run, ["build-essential", "gcc", "base-devel"]),
        (Program("pkg-config"), Run, ["pkg-config", "pkgconf-pkg-config", "pkgconf"]),
        (Library("webkit2gtk-4.1"), Run, ["libwebkit2gtk-4.1-dev", "webkit2gtk4.1-devel", "webkit2gtk-4.1"]),
        (Library("gtk+-3.0"), Run, ["libgtk-3-dev", "gtk3-devel", "gtk3"]),
        (Library("librsvg-2.0"), Run, ["librsvg2-dev", "librsvg2-devel", "librsvg"]),
        (Program("WebKitWebDriver"), Test, ["webkit2gtk-driver", "webkitgtk6.0", "webkitgtk-6.0"]),
        (Program("chromium"), Test, ["chromium", "chromium", "chromium"]),
        (Program("chromedriver"), Test, ["chromium-driver", "chromedriver", "chromium"]),
        (Program("Xvfb"), Test, ["xvfb", "xorg-x11-server-Xvfb", "xorg-server-xvfb"]),
        (Program("xdotool"), Test, ["xdotool", "xdotool", "xdotool"]),
    ]
};

const OLDEST_NODE: [u32; 2] = [20, 19];

pub fn ensure(purpose: Purpose) -> Result {
    check_node()?;
    if cfg!(target_os = "linux") {
        install_linux_packages(purpose)?;
    } else if cfg!(target_os = "macos") && !succeeds(command("xcode-select", &["-p"])) {
        return Err("Apple's command line tools are missing. Run: xcode-select --install".into());
    }
    if purpose == Purpose::Test {
        for (subcommand, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
            if !succeeds(cargo(&[subcommand, "--version"])) {
                run(command("rustup", &["component", "add", component]))?;
            }
        }
    }
    let modified = |path: &str| root().join(path).metadata().and_then(|file| file.modified()).ok();
    if modified("ui/node_modules/.package-lock.json") < modified("ui/package-lock.json") {
        run(npm(&["ci", "--include=dev", "--no-audit", "--no-fund"]))?;
    }
    Ok(())
}

fn check_node() -> Result {
    let version = output(command("node", &["--version"])).unwrap_or("none".into());
    let numbers = version.trim_start_matches('v').split('.').map_while(|part| part.parse::<u32>().ok());
    if numbers.lt(OLDEST_NODE) {
        let [major, minor] = OLDEST_NODE;
        return Err(format!("Duskwright needs Node.js {major}.{minor} or later; found: {}", version.trim()));
    }
    Ok(())
}

fn install_linux_packages(purpose: Purpose) -> Result {
    let is_present = |sign: &Sign| match sign {
        Sign::Program(name) => is_on_path(name),
        Sign::Library(name) => succeeds(command("pkg-config", &["--exists", name])),
    };
    let missing: Vec<_> =
        LINUX_NEEDS.iter().filter(|(sign, needed, _)| *needed <= purpose && !is_present(sign)).collect();
    if missing.is_empty() {
        return Ok(());
    }
    let packages = |system: usize| missing.iter().map(|(.., names)| names[system]).collect::<Vec<_>>();
    let mut advice = String::from("Some system packages are missing. Install them as root, then try again:");
    for (number, (system, installer)) in INSTALLERS.iter().enumerate() {
        advice += &format!("\n  {system}: {installer} {}", packages(number).join(" "));
    }
    if !is_on_path("apt-get") {
        return Err(advice);
    }
    // One unreachable source fails the update, while the packages may well be in another.
    if let Err(message) = run(apt_get(&["update"])) {
        eprintln!("{message}");
    }
    let mut install = apt_get(&["install", "--yes", "--no-install-recommends"]);
    install.args(packages(0));
    run(install).map_err(|failure| format!("{failure}\n{advice}"))
}

fn apt_get(arguments: &[&str]) -> Command {
    let is_root = output(command("id", &["-u"])).is_ok_and(|id| id.trim() == "0");
    let mut apt = if is_root { command("env", &[]) } else { command("sudo", &["env"]) };
    apt.args(["DEBIAN_FRONTEND=noninteractive", "apt-get"]).args(arguments);
    apt
}
