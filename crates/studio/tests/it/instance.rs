use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{env, fs, thread};

use duskwright_studio_core::instance::{Instance, claim};
use tempfile::TempDir;

const PATIENCE: Duration = Duration::from_secs(60);

fn first(data_dir: &Path) -> Instance {
    claim(data_dir, &[], PATIENCE).unwrap().expect("nobody has the folder")
}

fn listen(instance: &Instance) -> Receiver<Vec<PathBuf>> {
    let (sender, received) = mpsc::channel();
    instance.receive(move |paths| sender.send(paths).unwrap());
    received
}

#[test]
fn a_second_copy_hands_over_whole_paths_and_another_folder_is_another_app() {
    let (folder, other) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let (running, _apart) = (first(folder.path()), first(other.path()));
    let received = listen(&running);

    let mut paths = vec![PathBuf::from("Wölfe & \"Co\".duskmode"), other.path().join("a\nb")];
    #[cfg(unix)]
    paths.push(other.path().join(<std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(b"W\xf6lfe")));
    assert!(claim(folder.path(), &paths, PATIENCE).unwrap().is_none());
    paths[0] = env::current_dir().unwrap().join(&paths[0]);
    assert_eq!(received.recv_timeout(PATIENCE), Ok(paths));

    assert!(claim(folder.path(), &[], PATIENCE).unwrap().is_none());
    assert_eq!(received.recv_timeout(PATIENCE), Ok(vec![]));
}

#[test]
fn of_many_copies_at_once_one_runs_and_gets_the_paths_of_all_others() {
    let folder = TempDir::new().unwrap();
    let start = |number: usize| {
        let own = folder.path().join(number.to_string());
        let instance = claim(folder.path(), std::slice::from_ref(&own), PATIENCE).unwrap()?;
        Some((listen(&instance), instance, own))
    };
    let running: Vec<_> = thread::scope(|scope| {
        let copies: Vec<_> = (0..8).map(|number| scope.spawn(move || start(number))).collect();
        copies.into_iter().filter_map(|copy| copy.join().unwrap()).collect()
    });
    let [(received, _, own)] = &running[..] else { panic!("{} are running", running.len()) };
    let mut opened: Vec<_> = (1..8).flat_map(|_| received.recv_timeout(PATIENCE).unwrap()).collect();
    opened.push(own.clone());
    opened.sort();
    assert_eq!(opened, (0..8).map(|number| folder.path().join(number.to_string())).collect::<Vec<_>>());
}

#[test]
fn a_copy_that_starts_while_the_first_quits_takes_its_place() {
    let folder = TempDir::new().unwrap();
    let (quitting, inbox) = (first(folder.path()), folder.path().join("inbox"));
    let _received = listen(&quitting);
    quitting.stop_receiving();
    thread::scope(|scope| {
        let second = scope.spawn(|| claim(folder.path(), &["late".into()], PATIENCE));
        while fs::read_dir(&inbox).unwrap().count() == 0 && !second.is_finished() {
            thread::yield_now();
        }
        drop(quitting);
        assert!(second.join().unwrap().unwrap().is_some());
    });
    assert_eq!(fs::read_dir(inbox).unwrap().count(), 0);
}

#[test]
fn a_studio_that_does_not_answer_is_named_and_gets_nothing_later() {
    let folder = TempDir::new().unwrap();
    let _deaf = first(folder.path());
    let refusal = claim(folder.path(), &["x".into()], Duration::ZERO).err().unwrap();
    assert!(refusal.to_string().contains("does not answer"), "{refusal}");
    assert_eq!(fs::read_dir(folder.path().join("inbox")).unwrap().count(), 0);
}

#[test]
fn a_data_folder_that_cannot_be_made_does_not_keep_the_window_shut() {
    let file = tempfile::NamedTempFile::new().unwrap();
    assert!(claim(&file.path().join("data"), &[], Duration::ZERO).unwrap().is_some());
}
