use duskwright_project::{Origin, bundled};
use duskwright_table::GameMaster;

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

fn bundled_rules(name: &str) -> Arc<Rules> {
    Rules::new(Arc::new(Mode::open(&Origin::Bundled { name: name.into() }).unwrap()), None)
}

/// Five people play Quests, and the game master has entered the leader's picks: Ada and Bram.
fn party_entered() -> (Table, Action) {
    let rules = bundled_rules("quests");
    let mut plan = plan(&rules, 5, &[], 5);
    plan.table.game_master = GameMaster::Unseated;
    let mut table = Table::start(rules, &plan);
    table.view_as(Viewer::GameMaster);
    let prompt = table.state().view.prompts.remove(0);
    let PromptKind::Voting(ballot) = prompt.kind else { panic!("the party is asked for first") };
    for seat in 0..2 {
        let option = Datum::Seat(seat);
        table.act(Action::Vote { voting: ballot.voting.clone(), voter: prompt.owner, option });
    }
    (table, Action::Finish { voting: ballot.voting })
}

#[test]
fn the_game_master_enters_a_party_which_is_read_aloud_once() {
    let (mut table, confirm) = party_entered();
    let prompt = table.state().view.prompts.remove(0);
    assert_eq!(prompt.answer_as, vec![prompt.owner]);
    table.act(confirm);
    let lines: Vec<String> = table.spoken_lines().into_iter().map(|line| line.text).collect();
    assert!(lines.iter().any(|line| line.ends_with("proposes Ada and Bram.")), "{lines:?}");
    assert!(!lines.iter().any(|line| line.starts_with("A party for quest")), "{lines:?}");
}

#[test]
fn an_undone_vote_names_its_voting_with_the_fields() {
    let (mut table, _) = party_entered();
    table.command(TableCommand::Undo).unwrap();
    let text = table.state().note.unwrap().text;
    assert!(text.contains("in A party for quest 1 ("), "{text}");
}

#[test]
fn a_swap_can_be_claimed_only_where_the_rules_swap() {
    for (name, has_swaps) in [("one-night", true), ("werewolf", false)] {
        let rules = bundled_rules(name);
        let table = Table::dealt(rules.clone(), &plan(&rules, 6, &[], 1));
        assert_eq!(table.state().view.has_swaps, has_swaps, "{name}");
    }
}
