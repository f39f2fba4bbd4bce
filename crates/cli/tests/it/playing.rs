use std::io::Write;
use std::process::{Command, Stdio};

use tempfile::TempDir;

const MODES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../table/tests/modes");

/// The exit status, and standard output followed by standard error.
fn play(data: &TempDir, arguments: &str, typed: &str) -> (i32, String) {
    let mut child = Command::new(env!("CARGO_BIN_EXE_duskwright"))
        .arg("play")
        .args(arguments.split(' '))
        .current_dir(MODES)
        .env("DUSKWRIGHT_DATA_DIR", data.path())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(typed.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    (output.status.code().unwrap(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
fn every_kind_of_prompt_is_answered_across_a_resume() {
    let data = TempDir::new().unwrap();
    let (status, first) = play(&data, "fair --players 5 --as Host", "Roll up\r\n1\n3\nprize\n");
    assert_eq!(status, 0);
    assert!(
        first.contains("Ada, you are Host") && first.contains("“1” is not one of the choices"),
        "{first}"
    );
    assert!(first.ends_with("duskwright play --resume 1\n"), "{first}");

    let (status, rest) = play(&data, "--resume 1", "Bram\n2, Edda\nVisitor\nyes\nuse 1 Cleo\nwhy\n1,2\n");
    assert_eq!(status, 0);
    for text in [
        "Pick 2, with commas between them.",
        "Opened (guess: Visitor; motto: Roll up; pair: Bram and Edda; sure: Yes)",
        "Ada uses Toast: Cleo",
        "Jurors: Bram and Cleo",
        "Winners: Ada",
        "Stall: Prize",
        "Cheer: 4",
    ] {
        assert!(rest.contains(text), "{text} is not in {rest}");
    }
}

#[test]
fn bots_alone_play_the_game_of_their_seed() {
    let watch = || play(&TempDir::new().unwrap(), "manor --people 0 --seed 4", "");
    let (status, text) = watch();
    assert!(status == 0 && text.contains("Winners: "), "{text}");
    assert_eq!(watch().1, text);
}

#[test]
fn a_name_that_the_mode_lacks_is_refused() {
    for (arguments, name) in [
        ("manor --as Wolff", "Wolff"),
        ("manor --seats Servant=4,Wolff", "Wolff"),
        ("manor --set Merci=true", "Merci"),
        ("--resume 77", "77"),
    ] {
        let (status, text) = play(&TempDir::new().unwrap(), arguments, "");
        assert!(status == 1 && text.contains(name), "{text}");
    }
}
