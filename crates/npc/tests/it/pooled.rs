//! Modes whose line-up is drawn in secret from a pool.

use duskwright_clocktower::{Catalogue, Document};
use duskwright_scripts::{Images, as_automated_mode};

use crate::*;

const TOWN: [&str; 10] = [
    "Empath",
    "Soldier",
    "Slayer",
    "Chef",
    "Monk",
    "Virgin",
    "Undertaker",
    "Poisoner",
    "ScarletWoman",
    "Imp",
];

pub(crate) static TROUBLE_BREWING: LazyLock<Stage> =
    LazyLock::new(|| script(include_str!("../../../../roles/scripts/trouble-brewing.json"), &TOWN, "random"));

fn script(text: &str, lineup: &[&str], storyteller: &str) -> Stage {
    let document = Document::read(text).unwrap().document;
    let mode = as_automated_mode("Test", &document, Catalogue::bundled(), &Images::new());
    let settings = Fields::from([("Storyteller".to_owned(), Datum::Text(storyteller.to_owned()))]);
    Stage::with_settings(&mode, lineup.iter().map(|&name| name.to_owned()).collect(), &settings)
}

fn is_evil(character: &str) -> bool {
    ["Poisoner", "ScarletWoman", "Spy", "Baron", "Imp"].contains(&character)
}

type Played = (Setup, Vec<Action>, Vec<Event>);

/// A game with a line-up of its own.
fn drawn_game(seed: u64, players: &(dyn Fn(&str) -> Player + Sync)) -> Played {
    let lineup = TROUBLE_BREWING.lobby.deal(10, seed).unwrap().unwrap();
    TROUBLE_BREWING.play_with(&lineup, seed, players)
}

static GAMES: LazyLock<Vec<Played>> =
    LazyLock::new(|| (0..25).map(|seed| drawn_game(seed, &|_| NPC)).collect());

/// The line-up in its own order, with random bots playing up to the first day.
fn first_day(stage: &Stage, seat: SeatId) -> Sitting {
    let setup = Setup { seats: stage.lineup.clone(), ..stage.lobby.seat(&stage.lineup, 3) };
    let (mut sitting, mut rng) = (stage.seat(&setup, seat, "Sensible"), Rng::stream(0, 0));
    while sitting.ask(|_, desk| desk.prompt()).is_none_or(|prompt| prompt.name != "Floor") {
        let mut runner = sitting.game.runner();
        let actions = runner.ripe_voting().map(|close| vec![close]).unwrap_or_else(|| {
            let who = runner.awaited()[0];
            runner.random_move(who, &mut rng)
        });
        actions.iter().for_each(|action| sitting.apply(action).unwrap());
        sitting.ask(Npc::sit_down);
    }
    sitting
}

fn say(sitting: &mut Sitting, from: SeatId, speech: Speech) -> Result<(), Refusal> {
    sitting.apply(&Action::Say { from, to: None, speech })
}

fn seats(seats: &[SeatId]) -> Datum {
    Datum::List(seats.iter().copied().map(Datum::Seat).collect())
}

fn learned(function: &str, arguments: Vec<Datum>, answer: Datum) -> Speech {
    Speech::Learned {
        question: Box::new(Inquiry { function: function.to_owned(), arguments }),
        answer: Box::new(answer),
    }
}

fn evil_among(among: &[SeatId], count: i64) -> Speech {
    learned("how_many", vec![seats(among), Datum::Team("Evil".to_owned())], Datum::Int(count))
}

