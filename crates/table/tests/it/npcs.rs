use std::time::Duration;

use duskwright_engine::{Ground, Speech};
use duskwright_project::Origin;
use duskwright_table::present::LogKind;
use duskwright_table::{GameMaster, Player, SkipTo, TableSettings, TableState, Talk};

use super::*;

fn mafia_with(extra: &[(&str, &str)]) -> Arc<Mode> {
    let mut files = Mode::open(&Origin::Bundled { name: "mafia".into() }).unwrap().files().to_map();
    files.extend(extra.iter().map(|(path, text)| (path.to_string(), text.as_bytes().into())));
    let mode = Mode::from_files(files.into_iter().collect());
    assert!(mode.program().is_some(), "{}", mode.render_diagnostics(false));
    Arc::new(mode)
}

fn npc(name: &str) -> Brain {
    Brain::Npc { personality: Some(name.into()) }
}

/// Eight seats of Mafia. Ada is a citizen, and the game has come to her first vote or to its end.
fn town(people: usize, extra: &[(&str, &str)], change: impl Fn(&mut GamePlan)) -> Table {
    let rules = Rules::new(mafia_with(extra), None);
    let deal = |seed: u64| {
        let mut plan =
            GamePlan { seed: seed.to_string(), brains: vec![], ..plan(&rules, 8, &["Citizen"], people) };
        change(&mut plan);
        Table::start(rules.clone(), &plan)
    };
    (0..20).map(deal).find(|table| people == 0 || table.state().activity != Activity::Over).unwrap()
}

fn say(table: &mut Table, to: Option<SeatId>, speech: Speech) -> Vec<Action> {
    let before = table.actions().len();
    table.act(Action::Say { from: 0, to, speech });
    table.actions().split_off(before + 1)
}

fn a_living_npc(table: &Table) -> SeatId {
    table.state().view.seats.iter().find(|seat| seat.id != 0 && seat.enabled).unwrap().id
}

fn lines(state: &TableState) -> Vec<String> {
    let talk = state.view.log.iter().filter(|entry| entry.kind == LogKind::Chat);
    talk.map(|entry| entry.text.clone()).collect()
}

fn votes_today(table: &Table) -> usize {
    table.prompt().choices.iter().map(|choice| choice.voters.len()).sum()
}

#[test]
fn npcs_of_different_personalities_are_the_default_and_give_a_reason_for_each_move() {
    let table = town(0, &[], |_| {});
    let state = table.state();
    let mut personalities: Vec<_> =
        state.players.iter().map(|it| it.personality.clone().unwrap().id).collect();
    personalities.sort();
    personalities.dedup();
    assert!(state.activity == Activity::Over && personalities.len() >= 6, "{personalities:?}");
    assert!(
        lines(&state).len() > 4 && lines(&state).iter().all(|line| !line.is_empty() && !line.contains('{'))
    );

    let reopened = table.reopened();
    for (position, action) in (1..).zip(table.actions()) {
        if matches!(action, Action::Say { .. } | Action::Vote { voter: Some(_), .. }) {
            let reason = table.reason(position).unwrap();
            let line = reason.built_in.as_ref().unwrap().lines().nth(reason.line as usize - 1).unwrap();
            assert!(line.to_lowercase().contains(&reason.decision.to_lowercase().replace(' ', "")), "{line}");
            assert!(reason.passed_over.iter().all(|(_, why)| !why.contains('#')));
            assert_eq!(reopened.reason(position).unwrap(), reason);
        }
    }
}

#[test]
fn bots_hold_their_votes_until_the_person_has_had_the_word() {
    let mut table = town(1, &[], |_| {});
    assert_eq!((table.state().talk, votes_today(&table)), (Talk::FloorIsOpen, 0));
    table.send(TableCommand::LeaveFloor);
    assert_eq!((table.state().talk, votes_today(&table)), (Talk::None, 6));

    let hasty = town(1, &[], |plan| plan.table.wait_for_my_word = false);
    assert_eq!(votes_today(&hasty), 6);
}

