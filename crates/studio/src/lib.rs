//! What a user can do in the studio, as typed commands that need no window.
//!
//! `frame` carries commands and events; every other module offers some with [`api!`].

mod frame;
mod registry;
mod saving;

pub mod builder;
pub mod faults;
pub mod grimoire;
pub mod hosting;
pub mod instance;
pub mod lab;
pub mod log;
pub mod modes;
pub mod packages;
pub mod play;
pub mod preferences;
pub mod room;
pub mod rules;
pub mod scripts;
pub mod sessions;
pub mod shell;
pub mod testing;
pub mod village;

pub use frame::{Api, Error, Host, PathKind, PathRequest, Result, Shared, Studio, Topic};
pub use registry::typescript;