#[test]
fn one_playbook_serves_every_draw() {
    let stage = &*TROUBLE_BREWING;
    let public = |players, seed| {
        Playbook::public_setup(
            &stage.program,
            &stage.lobby.seat(&stage.lobby.deal(players, seed).unwrap().unwrap(), seed),
        )
    };
    assert!((1..10).all(|seed| public(10, seed) == public(10, 0)));
    assert_ne!(public(9, 0), public(10, 0));
    assert_eq!(stage.playbook.pool().len(), 22);
    let sides = stage.playbook.sides();
    assert_eq!([&*sides[0].name, &*sides[1].name], ["Good", "Evil"]);
    assert!(sides[1].characters.len() == 5 && sides[1].characters.iter().all(|name| is_evil(name)));
    let asks = |character: &str| -> Vec<String> {
        stage
            .playbook
            .tellings()
            .into_iter()
            .filter(|it| it.character == character)
            .map(|it| it.question.function)
            .collect()
    };
    assert_eq!(
        [asks("Empath"), asks("Undertaker"), asks("Soldier")],
        [vec!["how_many"], vec!["character_of"], vec![]]
    );
}

#[test]
fn each_side_does_better_as_npcs() {
    let good_wins = |good, evil| {
        let is_won = |&seed: &u64| {
            let (setup, _, events) =
                drawn_game(seed, &|character| if is_evil(character) { evil } else { good });
            let Some(Happening::Ended { outcome }) = events.last().map(|event| &event.what) else { panic!() };
            !is_evil(&setup.seats[usize::from(outcome.winners().unwrap()[0])])
        };
        (0..60).filter(is_won).count()
    };
    let random = good_wins(Player::Random, Player::Random);
    assert!(good_wins(NPC, Player::Random) >= random + 6 && good_wins(Player::Random, NPC) + 6 <= random);
}

#[test]
fn a_game_is_fixed_by_its_seed_and_replays() {
    for (seed, (setup, actions, events)) in (0..3).zip(&*GAMES) {
        assert_eq!(drawn_game(seed, &|_| NPC).1, *actions);
        let (mut game, mut replayed) = Game::start(TROUBLE_BREWING.program.clone(), setup).unwrap();
        actions.iter().for_each(|action| replayed.extend(game.apply(action).unwrap()));
        assert_eq!(replayed, *events);
    }
}

#[test]
fn the_good_tell_what_they_were_told_and_the_evil_use_their_bluffs() {
    let (mut truths, mut lies, mut bluffs, mut last_words) = (0, 0, 0, 0);
    for (setup, _, events) in &*GAMES {
        let (mut told, mut spare, mut dead) = (Vec::new(), Vec::new(), SeatSet::NONE);
        let mut claims: Vec<(SeatId, &String)> = Vec::new();
        for event in events {
            match &event.what {
                Happening::Notice { name, fields, inquiry: Some(question), .. } => {
                    told.push((fields["who"].clone(), question, &fields["answer"]));
                    if let ("LearnedBluffs", Some(Datum::List(roles))) = (&**name, fields.get("roles")) {
                        spare.clone_from(roles);
                    }
                }
                Happening::EnabledChanged { seat, enabled } => dead.set(*seat, !enabled),
                Happening::Said { from, to: None, speech } => {
                    let role = &setup.seats[usize::from(*from)];
                    last_words += usize::from(dead.contains(*from));
                    match speech {
                        Speech::Learned { .. } if is_evil(role) => lies += 1,
                        Speech::Learned { question, answer } => {
                            assert!(
                                told.contains(&(Datum::Seat(*from), &**question, &**answer)),
                                "{speech:?}"
                            );
                            truths += 1;
                        }
                        Speech::Claim { character } => {
                            assert!(!is_evil(character) && character != "Drunk");
                            assert!(claims.iter().all(|claim| claim.0 != *from || claim.1 == character));
                            claims.push((*from, character));
                            assert!(is_evil(role) || role == "Drunk" || role == character);
                            bluffs += usize::from(spare.contains(&Datum::Character(character.clone())));
                        }
                        _ => {}
                    }
                }
                _ => {}
            }
        }
    }
    assert!(
        truths > 100 && lies > 20 && bluffs > 50 && last_words > 50,
        "{truths} {lies} {bluffs} {last_words}"
    );
}

