//! Script files for other tools. Both forms spell out the night orders in `_meta`, because the
//! numbers on characters have no scale that tools share.

mod strict;

use serde_json::Value;
pub use strict::{ExportError, Strict, strict};

use crate::text::weave;
use crate::{Catalogue, Document, Night, Script};

/// Every entry, key and value of the document, whether Duskwright understands it or not.
pub fn lossless(document: &Document, catalogue: &Catalogue) -> String {
    let script = Script::resolve(document, catalogue);
    let mut document = document.clone();
    let meta = document.meta_mut();
    for night in Night::BOTH {
        let written = meta.get(night.field()).and_then(Value::as_array).into_iter().flatten();
        let mut ids = written.filter_map(Value::as_str).map(|id| script.step_id(id).to_owned()).collect();
        weave(&mut ids, &script.night(night).ids());
        meta.insert(night.field().into(), ids.into());
    }
    document.to_json()
}
