//! Data files, and calling the rules' functions from outside.

use std::sync::Arc;

use duskwright_engine::*;
use duskwright_lang::{Analysis, Options, Program, SourceFile, compile};

const RULES: &str = r##"
    mode M { }
    team Wild;
    abstract character Beast { team Wild; }
    func legs($type: character type) -> int { 4 }
    func cry($type: character type) -> string { "" }
    func eats($type: character type) -> { character type } { {} }
    func owner($c: card) -> maybe character type { nothing() }
    func deck() -> { card } { {} }
    func legs_of($c: character) -> int { legs(type_of($c)) }
    func slay($c: character) -> bool { enabled($c, false); enabled($c) }
    func wonder() -> bool { ask Really }
    phase P { func start { true } func next { phase P } func background { "" } func theme { "#000000" } }
    voting V { func voting_option { @character } }
    scene S { phase P; func start { spawn voting V; } }
"##;

const DATA: &str = r#"{
    "character": {
        "Fox": { "abstract": "Beast", "eats": ["Hen"], "cry": "\" } func deck() { \n 狐" },
        "Hen": { "legs": 2 },
        "Ant": { "legs": 6, "eats": "Fox" }
    },
    "card": { "Egg": { "owner": "Hen" }, "Stone": { "owner": null } },
    "mode": { "M": ["Fox", "Hen"] },
    "func": { "deck": ["Egg", "Egg", "Stone"] }
}"#;

fn analyse(data: &str) -> Analysis {
    compile(
        &[SourceFile::new("rules.w5logic", RULES), SourceFile::new("data.json", data)],
        &Options::default(),
    )
}

fn program(data: &str) -> Arc<Program> {
    let analysis = analyse(data);
    analysis.program.unwrap_or_else(|| panic!("{:?}", analysis.diagnostics))
}

fn character(name: &str) -> Datum {
    Datum::Character(name.into())
}

#[test]
fn data_declares_a_cast_and_answers_functions() {
    let program = program(DATA);
    let lobby = Lobby::new(&program, None, &Fields::new()).unwrap();
    let of = |function, subject| lobby.evaluate(function, &[subject], 0).unwrap();
    assert_eq!(lobby.characters(), ["Fox", "Hen"]);
    assert_eq!(program.side_of(0), Some(0));
    assert_eq!(["Fox", "Hen", "Ant"].map(|name| of("legs", character(name))), [4, 2, 6].map(Datum::Int));
    assert_eq!(of("cry", character("Fox")), Datum::Text("\" } func deck() { \n 狐".into()));
    assert_eq!(of("eats", character("Ant")), Datum::List(vec![character("Fox")]));
    assert_eq!(of("owner", Datum::Card("Egg".into())), character("Hen"));
    assert_eq!(of("owner", Datum::Card("Stone".into())), Datum::Nothing);
    assert_eq!(
        lobby.evaluate("wonder", &[], 0).unwrap_err().to_string(),
        "`wonder` needs a game that has started."
    );
    assert_eq!(lobby.evaluate("deck", &[], 0).unwrap().to_string(), "[`Egg`, `Egg`, `Stone`]");
}

#[test]
fn a_large_table_gives_each_its_own_value() {
    let entry =
        |n: i64| if n % 3 == 0 { format!(r#""C{n}": {{}}"#) } else { format!(r#""C{n}": {{"legs": -{n}}}"#) };
    let data = format!(r#"{{"character": {{{}}}}}"#, (0..2000).map(entry).collect::<Vec<_>>().join(","));
    let lobby = Lobby::new(&program(&data), None, &Fields::new()).unwrap();
    for n in (0..2000).step_by(7) {
        let legs = lobby.evaluate("legs", &[character(&format!("C{n}"))], 0);
        assert_eq!(legs, Ok(Datum::Int(if n % 3 == 0 { 4 } else { -n })));
    }
}

#[test]
fn mistakes_in_data_are_reported_at_their_line() {
    let deep = "[".repeat(100_000);
    for (data, line, part) in [
        ("{\n\"character\": {\"A\": {\"lgs\": 1}}}", 2, "no function called `lgs`"),
        ("{\"character\": {\"A\": {\n\"legs\": \"two\"}}}", 2, "Expected a number"),
        ("{\"character\": {\"A\": {\"legs\": 1.5}}}", 1, "whole number"),
        ("{\"character\": {\"A\": {\"eats\": [\n\n\"B\"]}}}", 3, "no character called `B`"),
        ("{\"card\": {\"A\": {\"legs\": 1}}}", 1, "must take one `card`"),
        ("{\"func\": {\"legs\": 1}}", 1, "must take no parameter"),
        ("{\"character\": {\"A { } //\": {}}}", 1, "Latin letters"),
        ("{\"cast\": {}}", 1, "the parts"),
        ("[]", 1, "names with their values"),
        ("{\n\"character\": ", 2, "not JSON"),
        (&deep, 1, "nests at most"),
    ] {
        let errors: Vec<_> = analyse(data).diagnostics.into_iter().filter(|found| found.is_error()).collect();
        assert_eq!((errors.len(), &*errors[0].file, errors[0].line), (1, "data.json", line), "{errors:?}");
        assert!(errors[0].message.contains(part), "{errors:?}");
    }
}

#[test]
fn evaluating_reads_the_game_and_never_changes_it() {
    let setup = Setup { seats: vec!["Fox".into(), "Hen".into()], ..Setup::default() };
    let (game, _) = Game::start(program(DATA), &setup).unwrap();
    let before = game.clone();
    assert_eq!(game.evaluate("legs_of", &[Datum::Seat(1)]), Ok(Datum::Int(2)));
    assert_eq!(game.evaluate("slay", &[Datum::Seat(1)]), Ok(Datum::Bool(false)));
    assert!(game == before);
    let refusal = |function, arguments: &[Datum]| game.evaluate(function, arguments).unwrap_err().to_string();
    assert_eq!(refusal("wonder", &[]), "Nobody can answer `Really` here.");
    assert_eq!(refusal("legs_of", &[Datum::Seat(9)]), "`legs_of` takes a character, not seat 9.");
    assert_eq!(refusal("legs_of", &[]), "The number of values for `legs_of` is 1, not 0.");
    assert_eq!(refusal("wings", &[]), "The rules have no function called `wings`.");
}