#[test]
fn an_npc_answers_a_question_first_and_a_claim_shows_at_the_seat() {
    let mut table = town(1, &[], |_| {});
    let seat = a_living_npc(&table);
    let replies = say(&mut table, None, Speech::AskCharacter { seat });
    assert!(
        matches!(replies[0], Action::Say { from, to: None, speech: Speech::Claim { .. } } if from == seat)
    );
    assert!(table.state().view.claims.iter().any(|claim| claim.seat == seat));
}

#[test]
fn what_a_person_says_changes_the_suspicions_and_undo_takes_it_back() {
    let mut table = town(1, &[], |plan| plan.brains = vec![npc("Silent"); 8]);
    let (seat, before) = (a_living_npc(&table), table.suspicions());
    assert_eq!((before.rows.len(), before.seats.len()), (7, 8));
    say(&mut table, None, Speech::Claim { character: "Detective".into() });
    say(&mut table, None, Speech::Report { seat, character: None, hostile: true });
    let swayed = table.suspicions().rows.into_iter().zip(&before.rows);
    let column = usize::from(seat);
    let (row, _) =
        swayed.max_by_key(|(now, then)| now.enemy[column].saturating_sub(then.enemy[column])).unwrap();
    let suspicion = table.mind(row.seat, Some(seat)).suspicion.unwrap();
    assert!(suspicion.clues.iter().any(|clue| clue.text.starts_with("Ada reported") && clue.factor > 1.0));

    table.send(TableCommand::Undo);
    table.send(TableCommand::Undo);
    assert_eq!(table.suspicions(), before);
}

#[test]
fn npcs_play_on_alike_from_any_point_of_a_game() {
    let mut table = town(0, &[], |plan| plan.table.private_talks = true);
    let whole = table.actions();
    assert!(whole.iter().any(|action| matches!(action, Action::Say { to: Some(_), .. })));
    for position in (1..whole.len()).step_by(7) {
        table.send(TableCommand::Seek { position });
        table.command(TableCommand::Branch).unwrap();
        // As after a restart.
        table.session = table.reopened();
        table.settle();
        assert_eq!(table.actions(), whole, "from action {position}");
    }
}

#[test]
fn a_private_word_reaches_only_its_listener() {
    let mut table = town(0, &[], |plan| plan.table.private_talks = true);
    table.view_as(Viewer::Seat(3));
    let heard: Vec<_> = table.state().view.log.into_iter().filter_map(|entry| entry.spoken).collect();
    let private =
        |action: &&Action| matches!(action, Action::Say { from, to: Some(to), .. } if *from != 3 && *to != 3);
    assert!(table.actions().iter().filter(private).count() > 0);
    assert!(heard.iter().all(|it| it.to.is_none_or(|to| to == 3 || it.from == 3)));
}

#[test]
fn an_edited_personality_plays_at_once_and_the_past_keeps_its_reasons() {
    const PARROT: &str = "personality Parrot : Silent {\n}\n";
    let mut table = town(1, &[("birds.npc", PARROT)], |plan| plan.brains = vec![npc("Parrot"); 8]);
    let (before, reason) = (table.actions(), table.reason(1).unwrap());
    let squawk = "{\n    decision Squawk on talk { do claim_plain(); }\n";
    let texts = "talk-Parrot-claim = Squawk, { $character }!\n";
    table.reload(mafia_with(&[("birds.npc", &edited(PARROT, "{\n", squawk)), ("texts/en/birds.ftl", texts)]));
    assert_eq!(table.state().learning, None);
    table.settle();
    assert_eq!((&table.actions()[..before.len()], table.reason(1).unwrap()), (&before[..], reason));
    let new = table.reason(before.len() + 1).unwrap();
    assert_eq!((&*new.decision, &*new.file, new.line, new.built_in), ("Squawk", "birds.npc", 2, None));
    assert_eq!(lines(&table.state()), vec!["Squawk, Citizen!"; 6]);
}

