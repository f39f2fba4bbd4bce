use duskwright_project::{Mode, Origin, bundled, rulebook};

use crate::mode_with;

#[test]
fn a_rulebook_has_the_rules_and_enough_cards_for_every_line_up() {
    let manifest = "[lineups]\n3 = { Farmer = 2, LittleWolf = 1 }\n10 = { Farmer = 8, LittleWolf = 2 }";
    let texts =
        "mode-Tiny = Tiny Town\n  .rules =\n    # Goal\n    Find the\n    wolf.\n\n    - Talk\n    - Vote\n";
    let page = rulebook(&mode_with(&[("mode.toml", manifest), ("texts/en.ftl", texts)]), None, None).unwrap();
    assert!(page.contains("<title>Tiny Town</title>"));
    assert!(page.contains("<h3>Goal</h3><p>Find the wolf.</p><ul><li>Talk</li><li>Vote</li></ul>"));
    assert!(page.contains("Little Wolf</th><td>1</td><td>2</td>"));
    assert_eq!((page.matches("<article").count(), page.matches("class=\"sheet\"").count()), (10, 2));
}

#[test]
fn a_rulebook_starts_with_the_first_phase_and_prints_optional_decks() {
    let rules = r##"setting Omens = false; card Fog; track Doom {}
        pile Deck; extend mode Tiny { func create { if Omens { put(repeat(4, card Fog), Deck); } } }
        phase Dusk { func next { phase Day } func background { "" } func theme { "#000000" } }"##;
    let texts = "track-Doom = Doom\n .about = It nears.\n .place-10 = The end\n .place-2 = A chill";
    let mode = mode_with(&[
        ("a.w5logic", rules),
        ("mode.toml", "lineups.2 = { Farmer = 2 }"),
        ("texts/en.ftl", texts),
    ]);
    let page = rulebook(&mode, None, None).unwrap();
    assert!(page.find("Day</h3>").unwrap() < page.find("Dusk</h3>").unwrap());
    assert_eq!(page.matches("<b>Fog</b>").count(), 4);
    assert!(page.contains("<li value=\"2\">A chill</li><li value=\"10\">The end</li>"));
}

#[test]
fn an_event_that_repeats_a_card_is_left_out() {
    let rules = "card Fog; event Fog { target now { step lift {} } }";
    let has_events = |about: &str| {
        let texts = format!("card-Fog = Fog\n .about = Dim.\nevent-Fog = Fog\n .about = {about}");
        let mode = mode_with(&[("a.w5logic", rules), ("texts/en.ftl", &texts)]);
        rulebook(&mode, None, None).unwrap().contains("id=\"events\"")
    };
    assert_eq!([has_events("Dim."), has_events("Nobody sees.")], [false, true]);
}

#[test]
fn a_modes_words_stay_text() {
    let markup = "<script>\"'&</script>";
    let ids =
        ["mode-Tiny", "character-Farmer", "phase-Day", "scene-Square", "rulebook-cards", "rulebook-licence"];
    let texts = ids.map(|id| format!("{id} = {markup}\n  .about = {markup}\n  .rules = {markup}\n")).concat();
    let manifest =
        ["name", "author", "version", "licence"].map(|key| format!("{key} = '''{markup}'''\n")).concat();
    let mode = mode_with(&[("mode.toml", &manifest), ("texts/en.ftl", &texts)]);
    let page = rulebook(&mode, None, None).unwrap();
    assert!(page.contains("&lt;script&gt;&quot;&#39;&amp;") && !page.contains("<script"));
}

#[test]
fn a_rulebook_can_be_in_another_language() {
    let mode = mode_with(&[("texts/de.ftl", "rulebook-characters = Rollen"), ("texts/en.ftl", "")]);
    let page = rulebook(&mode, None, Some("de")).unwrap();
    assert!(page.contains("<html lang=\"de\">") && page.contains("<h2>Rollen</h2>"));
    assert!(
        rulebook(&mode, None, Some("fr")).unwrap_err().to_string().contains("It has texts in de and en.")
    );
}

#[test]
fn every_bundled_mode_has_a_self_contained_rulebook() {
    for name in bundled::modes() {
        let mode = Mode::open(&Origin::Bundled { name: name.into() }).unwrap();
        let page = rulebook(&mode, None, None).unwrap();
        assert!(page.contains("<section id=\"rules\">"), "{name}");
        assert!(page.matches("<article").count() >= mode.cast().len(), "{name}");
        let is_inside = |link: &str| link.starts_with('#') || link.starts_with("data:");
        assert!(page.split("href=\"").skip(1).all(is_inside) && !page.contains("src="), "{name}");
    }
}
