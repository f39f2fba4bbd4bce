//! Table sizes, one rule a test. Five players sit at a day of two scenes, and then a night.

use duskwright_project::Mode;
use duskwright_scenario::run_file;

const TOWN: &str = r##"
    mode Town { character { Folk } }
    character Folk { }
    abstract phase Plain { func background { "" } func theme { "#000000" } }
    phase Day : Plain { func start { true } func next { phase Night } }
    phase Night : Plain { func next { phase Day } }
    scene Market { phase Day; func start { spawn voting Haggle; } }
    scene Court { phase Day; after { Market } func start { spawn voting Trial; } }
    scene Watch { phase Night; func start { spawn voting Guard; } }
    abstract voting Poll { func voting_option { @character } }
    voting Haggle : Poll { }
    voting Trial : Poll { }
    voting Guard : Poll { }
    action Wave { func choice { } }
    action Wish { func choice { if ask Sure with target($actor) { notify Wished; } } }
    abstract size Told {
        func threshold { notify Threshold(who = $character); }
        func recovery { notify Recovery(who = $character, late = $late); }
    }
"##;

/// A step is JSON, or short: `-Ada` drops out, `+Ada` is back, `30s` pass, `next` skips a scene.
#[track_caller]
fn plays(rules: &str, steps: &[&str]) {
    let rules = format!("{rules}{TOWN}");
    let mode = Mode::from_files([("town.w5logic", rules.as_str())].into_iter().collect());
    let program = mode.program().unwrap_or_else(|| panic!("{}", mode.render_diagnostics(false)));
    let spell = |step: &&str| match step.split_at(1) {
        ("-", seat) => format!(r#"{{"disconnect": {{"seat": "{seat}"}}}}"#),
        ("+", seat) => format!(r#"{{"connect": {{"seat": "{seat}"}}}}"#),
        ("{", _) => step.to_string(),
        ("\"", _) => format!(r#"{{"expect": {{{step}}}}}"#),
        _ if *step == "next" => r#"{"skip": {}}"#.to_owned(),
        _ => format!(r#"{{"wait": {{"seconds": {}}}}}"#, step.trim_end_matches('s')),
    };
    let steps: Vec<String> = steps.iter().map(spell).collect();
    let seats = r#"{"Ada": "Folk", "Ben": "Folk", "Cy": "Folk", "Di": "Folk", "Ed": "Folk"}"#;
    let text = format!("{{\"seats\": {seats}, \"steps\": [\n{}]}}", steps.join(",\n"));
    let results = run_file(program, None, "a.json", &text);
    let failures: Vec<String> = results.iter().flat_map(|it| &it.failures).map(ToString::to_string).collect();
    assert_eq!((results.len(), failures), (1, Vec::new()));
}

const RUNS: &str = r#""paused": false, "notices": []"#;
const PAUSED: &str = r#""paused": true, "notices": []"#;
const JOIN: &str = r#"{"join": {"character": "Folk", "name": "Flo"}}"#;
const LEAVE: &str = r#"{"leave": {"seat": "Flo"}}"#;
const WISH: &str = r#"{"use": {"action": "Wish", "actor": "Ada"}}"#;
const YES: &str = r#"{"answer": {"question": "Sure", "value": true}}"#;

fn threshold(who: &str) -> String {
    format!(r#""paused": false, "notices": [{{"name": "Threshold", "fields": {{"who": "{who}"}}}}]"#)
}

fn recovery(who: &str, late: bool) -> String {
    format!(
        r#""paused": false, "notices": [{{"name": "Recovery", "fields": {{"who": "{who}", "late": {late}}}}}]"#
    )
}

#[test]
fn without_a_size_nobody_is_missed() {
    plays("", &[r#""away": []"#, "-Ada", "-Ben", "99s", RUNS, r#""away": ["Ada", "Ben"]"#]);
}

#[test]
fn a_breach_pauses_play_and_everyone_sees_the_countdown() {
    plays(
        "size S : Told { minimum 4; }",
        &[
            "-Ada",
            RUNS,
            "-Ben",
            r#""paused": {"seconds": 30, "text": null}, "actions": []"#,
            "12s",
            r#""views": {"guest": {"paused": {"seconds": 18}}, "Cy": {"paused": {"seconds": 18}, "votings": [{"can_vote": false}]}}"#,
            r#"{"vote": {"voting": "Haggle", "voter": "Cy", "option": "Di"}, "refused": "paused"}"#,
            r#"{"use": {"action": "Wave", "actor": "Cy"}, "refused": "paused"}"#,
            r#"{"finish": {"voting": "Haggle"}, "refused": "paused"}"#,
            r#"{"chat": {"from": "Cy", "text": "Where did they go?"}}"#,
        ],
    );
}

#[test]
fn the_table_overrides_the_modes_wait_time_and_text() {
    plays(
        r#"size S { minimum 5; } extend mode Town { func wait_time { 5 } func wait_text { "Hold on." } }"#,
        &[
            "-Ada",
            r#""paused": {"seconds": 5, "text": "Hold on."}"#,
            "+Ada",
            r#"{"set_wait": {"seconds": 90, "text": "Tea break."}}"#,
            "-Ada",
            r#""paused": {"seconds": 90, "text": "Tea break."}"#,
            "+Ada",
            r#"{"set_wait": {}}"#,
            "-Ada",
            r#""paused": {"seconds": 5, "text": "Hold on."}"#,
        ],
    );
}

#[test]
fn a_return_in_time_runs_the_recovery_and_never_the_threshold() {
    let vote = r#"{"vote": {"voting": "Haggle", "voter": "Ada", "option": "Di"}}"#;
    plays(
        "size S : Told { minimum 5; }",
        &["-Ada", "29s", "+Ada", &recovery("Ada", false), "60s", RUNS, vote],
    );
}

#[test]
fn one_of_two_is_not_enough_and_the_clock_does_not_restart() {
    for size in ["minimum 5", "minimum @", "minimum *", "exact 5", "exact @", "exact *"] {
        let rules = format!("size S : Told {{ {size}; }}");
        let left = r#""paused": {"seconds": 10}, "notices": []"#;
        plays(&rules, &["-Ada", "20s", "-Ben", left, "+Ada", left, "+Ben", &recovery("Ben", false)]);
        plays(&rules, &["-Ada", "20s", "-Ben", "+Ada", "10s", &threshold("Ben")]);
    }
}

#[test]
fn the_threshold_runs_once_and_a_further_departure_is_a_new_breach() {
    for size in ["minimum 5", "minimum @", "minimum *", "exact 5", "exact *"] {
        plays(
            &format!("size S : Told {{ {size}; }}"),
            &[
                "-Ada",
                "30s",
                &threshold("Ada"),
                "60s",
                "next",
                "next",
                RUNS,
                "-Ben",
                PAUSED,
                "30s",
                &threshold("Ben"),
            ],
        );
    }
}

#[test]
fn a_late_return_knows_that_it_is_late() {
    for size in ["minimum 5", "minimum *", "exact 5", "exact *"] {
        let steps = ["-Ada", "30s", &threshold("Ada"), "+Ada", &recovery("Ada", true)];
        plays(&format!("size S : Told {{ {size}; }}"), &steps);
    }
}

#[test]
fn a_stand_in_ends_the_breach_but_the_recovery_waits_for_the_person() {
    plays(
        "size S : Told { minimum 5; func threshold { hand_over(absent()); } }",
        &[
            "-Ada",
            "-Ben",
            "30s",
            &threshold("Ada"),
            r#""away": ["Ada", "Ben"], "stand_ins": ["Ada", "Ben"]"#,
            "+Ben",
            &recovery("Ben", true),
            r#""away": ["Ada"], "stand_ins": ["Ada"]"#,
            "-Cy",
            "+Cy",
            &recovery("Cy", false),
            "+Ada",
            &recovery("Ada", true),
        ],
    );
}

#[test]
fn the_game_master_may_hand_a_vacant_seat_over_at_once() {
    let hand_over = r#"{"hand_over": {"seat": "Ada"}}"#;
    let refused = r#"{"hand_over": {"seat": "Ben"}, "refused": "not vacant"}"#;
    let steps = ["-Ada", refused, hand_over, RUNS, "30s", RUNS, "+Ada", &recovery("Ada", true)];
    plays("size S : Told { exact *; }", &steps);
}

#[test]
fn the_threshold_hook_can_end_the_game() {
    let rules = "size S { minimum 5; func threshold { end_game(@character | filter($c, connected($c))); } }";
    plays(rules, &["-Ada", "30s", r#""outcome": {"winners": ["Ben", "Cy", "Di", "Ed"]}, "paused": false"#]);
    let rules = r#"size S { minimum 5; func threshold { abort_game("Too few."); } }"#;
    plays(rules, &["-Ada", "30s", r#""outcome": "aborted""#]);
}

#[test]
fn the_threshold_hook_can_go_to_a_phase_or_a_scene() {
    for (place, arrival) in [
        ("phase Night", r#""phase": "Night", "votings": ["Guard"]"#),
        ("phase Day", r#""phase": "Day", "round": 2, "votings": ["Haggle"]"#),
        ("scene Court", r#""phase": "Day", "round": 1, "votings": ["Trial"]"#),
        ("scene Watch", r#""phase": "Night", "votings": ["Guard"]"#),
    ] {
        let rules = format!(
            "size S {{ minimum 5; func threshold {{ go_to({place}); }} }}
             extend scene Market {{ func stop {{ notify Closed; }} }}"
        );
        plays(&rules, &["-Ada", "30s", &format!(r#"{arrival}, "notices": ["Closed"], "paused": false"#)]);
    }
}

#[test]
fn play_goes_on_after_the_scene_that_was_jumped_to() {
    let rules = "size S { minimum 5; func threshold { go_to(scene Court); } }";
    plays(rules, &["-Ada", "30s", "next", r#""scene": "Watch""#]);
}

#[test]
fn jumping_in_circles_aborts_the_game() {
    plays("extend scene Court { func start { go_to(scene Court); } }", &["next", r#""outcome": "aborted""#]);
}

#[test]
fn a_maximum_minds_arrivals() {
    for size in ["maximum 5", "maximum @", "maximum *", "exact 5", "exact *"] {
        let rules = format!("size S : Told {{ {size}; }}");
        plays(&rules, &[JOIN, PAUSED, LEAVE, &recovery("Flo", false)]);
        plays(&rules, &[JOIN, "30s", &threshold("Flo")]);
    }
    plays("size S : Told { maximum *; }", &["-Ada", RUNS, "+Ada", PAUSED]);
    plays("size S : Told { maximum @; }", &["-Ada", "+Ada", RUNS]);
    plays("size S : Told { minimum *; }", &[JOIN, RUNS, "-Flo", PAUSED]);
}

#[test]
fn a_return_does_not_breach_the_other_wildcard() {
    plays(
        "size Low : Told { minimum *; } size High : Told { maximum *; }",
        &["-Ada", "+Ada", &recovery("Ada", false)],
    );
}

#[test]
fn the_at_sign_counts_on_entering_its_own_scope() {
    let rules = "size S : Told { minimum @; scene Court; }";
    plays(rules, &["-Ada", "next", RUNS, "+Ada", "-Ben", RUNS, "-Cy", PAUSED]);
    plays(rules, &["-Ada", "-Ben", "-Cy", "-Di", "-Ed", "next", PAUSED, "+Cy", &recovery("Cy", false)]);
    plays("size S : Told { minimum @; phase Night; }", &["-Ada", "next", "next", RUNS, "-Ben", PAUSED]);
}

#[test]
fn the_count_is_checked_on_entering_a_scope() {
    let again =
        ["-Ada", RUNS, "next", PAUSED, "30s", &threshold("Ada"), "next", "next", RUNS, "next", PAUSED];
    plays("size S : Told { minimum 5; scene Court; }", &again);
    let nobody = r#""notices": [{"name": "Threshold", "fields": {"who": null}}]"#;
    plays("size S : Told { minimum 6; mode Town; }", &[PAUSED, "30s", nobody]);
}

#[test]
fn the_innermost_size_applies_and_can_switch_an_outer_one_off() {
    let rules = "size Game : Told { minimum 5; }
        size ByDay { minimum 3; phase Day; func threshold { notify DayShort; } }
        size InCourt { minimum off; scene Court; }";
    let short = r#""notices": ["DayShort"]"#;
    plays(
        rules,
        &[
            "-Ada",
            "-Ben",
            RUNS,
            "-Cy",
            "30s",
            short,
            "next",
            "-Di",
            RUNS,
            "next",
            PAUSED,
            "30s",
            &threshold("Ada"),
        ],
    );
}

#[test]
fn a_mode_replaces_the_reaction_to_a_breach() {
    let at_once =
        "size S : Told { minimum 5; } extend mode Town { func on_wrong_size { hand_over(absent()); } }";
    plays(at_once, &["-Ada", RUNS, r#""stand_ins": ["Ada"]"#, "30s", RUNS, "+Ada", &recovery("Ada", true)]);
    let briefly = "size S : Told { minimum 5; } extend mode Town { func on_wrong_size { pause(3); } }";
    plays(briefly, &["-Ada", r#""paused": {"seconds": 3}"#, "3s", &threshold("Ada")]);
}

#[test]
fn a_breach_that_was_not_waited_for_holds_up_no_later_one() {
    let rules = "size S : Told { minimum *; } extend mode Town { func on_wrong_size { if any(absent()) { pause(); } } }";
    plays(rules, &[JOIN, LEAVE, RUNS, "-Ada", PAUSED, "+Ada", &recovery("Ada", false)]);
}

#[test]
fn a_mode_replaces_the_reaction_to_a_return() {
    let resumes =
        "size S : Told { minimum 5; } extend mode Town { func on_correct_size { notify Hello; resume(); } }";
    plays(resumes, &["-Ada", "+Ada", r#""paused": false, "notices": ["Hello"]"#]);
    let sits_it_out = "size S : Told { minimum 5; } extend mode Town { func on_correct_size { } }";
    plays(sits_it_out, &["-Ada", "+Ada", PAUSED, "30s", RUNS]);
}

#[test]
fn a_question_stays_open_while_its_player_is_replaced() {
    plays(
        "size S : Told { minimum 5; func threshold { hand_over(absent()); } }",
        &[
            WISH,
            "-Ada",
            r#"{"answer": {"question": "Sure", "value": true}, "refused": "paused"}"#,
            "30s",
            &threshold("Ada"),
            r#""question": "Sure", "stand_ins": ["Ada"]"#,
            YES,
            r#""question": null, "stand_ins": ["Ada"], "notices": ["Wished"]"#,
        ],
    );
}

#[test]
fn a_jump_drops_an_open_question() {
    let rules = "size S { minimum 5; func threshold { go_to(phase Night); } }";
    plays(rules, &[WISH, "-Ada", "30s", r#""question": null, "votings": ["Guard"], "notices": []"#]);
}

#[test]
fn a_threshold_hook_may_ask_while_another_question_is_open() {
    plays(
        "size S { minimum 5; func threshold { if ask Replace { hand_over(absent()); } } }",
        &[
            WISH,
            "-Ada",
            "30s",
            r#"{"answer": {"question": "Replace", "value": true}}"#,
            r#""question": "Sure", "stand_ins": ["Ada"]"#,
            YES,
            r#""notices": ["Wished"]"#,
        ],
    );
}

#[test]
fn sizes_hold_under_manual_pacing() {
    let rules = "size S { minimum 5; func threshold { go_to(scene Watch); } }";
    let refused = r#"{"step": {}, "refused": "paused"}"#;
    plays(rules, &[r#"{"pacing": "manual"}"#, "-Ada", refused, "30s", r#""votings": ["Guard"]"#]);
}
