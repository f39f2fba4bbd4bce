//! Clocktower scripts on disk, for the studio and the command line alike. Nothing here uses the network.

mod error;
mod export;
mod file;
mod images;
mod mode;
mod official;
pub mod print;
mod shelf;

pub use error::Error;
pub use export::{package, write_images_beside};
pub use file::{ScriptFile, holds_script};
pub use images::{Address, Image, ImageFolder, Images, MAX_IMAGE_BYTES};
pub use mode::{BrokenRules, CodeRemark, HomebrewRules, broken_rules, has_own_rules};
pub use mode::{MODE_NAME, as_automated_mode, as_mode, characters_without_rules, form_fields};
pub use mode::{MemberRules, automated_officials, rules_of_members, without_abilities};
pub use mode::{RulesDraft, builder_game, draft_rules, official_rules};
pub use official::{DataFile, OfficialData};
pub use shelf::{OWN_CHARACTERS, Shelf, Shelved, Version};

type Result<T> = std::result::Result<T, Error>;

/// Goes wherever the game's characters are shown outside the studio.
pub const TRADEMARK: &str = "Made with Duskwright, which is unofficial. Blood on the Clocktower is a \
    trademark of Steven Medway and The Pandemonium Institute.";
