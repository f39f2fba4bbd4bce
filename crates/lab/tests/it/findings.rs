//! Each kind of finding, planted in a sound mode. It must be found at the line marked `// <-`.

use duskwright_engine::{Game, Outcome, Refusal, Viewer};
use duskwright_lab::{Finding, FindingKind, Plan};
use duskwright_project::Mode;

use crate::{balance, eight, hamlet, play};

fn marked_line(mode: &Mode) -> u32 {
    mode.sources()[0].text.lines().position(|line| line.contains("// <-")).unwrap() as u32 + 1
}

/// The finding, and the game at the end of its replay.
#[track_caller]
fn planted_with(plan: &Plan, kind: FindingKind, title: &str, edits: &[(&str, &str)]) -> (Finding, Game) {
    let mode = hamlet(edits);
    let findings = play(&mode, plan).findings;
    let told: Vec<_> = findings.iter().map(|it| (it.kind, &it.title, it.line, &it.cause)).collect();
    let mut alike = findings.iter().filter(|finding| finding.kind == kind);
    let (Some(finding), None) = (alike.next(), alike.next()) else { panic!("{told:#?}") };
    assert_eq!((&*finding.title, finding.line), (title, Some(marked_line(&mode))), "{told:#?}");
    assert_eq!(finding.file.as_deref(), Some("hamlet.w5logic"));

    let (program, replay) = (mode.program().unwrap(), finding.replay.as_ref().unwrap());
    assert!(replay.actions.len() < 120, "{} actions are no short replay", replay.actions.len());
    let (mut game, _) = Game::start(program.clone(), &replay.setup).unwrap();
    replay.actions.iter().for_each(|action| drop(game.apply(action).unwrap()));
    let results =
        duskwright_scenario::run_file(program, None, "saved.json", &finding.scenario(&mode).unwrap());
    assert_eq!(results[0].passed(), replay.failing.is_none(), "{results:#?}");
    (finding.clone(), game)
}

#[track_caller]
fn planted(kind: FindingKind, title: &str, edits: &[(&str, &str)]) -> (Finding, Game) {
    planted_with(&balance(eight(), 400), kind, title, edits)
}

#[track_caller]
fn planted_stall(title: &str, edits: &[(&str, &str)]) -> (Finding, Game) {
    planted_with(&balance(eight(), 6), FindingKind::Stalled, title, edits)
}

fn open_votings(game: &Game) -> Vec<(String, usize, usize)> {
    let votings = game.view(Viewer::GameMaster).votings.into_iter();
    votings.map(|it| (it.voting.name, it.options.len(), it.voters.unwrap().len())).collect()
}

#[test]
fn the_sound_mode_has_none_and_all_its_lines_run() {
    let plan =
        Plan { bots: vec!["random".parse().unwrap(), "npc".parse().unwrap()], ..balance(eight(), 600) };
    let report = play(&hamlet(&[]), &Plan { npc_games: Some(60), ..plan });
    assert_eq!(report.findings, []);
    let coverage = report.coverage.unwrap();
    assert!(
        coverage.gaps.is_empty() && coverage.ran == coverage.blocks && coverage.ran > 40,
        "{coverage:#?}"
    );
}

#[test]
fn a_rule_error() {
    let edit = ("{ notify HungJury; }", "{ notify HungJury(odds = 1 / (length(pack()) - 1)); } // <-");
    let (finding, mut game) = planted(FindingKind::Error, "Rule error", &[edit]);
    let refusal = game.apply(finding.replay.as_ref().unwrap().failing.as_ref().unwrap()).unwrap_err();
    assert!(matches!(refusal, Refusal::Rule(error) if Some(error.line) == finding.line));

    let (scenario, mended) =
        (finding.scenario(&hamlet(&[edit])).unwrap(), (edit.0, "{ notify HungJury(odds = 1); }"));
    let results =
        duskwright_scenario::run_file(hamlet(&[mended]).program().unwrap(), None, "a.json", &scenario);
    assert!(results[0].passed(), "{results:#?}");
}

