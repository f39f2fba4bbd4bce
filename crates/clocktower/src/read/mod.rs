//! From text to values, and from values to typed fields, forgiving what real files get wrong.

mod character;
mod fields;
mod json;
mod night_action;

pub(crate) use character::{aliases, read_character};
pub(crate) use fields::{Fields, Object, snake_case, text_of};
pub(crate) use json::{Json, parse};
pub use json::{MAX_BYTES, ReadError};
