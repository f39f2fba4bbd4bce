//! The user's scripts: a folder each, of plain files. `docs/scripts.md` has the layout.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use duskwright_clocktower::{Document, Note, Script, base_scripts};
use duskwright_project::write_atomic;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::file::{SCRIPT_FILE, parse, read_text};
use crate::images::gather;
use crate::{Error, Image, ImageFolder, Images, Result};

/// The id of the library of own characters, which is kept like any script.
pub const OWN_CHARACTERS: &str = "own";

const FORMAT: u32 = 1;
const RECORD_FILE: &str = "record.json";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "ScriptVersion")]
pub struct Version {
    pub number: usize,
    pub label: String,
    /// In milliseconds since 1970.
    pub saved: u64,
}

/// What is known of a script besides its text.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
struct Record {
    format: u32,
    title: String,
    repairs: Vec<Note>,
    versions: Vec<Version>,
}

#[derive(Clone, Debug)]
pub struct Shelved {
    pub document: Document,
    /// What had to be mended when it was imported.
    pub repairs: Vec<Note>,
    pub versions: Vec<Version>,
    /// In milliseconds since 1970; `None` if it was never written.
    pub changed: Option<u64>,
    file_title: String,
}

impl Shelved {
    pub fn title(&self, script: &Script) -> String {
        Some(&script.details.name).filter(|name| !name.is_empty()).unwrap_or(&self.file_title).clone()
    }
}

#[derive(Clone, Debug)]
pub struct Shelf(PathBuf);

impl Shelf {
    pub fn in_data_dir(data_dir: &Path) -> Self {
        Self(data_dir.join("scripts"))
    }

    pub fn is_base(id: &str) -> bool {
        base_scripts().iter().any(|(base, _)| *base == id)
    }

    /// Those of the user's scripts, without the base ones and [`OWN_CHARACTERS`].
    pub fn ids(&self) -> Result<Vec<String>> {
        let is_whole = |id: &String| self.0.join(id).join(RECORD_FILE).exists();
        Ok(numbers_in(&self.0)?.iter().map(u32::to_string).filter(is_whole).collect())
    }

    pub fn load(&self, id: &str) -> Result<Shelved> {
        let unwritten = |document| Shelved {
            document,
            repairs: Vec::new(),
            versions: Vec::new(),
            changed: None,
            file_title: "My characters".into(),
        };
        if let Some((name, text)) = base_scripts().into_iter().find(|(base, _)| *base == id) {
            return Ok(unwritten(parse(name, text)?.document.without_positions()));
        }
        let edited = self.folder(id)?.join(SCRIPT_FILE);
        let Record { title, repairs, versions, .. } = self.record(id)?;
        let (document, file) = match (edited.exists(), id) {
            (true, _) => (read_document(&edited)?.without_positions(), edited),
            (false, OWN_CHARACTERS) => return Ok(Shelved { versions, ..unwritten(Document::default()) }),
            (false, _) => {
                let first = self.version_file(id, 1)?;
                (read_document(&first)?, first)
            }
        };
        let changed = file.metadata().and_then(|metadata| metadata.modified()).ok().map(milliseconds);
        Ok(Shelved { document, repairs, versions, changed, file_title: title })
    }

    /// Shelves `text` as it is, which stays its first version. Gives the new id.
    pub fn add(&self, title: &str, text: &str, label: &str, images: &Images) -> Result<String> {
        let repairs = parse(title, text)?.repairs;
        let id = self.claim_id()?;
        let fill = || {
            self.image_folder(&id)?.put_all(images)?;
            self.add_version(&id, Record { title: title.into(), repairs, ..Record::default() }, label, text)
        };
        // The record is written last, and without it the folder counts for nothing.
        fill().inspect_err(|_| drop(fs::remove_dir_all(self.0.join(&id))))?;
        Ok(id)
    }

    /// Refuses what could not be read again.
    pub fn save(&self, id: &str, document: &Document) -> Result<()> {
        let text = document.to_json();
        Document::read(&text)
            .map_err(|error| Error::Refused(format!("Nothing was changed. {}", error.message)))?;
        Ok(write_atomic(&self.folder(id)?.join(SCRIPT_FILE), text.as_bytes())?)
    }

    pub fn keep_version(&self, id: &str, label: &str) -> Result<()> {
        self.add_version(id, self.record(id)?, label, &self.load(id)?.document.to_json())
    }

    pub fn version(&self, id: &str, number: usize) -> Result<Document> {
        Ok(read_document(&self.version_file(id, number)?)?.without_positions())
    }