#[test]
fn a_rule_error_at_the_start_saves_as_a_scenario_that_fails() {
    let mode = hamlet(&[("{ add($this, label Kit); }", "{ add($this, label Kit); 1 / 0; } // <-")]);
    let report = play(&mode, &balance(eight(), 10));
    let [finding] = &report.findings[..] else { panic!("{:#?}", report.findings) };
    assert_eq!((finding.games, finding.line), (10, Some(marked_line(&mode))));
    let passes = |on: &Mode| {
        duskwright_scenario::run_file(
            on.program().unwrap(),
            None,
            "a.json",
            &finding.scenario(&mode).unwrap(),
        )[0]
        .passed()
    };
    assert_eq!((passes(&mode), passes(&hamlet(&[]))), (false, true));
}

#[test]
fn a_rule_error_that_only_a_view_runs_into() {
    let edit = ("func theme { \"#e6d6a3\" }", "func theme { 1 / 0; \"#e6d6a3\" } // <-");
    let (finding, game) = planted(FindingKind::Error, "Rule error", &[edit]);
    assert!(finding.is_sampled && !game.view_with_problems(Viewer::GameMaster).1.is_empty());
}

#[test]
fn an_abort() {
    let edits = [
        ("phase Day {\n    func next { phase Night }", "phase Day { // <-\n    func next { phase Day }"),
        (
            "func start { spawn voting Trial; }",
            "func run_on { round(phase Day) == 1 } func start { spawn voting Trial; }",
        ),
    ];
    let (_, game) = planted(FindingKind::Aborted, "Aborted", &edits);
    assert!(matches!(game.outcome(), Some(Outcome::Aborted { .. })));
}

#[test]
fn a_voting_with_no_options() {
    let edits = [
        ("{ @character | without($target) }", "{ @character | has(label Kit) }"),
        ("spawn voting Look;", "spawn voting Look; // <-"),
    ];
    let (finding, game) = planted(FindingKind::NoOptions, "No options", &edits);
    assert_eq!(open_votings(&game), [("Look".to_owned(), 0, 1)]);
    assert!(!finding.is_sampled && (40..400).contains(&finding.games), "{finding:?}");
}

#[test]
fn a_voting_with_no_voters() {
    let edits = [
        ("func can_vote { is_wolf($voter) }", "func can_vote { is_wolf($voter) && length(pack()) > 1 }"),
        ("func start { spawn voting Hunt; }", "func start { spawn voting Hunt; } // <-"),
    ];
    let (_, game) = planted(FindingKind::NoVoters, "No voters", &edits);
    assert!(matches!(&open_votings(&game)[..], [(name, 1.., 0)] if name == "Hunt"));
}

#[test]
fn an_endless_revote() {
    let edit = ("{ notify HungJury; }", "{ spawn voting Trial; } // <-\n func threshold { 99 }");
    let (_, game) = planted_stall("Endless revote", &[edit]);
    assert_eq!(open_votings(&game)[0].0, "Trial");
}

#[test]
fn no_end_in_sight() {
    let edits = [
        ("func next { phase Night }", "func next { phase Day }"),
        ("{ enabled($accused, false); }", "{ notify Spared; }"),
        ("func start { spawn voting Trial; }", "func start { spawn voting Trial; } // <-"),
    ];
    assert_eq!(planted_stall("No end in sight", &edits).0.games, 6);
}

#[test]
fn no_winner() {
    let edit = (
        "win WolvesWin {\n    team Wolves;",
        "win WolvesWin { // <-\n    func winner { pack() | has(label Kit) }",
    );
    let (_, game) = planted(FindingKind::NoWinner, "No winner", &[edit]);
    assert_eq!(game.outcome().and_then(Outcome::winners), Some(&[][..]));
}

