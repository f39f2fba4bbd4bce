//! How long the editor's work takes on 1,200 lines of rules and on ten times that. Fails if a target is missed.

use std::hint::black_box;
use std::process::ExitCode;

use cpu_time::ThreadTime;
use duskwright_ide::{Text, cast, character, complete, format, phase_graph, problems, text_gaps};
use duskwright_lang::{Options, compile};
use duskwright_project::{Mode, Origin, bundled};

const LINES: usize = 1200;
const COMPILE_MS: f64 = 10.0;
const COMPLETION_MS: f64 = 30.0;
/// How much more a line may cost in ten times the rules, for caches and noise.
const MOST_GROWTH: f64 = 1.5;
const RUNS: usize = 31;

/// One character with all that goes with it. `#` is its number, and `~` the previous one's.
const CHARACTER: &str = r#"
/// Curses a neighbour, who pays with a life or a coin.
character Witch# : Role {
    team Village;
    func valid_usage { min($count, 2) }
    func create { add($this, label Purse#, coins = 3, owner = $this); }
}
extend mode Game { character { Witch# } }
label Purse# : Reminder { with int coins; with character owner; }
func debtors#($c: character) -> { character } {
    neighbours($c) | filter($n, has_not($n, label Protected) && ($n != team Wolves || round(phase Night) > 2))
}
scene Brewing# : NightAbility {
    after { Brewing~ }
    func run_on { awake(character Witch#) | any($c, any(debtors#($c))) }
    func start { spawn voting Curse#; }
}
voting Curse# : SecretChoice {
    func targets { awake(character Witch#) }
    func voting_option { flatten({ debtors#($target), { option Pass } }) }
    func choice {
        if let $victim = $character {
            for let $purse = labels($target, label Purse#) {
                if $purse.coins > rand(3) { let $purse.coins = $purse.coins - 1; } else { attack($victim, "curse"); }
            }
            notify Cursed#(who = $victim) with viewer($target);
        }
    }
}
"#;

fn main() -> ExitCode {
    let mut rows =
        vec![measure("generated", &generated(LINES)), measure("generated", &generated(10 * LINES))];
    let open =
        |name: &str| Mode::open(&Origin::Bundled { name: name.to_owned() }).expect("a bundled mode opens");
    rows.extend(bundled::modes().into_iter().map(|name| measure(name, &open(name))));

    println!(
        "{:<10} {:>6} {:>11} {:>11} {:>11} {:>11}",
        "rules", "lines", "compile", "completion", "review", "format"
    );
    for Row { name, lines, compile, completion, review, format } in &rows {
        println!(
            "{name:<10} {lines:>6} {compile:>8.2} ms {completion:>8.2} ms {review:>8.2} ms {format:>8.2} ms"
        );
    }
    let per_line = |row: &Row| row.compile / row.lines as f64;
    let targets = [
        ("ms to check and compile 1,200 lines", rows[0].compile, COMPILE_MS),
        ("times the cost per line at 12,000 lines", per_line(&rows[1]) / per_line(&rows[0]), MOST_GROWTH),
        ("ms from a keystroke to its completions", rows[0].completion, COMPLETION_MS),
    ];
    for (what, measured, most) in targets {
        println!(
            "{} {measured:.2} {what} (at most {most})",
            if measured <= most { "ok    " } else { "MISSED" }
        );
    }
    ExitCode::from(u8::from(targets.iter().any(|(_, measured, most)| measured > most)))
}

/// The starting mode with as many characters as make this many lines, all in one file.
fn generated(lines: usize) -> Mode {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../project/template").into();
    let mode = Mode::open(&Origin::Folder { path }).expect("the template opens");
    let count = (lines - line_count(&mode)).div_ceil(CHARACTER.lines().count());
    let numbered =
        |number: usize| CHARACTER.replace('#', &number.to_string()).replace('~', &(number - 1).to_string());
    let rules =
        "scene Brewing0 : NightAbility {}\n".to_owned() + &(1..=count).map(numbered).collect::<String>();
    mode.with_edits([("witches.w5logic", rules)])
}

fn line_count(mode: &Mode) -> usize {
    mode.sources().iter().map(|source| source.text.lines().count()).sum()
}

/// In milliseconds of the processor's time, which other programs on the machine hardly change.
struct Row {
    name: &'static str,
    lines: usize,
    compile: f64,
    /// With the check of the changed text before it, and its JSON after it.
    completion: f64,
    /// The check and all the panels that follow typing.
    review: f64,
    format: f64,
}

fn measure(name: &'static str, mode: &Mode) -> Row {
    assert!(mode.program().is_some(), "{}", mode.render_diagnostics(false));
    let own = mode.sources().iter().filter(|source| !source.library && source.text.contains("func choice {"));
    let file = own.max_by_key(|source| source.text.len()).expect("a mode has rules");
    let (before, after) =
        file.text.split_at(file.text.rfind("func choice {").expect("a voting") + "func choice {".len());
    let typed = format!("{before} en{after}");
    let at = Text::new(&typed).position(before.len() as u32 + 3);
    let as_typed = || mode.with_edits([(&file.path, &typed)]);
    assert!(complete(&as_typed(), &file.path, at).items.iter().any(|item| item.label == "enabled"));
    Row {
        name,
        lines: line_count(mode),
        compile: median(|| compile(mode.sources(), &Options::default())),
        completion: median(|| serde_json::to_string(&complete(&as_typed(), &file.path, at))),
        review: median(|| {
            let mode = as_typed();
            (problems(&mode), text_gaps(&mode), phase_graph(&mode, None), cast(&mode), character::form(&mode))
        }),
        format: median(|| format(&file.text)),
    }
}

fn median<T>(work: impl Fn() -> T) -> f64 {
    let time = |_| {
        let start = ThreadTime::now();
        drop(black_box(work()));
        start.elapsed().as_secs_f64() * 1000.0
    };
    let mut times: Vec<f64> = (0..RUNS).map(time).collect();
    times.sort_by(f64::total_cmp);
    times[RUNS / 2]
}
