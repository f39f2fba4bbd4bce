use duskwright_project::PlayerRange;

use crate::{faults, mode_with};

#[test]
fn every_key_is_read() {
    let manifest = r##"
        format = 1
        name = "Tiny Town"
        version = 1.10
        author = "A. Designer"
        license = "CC0"
        language = "pt-br"
        players = { min = 3, max = "4" }
        [lineups]
        3 = { Farmer = 2, LittleWolf = 1 }
        4 = ["LittleWolf", "Farmer", "Farmer", "Farmer"]
        [table]
        all_can_see_role_of_dead = true
        voting_timeout = 90
        [looks]
        character-Farmer = { icon = "farmer", color = "4f8f6a" }
    "##;
    let mode = mode_with(&[("mode.toml", manifest)]);
    assert_eq!(faults(&mode), [""; 0]);
    let manifest = mode.manifest();
    let texts = [&manifest.name, &manifest.version, &manifest.author, &manifest.licence, &manifest.language];
    assert_eq!(
        texts.map(|text| text.as_deref().unwrap()),
        ["Tiny Town", "1.10", "A. Designer", "CC0", "pt-BR"]
    );
    assert_eq!(manifest.players, Some(PlayerRange { min: 3, max: 4 }));
    assert_eq!(mode.player_counts(None), [3, 4]);
    assert_eq!(mode.lineup(3).unwrap(), ["Farmer", "Farmer", "LittleWolf"]);
    assert_eq!(mode.lineup(4).unwrap()[0], "LittleWolf");
    assert!(mode.table().reveal_rules().all_can_see_role_of_dead);
    assert_eq!(mode.table().voting_timeout, Some(90));
    assert_eq!(mode.look("character-Farmer").colour.as_deref(), Some("#4f8f6a"));
}

#[test]
fn each_fault_is_named_at_its_line() {
    for (manifest, expected) in [
        ("\nname = Tiny", "Error mode.toml:2: This is not valid TOML"),
        ("format = 2", "Error mode.toml:1: This mode has format 2, and this Duskwright reads up to 1."),
        ("name\u{a0}= \"Tiny\"", "Error mode.toml:1: This is not valid TOML"),
        ("name = 3", "Error mode.toml:1: `name` takes a text in quotes."),
        ("players = { min = 5, max = 3 }", "Error mode.toml:1: `players` needs a `min` and a `max`"),
        ("language = \"English\"", "Error mode.toml:1: `English` is not a language code."),
        ("autor = \"Me\"", "Warning mode.toml:1: The key `autor` means nothing here. Did you mean `author`?"),
        (
            "[table]\nname = \"x\"",
            "Warning mode.toml:2: The key `name` means nothing here. Move `name` above",
        ),
        ("[table]\nmanual_pacing = \"yes\"", "Error mode.toml:2: `manual_pacing` takes `true` or `false`."),
        ("[lineups]\nfive = []", "Error mode.toml:2: `five` is not a number of players"),
        (
            "[lineups]\n2 = { Farmr = 2 }",
            "Error mode.toml:2: There is no character `Farmr`. Did you mean `Farmer`?",
        ),
        (
            "[lineups]\n3 = { Farmer = 2 }",
            "Warning mode.toml:2: This line-up has 2 characters for 3 players.",
        ),
        ("players = 3\n[lineups]\n2 = { Farmer = 2 }", "Warning mode.toml:3: This line-up is never used"),
        ("[looks]\nphase-Dy = {}", "Warning mode.toml:2: The rules have nothing called `phase-Dy`. Did you"),
        ("[looks]\nmode = { image = \"a.png\" }", "Warning mode.toml:2: There is no image `a.png`"),
        ("[looks]\nmode = { colour = \"red;x:y\" }", "Warning mode.toml:2: `red;x:y` is not a colour."),
    ] {
        let mode = mode_with(&[("mode.toml", manifest)]);
        let found = faults(&mode);
        assert!(found.len() == 1 && found[0].starts_with(expected), "{manifest}: {found:?}");
        assert_eq!(mode.program().is_none(), expected.starts_with("Error"), "{manifest}");
    }
}

#[test]
fn a_pasted_character_is_named() {
    for (manifest, help) in
        [("name\u{a0}= 'A'", "Column 5 has a no-break"), ("name = “A”", "Column 8 has a curly")]
    {
        assert!(faults(&mode_with(&[("mode.toml", manifest)]))[0].contains(help), "{manifest}");
    }
}

#[test]
fn a_line_up_is_held_to_valid_usage() {
    let limit = "extend character LittleWolf { func valid_usage { if $count > 1 { 1 } else { $count } } }";
    let mode =
        mode_with(&[("more.w5logic", limit), ("mode.toml", "lineups.3 = { Farmer = 1, LittleWolf = 2 }")]);
    assert_eq!(
        faults(&mode),
        ["Warning mode.toml:1: This line-up has 2 of `LittleWolf`, where the rules ask for 1."]
    );
}

#[test]
fn an_image_is_found_whatever_its_case_and_slashes() {
    let mode = mode_with(&[("images/Cast/Wolf.svg", "<svg/>"), ("images/Jo\u{308}rg.svg", "<svg/>")]);
    for path in ["images/Cast/Wolf.svg", "cast\\wolf.SVG", "./Cast/Wolf.svg", "J\u{d6}RG.svg"] {
        assert_eq!(mode.image_url(path).as_deref(), Some("data:image/svg+xml;base64,PHN2Zy8+"), "{path}");
    }
    assert_eq!(mode.image("rules.w5logic"), None);
}
