//! What the map draws.

use duskwright_templates::NOBODY;
use serde::Serialize;
use ts_rs::TS;

use crate::{ObjectId, World};

/// Ticks for which words and blows stay to be seen.
const SPEECH_LASTS: u32 = 14;
const BLOW_LASTS: u32 = 2;

/// What changes only with the rules.
#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "WorldScene")]
pub struct Scene {
    /// The map's letters, a row each.
    pub rows: Vec<String>,
    /// By template.
    pub kinds: Vec<Kind>,
    pub day: u32,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "WorldKind")]
pub struct Kind {
    pub name: String,
    pub doc: Option<String>,
    pub icon: Option<String>,
    pub colour: Option<String>,
    pub is_abstract: bool,
    pub decisions: Vec<String>,
}

#[derive(Clone, Debug, Default, Serialize, TS)]
#[ts(rename = "WorldFrame")]
pub struct Frame {
    pub tick: u32,
    pub night: bool,
    /// Five numbers for each object on the ground: id, template, x, y, and the decision under way or -1.
    pub objects: Vec<i64>,
    pub names: Vec<(ObjectId, String)>,
    pub speech: Vec<(ObjectId, String)>,
    /// Who has just struck whom.
    pub blows: Vec<(ObjectId, ObjectId)>,
}

impl World {
    pub fn scene(&self) -> Scene {
        let grid = &self.stage.grid;
        let kinds = self.rules.library.templates().iter().map(|template| Kind {
            name: template.name.clone(),
            doc: template.doc.clone(),
            icon: template.attribute("icon").map(str::to_owned),
            colour: template.attribute("colour").map(str::to_owned),
            is_abstract: template.is_abstract,
            decisions: template.decisions.iter().map(|decision| decision.name.clone()).collect(),
        });
        let rows =
            grid.tiles.chunks(grid.width as usize).map(|row| String::from_utf8_lossy(row).into_owned());
        Scene { rows: rows.collect(), kinds: kinds.collect(), day: self.rules.plan.day }
    }

    pub fn frame(&self) -> Frame {
        let mut frame = Frame { tick: self.tick(), night: self.stage.is_night(), ..Frame::default() };
        let is_within = |when: u32, lasts: u32| self.tick().saturating_sub(when) < lasts;
        for object in self.stage.present().filter(|object| object.carrier == NOBODY) {
            let (id, decision) =
                (object.id, if object.is_busy { object.activity.running.decision as i64 } else { -1 });
            frame.objects.extend([
                id,
                object.mind.template as i64,
                object.at.0.into(),
                object.at.1.into(),
                decision,
            ]);
            frame.names.extend(object.name.iter().map(|name| (id, name.to_string())));
            let speech = object.speech.iter().filter(|(_, when)| is_within(*when, SPEECH_LASTS));
            frame.speech.extend(speech.map(|(words, _)| (id, words.to_string())));
            frame.blows.extend(
                object.blow.filter(|(_, when)| is_within(*when, BLOW_LASTS)).map(|(foe, _)| (id, foe)),
            );
        }
        frame
    }
}
