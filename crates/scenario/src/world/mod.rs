//! Scenarios for a world's templates: a few objects on a small map, ticks, and what must then hold.

mod expect;

use std::collections::BTreeMap;
use std::sync::Arc;

use duskwright_project::did_you_mean;
use duskwright_world::{Breakpoint, Cue, Edit, ObjectId, Observer, Point, Rules, Sources, World};
use serde::Deserialize;
use serde_json::{Map, Value};

use crate::Failure;
use crate::document::Document;
use crate::setup::is_remark;

pub use expect::OBJECT_EXPECTATIONS;

/// Either makes a scenario one for the world. A game's has `seats` instead.
pub const WORLD_KEYS: &[&str] = &["objects", "map"];
const MOST_TICKS: u32 = 100_000;
/// Those of [`Scenario`], and those of a step that are a slip outside one.
const KEYS: &[&str] = &["name", "about", "seed", "map", "night", "objects", "steps", "ticks", "within"];

type Table = Map<String, Value>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Scenario {
    #[serde(rename = "name")]
    _name: Option<String>,
    #[serde(rename = "about")]
    _about: Option<String>,
    #[serde(default)]
    seed: u64,
    map: Option<Ground>,
    #[serde(default)]
    night: Option<bool>,
    #[serde(default)]
    objects: Table,
    steps: Vec<Value>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "`map` is a list of rows, or \"world\" for the world's own")]
enum Ground {
    Rows(Vec<String>),
    Own(OwnMap),
}