    /// Moves it to `deleted/`, from where [`Self::restore`] brings it back.
    pub fn delete(&self, id: &str) -> Result<()> {
        if id == OWN_CHARACTERS {
            return Err(Error::Refused("The library cannot be deleted, only its characters.".into()));
        }
        let (folder, deleted) = (self.folder(id)?, self.deleted());
        fs::create_dir_all(&deleted.0)
            .and_then(|()| fs::rename(&folder, deleted.0.join(id)))
            .map_err(Error::io("delete", &folder))
    }

    pub fn restore(&self, id: &str) -> Result<()> {
        let folder = self.deleted().folder(id)?;
        fs::rename(&folder, self.0.join(id)).map_err(Error::io("restore", &folder))
    }

    pub fn deleted(&self) -> Self {
        Self(self.0.join("deleted"))
    }

    /// The images that came with the script.
    pub fn image_folder(&self, id: &str) -> Result<ImageFolder> {
        Ok(ImageFolder(self.folder(id)?.join("images")))
    }

    /// The images from the web, which all scripts share.
    pub fn downloads(&self) -> ImageFolder {
        ImageFolder(self.0.join("downloads"))
    }

    /// Whether a file holds the image at this address.
    pub fn has_image(&self, id: &str, address: &str) -> bool {
        self.image_folder(id).into_iter().chain([self.downloads()]).any(|folder| folder.has(address))
    }

    pub fn image(&self, id: &str, address: &str) -> Option<Image> {
        let mut folders = self.image_folder(id).into_iter().chain([self.downloads()]);
        Image::embedded(address).or_else(|| folders.find_map(|folder| folder.get(address)))
    }

    pub fn images(&self, id: &str, script: &Script) -> Images {
        gather(script, |address| self.image(id, address))
    }

    /// The one place where an id becomes a path.
    fn folder(&self, id: &str) -> Result<PathBuf> {
        let is_numbered =
            id.bytes().all(|byte| byte.is_ascii_digit()) && !id.is_empty() && self.0.join(id).is_dir();
        match is_numbered || id == OWN_CHARACTERS {
            true => Ok(self.0.join(id)),
            false if Self::is_base(id) => {
                Err(Error::Refused("A base script cannot be changed; copy it first.".into()))
            }
            false => Err(Error::Refused("That script is no longer on the shelf.".into())),
        }
    }

    fn version_file(&self, id: &str, number: usize) -> Result<PathBuf> {
        Ok(self.folder(id)?.join(format!("versions/{number}.json")))
    }

    /// Making the folder is what claims a number, so two processes cannot get the same.
    fn claim_id(&self) -> Result<String> {
        fs::create_dir_all(&self.0).map_err(Error::io("make", &self.0))?;
        let mut number =
            numbers_in(&self.0)?.into_iter().chain(numbers_in(&self.deleted().0)?).max().unwrap_or(0);
        loop {
            number += 1;
            match fs::create_dir(self.0.join(number.to_string())) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                made => return made.map(|()| number.to_string()).map_err(Error::io("write to", &self.0)),
            }
        }
    }

    fn record(&self, id: &str) -> Result<Record> {
        let path = self.folder(id)?.join(RECORD_FILE);
        if id == OWN_CHARACTERS && !path.exists() {
            return Ok(Record { title: "My characters".into(), ..Record::default() });
        }
        match serde_json::from_str::<Record>(&read_text(&path)?) {
            Ok(record) if record.format <= FORMAT => Ok(record),
            Ok(_) => Err(Error::Refused("A newer Duskwright saved this script; update to open it.".into())),
            Err(error) => Err(Error::Refused(format!("{} is damaged: {error}.", path.display()))),
        }
    }

    fn add_version(&self, id: &str, mut record: Record, label: &str, text: &str) -> Result<()> {
        let number = record.versions.len() + 1;
        write_atomic(&self.version_file(id, number)?, text.as_bytes())?;
        record.versions.push(Version { number, label: label.into(), saved: milliseconds(SystemTime::now()) });
        let json =
            serde_json::to_vec_pretty(&Record { format: FORMAT, ..record }).expect("a record is plain data");
        Ok(write_atomic(&self.folder(id)?.join(RECORD_FILE), &json)?)
    }
}

fn read_document(path: &Path) -> Result<Document> {
    Ok(parse(&path.display().to_string(), &read_text(path)?)?.document)
}

fn numbers_in(folder: &Path) -> Result<Vec<u32>> {
    match fs::read_dir(folder) {
        Ok(entries) => {
            Ok(entries.flatten().filter_map(|entry| entry.file_name().to_str()?.parse().ok()).collect())
        }
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(Vec::new()),
        Err(error) => Err(Error::io("read", folder)(error)),
    }
}

fn milliseconds(time: SystemTime) -> u64 {
    time.duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as u64)
}