#[test]
fn picks_and_votes_make_sense() {
    let (mut late_ghost_votes, mut early_ghost_votes, mut shots) = (0, 0, 0);
    for (setup, _, events) in &*GAMES {
        let (mut roles, mut living) = (setup.seats.clone(), SeatSet::below(10));
        for event in events {
            let role = |seat: SeatId| &*roles[usize::from(seat)];
            match &event.what {
                Happening::CharacterChanged { seat, character } => {
                    roles[usize::from(*seat)].clone_from(character)
                }
                Happening::EnabledChanged { seat, enabled } => living.set(*seat, *enabled),
                Happening::ActionUsed { action, .. } => shots += usize::from(action == "Slay"),
                Happening::VoteCast { voting, voter: Some(by), option: Datum::Seat(seat), .. } => {
                    assert!(living.contains(*seat), "{} picks the dead", role(*by));
                    let has_no_choice = living.iter().all(|seat| is_evil(role(seat)));
                    let is_sensible = seat == by || !is_evil(role(*seat)) || has_no_choice;
                    assert!(voting != "ChooseToHarm" || is_sensible, "{} harms {}", role(*by), role(*seat));
                }
                Happening::Notice { name, fields, .. } if name == "Counted" => {
                    let (Datum::List(voters), Datum::Seat(nominee)) = (&fields["voters"], &fields["nominee"])
                    else {
                        panic!()
                    };
                    for voter in SeatSet::below(10).iter().filter(|&seat| voters.contains(&Datum::Seat(seat)))
                    {
                        assert!(
                            voter != *nominee
                                && !(is_evil(role(voter)) && *setup.seats[usize::from(*nominee)] == *"Imp")
                        );
                        let count =
                            if living.len() <= 4 { &mut late_ghost_votes } else { &mut early_ghost_votes };
                        *count += usize::from(!living.contains(voter));
                    }
                }
                _ => {}
            }
        }
    }
    assert!(
        shots > 5 && late_ghost_votes > 2 * early_ghost_votes,
        "{shots} {late_ghost_votes} {early_ghost_votes}"
    );
}

#[test]
fn a_reported_answer_is_weighed_and_not_taken_for_proof() {
    let mut soldier = first_day(&TROUBLE_BREWING, 1);
    let before = soldier.ask(Npc::enmities);
    say(&mut soldier, 5, Speech::Claim { character: "Empath".to_owned() }).unwrap();
    say(&mut soldier, 5, evil_among(&[4, 6], 2)).unwrap();
    let after = soldier.ask(Npc::suspicions);
    assert!((before[4] + 10..90).contains(&after[4].enemy) && after[8].enemy < before[8], "{after:?}");
    assert_eq!(after[4].clues[0].cause, Cause::Testified { by: 5 });

    // It knows that it is not evil itself, so the speaker lies or was misled.
    say(&mut soldier, 2, evil_among(&[1, 3], 2)).unwrap();
    assert!((after[2].enemy + 20..95).contains(&soldier.ask(Npc::enmities)[2]));
}

#[test]
fn the_evil_know_each_other() {
    for seat in 7..10 {
        let expected: Vec<u8> = (0..10).map(|other| if other < 7 { 100 } else { 0 }).collect();
        assert_eq!(first_day(&TROUBLE_BREWING, seat).ask(Npc::enmities), expected);
    }
}