#[test]
fn a_dead_heat() {
    let edits = [
        (
            "length(pack()) >= length(folk()) && any(pack())",
            "length(pack()) >= length(folk()) || length(@character) < 3",
        ),
        ("win WolvesWin {", "win WolvesWin { // <-"),
    ];
    let (finding, game) = planted(FindingKind::DeadHeat, "Dead heat", &edits);
    assert!(finding.cause.contains("`FarmersWin` and `WolvesWin`") && game.outcome().is_some());
}

#[test]
fn a_character_that_lacks_its_view() {
    let edit = (
        "character Seer {\n    team Village;\n    func view { character Farmer }",
        "character Seer { // <-\n    team Village;",
    );
    planted(FindingKind::Secret, "Visible character", &[edit]);
}

#[test]
fn a_view_that_is_the_wrong_way_round_shows_in_the_grid() {
    let edit =
        ("func view { if $viewer == character Wolf {", "func view { // <-\n if $viewer != character Wolf {");
    planted(FindingKind::Secret, "Visible character", &[edit]);
    let wolf_as_seen = |edits: &[(&str, &str)]| {
        let grid = play(&hamlet(edits), &balance(eight(), 1)).sight.remove(0);
        assert_eq!(grid.characters[3], ("Wolf".to_owned(), 2));
        grid.rows
            .into_iter()
            .map(|row| row[3].clone().unwrap())
            .map(|it| (it.stands_out, it.is_leak))
            .collect::<Vec<_>>()
    };
    assert_eq!(wolf_as_seen(&[]), [(false, false), (false, false), (false, false), (true, false)]);
    assert_eq!(wolf_as_seen(&[edit]), [(true, true), (true, true), (true, true), (false, false)]);
}

#[test]
fn a_night_voting_that_everyone_sees() {
    let edits = [("    func can_view { is_wolf($viewer) }\n", ""), ("voting Hunt {", "voting Hunt { // <-")];
    assert!(planted(FindingKind::Secret, "Telltale voting", &edits).0.cause.ends_with("always `Wolf`."));
}

#[test]
fn a_label_that_gives_its_bearer_away() {
    let edit = ("func view { ($viewer | or($current)) == $current }", "func view { true } // <-");
    assert!(planted(FindingKind::Secret, "Telltale label", &[edit]).0.cause.ends_with("always `Nurse`."));
}

#[test]
fn a_secret_answer_that_everyone_hears() {
    let edit =
        ("with viewer($target) with question(is_wolf($seen));", "with question(is_wolf($seen)); // <-");
    planted(FindingKind::Secret, "Public answer", &[edit]);
}

#[test]
fn a_prompt_that_npcs_can_only_answer_at_random() {
    let edits = [
        ("spawn voting Look;", "spawn voting Look; spawn voting Dream;"),
        (
            "scene Prowl {",
            "voting Dream { // <-
                target each;
                func targets { @character | has(label Kit) }
                func voting_option { @character }
                func can_vote { false }
                func can_view { false }
                func choice { }
            }
            scene Prowl {",
        ),
    ];
    let plan = Plan { bots: vec!["npc".parse().unwrap()], ..balance(eight(), 20) };
    let (_, game) = planted_with(&plan, FindingKind::BlindPrompt, "Answered at random", &edits);
    assert!(open_votings(&game).iter().any(|(name, ..)| name == "Dream"));
}

#[test]
fn lines_that_never_ran() {
    // The first branch runs in about one game of 500, long after the probes have been thinned out.
    let new = "{ if rand(1000) == 0 {\n notify Rare; }\n if length(@character) > 8 {\n notify Crowd; // <-\n if true { notify More; } } }";
    let mode = hamlet(&[("{ notify HungJury; }", new)]);
    let gaps = play(&mode, &balance(eight(), 8000)).coverage.unwrap().gaps;
    let [gap] = &gaps[..] else { panic!("{gaps:#?}") };
    assert_eq!((gap.line, gap.last_line), (marked_line(&mode), marked_line(&mode) + 1));
    assert!(mode.sources()[0].text[gap.start as usize..].starts_with("notify Crowd"));
    assert_eq!(play(&mode, &balance(eight(), 20)).coverage.unwrap().gaps.len(), 2);
}
