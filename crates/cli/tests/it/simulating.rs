use crate::{duskwright, edit, workshop};

#[test]
fn the_counts_add_up_and_are_the_same_on_any_number_of_threads() {
    let folder = workshop();
    let [one, three] = [1, 3].map(|threads| {
        let options =
            "--seats Villager=5,Seer,Wolf=1 --games 500 --seed 4 --bots Wolves=random,random --json";
        duskwright(&folder, &format!("simulate mine {options} --threads {threads}")).exits(0).json()
    });
    assert_eq!(one["wins"], three["wins"]);
    assert_eq!(
        one["wins"].as_object().unwrap().values().map(|count| count.as_u64().unwrap()).sum::<u64>(),
        500
    );
    assert_eq!(
        ["games", "aborted", "stalled", "errors"].map(|key| one[key].as_u64().unwrap()),
        [500, 0, 0, 0]
    );
    assert!(one["seconds"].is_number());
}

#[test]
fn the_mode_deals_for_each_number_of_players() {
    let folder = workshop();
    let report = duskwright(&folder, "simulate mine --players 5-6,9 --games 30 --json").exits(0).json();
    assert_eq!(["5", "6", "9"].map(|players| report["by_players"][players]["games"].as_u64()), [Some(10); 3]);
    assert!(
        duskwright(&folder, "simulate mine --players 3").exits(1).err.contains("for 5 to 15 players, not 3")
    );
    assert!(duskwright(&folder, "simulate mine --seats Wolfe=2").exits(1).err.contains("`Wolfe`"));
}

#[test]
fn a_finding_names_its_line_and_how_to_play_it_again() {
    let folder = workshop();
    edit(&folder, "mine/rules.w5logic", "notify NoVerdict;", "notify NoVerdict(odds = 1 / rand(2));");
    let report = duskwright(&folder, "simulate mine --games 100").exits(0).out;
    assert!(report.contains("ran into an error at rules.w5logic:"), "{report}");
    let again = report.rsplit_once("alone with ").unwrap().1;
    assert_eq!(
        duskwright(&folder, &format!("simulate mine --strict --json {again}")).exits(1).json()["errors"],
        1
    );
}

#[test]
fn a_run_fails_on_findings_or_outside_a_band_and_saves_scenarios() {
    let folder = workshop();
    let simulate =
        |options: &str| duskwright(&folder, &format!("simulate mine --players 7 --games 200 {options}"));
    simulate("--fail-on findings --band Wolves=1-99").exits(0);
    assert!(simulate("--band Wolves=0-5%").exits(1).err.contains("with random bots, outside 0.0% to 5.0%."));
    assert!(simulate("--band Wolvs=0-5").exits(2).err.contains("Did you mean `Wolves`?"));
    assert!(simulate("--fail-on blind-prompt").exits(2).err.contains("--bots npc"));

    edit(
        &folder,
        "mine/rules.w5logic",
        "notify NoVerdict;",
        "notify NoVerdict(odds = 1 / rand(2));\nif false { notify Never; }",
    );
    simulate("--fail-on dead-heat,secret").exits(0);
    assert!(simulate("--fail-on never-ran").exits(1).err.contains("never ran."));
    simulate("--fail-on error --save-scenarios found").exits(1);
    assert!(duskwright(&folder, "test mine found").exits(1).out.contains("divides by zero"));
}

#[test]
fn merged_shards_print_what_the_whole_run_does() {
    let folder = workshop();
    let options = "simulate mine --players 6-8 --sweep Wolf=1-2 --games 300 --json";
    for number in 1..=2 {
        let part = duskwright(&folder, &format!("{options} --shard {number}/2")).exits(0);
        assert_eq!(part.json()["games"], 150);
        // As PowerShell's `>` writes it.
        let text = format!("\u{feff}{}", part.out.replace('\n', "\r\n"));
        let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        std::fs::write(folder.path().join(format!("{number}.json")), bytes).unwrap();
    }
    let [whole, merged] = [options, "merge 2.json 1.json --json"].map(|command| {
        let mut report = duskwright(&folder, command).exits(0).json();
        (report["seconds"], report["report"]["seconds"]) = (0.into(), 0.into());
        report
    });
    assert_eq!(whole, merged);
    assert!(
        duskwright(&folder, "merge 1.json 2.json --csv a.csv --html a.html").exits(0).out.contains("Wolf=2")
    );
    let [csv, html] =
        ["a.csv", "a.html"].map(|name| std::fs::read_to_string(folder.path().join(name)).unwrap());
    assert!(csv.contains("Wolves") && html.contains("</html>"));
    assert!(duskwright(&folder, "merge 2.json").exits(1).err.contains("missing: 1."));
    assert!(duskwright(&folder, &format!("{options} --shard 0/2")).exits(2).err.contains("counting from 1"));
}

#[test]
fn each_study_and_section_is_printed() {
    let folder = workshop();
    duskwright(&folder, "new other --from mine").exits(0);
    edit(
        &folder,
        "other/rules.w5logic",
        "notify NoVerdict;",
        "for let $c = @character | has_team(team Wolves) { kill($c, \"luck\"); }",
    );
    for (options, expected) in [
        (
            "--show all",
            &["Deaths in 100 games with random bots", "Changed the game", "What each row sees", "Rounds, "][..],
        ),
        ("--additions=Wolf", &["In place of Villager, random bots", "Wolves"]),
        ("--fair --lineups 4", &["Fresh seeds, random", "--seats "]),
        ("--compare other", &["400 pairs of games", "< 0.001"]),
    ] {
        let out =
            duskwright(&folder, &format!("simulate mine --players 7 --games 400 {options}")).exits(0).out;
        assert!(expected.iter().all(|words| out.contains(words)), "{out}");
    }
}

#[test]
fn a_finding_of_a_merged_sweep_says_how_to_play_it_again() {
    let folder = workshop();
    edit(&folder, "mine/rules.w5logic", "notify NoVerdict;", "notify NoVerdict(odds = 1 / rand(2));");
    let shard = duskwright(&folder, "simulate mine --players 7-8 --sweep Wolf=1-2 --games 200 --shard 1/1");
    std::fs::write(folder.path().join("1.json"), shard.exits(0).out).unwrap();
    let report = duskwright(&folder, "merge 1.json").exits(0).out;
    let again = report.split_once("alone with ").unwrap().1.lines().next().unwrap();
    assert!(again.contains("--sweep Wolf="), "{again}");
    let alone = duskwright(&folder, &format!("simulate mine --json {again}")).exits(0).json();
    assert_eq!(["games", "errors"].map(|key| alone[key].as_u64()), [Some(1); 2]);
}

#[test]
fn a_lopsided_interval_is_given_by_its_bounds() {
    let report = duskwright(&workshop(), "simulate mine --players 7 --games 1").exits(0).out;
    assert!(report.contains("100.0% (20.7 to 100.0)") && !report.contains("±79.3"), "{report}");
}

#[test]
fn a_comparison_leaves_out_the_seeds_that_broke_and_names_the_fault() {
    let folder = workshop();
    duskwright(&folder, "pack mine -o sound.duskmode").exits(0);
    edit(&folder, "mine/rules.w5logic", "notify NoVerdict;", "notify NoVerdict(odds = 1 / rand(2));");
    let report =
        duskwright(&folder, "simulate mine --players 7 --games 200 --compare sound.duskmode").exits(0).out;
    assert!(report.contains("seeds that one version or both did not finish"), "{report}");
    assert!(report.contains("Gone in the other version: rule error"), "{report}");
}