#[derive(Deserialize)]
enum OwnMap {
    #[serde(rename = "world")]
    World,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Placed {
    template: String,
    at: Point,
    #[serde(default)]
    set: Table,
    #[serde(default)]
    carries: Vec<String>,
    #[serde(default)]
    feels: BTreeMap<String, i64>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Step {
    #[serde(default, rename = "note")]
    _note: String,
    place: Option<Table>,
    remove: Option<String>,
    set: Option<BTreeMap<String, Table>>,
    night: Option<bool>,
    ticks: Option<u32>,
    until: Option<Table>,
    within: Option<u32>,
    expect: Option<Table>,
    population: Option<Table>,
}

struct Trial {
    world: World,
    /// Its hits are every decision that a named object has made.
    observer: Observer,
    names: BTreeMap<String, ObjectId>,
}

pub(crate) fn is_for_world(document: &Document) -> bool {
    WORLD_KEYS.iter().any(|key| document.value.get(key).is_some())
}

pub(crate) fn run(rules: &Arc<Rules>, document: &Document) -> Vec<Failure> {
    let (mut trial, steps) = match start(rules, &document.value) {
        Ok(started) => started,
        Err(message) => return vec![Failure { line: document.line, ..message.into() }],
    };
    for (at, step) in steps.iter().enumerate() {
        let failures =
            read(step).and_then(|step| trial.step(step)).unwrap_or_else(|message| vec![message.into()]);
        if !failures.is_empty() {
            let line = document.step_lines.get(at).copied().unwrap_or(document.line);
            return failures
                .into_iter()
                .map(|failure| Failure { step: Some(at as u32 + 1), line, ..failure })
                .collect();
        }
    }
    Vec::new()
}

fn read<'a, T: Deserialize<'a>>(value: &'a Value) -> Result<T, String> {
    T::deserialize(value).map_err(|error| format!("This cannot be read: {error}."))
}

fn start(rules: &Arc<Rules>, value: &Value) -> Result<(Trial, Vec<Value>), String> {
    let mut top: Table = read(value)?;
    top.retain(|key, value| !value.is_null() && !is_remark(key, value, KEYS));
    let scenario: Scenario = read(&Value::Object(top))?;
    let on = |plan: String| {
        Rules::from_sources(Sources { plan: format!("day = 0\n{plan}"), ..rules.sources.clone() })
    };
    let rules = match &scenario.map {
        Some(Ground::Own(OwnMap::World)) => rules.clone(),
        Some(Ground::Rows(rows)) => {
            on(format!("map = {}", Value::from(rows.join("\n")))).map_err(|error| {
                format!("The map is wrong: {}", error.split_once(": ").map_or(&*error, |(_, cause)| cause))
            })?
        }
        None => on("width = 20\nheight = 14".to_owned())?,
    };
    let mut trial = Trial {
        world: World::new(rules, scenario.seed),
        observer: Observer::default(),
        names: BTreeMap::new(),
    };
    trial.set_night(scenario.night)?;
    trial.place(&scenario.objects)?;
    Ok((trial, scenario.steps))
}

impl Trial {
    fn object(&self, name: &str) -> Result<ObjectId, String> {
        self.names.get(name).copied().ok_or_else(|| {
            let hint = did_you_mean(name, self.names.keys().map(String::as_str)).unwrap_or_default();
            format!("The scenario has placed no `{name}`. {hint}").trim_end().to_owned()
        })
    }

    fn set_night(&mut self, night: Option<bool>) -> Result<(), String> {
        night.map_or(Ok(()), |night| self.world.apply(&Edit::Cue { cue: Cue::Night(night) }).map(drop))
    }

    fn put(&mut self, template: &str, at: Point, name: Option<&String>) -> Result<ObjectId, String> {
        let edit = Edit::Place { template: template.to_owned(), at, name: name.cloned() };
        Ok(self.world.apply(&edit)?.unwrap_or_default())
    }

    fn place(&mut self, objects: &Table) -> Result<(), String> {
        let mut placed = Vec::new();
        for (name, value) in objects {
            let written: Placed = read(value)?;
            let object = self.put(&written.template, written.at, Some(name))?;
            self.names.insert(name.clone(), object);
            let watch = |decision| Breakpoint { decision, object: Some(object) };
            let decisions = self.decision_names();
            self.observer.breakpoints.extend(decisions.into_iter().map(watch));
            placed.push((object, written));
        }
        for (object, written) in placed {
            self.set(object, &written.set)?;
            for template in &written.carries {
                let item = self.put(template, written.at, None)?;
                self.world.apply(&Edit::Give { item, to: object })?;
            }
            for (other, value) in written.feels {
                self.world.apply(&Edit::Feel { object, other: self.object(&other)?, value })?;
            }
        }
        Ok(())
    }

    fn decision_names(&self) -> std::collections::BTreeSet<String> {
        let decisions =
            self.world.rules().library.templates().iter().flat_map(|template| &template.decisions);
        decisions.map(|decision| decision.name.clone()).collect()
    }

    /// A number, true or false, an object's name, or null for nobody.
    fn number(&self, value: &Value) -> Result<i64, String> {
        match value {
            Value::Bool(state) => Ok((*state).into()),
            Value::String(name) => self.object(name),
            Value::Null => Ok(-1),
            _ => value
                .as_i64()
                .ok_or_else(|| format!("{value} is no whole number, true, false or name of an object.")),
        }
    }

    fn set(&mut self, object: ObjectId, values: &Table) -> Result<(), String> {
        for (property, value) in values {
            self.world.apply(&Edit::Set {
                object,
                property: property.clone(),
                value: self.number(value)?,
            })?;
        }
        Ok(())
    }

    fn step(&mut self, step: Step) -> Result<Vec<Failure>, String> {
        if step.ticks.max(step.within) > Some(MOST_TICKS) {
            return Err(format!("One step runs at most {MOST_TICKS} ticks."));
        }
        if step.until.is_some() != step.within.is_some() {
            return Err("`until` and `within` go together.".to_owned());
        }
        self.place(&step.place.unwrap_or_default())?;
        if let Some(name) = step.remove {
            self.world.apply(&Edit::Remove { object: self.object(&name)? })?;
        }
        for (name, values) in step.set.unwrap_or_default() {
            self.set(self.object(&name)?, &values)?;
        }
        self.set_night(step.night)?;
        (0..step.ticks.unwrap_or(0)).for_each(|_| self.world.step(&mut self.observer));
        let (until, within) = (step.until.unwrap_or_default(), step.within.unwrap_or(0));
        for _ in 0..within {
            if self.compare(&until)?.is_empty() {
                break;
            }
            self.world.step(&mut self.observer);
        }
        let mut failures = self.compare(&until)?;
        failures.iter_mut().for_each(|failure| failure.message += &format!(" after {within} ticks"));
        failures.extend(self.compare(&step.expect.unwrap_or_default())?);
        failures.extend(self.compare_populations(&step.population.unwrap_or_default())?);
        failures.extend(self.world.trouble().map(|trouble| trouble.to_owned().into()));
        Ok(failures)
    }
}
