//! Serves the interface from the checkout's `ui/dist`, for debug builds.

use std::borrow::Cow;
use std::path::{Component, Path};
use std::{fs, iter};

use tauri::utils::assets::{AssetKey, AssetsIter, CspHash};
use tauri::{Assets, Wry};

const DIST: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/ui/dist");

pub struct DiskAssets;

impl Assets<Wry> for DiskAssets {
    fn get(&self, key: &AssetKey) -> Option<Cow<'_, [u8]>> {
        let path = Path::new(key.as_ref().trim_start_matches('/'));
        if !path.components().all(|part| matches!(part, Component::Normal(_))) {
            return None;
        }
        fs::read(Path::new(DIST).join(path)).ok().map(Cow::Owned)
    }

    fn iter(&self) -> Box<AssetsIter<'_>> {
        Box::new(iter::empty())
    }

    fn csp_hashes(&self, _: &AssetKey) -> Box<dyn Iterator<Item = CspHash<'_>> + '_> {
        Box::new(iter::empty())
    }
}
