use duskwright_lang::SourceFile;

use crate::*;

/// Seat 0 is the detective, and 6 and 7 are the mafia. Seat 5 is killed, and the trial is open.
pub fn morning(seat: SeatId, personality: &str) -> Sitting {
    let seats = ["Detective", "Citizen", "Citizen", "Citizen", "Citizen", "Citizen", "Mafioso", "Mafioso"];
    let mut sitting =
        MAFIA.seat(&Setup { seats: seats.map(String::from).into(), ..Setup::default() }, seat, personality);
    decide(&mut sitting, "Hit", 6, &[5]);
    decide(&mut sitting, "Investigate", 0, &[7]);
    sitting
}

fn decide(sitting: &mut Sitting, voting: &str, voter: SeatId, picks: &[SeatId]) {
    let voting = VotingRef { name: voting.to_owned(), ..VotingRef::default() };
    for &pick in picks {
        sitting
            .apply(&Action::Vote { voting: voting.clone(), voter: Some(voter), option: Datum::Seat(pick) })
            .unwrap();
    }
    sitting.apply(&Action::Finish { voting }).unwrap();
}

pub fn say(sitting: &mut Sitting, from: SeatId, speech: Speech) {
    sitting.apply(&Action::Say { from, to: None, speech }).unwrap();
}

pub fn claim(character: &str) -> Speech {
    Speech::Claim { character: character.to_owned() }
}

pub fn suspicions(sitting: &mut Sitting) -> Vec<u8> {
    sitting.ask(Npc::suspicions).iter().map(|suspicion| suspicion.enemy).collect()
}

pub fn next_words(sitting: &mut Sitting) -> Speech {
    let action = sitting.ask(Npc::talk).expect("it has something to say").actions.remove(0);
    sitting.apply(&action).unwrap();
    let Action::Say { speech, .. } = action else { panic!() };
    speech
}

#[test]
fn a_typed_answer_is_proof_and_is_told_and_acted_on() {
    let mut detective = morning(0, "Sensible");
    let suspected = suspicions(&mut detective);
    // One mafioso is left among five, if the night's victim was none.
    assert!(suspected[7] == 100 && suspected[5] <= 2 && (19..=20).contains(&suspected[1]), "{suspected:?}");
    assert_eq!(next_words(&mut detective), claim("Detective"));
    assert_eq!(next_words(&mut detective), Speech::Report { seat: 7, character: None, hostile: true });

    let Deed { actions, reason } = detective.ask(Npc::act).unwrap();
    assert!(matches!(actions[..], [Action::Vote { option: Datum::Seat(7), .. }]));
    let reason = reason.unwrap();
    assert_eq!(reason.decision, "Concur");
    assert_eq!(reason.suspicion.unwrap().clues[0].cause, Cause::Told { notice: "Finding".to_owned() });
    assert!(!reason.passed_over.is_empty());
}

#[test]
fn a_report_is_believed_until_its_claim_is_contested() {
    let mut citizen = morning(1, "Sensible");
    say(&mut citizen, 0, claim("Detective"));
    say(&mut citizen, 0, Speech::Report { seat: 7, character: None, hostile: true });
    let believed = suspicions(&mut citizen);
    assert!(believed[7] > 65 && believed[0] < 35, "{believed:?}");
    say(&mut citizen, 7, claim("Detective"));
    say(&mut citizen, 7, Speech::Report { seat: 0, character: None, hostile: true });
    let torn = suspicions(&mut citizen);
    // One of the two lies, and more likely the one who had to say something.
    assert!((60..80).contains(&torn[7]) && torn[0] + torn[7] >= 96, "{torn:?}");
}

#[test]
fn the_true_holder_objects_to_a_false_claim() {
    let mut detective = morning(0, "Wallflower");
    say(&mut detective, 6, claim("Detective"));
    assert!(suspicions(&mut detective)[6] > 70);
    assert_eq!(next_words(&mut detective), claim("Detective"));
}

#[test]
fn it_answers_questions_and_holds_a_grudge() {
    let mut mafioso = morning(6, "Wallflower");
    say(&mut mafioso, 1, Speech::AskCharacter { seat: 6 });
    assert_eq!(next_words(&mut mafioso), claim("Citizen"));

    let mut hothead = morning(2, "Hothead");
    say(&mut hothead, 3, Speech::Accuse { seat: 2, ground: Ground::Hunch });
    assert_eq!(next_words(&mut hothead), Speech::Accuse { seat: 3, ground: Ground::Personal });
}

