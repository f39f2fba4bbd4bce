//! The bundled modes have no findings, with any of their settings.

use duskwright_engine::{Datum, Fields, Lobby};
use duskwright_lab::{Finding, Plan, Seating, Study};

use crate::{balance, play};

/// The defaults, and then each other value of each setting that lists its values.
fn settings_to_try(lobby: &Lobby) -> Vec<Fields> {
    let changes = lobby.settings().into_iter().flat_map(|setting| {
        let values = match setting.default {
            Datum::Bool(default) => vec![Datum::Bool(!default)],
            ref default => setting.choices.into_iter().filter(|value| value != default).collect(),
        };
        values.into_iter().map(move |value| Fields::from([(setting.name.clone(), value)]))
    });
    [Fields::new()].into_iter().chain(changes).collect()
}

fn play_every_mode(plan: &Plan) {
    let mut findings = Vec::new();
    for name in duskwright_project::bundled::modes() {
        let mode = crate::bundled(name);
        let lobby = Lobby::new(mode.program().unwrap(), None, &Fields::new()).unwrap();
        for settings in settings_to_try(&lobby) {
            let title = format!("{name} {settings:?}");
            let report = play(&mode, &Plan { settings, ..plan.clone() });
            report.overall.iter().for_each(|it| println!("{title}, {} bots: {:?}", it.bots, it.counts));
            let tables = mode.player_counts(Some(&lobby)).len() * plan.bots.len();
            assert_eq!(
                (report.overall[0].counts.games, report.tables.len()),
                (plan.games, tables),
                "{title}"
            );
            findings.extend(
                report.findings.into_iter().map(|it| (title.clone(), Finding { replay: None, ..it })),
            );
        }
    }
    assert!(findings.is_empty(), "{findings:#?}");
}

#[test]
fn a_sample_of_games_has_no_finding() {
    play_every_mode(&balance(Seating::Dealt(Vec::new()), 400));
}

#[test]
fn the_characters_that_werewolf_does_not_deal_have_no_finding() {
    let study = Study::Additions { seating: Seating::Dealt(vec![12]), characters: Vec::new(), filler: None };
    let report = play(&crate::bundled("werewolf"), &Plan { study, games: 100, ..Plan::default() });
    assert_eq!((report.additions.len(), report.findings), (13, Vec::new()));
}

#[test]
#[ignore = "run by `cargo xtask verify bundled-games`"]
fn many_games_of_random_bots_and_npcs_have_no_finding() {
    let bots = ["random", "npc"].map(|bots| bots.parse().unwrap()).to_vec();
    play_every_mode(&Plan { bots, npc_games: Some(2_000), ..balance(Seating::Dealt(Vec::new()), 100_000) });
}
