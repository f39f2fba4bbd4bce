use std::collections::BTreeSet;

use crate::*;

#[test]
fn a_game_of_npcs_is_fixed_by_its_seed_and_replays() {
    for stage in [&*MAFIA, &*QUESTS, &*ONE_NIGHT] {
        for seed in 0..10 {
            let (setup, actions, events) = stage.play(seed, &|_| NPC);
            assert_eq!(stage.play(seed, &|_| NPC).1, actions);
            let (mut game, mut replayed) = Game::start(stage.program.clone(), &setup).unwrap();
            actions.iter().for_each(|action| replayed.extend(game.apply(action).unwrap()));
            assert_eq!(replayed, events);
        }
    }
}

#[test]
fn each_side_does_better_as_npcs() {
    for stage in [&*MAFIA, &*QUESTS, &*ONE_NIGHT] {
        let largest = stage.playbook.sides().remove(0).characters;
        let in_majority = |character: &str| largest.iter().any(|other| other == character);
        let majority_wins = |majority, minority| {
            let winners = |seed| {
                let (setup, _, events) =
                    stage.play(seed, &|character| if in_majority(character) { majority } else { minority });
                let Some(Happening::Ended { outcome }) = events.last().map(|event| &event.what) else {
                    panic!()
                };
                outcome
                    .winners()
                    .unwrap()
                    .iter()
                    .filter(|&&seat| in_majority(&setup.seats[usize::from(seat)]))
                    .count()
            };
            (0..200).map(winners).sum::<usize>()
        };
        let random = majority_wins(Player::Random, Player::Random);
        assert!(
            majority_wins(NPC, Player::Random) > random && majority_wins(Player::Random, NPC) < random,
            "{largest:?}"
        );
    }
}

/// Two games run side by side, in which two other seats have each other's characters and private moves.
/// For as long as the NPC's seat receives the same in both, the NPC does and thinks the same.
#[test]
fn what_its_seat_cannot_know_does_not_change_what_an_npc_does() {
    let stages = [
        (&*MAFIA, "Citizen", 40),
        (&*QUESTS, "Companion", 40),
        (&*ONE_NIGHT, "Lodger", 40),
        (&*pooled::TROUBLE_BREWING, "Chef", 5),
        (&*pooled::TROUBLE_BREWING, "Imp", 4),
    ];
    for (stage, plain, games) in stages {
        let mut deeds = 0;
        for seed in 0..games {
            let (setup, actions, _) = stage.play(seed, &|_| NPC);
            let Some(me) = setup.seats.iter().position(|character| character == plain) else { continue };
            let mut others: Vec<usize> = (0..setup.seats.len()).filter(|&seat| seat != me).collect();
            Rng::stream(seed, 0).shuffle(&mut others);
            let a = others[0];
            let Some(&b) = others.iter().find(|&&b| setup.seats[b] != setup.seats[a]) else { continue };
            let mut exchanged = setup.clone();
            exchanged.seats.swap(a, b);
            let mirror = |seat: SeatId| {
                [(a, b), (b, a)]
                    .iter()
                    .find(|pair| pair.0 == usize::from(seat))
                    .map_or(seat, |pair| pair.1 as SeatId)
            };
            let mirror_voting =
                |voting: &VotingRef| VotingRef { target: voting.target.map(mirror), ..voting.clone() };

            let viewer = Viewer::Seat(me as SeatId);
            let [mut real, mut twin] =
                [&setup, &exchanged].map(|setup| stage.seat(setup, me as SeatId, "Hothead"));
            for action in &actions {
                let mirrored = match action {
                    Action::Vote { voting, voter, option } => Action::Vote {
                        voting: mirror_voting(voting),
                        voter: voter.map(mirror),
                        option: option.clone(),
                    },
                    Action::Finish { voting } => Action::Finish { voting: mirror_voting(voting) },
                    other => other.clone(),
                };
                let events = real.game.apply(action).unwrap();
                let Ok(twin_events) = twin.game.apply(action).or_else(|_| twin.game.apply(&mirrored)) else {
                    break;
                };
                if (events_for(viewer, &events), real.game.view(viewer))
                    != (events_for(viewer, &twin_events), twin.game.view(viewer))
                {
                    break;
                }
                real.hear(&events);
                twin.hear(&twin_events);
                // With a pool, the clues for every seat take too long to find after each action.
                let has_pool = !stage.playbook.pool().is_empty();
                let [thought, twin_thought] = [&mut real, &mut twin].map(|it| {
                    (
                        it.ask(Npc::talk),
                        it.ask(Npc::act),
                        it.ask(Npc::enmities),
                        (!has_pool).then(|| it.ask(Npc::suspicions)),
                    )
                });
                assert_eq!(thought, twin_thought, "seed {seed}, after {action:?}");
                deeds += usize::from(thought.0.is_some() || thought.1.is_some());
            }
        }
        assert!(deeds > 100, "{plain}: {deeds}");
    }
}

