//! The Rules workspace: the open mode's files, and what its editor asks about them.

mod drafts;
mod files;
mod questions;
mod trash;

pub use self::drafts::*;
pub use self::files::*;
pub use self::questions::*;
pub use self::trash::*;
use crate::api;

api! { "rules",
    commands {
        tree(), read(mode, path), image(path), save(mode, path, text, base), create_file(mode, name),
        move_file(mode, from, to), trash(mode, path), restore(ticket),
        drafts(mode), keep_draft(draft), drop_draft(mode, file),
        review(unsaved), complete(unsaved, path, at), hover(unsaved, path, at), definition(unsaved, path, at),
        references(unsaved, path, at), renameable(unsaved, path, at), rename(unsaved, path, at, name),
        search(unsaved, query, match_case), outline(text), format(text), add_texts(unsaved, gaps),
        write_details(unsaved, details), lineups(unsaved), write_lineups(unsaved, changed),
        build_character(unsaved, design, ability, existing),
    }
}
