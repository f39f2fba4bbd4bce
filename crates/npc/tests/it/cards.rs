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