#[test]
fn only_an_answer_that_a_question_could_have_can_be_told() {
    let mut sitting = first_day(&TROUBLE_BREWING, 1);
    let evil = || Datum::Team("Evil".to_owned());
    let refused = [
        (learned("no_such", vec![], Datum::Int(1)), "no question `no_such`"),
        (learned("how_many", vec![seats(&[2])], Datum::Int(1)), "no question `how_many`"),
        (learned("how_many", vec![seats(&[2]), evil()], Datum::Bool(true)), "no arguments and answer"),
        (learned("how_many", vec![evil(), evil()], Datum::Int(1)), "no arguments and answer"),
        (
            learned("backdrop", vec![Datum::Text("a".into())], Datum::Text("b".into())),
            "no arguments and answer",
        ),
    ];
    for (speech, cause) in refused {
        let refusal = say(&mut sitting, 2, speech).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
    assert!(say(&mut sitting, 2, evil_among(&[40], 1)).is_err());
    // One that no world gives says nothing.
    let before = sitting.ask(Npc::enmities);
    say(&mut sitting, 2, evil_among(&[3], 7)).unwrap();
    assert_eq!(sitting.ask(Npc::enmities), before);
}

/// Only the Empath has rules here, and a person sends each card by hand.
#[test]
fn it_plays_a_character_that_the_storyteller_resolves() {
    let lineup = ["Dreamer", "Oracle", "Sage", "Seamstress", "Empath", "Witch", "NoDashii"];
    let stage = script(
        r#"["dreamer","oracle","sage","seamstress","empath","artist","juggler","savant","witch","nodashii"]"#,
        &lineup,
        "person",
    );
    let setup = Setup { seats: stage.lineup.clone(), ..stage.lobby.seat(&stage.lineup, 0) };
    let begin = |seat: SeatId| {
        let mut sitting = stage.seat(&setup, seat, "Sensible");
        sitting.apply(&Action::Use { action: "MoveOn".to_owned(), actor: None, option: None }).unwrap();
        sitting.ask(Npc::sit_down);
        sitting
    };
    // The storyteller picks the seat's card of this number, and gives these answers.
    let send = |sitting: &mut Sitting, card: &dyn Fn(&[Datum]) -> Datum, answers: &[Datum]| {
        let wake =
            Action::Use { action: "Wake".to_owned(), actor: None, option: Some(Datum::Seat(sitting.seat)) };
        sitting.apply(&wake).unwrap();
        let card = card(&sitting.game.runner().question().unwrap().options);
        for answer in [card].iter().chain(answers) {
            let question = sitting.game.runner().question().unwrap().name.clone();
            sitting.apply(&Action::Answer { question, answer: answer.clone() }).unwrap();
        }
    };
    let pick = |sitting: &mut Sitting| -> Vec<SeatId> {
        let actions = sitting.ask(Npc::act).unwrap().actions;
        actions.iter().for_each(|action| sitting.apply(action).unwrap());
        actions
            .iter()
            .filter_map(|it| {
                if let Action::Vote { option: Datum::Seat(seat), .. } = it { Some(*seat) } else { None }
            })
            .collect()
    };
    let characters =
        |names: &[&str]| Datum::List(names.iter().map(|&name| Datum::Character(name.to_owned())).collect());

    let mut dreamer = begin(0);
    send(&mut dreamer, &|cards| cards[0].clone(), &[]);
    let [seen] = pick(&mut dreamer)[..] else { panic!() };
    let before = dreamer.ask(Npc::enmities)[usize::from(seen)];
    send(&mut dreamer, &|cards| cards[1].clone(), &[characters(&["Dreamer", "NoDashii"])]);
    assert!(seen != 0 && dreamer.ask(Npc::enmities)[usize::from(seen)] > before + 20);

    let mut empath = begin(4);
    send(&mut empath, &|cards| cards[0].clone(), &[Datum::Text("two".to_owned())]);
    let suspected = empath.ask(Npc::enmities);
    assert!(suspected[3] > 70 && suspected[5] > 70 && suspected[0] < 20, "{suspected:?}");

    let mut demon = begin(6);
    send(
        &mut demon,
        &|_| Datum::Card("BriefDemon".to_owned()),
        &[seats(&[5]), characters(&["Artist", "Juggler", "Savant"])],
    );
    assert_eq!(demon.ask(Npc::enmities), [100, 100, 100, 100, 100, 0, 0]);
    send(&mut demon, &|cards| cards[0].clone(), &[]);
    assert!(matches!(pick(&mut demon)[..], [0..5]));
    while !demon.ask(|_, desk| desk.may_talk()) {
        demon.apply(&Action::Use { action: "MoveOn".to_owned(), actor: None, option: None }).unwrap();
    }
    let tip = demon.ask(Npc::tip_off).unwrap().actions;
    assert!(matches!(tip[..], [Action::Say { to: Some(5), speech: Speech::Learned { .. }, .. }]));
}

#[test]
fn the_cards_that_it_reads_by_their_text_are_in_the_catalogue() {
    let rules = include_str!("../../../../roles/automation/cards.w5logic");
    let catalogue = [
        include_str!("../../../../roles/characters/trouble-brewing.json"),
        include_str!("../../../../roles/characters/sects-and-violets.json"),
    ]
    .concat();
    let leads: Vec<&str> = rules.split('"').skip(1).step_by(2).filter(|text| text.contains(' ')).collect();
    assert!(leads.len() > 10);
    for lead in leads {
        assert!(
            [format!("\"{lead}\""), format!("\"{lead}<>\"")].iter().any(|it| catalogue.contains(it)),
            "{lead}"
        );
    }
}

/// The mechanisms know nothing of Clocktower.
#[test]
fn it_plays_another_game_with_a_pool() {
    let rules = r##"
        team Crew;
        team Stowaways;
        abstract character Hidden { func view { character Stranger } }
        character Stranger {}
        character Cook : Hidden { team Crew; }
        character Mate : Hidden { team Crew; }
        character Bosun : Hidden { team Crew; }
        character Purser : Hidden { team Crew; }
        character Rigger : Hidden { team Crew; }
        character Lookout : Hidden { team Crew; }
        character Rat : Hidden { team Stowaways; }
        const Hands = { character Cook, character Mate, character Bosun, character Purser, character Rigger };
        mode Ship {
            character { Cook, Mate, Bosun, Purser, Rigger, Lookout, Rat }
            win { Clean, Overrun }
            func pool { @character_type }
            func deal { take($players - 2, shuffle(Hands)) | plus({ character Lookout, character Rat }) }
        }
        win Clean { team Crew; func check { !(@character | any($c, $c == character Rat)) } }
        win Overrun { team Stowaways; func check { length(@character) <= 4 || round(phase Watch) > 6 } }
        func has_rat($seats: { character }) -> bool { $seats | any($c, $c == character Rat) }
        phase Watch { func start { true } func next { Watch } func background { "" } func theme { "#000" } }
        scene Deck {
            phase Watch;
            func start {
                for let $me = @character | has_character(character Lookout) {
                    let $two = take(2, shuffle(@character | without($me)));
                    notify Glimpse with viewer($me) with question(has_rat($two));
                }
                for let $c = take(1, shuffle(@character)) { spawn voting Plank(accused = $c); }
            }
        }
        voting Plank {
            choose bool;
            intent harm;
            with character accused;
            func voting_option { { true, false } }
            func choice { if $choice { enabled($this.accused, false); } }
        }
    "##;
    let mode =
        Mode::from_files([("rules.w5logic".to_owned(), rules.as_bytes().to_vec())].into_iter().collect());
    let stage =
        Stage::new(&mode, ["Cook", "Mate", "Bosun", "Purser", "Lookout", "Rat"].map(String::from).to_vec());
    let crew_wins = |crew: Player| {
        let is_won = |&seed: &u64| {
            let (_, _, events) = stage.play(seed, &|character| if character == "Rat" { NPC } else { crew });
            matches!(&events.last().unwrap().what, Happening::Ended { outcome } if outcome.winners().unwrap().len() > 1)
        };
        (0..200).filter(is_won).count()
    };
    let [thinking, random] = [NPC, Player::Random].map(crew_wins);
    assert!(thinking > random + 20, "{thinking} against {random}");
}
