//! The modes that the repository holds.

use duskwright_project::bundled;

use crate::{assert_scenarios_pass, checkout, duskwright, workshop};

#[test]
fn bundled_modes_have_no_warning_and_lack_no_text() {
    for name in bundled::modes() {
        duskwright(&checkout(), &format!("check bundled:{name} --strict")).exits(0);
    }
}

#[test]
fn a_new_mode_is_sound() {
    let folder = workshop();
    duskwright(&folder, "check mine --strict").exits(0);
    assert_scenarios_pass([folder.path().join("mine")]);
    duskwright(&folder, "simulate mine --games 500 --strict").exits(0);
}
