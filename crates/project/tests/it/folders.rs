use std::fs;
use std::path::Path;

use duskwright_project::{Mode, Origin, Overwrite, bundled, limits, write_atomic, write_folder, write_text};
use tempfile::TempDir;

use crate::{RULES, faults, mode_with, names_in, open, write};

#[test]
fn a_bare_folder_is_a_mode_and_clutter_is_no_part_of_it() {
    let folder = TempDir::new().unwrap();
    let (first, second) = RULES.split_at(RULES.find("phase Day").unwrap());
    write(folder.path(), "b/deep/Phases.W5LOGIC", second);
    write(folder.path(), "a.w5logic", first);
    for clutter in ["._a.w5logic", ".git/x.w5logic", "__MACOSX/a.w5logic", "a.w5logic~", "a.w5logic.swp"] {
        write(folder.path(), clutter, "not rules");
    }
    let mode = open(folder.path());
    assert_eq!(mode.files().paths().collect::<Vec<_>>(), ["a.w5logic", "b/deep/Phases.W5LOGIC"]);
    assert_eq!((mode.name(), mode.cast()), ("Tiny".into(), vec!["Farmer".into(), "LittleWolf".into()]));
    assert!(mode.program().is_some());
}

#[test]
fn only_a_folder_without_a_manifest_is_warned_about_operators() {
    let rules = ("more.w5logic", "extend scene Square { func run_on { true || true && false } }");
    assert_eq!(faults(&mode_with(&[rules])).len(), 1);
    assert_eq!(faults(&mode_with(&[rules, ("mode.toml", "")])), [""; 0]);
}

#[test]
fn what_is_no_mode_is_refused_with_the_reason() {
    let folder = TempDir::new().unwrap();
    write(folder.path(), "notes.txt", "hello");
    let refusal =
        |path: &Path| Origin::locate(path).and_then(|it| Mode::open(&it)).err().unwrap().to_string();
    assert!(refusal(folder.path()).contains("it has no .w5logic files"));
    assert!(refusal(&folder.path().join("notes.txt")).contains("is not a mode"));
    assert!(refusal(Path::new("werwolf")).contains("Did you mean `werewolf`?"));

    let huge = fs::File::create(folder.path().join("huge.w5logic")).unwrap();
    huge.set_len(limits::TEXT_BYTES + 1).unwrap();
    assert!(refusal(folder.path()).contains("`huge.w5logic` is larger than 16 MB"));
}

#[test]
fn an_origin_is_found_again_by_its_text() {
    let folder = TempDir::new().unwrap();
    write(folder.path(), "rules.w5logic", RULES);
    let origins = [
        Origin::Folder { path: folder.path().into() },
        Origin::RuleFile { path: folder.path().join("rules.w5logic") },
        Origin::Bundled { name: bundled::modes()[0].into() },
    ];
    for origin in origins {
        assert_eq!(Origin::locate(Path::new(&origin.to_string())).unwrap(), origin);
    }
}

#[test]
fn unsaved_edits_can_be_checked() {
    let mode = mode_with(&[]);
    let edited = mode.with_edits([("rules.w5logic", RULES.replace("character Farmer {}", ""))]);
    assert!(mode.program().is_some() && edited.program().is_none());
    assert!(faults(&edited)[0].starts_with("Error rules.w5logic:1:"));
}

#[cfg(unix)]
#[test]
fn links_reach_nothing_outside_the_folder() {
    use std::os::unix::fs::symlink;
    let root = TempDir::new().unwrap();
    let folder = root.path().join("mode");
    write(&folder, "rules.w5logic", RULES);
    write(root.path(), "diary.txt", "private");
    symlink(root.path().join("diary.txt"), folder.join("readme.txt")).unwrap();
    symlink(&folder, folder.join("loop")).unwrap();
    let mode = open(&folder);
    assert_eq!(mode.files().paths().collect::<Vec<_>>(), ["rules.w5logic"]);
    assert_eq!(faults(&mode).iter().filter(|fault| fault.contains("This link was left out")).count(), 2);
}

#[test]
fn a_save_replaces_the_file_and_spares_a_read_only_one() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("a.w5logic");
    write_atomic(&path, b"one").unwrap();
    write_atomic(&path, b"two").unwrap();
    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert!(write_atomic(&path, b"three").unwrap_err().to_string().contains("read-only"));
    assert_eq!(fs::read(path).unwrap(), b"two");
    assert_eq!(names_in(folder.path()), ["a.w5logic"]);
}

#[test]
fn saved_text_keeps_the_files_line_endings() {
    let folder = TempDir::new().unwrap();
    for (old, new) in [(&b"a\r\n"[..], "b\r\n"), (b"\xff\xfea\0\r\0\n\0", "b\r\n"), (b"a\n", "b\n")] {
        write(folder.path(), "a.ftl", old);
        write_text(&folder.path().join("a.ftl"), "b\n").unwrap();
        assert_eq!(fs::read_to_string(folder.path().join("a.ftl")).unwrap(), new);
    }
}

#[test]
fn a_folder_in_the_way_is_refused_or_set_aside_and_never_lost() {
    let root = TempDir::new().unwrap();
    let (folder, mode) = (root.path().join("mine"), mode_with(&[]));
    write(&folder, "precious.txt", "keep");
    assert!(write_folder(mode.files(), &folder, Overwrite::Never).is_err());
    assert_eq!(names_in(&folder), ["precious.txt"]);

    let aside = write_folder(mode.files(), &folder, Overwrite::SetAside).unwrap().unwrap();
    assert_eq!(names_in(&aside), ["precious.txt"]);
    write_folder(mode.files(), &folder, Overwrite::SetAside).unwrap();
    assert_eq!(names_in(&folder), ["rules.w5logic"]);
    assert_eq!(names_in(root.path()), ["mine", "mine (replaced 2)", "mine (replaced)"]);
}
