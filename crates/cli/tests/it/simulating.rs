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
