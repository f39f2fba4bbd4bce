use duskwright_engine::{Action, Presence};
use duskwright_lab::{DECLARED, FindingKind, Plan, Report, Seating};

use crate::{balance, bundled, eight, hamlet, play};

/// With random bots and with NPCs.
fn with_size(hooks: &str, dropouts: Option<f64>) -> Report {
    let mode = hamlet(&[("team Village;\nteam Wolves;", &format!("team Village; team Wolves;\n{hooks}"))]);
    let bots = ["random", "npc"].map(|bots| bots.parse().unwrap()).to_vec();
    play(&mode, &Plan { dropouts, bots, npc_games: Some(30), ..balance(eight(), 100) })
}

#[test]
fn a_fault_in_a_size_hook_shows_only_when_players_drop_out() {
    let hooks = "size All { minimum *; func recovery { if $late { 1 / 0; } } }";
    assert_eq!(with_size(hooks, Some(0.0)).findings, []);
    let report = with_size(hooks, Some(0.2));
    let [finding] = &report.findings[..] else { panic!("{:#?}", report.findings) };
    assert_eq!((finding.kind, finding.line, finding.bots.len()), (FindingKind::Error, Some(9), 2));
    let failing = &finding.replay.as_ref().unwrap().failing;
    assert!(matches!(failing, Some(Action::Presence { change: Presence::Connect { .. } })), "{failing:?}");
    assert!(report.overall.iter().all(|it| (1..it.counts.games).contains(&it.counts.errors)));
}

#[test]
fn games_that_the_rules_end_or_call_off_are_told_apart() {
    let hooks = "size All { minimum *; func threshold {
        if absent() | any($c, is_wolf($c)) { end_game(folk()); } else {
            abort_game(\"Too few\"); } } }";
    let report = with_size(hooks, Some(0.3));
    for it in &report.overall {
        let declared = it.counts.wins_of(DECLARED);
        assert!(declared > 0 && it.counts.aborted > 0, "{:?}", it.counts);
        assert_eq!(it.teams[0].count, declared + it.counts.wins_of("FarmersWin"));
    }
    let told: Vec<_> = report.findings.iter().map(|finding| (finding.kind, finding.line)).collect();
    assert_eq!(told, [(FindingKind::Aborted, Some(11))]);
}

#[test]
fn the_bundled_modes_survive_drop_outs() {
    for name in duskwright_project::bundled::modes() {
        let plan = Plan { dropouts: Some(0.1), ..balance(Seating::Dealt(vec![7]), 40) };
        assert_eq!(play(&bundled(name), &plan).findings, [], "{name}");
    }
}
