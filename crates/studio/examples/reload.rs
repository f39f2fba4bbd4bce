//! Times the way from saving a rule file to the new table being sent to the window, 100 actions
//! into a 12-seat Werewolf game. It fails if the slowest save takes more than 150 ms.

use std::sync::mpsc;
use std::time::{Duration, Instant};
use std::{fs, process, thread};

use duskwright_project::Origin;
use duskwright_studio_core::testing::TestStudio;
use duskwright_studio_core::{Error, Result, modes, play};
use duskwright_table::{Activity, LobbyEdit, Pace, TableCommand, TableSettings, TableState};

const ACTIONS: usize = 100;
const SAVES: usize = 40;
const TARGET: Duration = Duration::from_millis(150);
/// Lets the mode's tests, which rerun after each save, come to their end.
const PAUSE: Duration = Duration::from_millis(400);
/// Its notice makes every second save change the game so far, which then needs a new branch.
const HERALD: &str = "extend mode Werewolf { func create { notify \"Hear ye\"; } }";

fn table(studio: &TestStudio) -> Result<TableState> {
    play::state(studio)?.state.ok_or_else(|| Error::new("The table is empty."))
}

/// Bots play the first seed whose game is long enough, which is then cut to length.
fn play_the_opening(studio: &TestStudio) -> Result<()> {
    let mut plan = play::lobby(studio, None, Some(LobbyEdit::Players { count: 12 }))?.plan;
    plan.players.iter_mut().for_each(|player| player.bot = true);
    plan.table.pace = Pace::Instant;
    for seed in 1..100 {
        plan.seed = seed.to_string();
        play::start(studio, plan.clone())?;
        while table(studio).map(|table| table.activity == Activity::BotsPlaying && !table.paused)? {
            thread::sleep(Duration::from_millis(10));
        }
        if table(studio)?.timeline.length > ACTIONS {
            // With the slow pace, at most one NPC moves before the pause.
            let settings = TableSettings { pace: Pace::Slow, ..plan.table };
            play::command(studio, TableCommand::SetSettings { settings })?;
            play::command(studio, TableCommand::Seek { position: ACTIONS })?;
            play::command(studio, TableCommand::Branch)?;
            return play::command(studio, TableCommand::SetPaused { paused: true }).map(drop);
        }
    }
    Err(Error::new("No game was long enough."))
}

fn measure() -> Result<Vec<Duration>> {
    let studio = TestStudio::new();
    fs::create_dir(studio.scratch("modes"))?;
    studio.answer_dialog(studio.scratch("modes"));
    modes::copy(&studio, Origin::Bundled { name: "werewolf".into() }, "Werewolf".into())?;
    let file = modes::require(&studio)?.resolve("edited.w5logic")?;
    play_the_opening(&studio)?;

    let (sender, tables) = mpsc::channel();
    studio.listen(play::CHANGED, move |_, live| drop(sender.send((Instant::now(), live.state.clone()))));
    let mut times = Vec::new();
    for save in 0..SAVES {
        thread::sleep(PAUSE);
        let before = table(&studio)?;
        tables.try_iter().for_each(drop);
        let saved = Instant::now();
        fs::write(&file, format!("// Save {save}\n{}", if save % 4 < 2 { HERALD } else { "" }))?;
        let (arrived, after) = loop {
            match tables.recv_timeout(Duration::from_secs(10))? {
                (at, Some(after)) if after.rules_digest != before.rules_digest => break (at, after),
                _ => {}
            }
        };
        assert!(after.timeline.position >= ACTIONS, "{:?}", after.note);
        assert_eq!(after.timeline.branch != before.timeline.branch, save % 2 == 0, "{:?}", after.note);
        times.push(arrived - saved);
    }
    times.sort();
    Ok(times)
}

fn main() {
    let times = measure().unwrap_or_else(|error| panic!("{error}"));
    let (median, slowest) = (times[SAVES / 2], times[SAVES - 1]);
    println!(
        "{SAVES} saves at action {ACTIONS}: median {median:.1?}, slowest {slowest:.1?}; target {TARGET:?}"
    );
    if slowest > TARGET {
        process::exit(1);
    }
}