#[test]
fn the_personalities_talk_differently() {
    let dealt = MAFIA.personalities.dealt();
    assert!(dealt.len() >= 6);
    // For each: how many accusations, defences, questions, announcements and claims there are in three games.
    let habits = |&personality: &usize| {
        let mut counts = [0; 5];
        for (_, actions, _) in (0..60)
            .map(|seed| MAFIA.play(seed, &|_| Player::Npc { personality: Some(personality), frozen: false }))
        {
            for action in actions {
                match action {
                    Action::Say { speech: Speech::Accuse { .. }, .. } => counts[0] += 1,
                    Action::Say { speech: Speech::Defend { .. }, .. } => counts[1] += 1,
                    Action::Say {
                        speech: Speech::AskCharacter { .. } | Speech::AskSuspect { .. }, ..
                    } => counts[2] += 1,
                    Action::Say { speech: Speech::Announce { .. }, .. } => counts[3] += 1,
                    Action::Say { speech: Speech::Claim { .. }, .. } => counts[4] += 1,
                    _ => {}
                }
            }
        }
        (
            MAFIA.personalities.library().templates()[personality].name.clone(),
            counts.map(|count: i32| count / 20),
        )
    };
    let habits: Vec<_> = dealt.iter().map(habits).collect();
    for (at, one) in habits.iter().enumerate() {
        for other in &habits[..at] {
            let differs =
                one.1.iter().zip(other.1).any(|(&a, b)| 5 * (a - b).abs() > a.max(b) && (a - b).abs() >= 2);
            assert!(differs, "{one:?} and {other:?}");
        }
    }
}

#[test]
fn a_liar_keeps_to_its_story() {
    let mut bluffs = 0;
    for seed in 0..150 {
        let (setup, actions, _) = MAFIA.play(seed, &|_| NPC);
        for liar in
            (0..).zip(&setup.seats).filter(|(_, character)| *character == "Mafioso").map(|(seat, _)| seat)
        {
            let said = actions.iter().filter_map(|action| match action {
                Action::Say { from, speech, .. } if *from == liar => Some(speech),
                _ => None,
            });
            let (mut is_detective, mut reported) = (false, BTreeSet::new());
            for speech in said {
                match speech {
                    Speech::Claim { character } => {
                        assert!(
                            character == "Detective" || character == "Citizen" && !is_detective,
                            "seed {seed}"
                        );
                        is_detective = character == "Detective";
                    }
                    Speech::Report { seat, .. } => {
                        assert!(is_detective && reported.insert(*seat), "seed {seed}")
                    }
                    _ => {}
                }
            }
            bluffs += usize::from(!reported.is_empty());
        }
    }
    assert!(bluffs > 15, "{bluffs}");
}

/// Only a player who votes against themselves can end this game, which no sensible one does.
#[test]
fn a_deadlock_is_broken() {
    let rules = r##"
        mode M { character { P } win { W } }
        character P {}
        win W { func check { length(@character) < 2 } func winner { @character } }
        phase X { func start { true } func next { X } func background { "" } func theme { "#000" } }
        scene S { phase X; func start { spawn voting V; } }
        voting V { func voting_option { @character } func choice { if let $c = $character { enabled($c, false); } } }
    "##;
    let (_, actions, _) = Stage::of_text(rules, "PP").play(1, &|_| NPC);
    let rounds = actions.iter().filter(|action| matches!(action, Action::Finish { .. })).count();
    assert!((13..100).contains(&rounds), "{rounds}");
}

/// The first player dies, S is shown to everyone after that, and only then may the dead one strike.
#[test]
fn a_dead_player_who_acts_again_has_heard_what_happened_since() {
    let rules = r##"
        mode M { character { P, S } win { One, Two } }
        team Many;
        team Few;
        character P { team Many; func view { P } }
        character S { team Few; func view { P } }
        win One { team Many; func check { empty(@character | has_character(S)) } }
        win Two { team Few; func check { during(scene Last) } }
        phase X { func start { true } func next { X } func background { "" } func theme { "#000" } }
        option Rest;
        voting Wait { func voting_option { option Rest } }
        voting Haunt {
            intent harm;
            target each;
            func voting_option { @character }
            func can_vote { false }
            func dead_can_vote { $voter == $target }
            func choice { if let $c = $character { enabled($c, false); } }
        }
        scene First { phase X; func start { spawn voting Wait; } }
        scene Second { phase X; after { First } func start {
            let $ghost = @character | has_character(P) | take(1);
            for let $c = $ghost { enabled($c, false); }
            show(@character | has_character(S), @all_character);
            spawn voting Haunt with targets($ghost);
        } }
        scene Last { phase X; after { Second } }
    "##;
    let stage = Stage::of_text(rules, "PPPPPS");
    for seed in 0..10 {
        let (_, _, events) = stage.play(seed, &|_| NPC);
        let Some(Happening::Ended { outcome }) = events.last().map(|event| &event.what) else { panic!() };
        assert_eq!(outcome.winners().unwrap().len(), 5, "seed {seed}");
    }
}
