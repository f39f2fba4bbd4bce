//! What a world's scenario expects, against what is so.

use std::collections::{BTreeMap, BTreeSet};

use duskwright_project::did_you_mean;
use duskwright_world::ObjectId;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Table, Trial, read};
use crate::Failure;

/// The keys with a meaning of their own in [`Trial::find`]. Any other names one of the object's values.
pub const OBJECT_EXPECTATIONS: &[&str] = &[
    "exists", "decided", "never", "is", "at", "doing", "target", "provides", "carries", "affinity",
    "distance",
];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Bounds {
    min: Option<i64>,
    max: Option<i64>,
}

/// Whether the expectation holds, and what is so.
type Finding = (bool, Value);

fn failure(what: String, expected: &Value, (holds, actual): Finding) -> Option<Failure> {
    let (expected, actual) = (Some(expected.to_string()), Some(actual.to_string()));
    (!holds).then(|| Failure { expected, actual, ..format!("{what} differs").into() })
}

fn same_names(expected: &Value, mut actual: Vec<String>) -> Result<Finding, String> {
    let mut expected: Vec<String> = read(expected)?;
    expected.sort();
    actual.sort();
    Ok((expected == actual, json!(actual)))
}

impl Trial {
    pub(super) fn compare(&mut self, objects: &Table) -> Result<Vec<Failure>, String> {
        let mut failures = Vec::new();
        for (name, expectations) in objects {
            let id = self.object(name)?;
            for (key, expected) in read::<Table>(expectations)? {
                failures.extend(failure(
                    format!("{name}'s `{key}`"),
                    &expected,
                    self.find(id, &key, &expected)?,
                ));
            }
        }
        Ok(failures)
    }

    pub(super) fn compare_populations(&self, templates: &Table) -> Result<Vec<Failure>, String> {
        let compare = |(template, expected): (&String, &Value)| {
            let finding = self.fits(expected, self.world.population(template)?.into())?;
            Ok(failure(format!("The population of {template}"), expected, finding))
        };
        templates.iter().map(compare).filter_map(Result::transpose).collect()
    }

    fn fits(&self, expected: &Value, actual: i64) -> Result<Finding, String> {
        let holds = if expected.is_object() {
            let Bounds { min, max } = read(expected)?;
            (min.unwrap_or(i64::MIN)..=max.unwrap_or(i64::MAX)).contains(&actual)
        } else {
            self.number(expected)? == actual
        };
        let shown = match expected {
            Value::Bool(_) => json!(actual != 0),
            Value::String(_) | Value::Null => json!(self.world.name(actual)),
            _ => json!(actual),
        };
        Ok((holds, shown))
    }

    fn decisions(&self, expected: &Value) -> Result<Vec<String>, String> {
        let names = if expected.is_string() {
            vec![read(expected)?]
        } else {
            read::<Option<Vec<String>>>(expected)?.unwrap_or_default()
        };
        let known = self.decision_names();
        match names.iter().find(|name| !known.contains(*name)) {
            Some(name) => {
                let hint = did_you_mean(name, known.iter().map(String::as_str)).unwrap_or_default();
                Err(format!("There is no decision `{name}`. {hint}").trim_end().to_owned())
            }
            None => Ok(names),
        }
    }

    fn find(&mut self, id: ObjectId, key: &str, expected: &Value) -> Result<Finding, String> {
        let template = self.world.template(id).map(|template| template.name.clone());
        let is = |actual: Value| (actual == *expected, actual);
        Ok(match key {
            "exists" => is(json!(template.is_some())),
            "decided" | "never" => {
                let made: BTreeSet<&String> =
                    self.observer.hits.iter().filter(|(who, _)| *who == id).map(|(_, name)| name).collect();
                (
                    self.decisions(expected)?.iter().all(|name| made.contains(name) == (key == "decided")),
                    json!(made),
                )
            }
            _ if template.is_none() => (false, json!("it has left the world")),
            "is" => (self.world.is(id, read(expected)?)?, json!(template)),
            "at" => is(json!(self.world.position(id))),
            "doing" => self
                .decisions(expected)
                .map(|_| is(json!(self.world.doing(id).map(|(decision, _)| decision))))?,
            "target" => {
                self.fits(expected, self.world.doing(id).and_then(|(_, target)| target).unwrap_or(-1))?
            }
            "provides" => same_names(
                expected,
                self.world.provisions(id).into_iter().filter(|(_, now)| *now).map(|(name, _)| name).collect(),
            )?,
            "carries" => {
                let load = self.world.load(id).iter().filter_map(|item| self.world.template(*item));
                same_names(expected, load.map(|template| template.name.clone()).collect())?
            }
            "affinity" | "distance" => {
                let (mut holds, mut actual) = (true, Table::new());
                for (name, expected) in read::<BTreeMap<String, Value>>(expected)? {
                    let other = self.object(&name)?;
                    let gap = self
                        .world
                        .position(id)
                        .zip(self.world.position(other))
                        .map(|(from, to)| from.steps_to(to).into());
                    let value = if key == "affinity" {
                        self.world.affinity(id, other)
                    } else {
                        gap.unwrap_or(i64::MAX)
                    };
                    holds &= self.fits(&expected, value)?.0;
                    actual.insert(name, value.into());
                }
                (holds, actual.into())
            }
            _ => {
                let value = self.world.value(id, key)?;
                self.fits(expected, value)?
            }
        })
    }
}
