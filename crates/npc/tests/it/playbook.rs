use duskwright_lang::Intent;

use crate::*;

fn intents(stage: &Stage) -> Vec<(String, Option<Intent>)> {
    let mut intents: Vec<_> =
        stage.playbook.topics().into_iter().map(|topic| (topic.name, topic.intent)).collect();
    intents.sort_by(|a, b| a.0.cmp(&b.0));
    intents
}

/// No teams and no intents, names that say nothing, and only the living win.
const UNDECLARED: &str = r##"
    mode M { character { P, Q, R, S } win { One, Two } }
    abstract character Masked { func view { character P } }
    character P : Masked {}
    character Q : Masked {}
    character R : Masked {}
    character S { func view { if $viewer == S { S } else { P } } }
    win One { func check { empty(@character | has_character(S)) } func winner { @character } }
    win Two { func check { 2 * length(@character | has_character(S)) >= length(@character) } func winner { @character | has_character(S) } }
    abstract phase Any { func background { "" } func theme { "#000" } }
    phase X : Any { func start { true } func next { Y } }
    phase Y : Any { func next { X } }
    label K { target { character } }
    label L { target { character } }
    abstract voting Alone { target each; func voting_option { @character | without($target) } func can_vote { false } func can_view { false } }
    voting A : Alone { func targets { @character | has_character(Q) } func choice { if let $c = $character { set_visible($c, $target); } } }
    voting B : Alone { func targets { @character | has_character(R) } func choice { if let $c = $character { add($c, L); } } }
    voting C : Alone { func targets { @character | has_character(S) | take(1) } func choice { if let $c = $character { add($c, K); } } }
    voting D { func voting_option { @character } func choice { if let $c = $character { enabled($c, false); } } }
    voting E { intent protect; func voting_option { @character } }
    scene First { phase X; func can_message { false } func start { spawn voting A; spawn voting B; spawn voting C; } }
    scene Second { phase Y; func start {
        for let $c = @character | has(K) | has_not(L) { enabled($c, false); }
        for let $c = @all_character { remove($c, K); remove($c, L); }
        spawn voting D;
        if round(Y) == 1 { spawn voting E; }
    } }
"##;

#[test]
fn sides_and_intents_are_found_where_none_are_declared() {
    let stage = Stage::of_text(UNDECLARED, "PPPPQRSS");
    let sides: Vec<_> =
        stage.playbook.sides().into_iter().map(|side| (side.characters.concat(), side.informed)).collect();
    assert_eq!(sides, [("PQR".to_owned(), false), ("S".to_owned(), true)]);
    let expected = [
        ("A", Intent::Inspect),
        ("B", Intent::Protect),
        ("C", Intent::Harm),
        ("D", Intent::Harm),
        ("E", Intent::Protect),
    ];
    assert_eq!(intents(&stage), expected.map(|(name, intent)| (name.to_owned(), Some(intent))));
    (0..20).for_each(|seed| drop(stage.play(seed, &|_| NPC)));
}

#[test]
fn swaps_and_a_hunted_character_are_found() {
    assert!(intents(&ONE_NIGHT).contains(&("Steal".to_owned(), Some(Intent::Swap))));
    assert!(intents(&QUESTS).contains(&("NameSeer".to_owned(), Some(Intent::Harm))));
    for seed in 0..30 {
        let (_, actions, _) = QUESTS.play(seed, &|_| NPC);
        assert!(!actions.iter().any(
            |action| matches!(action, Action::Say { speech, .. } if speech.character() == Some("Seer"))
        ));
    }
}

/// Q's only answer is a label that it alone sees, S's curse kills two nights later, and J wins by being voted out.
const OBLIQUE: &str = r##"
    mode M { character { P, Q, S, J } win { Three, One, Two } }
    abstract character Masked { func view { character P } }
    character P : Masked {}
    character Q : Masked {}
    character J : Masked {}
    character S { func view { if $viewer == S { S } else { P } } }
    win One { func check { empty(@character | has_character(S)) } func winner { @all_character | has_character(P, Q) } }
    win Two { func check { 2 * length(@character | has_character(S)) >= length(@character) } func winner { @all_character | has_character(S) } }
    win Three { func check { any(@all_character | has(O) | has_character(J)) } func winner { @all_character | has_character(J) } }
    abstract phase Any { func background { "" } func theme { "#000" } }
    phase X : Any { func start { true } func next { Y } }
    phase Y : Any { func next { X } }
    label K { target { character } }
    label L { target { character } }
    label O { target { character } }
    label G { target { character } func view { if let $eye = $viewer { $eye == Q } else { true } } }
    abstract voting Alone { target each; func voting_option { @character | without($target) } func can_vote { false } func can_view { false } }
    voting A : Alone { func targets { @character | has_character(Q) } func choice { if let $c = $character { if $c == S { add($c, G); } } } }
    voting C : Alone { func targets { @character | has_character(S) | take(1) } func choice { if let $c = $character { add($c, K); } } }
    voting D { func voting_option { @character } func choice { if let $c = $character { add($c, O); enabled($c, false); } } }
    scene First { phase X; func can_message { false } func start {
        for let $c = @character | has(L) { enabled($c, false); }
        for let $c = @character | has(K) { add($c, L); }
        spawn voting A;
        spawn voting C;
    } }
    scene Second { phase Y; func start { spawn voting D; } }
"##;

#[test]
fn labels_late_harm_and_a_side_that_wants_to_be_condemned_are_understood() {
    let stage = Stage::of_text(OBLIQUE, "PPPPPQSSJ");
    let expected = [("A", Intent::Inspect), ("C", Intent::Harm), ("D", Intent::Harm)];
    assert_eq!(intents(&stage), expected.map(|(name, intent)| (name.to_owned(), Some(intent))));
    let (mut exposed, mut courted) = (0, 0);
    for seed in 0..30 {
        let (setup, actions, _) = stage.play(seed, &|_| NPC);
        let character = |seat: &SeatId| setup.seats[usize::from(*seat)].as_str();
        for action in &actions {
            match action {
                Action::Say { from, speech: Speech::Report { seat, hostile, .. }, .. }
                    if character(from) == "Q" =>
                {
                    assert_eq!(*hostile, character(seat) == "S", "seed {seed}");
                    exposed += usize::from(*hostile);
                }
                Action::Vote { voter: Some(voter), option, .. } if character(voter) == "J" => {
                    assert_eq!(*option, Datum::Seat(*voter));
                    courted += 1;
                }
                _ => {}
            }
        }
    }
    assert!(exposed > 3 && courted > 20, "{exposed} {courted}");
}
