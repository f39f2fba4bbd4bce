use std::fs;

use duskwright_table::present::Wording;

use super::*;

#[test]
fn the_scenarios_of_the_rules_pass() {
    let (rules, mut run) = (rules(TROUBLE_BREWING), 0);
    for file in fs::read_dir(checkout().join("roles/tests")).unwrap().map(|entry| entry.unwrap().path()) {
        let text = fs::read_to_string(&file).unwrap();
        for result in
            duskwright_scenario::run_file(rules.program().unwrap(), None, &file.to_string_lossy(), &text)
        {
            assert!(result.passed(), "{result:?}");
            run += 1;
        }
    }
    assert!(run > 20);
}

#[test]
fn an_automated_game_has_a_grimoire_too() {
    let document = Document::read(TROUBLE_BREWING).unwrap().document;
    let mode = duskwright_scripts::as_automated_mode("Test", &document, Catalogue::bundled(), &Images::new());
    let (rules, folder) = (Rules::new(Arc::new(mode), None), TempDir::new().unwrap());
    let draft = Draft { seats: vec![DraftSeat::default(); 7], ..Draft::default() };
    let draft = bag(&rules, draft, Some(Fill::Anew), 1).unwrap().draft;
    let session = start(Store::open(folder.path()).unwrap(), rules, String::new(), draft, 1).unwrap();
    assert!(grimoire(&session).unwrap().unwrap().automation.is_some());
}

#[test]
fn a_scripts_words_stay_words() {
    let rules = rules(HOMEBREW);
    assert_eq!(rules.mode.diagnostics(), []);
    let cast = cast(&rules, &Wording::before_the_game(&rules)).unwrap();
    let emblem = |id: &str| &cast.roles.iter().find(|role| role.emblem.id == id).unwrap().emblem;
    assert_eq!(emblem("Who").name, "} { $who } \"狐\"");
    assert_eq!(emblem("Who").about.as_deref(), Some("One line.\ncharacter-Imp = Hacked { -x() } \\u0041"));
    assert_eq!((&*emblem("Imp").name, &*emblem("Unknown2").name), ("Imp", "Unknown"));
    assert!(cast.notes.iter().any(|note| note.about.as_deref() == Some("Whisper only.")));
    let own_rules = rules.mode.sources().iter().filter(|source| !source.library && !source.is_data());
    assert_eq!(own_rules.count(), 0);
}

#[test]
fn every_real_script_is_a_mode_that_reaches_its_second_night() {
    let Ok(files) = fs::read_dir(checkout().join("../shared/clocktower/scripts")) else {
        return eprintln!("skipped: ../shared/clocktower/scripts is absent");
    };
    let (folder, mut played) = (TempDir::new().unwrap(), 0);
    for file in files.map(|entry| entry.unwrap().path()).filter(|path| path.is_file()) {
        let read = duskwright_scripts::ScriptFile::read(&file).unwrap();
        let mode = as_mode("Test", &read.import.document, Catalogue::bundled(), &Images::new());
        assert_eq!(mode.diagnostics(), [], "{}", file.display());
        let rules = Rules::new(Arc::new(mode), None);
        let draft = Draft { seats: vec![DraftSeat::default(); 7], ..Draft::default() };
        let mut filled = bag(&rules, draft, Some(Fill::Anew), 1).unwrap();
        if let Some(problem) = &filled.problem {
            let roles = cast(&rules, &Wording::before_the_game(&rules)).unwrap().roles;
            let is_dealt = |role: &Role| ["Townsfolk", "Outsider", "Minion", "Demon"].contains(&&*role.team);
            let dealt: Vec<String> = roles.into_iter().filter(is_dealt).map(|role| role.emblem.id).collect();
            // A list of fabled, or a pack of a few characters, has no game in it.
            if dealt.len() < 7 {
                assert!(problem.contains("too few characters"), "{}: {problem}", file.display());
                continue;
            }
            assert!(problem.contains("The script has no "), "{}: {problem}", file.display());
            filled.draft.chosen = dealt[..7].to_vec();
        }
        let mut session =
            start(Store::open(folder.path()).unwrap(), rules, String::new(), filled.draft, 1).unwrap();
        for _ in 0..3 {
            let mut answers = Vec::new();
            while let Some(question) = perform(&mut session, task(Task::MoveOn), answers.clone()).unwrap() {
                answers.push(question.choices[0].value.clone());
            }
        }
        assert_eq!(grimoire(&session).unwrap().unwrap().title, "Night 2", "{}", file.display());
        played += 1;
    }
    eprintln!("{played} scripts were played");
    assert!(played >= 68);
}
