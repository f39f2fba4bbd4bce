mod failing;
mod passing;
mod recording;
mod sizes;
mod variants;

use std::sync::Arc;

use duskwright_lang::Program;
use duskwright_project::Mode;
use duskwright_scenario::run_file;

const SEATS: &str =
    r#""seats": {"Ada": "Trader", "Ben": "Thief", "Cy": "Trader"}, "slots": {"Tent": "Trader"}"#;

fn bazaar() -> Arc<Program> {
    let mode = Mode::from_files([("bazaar.w5logic", include_str!("bazaar.w5logic"))].into_iter().collect());
    mode.program().unwrap_or_else(|| panic!("{}", mode.render_diagnostics(false))).clone()
}

/// What goes wrong in a file for the bazaar.
fn failures_of(path: &str, text: &str) -> Vec<String> {
    let results = run_file(&bazaar(), None, path, text);
    results.iter().flat_map(|result| &result.failures).map(ToString::to_string).collect()
}

/// What goes wrong in these steps, among [`SEATS`].
fn failures(steps: &str) -> Vec<String> {
    failures_of("a.json", &format!("{{{SEATS}, \"steps\": [{steps}]}}"))
}
