//! Scenarios, run on the bundled mode that the input names: `=== MODE/tests/FILE`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use duskwright_project::{Mode, Origin, bundled};
use duskwright_scenario::run_in;

use crate::{Seed, bundle};

static MODES: LazyLock<BTreeMap<&str, Mode>> = LazyLock::new(|| {
    let open = |name: &str| Mode::open(&Origin::Bundled { name: name.into() }).expect("it is bundled");
    bundled::modes().into_iter().chain(bundled::worlds()).map(|name| (name, open(name))).collect()
});

pub(super) fn seeds() -> Vec<Seed> {
    let seed = |name: &str, path: &str, text: &str| {
        Seed::Made(bundle::join([(&*format!("{name}/{path}"), text.as_bytes())]))
    };
    let files =
        MODES.iter().flat_map(|(name, mode)| mode.scenario_files().into_iter().map(move |it| (name, it)));
    let mut seeds = Vec::new();
    for (name, (path, text)) in files {
        // A list is taken apart, so that a run plays only the scenario that was changed.
        match serde_json::from_str(&text) {
            Ok(serde_json::Value::Array(list)) => {
                seeds.extend(list.iter().map(|scenario| seed(name, &path, &scenario.to_string())));
            }
            _ => seeds.push(seed(name, &path, &text)),
        }
    }
    seeds
}

pub(super) fn run(input: &[u8]) -> bool {
    let Some((path, bytes)) = bundle::split(input, "werewolf/a.json").into_iter().next() else {
        return false;
    };
    let Some(mode) = path.split('/').next().and_then(|name| MODES.get(name)) else { return false };
    let results = run_in(mode, None, &path, &duskwright_project::decode(&bytes));
    assert!(!results.is_empty(), "a file passes or fails");
    results.iter().flat_map(|result| &result.failures).all(|failure| failure.step.is_some())
}
