//! A studio for tests: a temporary data folder, recorded events and scripted dialogs.

use std::collections::VecDeque;
use std::ops::Deref;
use std::path::PathBuf;
use std::sync::Arc;

use serde_json::Value;
use tempfile::TempDir;

use crate::frame::typescript::camel_case;
use crate::{Api, Host, PathRequest, Shared, Studio, Topic, registry};

#[derive(Default)]
struct Recorder {
    events: Shared<Vec<(String, Value)>>,
    answers: Shared<VecDeque<PathBuf>>,
    dialogs: Shared<Vec<PathRequest>>,
}

impl Host for Recorder {
    fn emit(&self, topic: &str, payload: Value) {
        self.events.lock().push((topic.into(), payload));
    }

    fn ask_path(&self, request: &PathRequest) -> Option<PathBuf> {
        self.dialogs.lock().push(request.clone());
        self.answers.lock().pop_front()
    }
}

pub struct TestStudio {
    studio: Studio,
    recorder: Arc<Recorder>,
    dir: Arc<TempDir>,
}

impl TestStudio {
    pub fn new() -> Self {
        Self::with_apis(registry::apis())
    }

    /// With these commands in place of the studio's own.
    pub fn with_apis(apis: Vec<Api>) -> Self {
        Self::start(Arc::new(TempDir::new().expect("a temporary folder")), apis)
    }

    /// A fresh studio on the same data folder, as after a crash.
    pub fn restart(&self) -> Self {
        Self::start(self.dir.clone(), registry::apis())
    }

    fn start(dir: Arc<TempDir>, apis: Vec<Api>) -> Self {
        let recorder = Arc::new(Recorder::default());
        Self { studio: Studio::with_apis(dir.path().join("data"), recorder.clone(), apis), recorder, dir }
    }

    /// A path in a temporary folder beside the data folder.
    pub fn scratch(&self, name: &str) -> PathBuf {
        self.dir.path().join(name)
    }

    /// Queues the answer to a dialog. Without one, a dialog is cancelled.
    pub fn answer_dialog(&self, path: impl Into<PathBuf>) {
        self.recorder.answers.lock().push_back(path.into());
    }

    /// The dialogs that were shown so far.
    pub fn dialogs(&self) -> Vec<PathRequest> {
        self.recorder.dialogs.lock().clone()
    }

    /// The payloads so far.
    pub fn emitted<T>(&self, topic: Topic<T>) -> Vec<Value> {
        let wanted = camel_case(topic.name);
        let events = self.recorder.events.lock();
        events.iter().filter(|(name, _)| *name == wanted).map(|(_, payload)| payload.clone()).collect()
    }
}

impl Default for TestStudio {
    fn default() -> Self {
        Self::new()
    }
}

impl Deref for TestStudio {
    type Target = Studio;

    fn deref(&self) -> &Studio {
        &self.studio
    }
}
