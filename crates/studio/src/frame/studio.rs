use std::any::{Any, TypeId};
use std::collections::{HashMap, HashSet};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use duskwright_project::MANIFEST_FILE;
use duskwright_store::Store;
use serde::Serialize;
use serde_json::Value;

use super::api::Command;
use super::typescript::camel_case;
use crate::{Api, Error, Host, PathRequest, Result, Shared, Topic, registry};

const DIALOG_FOLDER: &str = "dialog-folder";

type Listener = Arc<dyn Fn(&Studio, &dyn Any) + Send + Sync>;

/// A handle on the running studio; clones share everything.
#[derive(Clone)]
pub struct Studio(Arc<Inner>);

struct Inner {
    host: Arc<dyn Host>,
    data_dir: PathBuf,
    commands: HashMap<String, Command>,
    store: Shared<Option<Store>>,
    states: Shared<HashMap<TypeId, Arc<dyn Any + Send + Sync>>>,
    listeners: Shared<HashMap<&'static str, Vec<Listener>>>,
    granted: Shared<HashSet<PathBuf>>,
}

impl Studio {
    pub fn new(data_dir: PathBuf, host: Arc<dyn Host>) -> Self {
        Self::with_apis(data_dir, host, registry::apis())
    }

    pub(crate) fn with_apis(data_dir: PathBuf, host: Arc<dyn Host>, apis: Vec<Api>) -> Self {
        let starts: Vec<_> = apis.iter().filter_map(|api| api.start).collect();
        let commands = apis.into_iter().flat_map(|api| {
            let key = move |command: &Command| camel_case(&format!("{}.{}", api.name, command.name));
            api.commands.into_iter().map(move |command| (key(&command), command))
        });
        let studio = Self(Arc::new(Inner {
            host,
            data_dir,
            commands: commands.collect(),
            store: Shared::default(),
            states: Shared::default(),
            listeners: Shared::default(),
            granted: Shared::default(),
        }));
        starts.into_iter().for_each(|start| start(&studio));
        studio
    }

    /// Runs `module.command`, named in snake or camel case. A panic becomes an error.
    pub fn call(&self, name: &str, arguments: Vec<Value>) -> Result<Value> {
        let command = self.0.commands.get(&camel_case(name));
        let command = command.ok_or_else(|| Error::new(format!("There is no command `{name}`.")))?;
        let outcome =
            catch_unwind(AssertUnwindSafe(|| (command.run)(self, arguments))).unwrap_or_else(|panic| {
                let cause = duskwright_table::panic_cause(&*panic);
                Err(Error::new(format!("Duskwright ran into a fault of its own in `{name}`: {cause}")))
            });
        outcome.inspect_err(|error| log::warn!("{name}: {error}"))
    }

    /// A module's own state, made on first use.
    pub fn state<T: Default + Send + Sync + 'static>(&self) -> Arc<T> {
        let mut states = self.0.states.lock();
        let state = states.entry(TypeId::of::<T>()).or_insert_with(|| Arc::new(T::default()));
        Arc::clone(state).downcast().expect("states are kept under their own type")
    }

    pub(crate) fn host(&self) -> &dyn Host {
        &*self.0.host
    }

    pub fn data_dir(&self) -> &Path {
        &self.0.data_dir
    }

    /// A database that cannot be opened is tried again each time, so mending it needs no restart.
    pub fn store(&self) -> Result<Store> {
        let mut slot = self.0.store.lock();
        match &*slot {
            Some(store) => Ok(store.clone()),
            None => Ok(slot.insert(Store::open(self.data_dir())?).clone()),
        }
    }

    /// Tells the interface, then runs the listeners on this thread: hold no lock that they need.
    pub fn emit<T: Serialize + 'static>(&self, topic: Topic<T>, payload: &T) {
        let json = serde_json::to_value(payload).expect("an event's payload is plain data");
        self.0.host.emit(&camel_case(topic.name), json);
        let listeners = self.0.listeners.lock().get(topic.name).cloned().unwrap_or_default();
        listeners.iter().for_each(|listener| listener(self, payload));
    }

    pub fn listen<T: 'static>(
        &self,
        topic: Topic<T>,
        listener: impl Fn(&Studio, &T) + Send + Sync + 'static,
    ) {
        let typed = move |studio: &Studio, payload: &dyn Any| {
            listener(studio, payload.downcast_ref().expect("a topic has one type of payload"));
        };
        self.0.listeners.lock().entry(topic.name).or_default().push(Arc::new(typed));
    }

    /// Waits for a native dialog, which starts where the last one ended. The chosen path is granted.
    pub fn ask_path(&self, mut request: PathRequest) -> Option<PathBuf> {
        // A dialog must work without the database.
        let store = self.store().ok();
        let last = store.as_ref().and_then(|store| store.preference::<PathBuf>(DIALOG_FOLDER).ok()?);
        request.start = request.start.or(last).filter(|folder| folder.is_dir());
        let path = self.0.host.ask_path(&request)?;
        // A mode's own folder is no place for its exports, nor for the next mode.
        let folder = path.ancestors().find(|folder| folder.is_dir() && !folder.join(MANIFEST_FILE).exists());
        if let Some(store) = store {
            let _ = store.set_preference(DIALOG_FOLDER, &folder);
        }
        self.grant(&path);
        Some(path)
    }

    /// Records that the user chose this path: in a dialog, by a drop or on the command line.
    pub fn grant(&self, path: impl AsRef<Path>) {
        self.0.granted.lock().insert(path.as_ref().into());
    }

    /// Vets a path that comes from the interface, which may name only what the user chose.
    pub fn granted(&self, path: impl AsRef<Path>) -> Result<PathBuf> {
        let path = path.as_ref();
        let granted = self.0.granted.lock().get(path).cloned();
        granted
            .ok_or_else(|| Error::io("open", path, "it was not chosen in a dialog or dropped on the window"))
    }
}
