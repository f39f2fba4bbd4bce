//! The `close` storyteller against the `random` one, with NPCs in the seats.

use duskwright_clocktower::{Catalogue, Document};
use duskwright_engine::Datum;
use duskwright_grimoire::STORYTELLER;
use duskwright_lab::{Control, Figures, Plan, Seating, Study};
use duskwright_scripts::{Images, as_automated_mode};

const TROUBLE_BREWING: &str = include_str!("../../../../roles/scripts/trouble-brewing.json");

fn played(policy: &str) -> Figures {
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
    println!(
        "{policy}: {:.2} ±{:.2} rounds, {:.2} alive at the end, good wins {:.1}% ±{:.1}",
        figures.length.mean,
        figures.length.margin,
        alive / figures.counts.games as f64,
        100.0 * good.value,
        100.0 * good.margin()
    );
    figures
}

#[test]
#[ignore = "run by `cargo xtask verify close-storyteller`"]
fn the_close_storyteller_keeps_games_going_for_longer() {
    let (random, close) = (played("random").length, played("close").length);
    assert!(close.mean - random.mean > close.margin.hypot(random.margin));
}
