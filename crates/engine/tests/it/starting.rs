use duskwright_engine::*;

use crate::support::*;

fn reason(rules: &str, setup: &Setup) -> String {
    Game::start(program(rules), setup).unwrap_err().to_string()
}

#[test]
fn a_game_that_cannot_start_says_why() {
    let second = r##"phase Q { func start { true } func next { phase Q } func background { "" } func theme { "#000" } }"##;
    for (rules, letters, why) in [
        ("", "", "A game needs at least one seat."),
        ("", "Aa", "The rules have no character called `a`. Did you mean `A`?"),
        ("character C { }", "AC", "The mode `M` does not deal the character `C`."),
        (
            "extend character B { func valid_usage { 2 } }",
            "AB",
            "The rules do not allow 1 of `B`. The nearest is 2.",
        ),
        (
            "extend character B { func enable { false } }",
            "AB",
            "The character `B` is not enabled in this game.",
        ),
        ("extend mode M { func players { range(3, 9) } }", "AB", "The mode is for 3 to 9 players, not 2."),
        ("extend mode M { func slots { 3 } }", "AB", "The mode lays 3 characters on the table, not 0."),
        (
            "extend phase P { func start { false } }",
            "AB",
            "The game has no first phase: `start` must be true for one.",
        ),
        ("mode N { }", "AB", "The rules declare several modes. Choose one of `N`, `M`."),
        (second, "AB", "rules.w5logic:5: `start` is true for both the phases `Q` and `P`."),
    ] {
        assert_eq!(reason(rules, &seats(letters)), why);
    }
}

#[test]
fn a_wrong_setting_says_why() {
    for (name, value, why) in [
        ("Live", Datum::Int(1), "The rules have no setting called `Live`. Did you mean `Lives`?"),
        ("Lives", Datum::Bool(true), "The setting `Lives` is a number, not `true`."),
        ("Lives", Datum::Int(9), "The setting `Lives` is one of [1, 2], not 9."),
    ] {
        let setup = Setup { settings: [(name.to_owned(), value)].into(), ..seats("AB") };
        assert_eq!(reason("setting Lives = 2 with choices({ 1, 2 });", &setup), why);
    }
}

#[test]
fn the_rules_deal_by_player_count() {
    let rules = "extend mode M { func slots { 1 } func deal { flatten({ repeat(min($players, 4), character A), { character B } }) } }";
    let lobby = Lobby::new(&program(rules), None, &Fields::new()).unwrap();
    let lineup = lobby.deal(3, 0).unwrap().unwrap();
    let setup = lobby.seat(&lineup, 5);
    assert_eq!((lineup.concat().as_str(), setup.seats.len(), setup.slots.len()), ("AAAB", 3, 1));
    assert_eq!(
        lobby.deal(5, 0).unwrap_err().to_string(),
        "rules.w5logic:1: `deal` gives 5 characters, but 5 players need 6."
    );
}

#[test]
fn a_directive_unwraps_a_maybe() {
    let rules = "voting V { } scene S { phase P; func start {
        for let $i = { 1, 2 } {
            #if let $c = @character | get($i)
                notify Found(who = $c);
            #else
                notify Missing;
            #end
        }
        spawn voting V;
    } }";
    assert_eq!(notices(&start(rules, "AB").1), ["Found seat 1", "Missing"]);
}
