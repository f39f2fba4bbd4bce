use crate::reasoning::{claim, morning, next_words, say, suspicions};
use crate::*;

fn dealt_personalities() -> Vec<String> {
    let templates = MAFIA.personalities.library().templates();
    MAFIA.personalities.dealt().into_iter().map(|at| templates[at].name.clone()).collect()
}

fn whispers(sitting: &mut Sitting, to: SeatId) -> Vec<Speech> {
    let next = || {
        let action = sitting.ask(|npc, desk| npc.confide(desk, to))?.actions.remove(0);
        sitting.apply(&action).unwrap();
        let Action::Say { speech, .. } = action else { panic!() };
        Some(speech)
    };
    std::iter::from_fn(next).take(10).collect()
}

#[test]
fn everyone_answers_a_question_and_an_accusation() {
    for (personality, seat) in dealt_personalities().iter().flat_map(|name| [(name, 2), (name, 6)]) {
        let mut npc = morning(seat, personality);
        say(&mut npc, 1, Speech::Accuse { seat, ground: Ground::Hunch });
        assert!(npc.ask(Npc::talk).is_some(), "{personality}");
        say(&mut npc, 1, Speech::AskCharacter { seat });
        assert!(matches!(next_words(&mut npc), Speech::Claim { .. }), "{personality}");

        let mut npc = morning(seat, personality);
        say(&mut npc, 1, Speech::AskSuspect { seat });
        assert!(matches!(next_words(&mut npc), Speech::Accuse { .. }), "{personality}");
    }
}

#[test]
fn a_dodged_question_counts_until_it_is_answered() {
    let mut citizen = morning(1, "Sensible");
    let before = suspicions(&mut citizen)[3];
    say(&mut citizen, 2, Speech::AskCharacter { seat: 3 });
    assert_eq!(suspicions(&mut citizen)[3], before);
    [2, 4].into_iter().for_each(|seat| say(&mut citizen, seat, claim("Citizen")));
    let dodged = citizen.ask(|npc, desk| npc.suspicion_about(desk, 3));
    assert!(dodged.enemy > before + 15 && dodged.clues[0].cause == Cause::Dodged { seat: 3 }, "{dodged:?}");
    say(&mut citizen, 3, claim("Citizen"));
    assert_eq!(suspicions(&mut citizen)[3], before);
}

#[test]
fn it_confides_in_a_friend_without_telling_the_table() {
    let mut detective = morning(0, "Sensible");
    // A true report on the mafioso that it has found could hardly come from an ally of theirs.
    say(&mut detective, 1, Speech::Report { seat: 7, character: None, hostile: true });
    let report = Speech::Report { seat: 7, character: None, hostile: true };
    let told = whispers(&mut detective, 1);
    assert!(told.starts_with(&[claim("Detective"), report.clone()]) && told.len() <= 3, "{told:?}");
    assert!(!whispers(&mut detective, 2).contains(&claim("Detective")));
    assert_eq!([next_words(&mut detective), next_words(&mut detective)], [claim("Detective"), report]);
}

#[test]
fn a_private_question_gets_a_private_answer() {
    let mut mafioso = morning(6, "Wallflower");
    mafioso.apply(&Action::Say { from: 1, to: Some(6), speech: Speech::AskCharacter { seat: 6 } }).unwrap();
    assert!(mafioso.ask(Npc::talk).is_none_or(|deed| deed.reason.unwrap().decision != "Answer"));
    assert_eq!(whispers(&mut mafioso, 1)[0], claim("Citizen"));
}

#[test]
fn a_game_with_reasons_is_the_same_game() {
    for (stage, seed) in
        [&*MAFIA, &*QUESTS, &*ONE_NIGHT].into_iter().flat_map(|stage| (0..4).map(move |seed| (stage, seed)))
    {
        let (playbook, personalities) = (stage.playbook.clone(), stage.personalities.clone());
        let company = Company { program: &stage.program, playbook, personalities, players: &|_| NPC };
        let ((setup, actions, _), mut explained) = (stage.play(seed, &|_| NPC), Vec::new());
        company.explain(&setup, &mut |_| {}, &mut |action, reason| {
            assert!(reason.is_some() || !matches!(action, Action::Say { .. } | Action::Vote { .. }));
            explained.push(action.clone());
        });
        assert_eq!(explained, actions);
    }
}
