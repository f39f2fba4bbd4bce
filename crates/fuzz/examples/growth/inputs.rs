//! Each kind of input at any size, with the work that the studio does on it.

use duskwright_clocktower::{Catalogue, Document, Script, export, remarks};
use duskwright_project::{Files, Mode, package, rulebook};
use duskwright_scripts::print::{self, Options, Paper, Part};
use duskwright_scripts::{Images, as_mode};
use duskwright_store::{Branch, NewSession, Step, Store};
use serde_json::{Value, json};

pub type Work = Box<dyn Fn()>;
/// A name, the usual number of its parts, and what makes one with so many.
type Kind = (&'static str, usize, fn(usize) -> Work);

pub const KINDS: [Kind; 12] = [
    ("rules", 30, rules),
    ("rules-ten-mistakes", 30, mistaken_rules),
    ("texts", 100, texts),
    ("images", 20, images),
    ("package", 40, packed),
    ("templates", 4, templates),
    ("world-mistakes", 20, mistaken_world),
    ("scenario", 20, scenario),
    ("script", 25, script),
    ("script-faults", 12, faulty_script),
    ("script-as-mode", 25, script_as_mode),
    ("session", 200, session),
];

const MANIFEST: &str = include_str!("../../../project/template/mode.toml");
const RULES: &str = include_str!("../../../project/template/rules.w5logic");
const GOAT: &str = include_str!("../../../project/world-template/goat.npc");
const WORLD_MANIFEST: &str = include_str!("../../../project/world-template/mode.toml");

fn each(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(|number| line(number) + "\n").collect()
}

fn characters(count: usize) -> String {
    each(count, |number| format!("character C{number} : Role {{ team Village; }}"))
}

fn game(rules: &str) -> Files {
    [("mode.toml", MANIFEST), ("rules.w5logic", RULES), ("more.w5logic", rules)].into_iter().collect()
}

/// Opens the mode and words its problems, of which there must be errors or none.
fn checking(files: Files, is_sound: bool) -> Work {
    Box::new(move || {
        let mode = Mode::from_files(files.clone());
        let problems = mode.render_diagnostics(false);
        assert_eq!(mode.is_usable(), is_sound, "{problems}");
    })
}

fn rules(count: usize) -> Work {
    let scene = |n: usize| {
        let after = if n == 0 { "Dawn".to_owned() } else { format!("S{}", n - 1) };
        format!(
            "func f{n}() -> bool {{ any(awake(character C{n})) }}\n\
             scene S{n} {{ phase Day; after {{ {after} }} func run_on {{ f{n}() }} func start {{ notify N{n}; }} }}"
        )
    };
    checking(game(&(characters(count) + &each(count, scene))), true)
}

fn mistaken_rules(count: usize) -> Work {
    let mistakes = each(10, |n| format!("func f{n}() -> bool {{ any(awake(character X{n})) }}"));
    checking(game(&(characters(count) + &mistakes)), false)
}

fn texts(count: usize) -> Work {
    let mut files = game(&characters(count));
    files.insert(
        "texts/en.ftl",
        each(count, |n| format!("character-C{n} = Number {n}\n    .about = Sleeps.")),
    );
    Box::new(move || drop(rulebook(&Mode::from_files(files.clone()), None, None).expect("a rulebook")))
}

fn with_images(count: usize) -> Files {
    let mut files = game(&characters(count));
    let looks = each(count, |n| format!("character-C{n} = {{ image = \"Art{n}.svg\" }}"));
    files.insert("mode.toml", format!("{MANIFEST}{looks}"));
    (0..count)
        .for_each(|n| files.insert(format!("images/art{n}.svg"), format!("<svg id=\"{n}\"/>").repeat(50)));
    files
}

fn images(count: usize) -> Work {
    checking(with_images(count), true)
}

fn packed(count: usize) -> Work {
    let mode = Mode::from_files(with_images(count));
    Box::new(move || drop(Files::from_bytes(&package::pack(&mode).expect("it packs")).expect("it unpacks")))
}

fn world(templates: String, plan: String) -> Files {
    [("mode.toml", WORLD_MANIFEST.to_owned()), ("goats.npc", templates), ("world.toml", plan)]
        .into_iter()
        .collect()
}

fn templates(count: usize) -> Work {
    checking(world(each(count, |n| GOAT.replace("Goat", &format!("Goat{n}"))), String::new()), true)
}

fn mistaken_world(count: usize) -> Work {
    checking(world(GOAT.into(), each(count, |_| "[[place]]\ntemplate = \"Gaot\"".into())), false)
}

fn scenario(count: usize) -> Work {
    let mode = Mode::from_files(game(""));
    let vote =
        |voting, voter| json!({"vote": {"voting": voting, "voter": voter, "option": "Eli"}, "refused": true});
    let steps = [vote("Trial", "Ben"), json!({"expect": {"phase": "Night"}})].into_iter().cycle().take(count);
    let seats = json!({"Ada": "Seer", "Ben": "Wolf", "Cy": "Villager", "Dev": "Villager", "Eli": "Villager"});
    let text = format!("{:#}", json!({"seats": seats, "steps": steps.collect::<Value>()}));
    Box::new(move || {
        let results = duskwright_scenario::run_in(&mode, None, "a.json", &text);
        assert!(results[0].passed(), "{results:?}");
    })
}

fn homebrew(number: usize) -> Value {
    let team = ["townsfolk", "outsider", "minion", "demon"][number % 4];
    json!({
        "id": format!("own{number}"), "name": format!("Number {number}"), "team": team,
        "ability": "Each night, choose a player.", "reminders": ["Chosen"],
        "firstNight": number + 1, "otherNight": number + 1, "firstNightReminder": "They choose.",
        "jinxes": [{"id": format!("own{}", number / 2), "reason": "Only one is in play."}],
    })
}

fn reading(entries: Value) -> Work {
    let text = format!("{entries:#}");
    Box::new(move || {
        let (document, catalogue) = (Document::read(&text).expect("a script").document, Catalogue::bundled());
        let script = Script::resolve(&document, catalogue);
        remarks(&script);
        export::lossless(&document, catalogue);
        print::page("Title", &script, &Images::new(), &Options { parts: Part::ALL.into(), paper: Paper::A4 });
    })
}

fn script(count: usize) -> Work {
    reading((0..count).map(homebrew).collect())
}

/// One id for all, and jinxes that are written as characters.
fn faulty_script(count: usize) -> Work {
    let entries = |n: usize| {
        let card = json!({"id": format!("j{n}"), "team": "jinx", "name": format!("N{n} & N{}", n / 2)});
        [json!({"id": "own", "name": format!("N{n}"), "team": "demon"}), card]
    };
    reading((0..count).flat_map(entries).collect())
}

fn script_as_mode(count: usize) -> Work {
    let text = (0..count).map(homebrew).collect::<Value>().to_string();
    let document = Document::read(&text).expect("a script").document;
    Box::new(move || assert!(as_mode("Title", &document, Catalogue::bundled(), &Images::new()).is_usable()))
}

fn session(count: usize) -> Work {
    let step =
        |number: usize| Step { action: json!({"number": number}), reason: None, events: json!(["voted"]) };
    let branch = Branch { steps: (0..count).map(step).collect(), ..Branch::default() };
    let store = || Store::in_memory().expect("SQLite works");
    let (source, session) = (store(), NewSession { name: "Friday".into(), ..NewSession::default() });
    let (id, _) = source.create_session(&session, &branch).expect("it is stored");
    Box::new(move || {
        store().import_session(&source.export_session(id).expect("it exports")).expect("it imports");
    })
}
