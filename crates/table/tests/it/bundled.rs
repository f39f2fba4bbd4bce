use duskwright_project::{Origin, bundled};

use super::*;

#[test]
fn a_person_can_play_every_bundled_mode_to_its_end_and_resume_it() {
    assert!(!bundled::modes().is_empty());
    for name in bundled::modes() {
        let rules = Rules::new(Arc::new(Mode::open(&Origin::Bundled { name: name.into() }).unwrap()), None);
        let counts = lobby(&rules, None, None).unwrap().player_counts;
        for (seed, players) in
            [counts[0], counts[counts.len() / 2], counts[counts.len() - 1]].into_iter().enumerate()
        {
            let plan = GamePlan { seed: seed.to_string(), ..plan(&rules, players, &[], 1) };
            let mut table = Table::start(rules.clone(), &plan);
            table.play_to_the_end();
            assert_eq!(table.reopened().state().view, table.state().view, "{name} for {players}");
            let unfilled = table.log().into_iter().find(|entry| entry.contains("{$"));
            assert_eq!(unfilled, None, "{name} for {players}");
        }
    }
}

#[test]
fn a_prompt_for_a_card_says_how_many_of_each_are_in_the_hand() {
    let rules = Rules::new(Arc::new(Mode::open(&Origin::Bundled { name: "council".into() }).unwrap()), None);
    let mut table = Table::start(rules.clone(), &plan(&rules, 5, &[], 0));
    let is_discard =
        |action: &Action| matches!(action, Action::Vote { voting, .. } if voting.name == "Discard");
    let position = table.actions().iter().position(is_discard).unwrap();
    table.send(TableCommand::Seek { position });
    let choices = table.state().view.prompts.remove(0).choices;
    assert_eq!(choices.iter().map(|choice| choice.copies).sum::<usize>(), 3);
}
