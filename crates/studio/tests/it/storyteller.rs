//! The `close` storyteller against the `random` one, with NPCs in the seats.

use duskwright_clocktower::{Catalogue, Document};
use duskwright_engine::Datum;
use duskwright_grimoire::STORYTELLER;
use duskwright_lab::{Control, Plan, Seating, Share, Study};
use duskwright_scripts::{Images, as_automated_mode};

const TROUBLE_BREWING: &str = include_str!("../../../../roles/scripts/trouble-brewing.json");
/// Where most games of eight players end that go the whole way.
const LAST_NIGHT: u32 = 4;

/// Gives the share of the games that came to the last night.
fn played(policy: &str) -> Share {
    let document = Document::read(TROUBLE_BREWING).unwrap().document;
    let mode = as_automated_mode("Trouble Brewing", &document, Catalogue::bundled(), &Images::new());
    let plan = Plan {
        study: Study::Balance { seating: Seating::Dealt(vec![8]) },
        settings: [(STORYTELLER.to_owned(), Datum::Text(policy.into()))].into(),
        bots: vec!["npc".parse().unwrap()],
        games: 10_000,
        counts_only: true,
        ..Plan::default()
    };
    let figures = duskwright_lab::run(&mode, None, &plan, &Control::default()).unwrap().overall.remove(0);
    let alive: f64 = figures.characters.iter().map(|it| it.survived.value * it.seats as f64).sum();
    let good = figures.teams.iter().find(|team| team.name == "Good").unwrap().share;
    let late =
        figures.length.games.iter().filter(|(rounds, _)| *rounds >= LAST_NIGHT).map(|(_, games)| games);
    let late = Share::of(late.sum(), figures.counts.games);
    println!(
        "{policy}: {:.1}% ±{:.1} reach night {LAST_NIGHT}, {:.2} alive at the end, good wins {:.1}% ±{:.1}",
        100.0 * late.value,
        100.0 * late.margin(),
        alive / figures.counts.games as f64,
        100.0 * good.value,
        100.0 * good.margin()
    );
    late
}

#[test]
#[ignore = "run by `cargo xtask verify close-storyteller`"]
fn the_close_storyteller_brings_more_games_to_their_last_night() {
    assert!(played("close").low > played("random").high);
}
