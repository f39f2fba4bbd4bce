use duskwright_engine::{Datum, Fields, SeatId};

use crate::{faults, mode_with};

fn player(seat: SeatId) -> String {
    ["Ada", "Ben", "{ $seats }"][usize::from(seat)].into()
}

#[test]
fn a_name_falls_back_through_languages_to_the_identifier() {
    let mode = mode_with(&[
        ("texts/en.ftl", "character-Farmer = Farmer\nphase-Day = Daylight\nscene-Square = Market"),
        ("texts/pt.ftl", "character-Farmer = Camponês\nphase-Day = Dia"),
        ("texts/pt-BR/cast.ftl", "character-Farmer = Fazendeiro"),
    ]);
    let texts = mode.texts(Some("pt-BR"));
    let ids = [("character", "Farmer"), ("phase", "Day"), ("scene", "Square"), ("character", "LittleWolf")];
    assert_eq!(
        ids.map(|(kind, name)| texts.name(kind, name)),
        ["Fazendeiro", "Dia", "Market", "Little Wolf"]
    );
    assert_eq!(mode.languages(), ["en", "pt", "pt-BR"]);
}

#[test]
fn a_notice_gets_its_seats_and_their_names_stay_text() {
    let text = "notice-Hanged = { $count ->\n\t[0] Nobody hangs.\n\t[one] { $seats } hangs.\n\t*[other] { $seats } hang.\n}";
    let texts = mode_with(&[("texts/en.ftl", text)]).texts(None);
    let notice = |seats: &[SeatId]| texts.notice("Hanged", seats, &Fields::new(), &player);
    assert_eq!(notice(&[]), "Nobody hangs.");
    assert_eq!(notice(&[1]), "Ben hangs.");
    assert_eq!(notice(&[0, 1, 2]), "Ada, Ben and { $seats } hang.");
}

#[test]
fn fields_become_arguments_or_else_are_listed() {
    let text = "character-Farmer = Grower\nnotice-Saw = { $who }: { $role } ({ $role_id }), { $sure }";
    let texts = mode_with(&[("texts/en.ftl", text)]).texts(None);
    let fields =
        [("who", Datum::Seat(0)), ("role", Datum::Character("Farmer".into())), ("sure", Datum::Bool(true))];
    let fields: Fields = fields.into_iter().map(|(name, value)| (name.to_owned(), value)).collect();
    assert_eq!(texts.notice("Saw", &[], &fields, &player), "Ada: Grower (Farmer), true");
    assert_eq!(
        texts.notice("HadDream", &[1], &fields, &player),
        "Had Dream: Ben (role: Grower; sure: Yes; who: Ada)"
    );
}

#[test]
fn a_broken_text_is_an_error_that_stops_neither_play_nor_the_other_texts() {
    let mode =
        mode_with(&[("texts/en.ftl", "phase-Day = Noon\nscene Square = x\ncharacter-Farmer = Grower\n")]);
    assert!(faults(&mode)[0].starts_with("Error texts/en.ftl:2: This text cannot be read."));
    assert!(mode.program().is_some());
    assert_eq!(mode.texts(None).name("character", "Farmer"), "Grower");
}

#[test]
fn deep_nesting_is_refused_or_fits_a_small_stack() {
    let nested =
        |opening: &str, closing: &str, depth| format!("{}1{}", opening.repeat(depth), closing.repeat(depth));
    let check = move || {
        for (text, is_allowed) in [
            (nested("{", "}", 25), true),
            (nested("{", "}", 26), false),
            (nested("{ 1 ->\n *[a] ", "\n }", 100), true),
            (format!("{{{}}}", nested("NUMBER(", ")", 24)), true),
            (nested("{", "}", 100_000), false),
            (format!("{{{}}}", nested("\nF (", ")", 100_000)), false),
            (format!("{{{}}}", nested("-term.a(\"})\", ", ")", 100_000)), false),
        ] {
            let mode = mode_with(&[("texts/en.ftl", &format!("phase-Day = {text}\nscene-Square = Market"))]);
            assert_eq!(faults(&mode).is_empty(), is_allowed, "{}", &text[..20]);
            let texts = mode.texts(None);
            assert_eq!(texts.name("phase", "Day") != "Day", is_allowed);
            assert_eq!(texts.name("scene", "Square"), "Market");
        }
    };
    std::thread::Builder::new().stack_size(2 << 20).spawn(check).unwrap().join().unwrap();
}

#[test]
fn a_file_of_nothing_but_faults_gives_a_hundred() {
    assert_eq!(faults(&mode_with(&[("texts/en.ftl", &"a = b\n".repeat(20_000))])).len(), 100);
}

#[test]
fn slips_repeats_and_stray_files_are_warned_of() {
    let mode = mode_with(&[
        ("texts/en.ftl", "character-Farmr = A\nphase-Day = B\nphase-Day = C"),
        ("words.ftl", ""),
    ]);
    let found = faults(&mode);
    assert!(
        found[0].ends_with(
            ":1: The rules have nothing called `character-Farmr`. Did you mean `character-Farmer`?"
        )
    );
    assert!(found[1].ends_with(":3: `phase-Day` is written twice; this one counts."));
    assert!(found[2].starts_with("Warning words.ftl:1: This file of texts is not used."));
}

#[test]
fn missing_texts_are_listed_for_each_language() {
    let english = "mode-Tiny = T\ncharacter-Farmer = F\n  .about = Farms.\ncharacter-LittleWolf = W\n\
                   phase-Day = D\nscene-Square = S\nvoting-Trial = V";
    let mode = mode_with(&[("texts/en.ftl", english)]);
    let missing: Vec<_> = mode.missing_texts(None).into_iter().map(|it| (it.id, it.attribute)).collect();
    assert_eq!(
        missing,
        [("character-LittleWolf".into(), Some("about".into())), ("notice-Hanged".into(), None)]
    );
    let german = mode.missing_texts(Some("de"));
    assert_eq!((german.len(), &*german[2].suggestion), (9, "Farms."));
}
