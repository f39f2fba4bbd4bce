//! The targets under libFuzzer. `FUZZ_TARGET` names one, and `FUZZ_FOLDER` takes its seeds and finds.
//!
//! A panic is written down once for each place in the code and the run goes on, so that one shallow
//! fault hides no other.

#![no_main]

use std::path::PathBuf;
use std::sync::{LazyLock, Mutex};
use std::{env, fs, panic};

use duskwright_engine::Rng;
use duskwright_fuzz::{Seed, Target, mutate};
use libfuzzer_sys::{Corpus, fuzz_mutator, fuzz_target, fuzzer_mutate};

static TARGET: LazyLock<&Target> =
    LazyLock::new(|| Target::named(&env::var("FUZZ_TARGET").unwrap_or_default()).expect("a known target"));
static FOLDER: LazyLock<PathBuf> = LazyLock::new(|| env::var_os("FUZZ_FOLDER").expect("a folder").into());
/// The place and the message of the run's first panic, on any thread.
static PANIC: Mutex<Option<(String, String)>> = Mutex::new(None);

fn prepare() {
    for part in ["corpus", "finds"] {
        fs::create_dir_all(FOLDER.join(part)).expect("the folder can be written");
    }
    let mut in_place = Vec::new();
    for (number, seed) in (TARGET.seeds)().into_iter().enumerate() {
        match seed {
            Seed::File(path) => in_place.push(path.to_string_lossy().into_owned()),
            Seed::Made(bytes) => {
                let path = FOLDER.join(format!("seed-{number}"));
                fs::write(&path, bytes).expect("the folder can be written");
                in_place.push(path.to_string_lossy().into_owned());
            }
        }
    }
    fs::write(FOLDER.join("seeds"), in_place.join(",")).expect("the folder can be written");
    panic::set_hook(Box::new(|panic| {
        let place = panic.location().map(ToString::to_string).unwrap_or_default();
        PANIC.lock().expect("nothing panics with it").get_or_insert((place, panic.to_string()));
    }));
}

fn run(input: &[u8]) -> Corpus {
    let _ = panic::catch_unwind(|| (TARGET.run)(input));
    let Some((place, message)) = PANIC.lock().expect("nothing panics with it").take() else {
        return Corpus::Keep;
    };
    let name = place.replace(|letter: char| !letter.is_ascii_alphanumeric(), "-");
    let path = FOLDER.join("finds").join(name);
    if !path.metadata().is_ok_and(|known| known.len() <= input.len() as u64) {
        fs::write(path.with_extension("txt"), message).expect("the folder can be written");
        fs::write(path, input).expect("the folder can be written");
    }
    Corpus::Reject
}

fuzz_target!(init: prepare(), |input: &[u8]| -> Corpus { run(input) });

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    if seed.is_multiple_of(3) {
        return fuzzer_mutate(data, size, max_size);
    }
    let mutant = mutate(&data[..size], &mut Rng::stream(seed.into(), 0));
    let size = mutant.len().min(max_size);
    data[..size].copy_from_slice(&mutant[..size]);
    size
});
