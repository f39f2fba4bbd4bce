use crate::Outcome;

/// Each command is a module with its `Args` and a `run`.
macro_rules! commands {
    ($($(#[$help:meta])* $variant:ident => $module:ident,)*) => {
        #[derive(clap::Subcommand)]
        #[expect(clippy::large_enum_variant, reason = "there is one for the whole process")]
        pub enum Command {
            $($(#[$help])* $variant($module::Args),)*
        }

        impl Command {
            pub fn run(self) -> Outcome {
                match self {
                    $(Self::$variant(args) => $module::run(args),)*
                }
            }
        }
    };
}

mod check;
mod fmt;
mod host;
mod lsp;
mod merge;
mod new;
mod pack;
mod play;
mod rulebook;
pub mod script;
mod sessions;
mod simulate;
mod test;
mod unpack;
mod world;

commands! {
    /// Start a mode of your own, from a small game or from another mode
    New => new,
    /// Report errors and warnings in a mode's rules, manifest and texts
    Check => check,
    /// Run a mode's scenarios
    Test => test,
    /// Tidy the indentation and spacing of rule files
    Fmt => fmt,
    /// Serve the language server protocol to an editor
    Lsp => lsp,
    /// Play a game in the terminal, with bots in the other seats
    Play => play,
    /// Serve a game to phones on the local network
    Host => host,
    /// List, resume, replay, rename, delete, export and import stored games
    Sessions => sessions,
    /// Play many games with bots, to see whether a mode is fair and whether it breaks
    Simulate => simulate,
    /// Put the shards of a simulation together
    Merge => merge,
    /// Run a world's NPC templates on its map
    World => world,
    /// Check and test a mode, then write it as one .duskmode file
    Pack => pack,
    /// Verify a .duskmode file and write it out as a folder
    Unpack => unpack,
    /// Write a mode's rules and printable cards as one web page
    Rulebook => rulebook,
    /// Inspect, export, print and compare Blood on the Clocktower scripts
    Script => script,
}
