//! Choices among cards and options that move a race, and talk of cards.

use crate::*;

static COUNCIL: LazyLock<Stage> = LazyLock::new(|| Stage::bundled("council", 7));

fn blind_topics(stage: &Stage) -> Vec<String> {
    stage.playbook.topics().into_iter().filter(|topic| !topic.understood).map(|topic| topic.name).collect()
}

#[test]
fn each_side_of_the_council_plays_its_own_cards() {
    assert_eq!(blind_topics(&COUNCIL), Vec::<String>::new());
    let mut choices = 0;
    for seed in 0..20 {
        let (setup, _, events) = COUNCIL.play(seed, &|_| NPC);
        let mut is_mixed = false;
        for event in &events {
            match &event.what {
                Happening::Notice { name, fields, .. } if name == "Handed" => {
                    is_mixed = matches!(&fields["answer"], Datum::List(cards) if cards[0] != cards[1]);
                }
                Happening::VoteCast { voting, voter: Some(voter), option, .. }
                    if voting == "Enact" && is_mixed =>
                {
                    let own =
                        if setup.seats[usize::from(*voter)] == "Reformer" { "Charter" } else { "Edict" };
                    assert_eq!(*option, Datum::Card(own.to_owned()), "seed {seed}");
                    choices += 1;
                }
                _ => {}
            }
        }
    }
    assert!(choices > 20, "{choices}");
}

/// One of the players fills a counter for either side, and is then asked about nothing that matters.
const RACE: &str = r##"
    mode M { character { P, S } win { One, Two } }
    team Many;
    team Few;
    character P { team Many; }
    character S { team Few; func view { P } }
    counter A;
    counter B;
    win One { team Many; func check { A >= 4 } }
    win Two { team Few; func check { B >= 4 } }
    phase X { func start { true } func next { X } func background { "" } func theme { "#000" } }
    option Left;
    option Right;
    abstract voting Fork { target each; func voting_option { { option Left, option Right } } }
    voting Push : Fork { func choice { increase(if $choice == option Left { A } else { B }); } }
    voting Idle : Fork {}
    scene First { phase X; func start { spawn voting Push with targets(@character | take(1)); } }
    scene Second { phase X; after { First } func start { spawn voting Idle with targets(@character | take(1)); } }
"##;

#[test]
fn a_choice_that_moves_no_race_is_not_understood() {
    assert_eq!(blind_topics(&Stage::of_text(RACE, "PPPSS")), ["Idle"]);
}

#[test]
fn reformers_tell_their_cards_and_the_cabal_hides_a_charter() {
    let (mut truths, mut lies) = (0, 0);
    for seed in 0..12 {
        let (setup, _, events) = COUNCIL.play(seed, &|_| NPC);
        let mut hands = vec![Datum::Nothing; setup.seats.len()];
        for event in &events {
            match &event.what {
                Happening::Notice { fields, inquiry: Some(inquiry), .. } if inquiry.function == "hand_of" => {
                    let Datum::Seat(holder) = inquiry.arguments[0] else { panic!() };
                    hands[usize::from(holder)] = fields["answer"].clone();
                }
                Happening::Said { from, speech: Speech::Learned { answer, .. }, .. } => {
                    let is_true = **answer == hands[usize::from(*from)];
                    assert!(is_true || setup.seats[usize::from(*from)] != "Reformer", "seed {seed}");
                    (truths, lies) = (truths + usize::from(is_true), lies + usize::from(!is_true));
                }
                _ => {}
            }
        }
    }
    assert!(truths > 50 && lies > 5, "{truths} {lies}");
}

#[test]
fn hands_that_cannot_both_be_true_cast_suspicion_on_their_tellers() {
    // After an edict, one of the two is taken for a plotter whatever they tell.
    let first_law = |events: &[duskwright_engine::Event]| {
        events.iter().find_map(|event| match &event.what {
            Happening::VoteCast { voting, option, .. } if voting == "Enact" => Some(option.clone()),
            _ => None,
        })
    };
    let (setup, actions, events) = (0..20)
        .map(|seed| COUNCIL.play(seed, &|_| NPC))
        .find(|(_, _, events)| first_law(events) == Some(Datum::Card("Charter".into())))
        .unwrap();
    let mut questions = events.iter().filter_map(|event| match &event.what {
        Happening::Notice { inquiry: Some(it), .. } if it.function == "hand_of" => Some(it.clone()),
        _ => None,
    });
    let questions = [questions.next().unwrap(), questions.next().unwrap()];
    let tellers = questions.clone().map(|it| match it.arguments[0] {
        Datum::Seat(seat) => seat,
        _ => panic!(),
    });
    let listener =
        (0..7).find(|seat| setup.seats[usize::from(*seat)] == "Reformer" && !tellers.contains(seat));
    let is_signing =
        |action: &Action| matches!(action, Action::Vote { voting, .. } if voting.name == "Enact");
    let signed = actions.iter().position(is_signing).unwrap() + 1;
    let suspicion_after = |best: &str| -> u32 {
        let mut sitting = COUNCIL.seat(&setup, listener.unwrap(), "Sensible");
        actions[..=signed].iter().for_each(|action| sitting.apply(action).unwrap());
        for ((question, from), hand) in
            questions.iter().zip(tellers).zip([vec![best, "Edict", "Edict"], vec!["Charter", "Edict"]])
        {
            let answer = Datum::List(hand.into_iter().map(|card| Datum::Card(card.to_owned())).collect());
            let speech = Speech::Learned { question: Box::new(question.clone()), answer: Box::new(answer) };
            reasoning::say(&mut sitting, from, speech);
        }
        let suspicions = reasoning::suspicions(&mut sitting);
        tellers.iter().map(|&seat| u32::from(suspicions[usize::from(seat)])).sum()
    };
    let (agreeing, clashing) = (suspicion_after("Charter"), suspicion_after("Edict"));
    assert!(clashing > agreeing + 5, "{agreeing} {clashing}");
}
