//! Running other programs.

use std::env;
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};

pub type Result<T = ()> = std::result::Result<T, String>;

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("xtask lies in crates/")
}

/// Where cargo puts programs, which a developer may have moved.
pub fn target_dir() -> Result<PathBuf> {
    let xtask = env::current_exe().map_err(|error| error.to_string())?;
    Ok(xtask.ancestors().nth(2).expect("xtask lies in a profile's folder").into())
}

pub fn command(program: impl AsRef<Path>, arguments: &[&str]) -> Command {
    let mut command = Command::new(program.as_ref());
    command.args(arguments).current_dir(root());
    // `cargo run` has described xtask in these. Build scripts that watch one would be rerun, with all
    // that depends on them, whenever a developer changes between xtask and plain cargo.
    for (name, _) in env::vars_os() {
        if ["CARGO_PKG_", "CARGO_MANIFEST_"].iter().any(|prefix| name.to_string_lossy().starts_with(prefix)) {
            command.env_remove(name);
        }
    }
    command
}

pub fn cargo(arguments: &[&str]) -> Command {
    command(env::var_os("CARGO").unwrap_or("cargo".into()), arguments)
}

pub fn npm(arguments: &[&str]) -> Command {
    let mut npm = command(if cfg!(windows) { "npm.cmd" } else { "npm" }, arguments);
    npm.current_dir(root().join("ui"));
    npm
}

pub fn run(mut command: Command) -> Result {
    eprintln!("$ {}", describe(&command));
    let status = command.status();
    judge(&command, status)
}

/// What the program prints; its errors go to the terminal.
pub fn output(mut command: Command) -> Result<String> {
    let output = command.stderr(Stdio::inherit()).output();
    let text = output.as_ref().map(|output| String::from_utf8_lossy(&output.stdout).into_owned());
    let text = text.unwrap_or_default();
    judge(&command, output.map(|output| output.status)).map(|()| text)
}

/// Like [`run`], and shows `watch` each line that the program prints.
pub fn run_watching(mut command: Command, mut watch: impl FnMut(&str)) -> Result {
    eprintln!("$ {}", describe(&command));
    let status = command.stdout(Stdio::piped()).spawn().and_then(|mut child| {
        for line in BufReader::new(child.stdout.take().expect("piped above")).split(b'\n') {
            let line = String::from_utf8_lossy(&line?).into_owned();
            println!("{line}");
            watch(&line);
        }
        child.wait()
    });
    judge(&command, status)
}

pub fn succeeds(mut command: Command) -> bool {
    command.stdout(Stdio::null()).stderr(Stdio::null()).status().is_ok_and(|status| status.success())
}

pub fn is_on_path(program: &str) -> bool {
    env::split_paths(&env::var_os("PATH").unwrap_or_default()).any(|dir| dir.join(program).is_file())
}

fn judge(command: &Command, status: io::Result<ExitStatus>) -> Result {
    match status {
        Ok(status) if status.success() => Ok(()),
        Ok(status) => Err(format!("`{}` failed ({status}).", describe(command))),
        Err(error) => Err(format!("`{}` could not be run: {error}.", describe(command))),
    }
}

fn describe(command: &Command) -> String {
    let program = Path::new(command.get_program()).file_stem().unwrap_or_default();
    let words: Vec<_> =
        [program].into_iter().chain(command.get_args()).map(|word| word.to_string_lossy()).collect();
    words.join(" ")
}
