//! The game-icons.net set, for pages that are made without a window.
//!
//! It is empty if it was built where npm could not be run.

/// A page that shows any of the icons must carry this.
pub const CREDIT: &str = "Icons by Lorc, Delapouite and others, from game-icons.net, under CC BY 3.0.";
pub const VIEW_BOX: &str = "0 0 512 512";

static BODIES: &str = include_str!(concat!(env!("OUT_DIR"), "/bodies.txt"));
/// Each name, sorted, with its range in `BODIES`.
static INDEX: &[(&str, usize, usize)] = include!(concat!(env!("OUT_DIR"), "/index.rs"));

/// The contents of an `<svg>` with [`VIEW_BOX`], drawn in `currentColor`.
pub fn body(name: &str) -> Option<&'static str> {
    let (_, start, end) = INDEX[INDEX.binary_search_by_key(&name, |(name, ..)| name).ok()?];
    Some(&BODIES[start..end])
}

pub fn names() -> impl ExactSizeIterator<Item = &'static str> {
    INDEX.iter().map(|(name, ..)| *name)
}
