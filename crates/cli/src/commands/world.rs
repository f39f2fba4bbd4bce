//! `world`: runs a world's templates without a window.

use std::path::PathBuf;
use std::time::Instant;

use anyhow::bail;
use duskwright_lang::Severity;
use duskwright_project::{Mode, Origin, did_you_mean, printable};
use duskwright_store::{SessionId, Store, data_dir};
use duskwright_village::Session;
use duskwright_world::{Observer, Run, World};
use serde_json::json;

use crate::output::{counted, print_diagnostics, print_json};
use crate::{Outcome, Status, usage};

#[derive(clap::Args)]
pub struct Args {
    /// A folder or package with .npc templates, or `village`
    #[arg(value_name = "FOLDER")]
    path: PathBuf,
    /// How long to run
    #[arg(long, default_value_t = 1_000, value_parser = clap::value_parser!(u32).range(..=1_000_000_000))]
    ticks: u32,
    /// The same seed gives the same map and the same run
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Print the latest history of the object with this name, such as `Ada` or `Cow 31`
    #[arg(long, value_name = "NAME")]
    follow: Option<String>,
    /// Keep the run as a session, to watch in the window
    #[arg(long)]
    save: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Outcome {
    let mode = Mode::open(&Origin::locate(&args.path)?)?;
    if !mode.npcs().has_world {
        bail!("{} has no world: that takes a world.toml, or a `template` in a .npc file.", mode.name());
    }
    let Some(rules) = mode.npcs().world.clone() else {
        print_diagnostics(std::io::stderr(), &mode);
        bail!("{} has {}.", mode.name(), counted(mode.count(Severity::Error), "error"));
    };
    let started = Instant::now();
    let mut history = Vec::new();
    let (world, session) = if args.save || args.follow.is_some() {
        let mut session = Session::new(&mode, Run::new(rules, args.seed));
        let run = &mut session.run;
        if let Some(name) = &args.follow {
            let names: Vec<_> = run.world().ids().map(|id| (run.world().name(id), id)).collect();
            let Some((_, id)) = names.iter().find(|(other, _)| other == name) else {
                let hint =
                    did_you_mean(name, names.iter().map(|(name, _)| name.as_str())).unwrap_or_default();
                return Err(usage(format!("Nobody is called `{name}` at the start. {hint}").trim_end()));
            };
            run.watch(Some(*id));
        }
        (0..args.ticks).for_each(|_| run.step());
        history = run.inspect().map(|inspection| inspection.history).unwrap_or_default();
        if args.save {
            session.save(&Store::open(&data_dir()?)?)?;
        }
        (session.run.world().clone(), session.id())
    } else {
        let (mut world, mut observer) = (World::new(rules, args.seed), Observer::default());
        (0..args.ticks).for_each(|_| world.step(&mut observer));
        (world, None)
    };
    let seconds = started.elapsed().as_secs_f64();
    history.reverse();
    if args.json {
        let mut report = figures(&world);
        (report["seconds"], report["session"], report["history"]) =
            (json!(seconds), json!(session), json!(history));
        print_json(&report)?;
    } else {
        for entry in &history {
            let times = if entry.times > 1 { format!(" ({} times)", entry.times) } else { String::new() };
            say!("{:>6}  {}{times}", entry.tick, printable(&entry.line.text));
        }
        print_figures(&mode.name(), &world);
        say!("{seconds:.2} s{}", session.map_or_else(String::new, |id| format!(", kept as session {id}")));
    }
    if let Some(trouble) = world.trouble() {
        note!("{trouble}");
    }
    Ok(Status::fine_if(world.trouble().is_none()))
}

/// `sessions replay` for a world's run.
pub fn replay(store: &Store, id: SessionId, json: bool) -> Outcome {
    let (summary, session) = (store.session(id)?.summary, Session::open(store, id)?);
    if json {
        print_json(&json!({ "session": summary, "world": figures(session.run.world()) }))?;
    } else {
        print_figures(&summary.name, session.run.world());
    }
    Ok(Status::Fine)
}

fn figures(world: &World) -> serde_json::Value {
    json!({
        "ticks": world.tick(), "objects": world.objects(), "decisions": world.decisions(), "turns": world.turns(),
        "seed": world.seed().to_string(), "populations": world.populations(), "trouble": world.trouble(),
    })
}

fn print_figures(name: &str, world: &World) {
    let (objects, decisions) =
        (counted(world.objects(), "object"), counted(world.decisions() as usize, "decision"));
    say!("{} after {}: {objects}, {decisions}", printable(name), counted(world.tick() as usize, "tick"));
    for (template, count) in world.populations() {
        let counts = world.census().series.get(template).into_iter().flatten().copied().chain([count]);
        let (fewest, most) =
            counts.fold((count, count), |(fewest, most), count| (fewest.min(count), most.max(count)));
        say!("  {template:<16} {count:>6}   between {fewest} and {most}");
    }
}
