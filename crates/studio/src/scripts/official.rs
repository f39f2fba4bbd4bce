//! The catalogue in use, and the publisher's data files that change it.

use std::sync::Arc;

use duskwright_clocktower::{Catalogue, DataKind};
use duskwright_scripts::{DataFile, OfficialData};

use super::shelf;
use crate::{PathRequest, Result, Shared, Studio};

type Cached = Shared<Option<Arc<Catalogue>>>;

pub(crate) fn catalogue(studio: &Studio) -> Arc<Catalogue> {
    studio.state::<Cached>().lock().get_or_insert_with(|| Arc::new(data(studio).catalogue().0)).clone()
}

/// Reads the files anew.
pub fn official_data(studio: &Studio) -> Result<Vec<DataFile>> {
    let (catalogue, files) = data(studio).catalogue();
    *studio.state::<Cached>().lock() = Some(Arc::new(catalogue));
    Ok(files)
}

pub fn choose_official_data(studio: &Studio) -> Result<Vec<DataFile>> {
    let request = PathRequest::open_file("Load roles.json, jinxes.json or nightsheet.json");
    if let Some(path) = studio.ask_path(request.filter("The publisher's data", &["json"])) {
        data(studio).load_file(&path)?;
    }
    official_data(studio)
}

/// For a character list that was imported as a script, since the two look alike. It leaves the shelf.
pub fn adopt_wording(studio: &Studio, id: String) -> Result<Vec<DataFile>> {
    load_official_text(studio, &shelf(studio).load(&id)?.document.to_json())?;
    shelf(studio).delete(&id)?;
    official_data(studio)
}

pub fn forget_official_data(studio: &Studio, kind: DataKind) -> Result<Vec<DataFile>> {
    data(studio).forget(kind)?;
    official_data(studio)
}

pub(super) fn load_official_text(studio: &Studio, text: &str) -> Result<()> {
    data(studio).load(text)?;
    *studio.state::<Cached>().lock() = None;
    Ok(())
}

fn data(studio: &Studio) -> OfficialData {
    OfficialData::in_data_dir(studio.data_dir())
}
