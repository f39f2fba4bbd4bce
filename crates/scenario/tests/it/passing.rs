//! Each kind of step, and each key of `expect` beyond those of the core.

use crate::{failures, failures_of};

#[track_caller]
fn passes(steps: &str) {
    assert_eq!(failures(steps), [""; 0]);
}

#[test]
fn several_vote_in_one_step() {
    passes(
        r#"{"vote": {"voting": "Trial", "voters": ["Ada", 2], "option": "Ben"}},
        {"expect": {"round": 1, "votings": [{"votes": [0, 2, 0, 0], "waiting_for": ["Ben"], "can_finish": true}]}},
        {"vote": {"voting": "Trial", "voter": "Ada", "option": "Cy"}, "refused": true},
        {"vote": {"voting": "Trial", "voters": "all", "option": "Nobody", "finish": true}},
        {"expect": {"results": [{"voting": "Trial", "options": ["Ben", "Nobody"], "votes": [2, 1],
                "voters": [["Ada", "Cy"], ["Ben"]], "fields": {}}],
            "disabled": ["Ben"], "win": "Caught", "outcome": {"winners": ["Cy", "Ada"]}}}"#,
    );
}

#[test]
fn like_votings_are_told_apart_by_nth() {
    passes(
        r#"{"use": {"action": "Invite", "actor": "Ada"}}, {"use": {"action": "Invite", "actor": "Ada"}},
        {"vote": {"voting": "Guests", "target": "Ada", "nth": 1, "voter": "Ada", "options": ["Ben", "Cy"]}},
        {"cancel": {"voting": "Guests", "target": "Ada"}},
        {"finish": {"voting": "Guests", "target": "Ada"}},
        {"expect": {"votings": ["Trial"], "notices": [{"name": "Invited", "seats": ["Ben", "Cy"]}]}}"#,
    );
}

#[test]
fn cards_and_tracks_are_seen_per_viewer() {
    passes(
        r#"{"use": {"action": "Buy", "actor": "Ada"}}, {"finish": {"voting": "Trial"}},
        {"expect": {
            "piles": {"Stock": ["Rope", "Gem"], "Hand": {"Ada": ["Gem"], "Ben": 0}},
            "tracks": {"Unrest": 1, "Coins": [1, 1, 1]},
            "views": {
                "Ada": {"piles": {"Hand": {"Ada": ["Gem"]}}},
                "Ben": {"piles": {"Stock": 2, "Hand": {"Ada": 1}}, "tracks": {"Unrest": 1, "Coins": {"Ben": null}}}
            }}}"#,
    );
}

#[test]
fn private_messages_reach_only_their_viewer() {
    passes(
        r#"{"use": {"action": "Spy", "actor": "Ada", "option": "Ben"}}, {"chat": {"from": "Cy", "text": "Hm?"}},
        {"expect": {
            "notices": [{"name": "Seen", "fields": {"who": "Ben"}, "to": ["Ada"]}],
            "notices_include": [{"question": {"function": "is_thief", "arguments": ["Ben"]}}],
            "used": [{"action": "Spy", "actor": "Ada", "option": "Ben"}],
            "shown": [{"seat": "Ben", "character": "Thief", "to": ["Ada"]}],
            "views": {
                "Ada": {"notices": ["Seen"], "characters": {"Ben": "Thief"}},
                "Cy": {"notices": [], "shown": [], "characters": {"Ben": "Masked"}, "can_chat": true},
                "Ben": {"chat": [{"from": "Cy", "text": "Hm?"}]},
                "guest": {"notices": [], "votings": [], "characters": [null, null, null]}
            }}},
        {"expect": {"notices": [], "chat": []}}"#,
    );
}

#[test]
fn questions_take_numbers_lists_and_texts() {
    passes(
        r#"{"use": {"action": "Borrow", "actor": "Ada"}},
        {"expect": {"question": {"name": "Loan", "seat": null, "options": [0, 1, 2], "truth": 1}}},
        {"answer": {"question": "Loan", "value": 3}, "refused": true},
        {"answer": {"question": "Loan", "value": 2}},
        {"answer": {"question": "Lenders", "value": ["Ben", 2]}},
        {"expect": {"question": "Reason"}},
        {"answer": {"question": "Reason", "value": "Ben"}},
        {"expect": {"question": null, "label_fields": {"Ada": {"Debt": {"coins": 2}}},
            "notices": [{"name": "Borrowed", "fields": {"lenders": ["Ben", "Cy"], "reason": {"text": "Ben"}}}]}}"#,
    );
}

#[test]
fn seats_join_move_and_leave() {
    passes(
        r#"{"join": {"character": "Thief", "name": "Dee", "position": 1}},
        {"move": {"seat": "Cy", "position": 0}}, {"leave": {"seat": "Ben"}},
        {"expect": {"order": ["Cy", "Ada", "Dee"], "slots": ["Trader"], "characters": {"Dee": "Thief", "Tent": "Trader"}}}"#,
    );
}

#[test]
fn the_game_master_overrides() {
    passes(
        r#"{"override": {"seat": "Ada", "character": "Thief"}},
        {"override": {"seat": "Cy", "alignment": "Crooked", "believed": "Thief", "enabled": false}},
        {"override": {"add_label": "Debt", "fields": {"coins": 1}}},
        {"override": {"seat": "Ben", "counter": "Coins", "value": 7}},
        {"expect": {"characters": ["Thief", "Thief", "Trader"], "dealt": {"Ada": "Trader"},
            "believed": ["Trader", "Thief", "Thief"], "alignments": {"Cy": "Crooked"}, "enabled": ["Ada", "Ben"],
            "game_labels": ["Debt"], "tracks": {"Coins": {"Ben": 7}}}},
        {"override": {"remove_label": "Debt"}}, {"override": {"winners": ["Ben"]}},
        {"expect": {"game_labels": [], "outcome": {"winners": ["Ben"]}}}"#,
    );
}

#[test]
fn a_table_is_paced_by_hand() {
    passes(
        r#"{"pacing": "manual"}, {"finish": {"voting": "Trial"}}, {"expect": {"votings": []}},
        {"step": {}}, {"expect": {"votings": ["Trial"], "round": 2}}"#,
    );
}

#[test]
fn a_rule_error_is_a_refusal_that_changes_nothing() {
    passes(
        r#"{"use": {"action": "Fumble", "actor": 0}, "refused": "zero"}, {"expect": {"tracks": {"Unrest": 0}}}"#,
    );
}

#[test]
fn files_from_other_tools_are_read() {
    let text =
        "[{\n\"description\": \"x\", \"id\": 7, \"seats\": {\"Zoe\u{308}\": \"Thief\", \"Al\": \"Trader\"},
        \"slots\": [\"Trader\"], \"steps\": [{\"expect\": {\"enabled\": [\"Zo\u{eb}\", \"Al\"]}}]}]";
    assert_eq!(failures_of("indented.jsonl", text), [""; 0]);
}

#[test]
fn a_file_may_hold_a_list_comments_and_settings() {
    let text = r#"// Two scenarios.
    [{"seats": ["Thief", "Trader"], "slots": ["Trader"], "settings": {"Purse": 4}, "seed": "18446744073709551615",
      "steps": [{"note": "Rich."}, {"expect": {"tracks": {"Coins": [4.0, 4]}}},],},
     {"seats": ["Thief", "Trader"], "slots": ["Trader"], "steps": []}]"#;
    assert_eq!(failures_of("a.json", text), [""; 0]);
    assert_eq!(failures_of("a.json", &text.replace("4.0", "5")).len(), 1);
}