#[test]
fn beliefs_follow_a_swap() {
    let seats =
        ["Prankster", "Stargazer", "Changeling", "Lodger", "NightOwl", "Accomplice"].map(String::from);
    let mut slots = ONE_NIGHT.lineup.clone();
    for character in &seats {
        slots.remove(slots.iter().position(|other| other == character).unwrap());
    }
    let mut stargazer =
        ONE_NIGHT.seat(&Setup { seats: seats.into(), slots, ..Setup::default() }, 1, "Sensible");
    decide(&mut stargazer, "Gaze", 1, &[2]);
    decide(&mut stargazer, "Switch", 0, &[2, 3]);
    stargazer.apply(&Action::Skip).unwrap();
    assert_eq!(suspicions(&mut stargazer)[2], 100);
    say(&mut stargazer, 0, claim("Prankster"));
    say(&mut stargazer, 0, Speech::Swapped { one: 2, other: 3 });
    let suspected = suspicions(&mut stargazer);
    assert!(suspected[3] > 80 && suspected[2] < 50, "{suspected:?}");
}

#[test]
fn beliefs_follow_the_cards_that_were_drawn() {
    let (council, mut cases, mut caught) = (Stage::bundled("council", 5), 0, 0);
    // Random reformers trust everyone, and so often pass cards to the cabal.
    let players = |character: &str| if character == "Reformer" { Player::Random } else { NPC };
    for (seed, me) in (0..12).flat_map(|seed| (0..5).map(move |me: SeatId| (seed, me))) {
        let (setup, actions, _) = council.play(seed, &players);
        if setup.seats[usize::from(me)] != "Reformer" {
            continue;
        }
        let (mut speaker, mut had_a_choice) = (council.seat(&setup, me, "Sensible"), false);
        for action in &actions {
            let events = speaker.game.apply(action).unwrap();
            speaker.hear(&events);
            for event in &events {
                let Happening::Notice { name, fields, .. } = &event.what else { continue };
                let card = |name: &str| Datum::Card(name.to_owned());
                if name == "Handed" {
                    had_a_choice = fields["answer"] == Datum::List(vec![card("Charter"), card("Edict")]);
                }
                // Only the one who passed the cards on knows that the steward could have signed a charter.
                if name == "Enacted"
                    && had_a_choice
                    && (&fields["law"], &fields["speaker"])
                        == (&card("Edict"), &Datum::List(vec![Datum::Seat(me)]))
                    && let Datum::Seat(steward) = fields["steward"]
                {
                    cases += 1;
                    let suspicion = speaker.ask(|npc, desk| npc.suspicion_about(desk, steward));
                    let is_from_the_cards =
                        |clue: &Clue| matches!(&clue.cause, Cause::Omen { notice } if notice == "Enacted");
                    caught += usize::from(
                        suspicion.clues.iter().any(|clue| is_from_the_cards(clue) && clue.weight > 0),
                    );
                }
            }
        }
    }
    assert!(cases > 0 && 3 * caught > cases, "{caught} of {cases}");
}

#[test]
fn a_personality_says_what_talk_weighs() {
    let text =
        "personality Deaf : Sensible { property evidence.lie = 0; property evidence.daring_a_claim = 0; }
        personality Bare { decision Any on choose { do choose_any(); } }";
    let library =
        duskwright_templates::compile(&duskwright_templates::SEAT, &[SourceFile::new("own.npc", text)])
            .library;
    let personalities = Personalities::new(library.unwrap());
    let [deaf, bare] = ["Deaf", "Bare"].map(|name| {
        let mut citizen = morning(1, "Sensible");
        citizen.npc =
            Npc::new(MAFIA.playbook.clone(), personalities.clone(), personalities.find(name).unwrap(), 1, 7);
        say(&mut citizen, 0, claim("Detective"));
        say(&mut citizen, 0, Speech::Report { seat: 7, character: None, hostile: true });
        suspicions(&mut citizen)[7]
    });
    assert!(deaf < 30 && bare > 65, "{deaf} {bare}");
}
