use duskwright_engine::{Rng, Viewer};

use super::*;

fn snapshot(town: &Town) -> serde_json::Value {
    serde_json::to_value(town.state()).unwrap()
}

#[test]
fn undo_takes_back_one_whole_deed() {
    let mut town = Town::new(TROUBLE_BREWING, "Washerwoman Drunk Monk Spy Imp", "");
    let note = |text: &str| Deed::SetNote { seat: Some(0), text: text.into() };
    let deeds = [
        (task(Task::MoveOn), vec![role("Chef")]),
        (
            on(Task::Wake, 0),
            vec![
                town.form(0, "Learn a Townsfolk"),
                Datum::List(vec![seat(1), seat(2)]),
                Datum::List(vec![role("Monk")]),
            ],
        ),
        (note("first"), vec![]),
        (note("second"), vec![]),
        (task(Task::MoveOn), vec![]),
        (on(Task::EnterNomination, 0), vec![seat(4)]),
        (Deed::CountHands, vec![]),
        (task(Task::DeclareEvil), vec![]),
    ];
    let mut states = Vec::new();
    for (deed, answers) in deeds {
        states.push(snapshot(&town));
        town.answer(deed, &answers);
    }
    for state in states.into_iter().rev() {
        town.act(Deed::Undo);
        assert_eq!(snapshot(&town), state);
    }
    assert_eq!(town.refusal(Deed::Undo), "Nothing has happened yet.");
}

fn random_answer(question: &Question, rng: &mut Rng) -> Datum {
    let mut values: Vec<Datum> = question.choices.iter().map(|choice| choice.value.clone()).collect();
    rng.shuffle(&mut values);
    match question.picks {
        Some(picks) => Datum::List(values[..(picks.min as usize).max(1)].to_vec()),
        None => values.pop().unwrap_or(Datum::Text("2".into())),
    }
}

fn random_deed(town: &Town, rng: &mut Rng) -> Deed {
    let mut state = town.state();
    let mut deeds: Vec<Deed> = state.vote.iter().flat_map(|_| vec![Deed::PassHand; 8]).collect();
    for waking in state.seats.iter().filter(|seat| seat.marks.contains(&Mark::NightCard)) {
        deeds.extend(town.card(waking.id).prompt.map(|mut prompt| match prompt.picks {
            Some(_) if prompt.can_finish => Deed::Submit { seat: waking.id },
            _ => {
                rng.shuffle(&mut prompt.choices);
                Deed::Pick { seat: waking.id, choice: prompt.choices.remove(0).value }
            }
        }));
    }
    state.offers.retain(|offer| !matches!(offer.task, Task::Reveal | Task::DeclareGood | Task::DeclareEvil));
    for mut offer in state.offers {
        rng.shuffle(&mut offer.options);
        let weight = if offer.task == Task::Wake { 4 } else { 1 };
        deeds.extend(vec![Deed::Task { task: offer.task, option: offer.options.pop() }; weight]);
    }
    rng.shuffle(&mut deeds);
    deeds.remove(0)
}

/// Whatever the rules offer works, no view betrays a character, and the session comes back as it was.
#[test]
fn a_storyteller_who_presses_anything_breaks_nothing() {
    for seed in 0..4 {
        let mut town =
            Town::new(HOMEBREW, "Lamplighter Drunk Lunatic Monk Chef Spy OrganGrinder Imp Thief", "Fiddler");
        let mut rng = Rng::stream(seed, 0);
        for _ in 0..100 {
            let (deed, mut answers) = (random_deed(&town, &mut rng), Vec::new());
            while let Some(question) = perform(&mut town.session, deed.clone(), answers.clone())
                .unwrap_or_else(|error| panic!("{deed:?}: {error}"))
            {
                answers.push(random_answer(&question, &mut rng));
            }
            for viewer in [Viewer::Guest, Viewer::Seat(4)] {
                let (view, problems) = town.session.game().unwrap().view_with_problems(viewer);
                assert_eq!(problems, []);
                for other in view.seats.iter().filter(|other| Viewer::Seat(other.id) != viewer) {
                    let seen = other.character.as_deref().and_then(|name| town.session.rules().team_of(name));
                    assert!(matches!(seen, None | Some("Traveller")), "{other:?}");
                    assert!(matches!(other.alignment.as_deref(), None | Some("Undecided")), "{other:?}");
                }
            }
        }
        let before = snapshot(&town);
        town.session = Session::resume(Store::open(town.folder.path()).unwrap(), town.session.id()).unwrap();
        assert_eq!(snapshot(&town), before);
    }
}