#[test]
fn personalities_are_kept_with_the_session_and_checked() {
    let mut table = town(1, &[], |plan| plan.brains = vec![Brain::default(), npc("Hothead"), Brain::Random]);
    table.send(TableCommand::SetBrain { seat: 3, brain: npc("Silent") });
    let players = table.reopened().state().players;
    let personality = |seat: usize| players[seat].personality.as_ref().map(|it| it.id.as_str());
    assert_eq!([0, 1, 2, 3].map(personality), [None, Some("Hothead"), None, Some("Silent")]);
    assert_eq!(table.rematch_plan().brains[1..4], [npc("Hothead"), Brain::Random, npc("Silent")]);
    let refusal = table.command(TableCommand::SetBrain { seat: 3, brain: npc("Hotted") }).unwrap_err();
    assert!(refusal.to_string().starts_with("The mode has no personality “Hotted”."));
}

#[test]
fn repeated_speeches_vary_and_every_viewer_reads_the_same_words() {
    let mut table = town(1, &[], |plan| plan.brains = vec![npc("Silent"); 8]);
    let seat = a_living_npc(&table);
    for _ in 0..3 {
        say(&mut table, None, Speech::Accuse { seat, ground: Ground::Hunch });
    }
    let said = lines(&table.state());
    assert!(said[0] != said[1] && said[1] != said[2] && said[0] != said[2], "{said:?}");
    table.view_as(Viewer::GameMaster);
    assert_eq!(lines(&table.state()), said);
}

#[test]
fn a_bot_that_joins_later_is_an_npc_too() {
    let mut table = town(0, &[], |plan| {
        (plan.table.game_master, plan.table.auto_finish_votings) = (GameMaster::Unseated, false);
    });
    let player = Player { name: "Late".into(), bot: true };
    table.send(TableCommand::Join { player, character: "Citizen".into(), position: None });
    while table.mind(8, Some(0)).deeds.is_empty() {
        table.send(TableCommand::FinishVoting);
    }
    assert!(table.suspicions().rows.iter().all(|row| row.enemy.len() == 9));
}

#[test]
fn skipping_the_talk_stops_before_the_first_vote() {
    let mut table = town(1, &[], |plan| plan.table.wait_for_my_word = false);
    let position = table.actions().iter().position(|action| matches!(action, Action::Say { .. })).unwrap();
    let settings = TableSettings { pace: Pace::Slow, ..table.state().settings };
    table.send(TableCommand::Seek { position });
    for command in [TableCommand::SetSettings { settings }, TableCommand::Branch] {
        table.command(command).unwrap();
    }
    assert_eq!(table.state().talk, Talk::NpcsSpeak);
    table.command(TableCommand::Skip { to: SkipTo::EndOfTalk }).unwrap();
    while table.run_due() {}
    assert_eq!((table.state().talk, votes_today(&table)), (Talk::None, 0));
    assert!(table.wake_in().unwrap() > Duration::ZERO);
}

#[test]
fn an_npc_answers_an_accusation_aloud_and_a_private_question_in_private() {
    let mut table = town(1, &[], |_| {});
    let seat = a_living_npc(&table);
    let replies = say(&mut table, Some(seat), Speech::AskCharacter { seat });
    let is_claim = matches!(replies[0], Action::Say { speech: Speech::Claim { .. }, .. });
    let is_private = |reply: &Action| matches!(*reply, Action::Say { from, to: Some(0), .. } if from == seat);
    assert!(is_claim && replies.iter().all(is_private), "{replies:?}");

    let replies = say(&mut table, None, Speech::Accuse { seat, ground: Ground::Hunch });
    assert!(
        matches!(replies.first(), Some(&Action::Say { from, to: None, .. }) if from == seat),
        "{replies:?}"
    );
}
