//! Kills a writer at varied moments, and checks that every step that it confirmed is there.

use std::error::Error;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, thread};

use duskwright_store::{Branch, NewSession, Progress, Step, Store};

const KILLS: u64 = 200;

fn step(number: usize) -> Step {
    Step { action: number.into(), reason: None, events: "x".repeat(number % 900).into() }
}

fn write_until_killed(store: &Store) -> Result<(), Box<dyn Error>> {
    let session = store.session(store.sessions()?[0].id)?;
    for number in session.summary.steps.. {
        store.append(session.current, number, &[step(number)], &Progress::default())?;
        println!("{}", number + 1);
    }
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    if let Some(dir) = env::args_os().nth(1) {
        return write_until_killed(&Store::open(dir.as_ref())?);
    }
    let dir = tempfile::tempdir()?;
    let session = NewSession { name: "Kills".into(), ..NewSession::default() };
    let (_, branch) = Store::open(dir.path())?.create_session(&session, &Branch::default())?;
    let mut confirmed = 0;
    for kill in 0..KILLS {
        let mut writer = Command::new(env::current_exe()?).arg(dir.path()).stdout(Stdio::piped()).spawn()?;
        thread::sleep(Duration::from_micros(kill * 7919 % 50_000));
        writer.kill()?;
        writer.wait()?;
        if let Some(line) = BufReader::new(writer.stdout.take().ok_or("no output")?).lines().last() {
            confirmed = line?.parse()?;
        }
        let steps = Store::open(dir.path())?.branch(branch)?.steps;
        assert!(steps.len() >= confirmed, "kill {kill}: {confirmed} confirmed, {} stored", steps.len());
        assert!(steps.iter().enumerate().all(|(number, stored)| *stored == step(number)));
    }
    assert!(confirmed > 0, "the writer never wrote");
    println!("{KILLS} kills, {confirmed} confirmed steps, none lost");
    Ok(())
}
