//! Reports in words, and as files.

use duskwright_lab::present::{Chart, Presentation, Tone, present};
use duskwright_lab::{
    Control, Counts, Figures, Goal, Plan, Rate, Report, Seating, Share, Study, Version, export, run,
};
use duskwright_project::{Files, Mode};

const MANOR: &str = include_str!("../../../table/tests/modes/manor/rules.w5logic");
const HOSTILE: &str = "=1+1<script>\"x\",y";

fn manor() -> Mode {
    let mut files = Files::default();
    files.insert("rules.w5logic", MANOR);
    files.insert("texts/en.ftl", format!("team-Wolves = {HOSTILE}\ncharacter-Wolf = {HOSTILE}\n"));
    Mode::from_files(files)
}

fn shown(study: Study) -> Presentation {
    let mode = manor();
    let report =
        run(&mode, None, &Plan { study, games: 240, ..Plan::default() }, &Control::default()).unwrap();
    present(&report, &[&mode])
}

fn studies() -> [Study; 5] {
    let (one, several) = (Seating::Dealt(vec![8]), Seating::Dealt(vec![7, 8]));
    [
        Study::Balance { seating: several.clone() },
        Study::Sweep { seating: several.clone(), character: "Wolf".into(), counts: vec![1, 2], filler: None },
        Study::Additions { seating: one.clone(), characters: Vec::new(), filler: None },
        Study::Fair { seating: one, goal: Goal { most_lineups: 4, ..Goal::default() } },
        Study::Compare { seating: several, settings: Default::default() },
    ]
}

/// Of a report in which two teams won so many games.
fn verdict(town: u64, mob: u64) -> (Tone, String) {
    let games = town + mob;
    let rate = |(name, count): (&str, u64)| Rate { name: name.into(), count, share: Share::of(count, games) };
    let figures = Figures {
        bots: "npc".into(),
        counts: Counts { games, ..Counts::default() },
        teams: [("Town", town), ("Mob", mob)].map(rate).into(),
        ..Figures::default()
    };
    let version = Version { teams: vec!["Town".into(), "Mob".into()], ..Version::default() };
    let verdict =
        present(&Report { versions: vec![version], overall: vec![figures], ..Report::default() }, &[])
            .verdict;
    (verdict.tone, verdict.headline)
}

#[test]
fn the_verdict_says_no_more_than_the_games_show() {
    assert_eq!(verdict(5200, 4800), (Tone::Good, "Fair with NPCs".into()));
    assert_eq!(verdict(4200, 5800), (Tone::Warn, "Tilted towards Mob with NPCs".into()));
    assert_eq!(verdict(45, 5), (Tone::Bad, "Heavily tilted towards Town with NPCs".into()));
    assert_eq!(verdict(12, 8), (Tone::Info, "Too few games to tell with NPCs".into()));
    assert_eq!(verdict(0, 0), (Tone::Info, "Too few games ended to say anything".into()));
}

#[test]
fn every_study_leads_with_its_own_page_names_its_bots_and_keeps_names_as_text() {
    for (study, first) in studies().into_iter().zip(["Wins", "Sweep", "Worth", "Line-ups", "Difference"]) {
        let shown = shown(study);
        assert_eq!(shown.pages[0].title, first);
        assert!(shown.verdict.headline.contains("random bots"), "{}", shown.verdict.headline);
        for figure in shown.pages.iter().filter(|page| page.title != "Secrets").flat_map(|page| &page.figures)
        {
            let series = match &figure.chart {
                Chart::Bars(bars) => &bars.series[0],
                Chart::Histogram(histogram) => &histogram.series[0],
                Chart::Grid(grid) => &grid.panels[0].bots,
            };
            assert!(series.starts_with("Random bots"), "{}: {series}", figure.title);
        }

        let html = export::html(&shown);
        assert!(html.contains("=1+1&lt;script&gt;&quot;x&quot;,y"));
        assert!(["<script", "url(", "src=", "href=", "NaN"].iter().all(|unwanted| !html.contains(unwanted)));

        let csv = export::csv(&shown);
        assert!(csv.contains("\"'=1+1<script>\"\"x\"\",y") && !csv.contains(",\"="));
        let commas = |line: &str| line.split('"').step_by(2).collect::<String>().matches(',').count();
        assert!(csv.lines().all(|line| commas(line) == 9));
    }
}
