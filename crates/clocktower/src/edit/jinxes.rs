//! Edits a jinx in each of the places where scripts keep one.

use serde_json::{Value, json};

use super::{EditError, Editor};
use crate::read::Object;
use crate::resolve::{Names, is_jinx_card, meta_jinx_pair};
use crate::{Jinx, Origin, Script, key};

impl Editor<'_> {
    pub(super) fn set_jinx(&mut self, [first, second]: &[String; 2], reason: &str) -> Result<(), EditError> {
        if key(first) == key(second) {
            return Err(EditError::JinxedWithItself);
        }
        let carrier = if reason.is_empty() {
            None
        } else {
            let sides = [(self.member(first)?, second), (self.member(second)?, first)].into_iter();
            sides
                .min_by_key(|(member, _)| member.origin != Origin::Homebrew)
                .map(|(member, other)| (member.entry, other))
        };
        let script = &self.script;
        let pair = Jinx::pair_key(first, second);
        let is_pair = |a: &str, b: &str| Jinx::pair_key(spelt(script, a), spelt(script, b)) == pair;
        for member in &script.members {
            if let Some(Value::Array(jinxes)) = self.document.entries[member.entry].get_mut("jinxes") {
                jinxes.retain(|jinx| !is_pair(&member.character.id, jinx["id"].as_str().unwrap_or_default()));
            }
        }
        if let Some((index, other)) = carrier {
            push_to(self.document.object_mut(index), "jinxes", json!({ "id": other, "reason": reason }));
        }
        let names = Names::new(&script.members, self.catalogue);
        let is_card =
            |entry: &Value| is_jinx_card(entry) && names.pair(entry).is_some_and(|[a, b]| is_pair(&a, &b));
        self.document.entries.retain(|entry| !is_card(entry));
        self.meta_jinxes(&pair).for_each(|item| item["reason"] = "".into());
        Ok(())
    }

    pub(super) fn switch_jinx(&mut self, characters: &[String; 2], off: bool) {
        let status = if off { "inactive" } else { "active" };
        let pair = Jinx::pair_key(&characters[0], &characters[1]);
        let switched = self.meta_jinxes(&pair).map(|item| item["status"] = status.into()).count();
        if switched == 0 {
            push_to(
                self.document.meta_mut(),
                "jinxes",
                json!({ "characters": characters, "status": status }),
            );
        }
    }

    /// The items of `_meta.jinxes` that are about the pair.
    fn meta_jinxes<'b>(&'b mut self, pair: &'b [String; 2]) -> impl Iterator<Item = &'b mut Value> {
        let script = &self.script;
        let meta = self.document.meta_index().map(|index| &mut self.document.entries[index]);
        let items = meta.and_then(|meta| meta.get_mut("jinxes")?.as_array_mut()).into_iter().flatten();
        items.filter(move |item| {
            meta_jinx_pair(item)
                .is_some_and(|(a, b)| Jinx::pair_key(spelt(script, a), spelt(script, b)) == *pair)
        })
    }
}

fn spelt<'a>(script: &'a Script, id: &'a str) -> &'a str {
    script.member_or_translation(id).map_or(id, |member| &member.character.id)
}

fn push_to(object: &mut Object, list: &str, item: Value) {
    match object.entry(list).or_insert(Value::Null) {
        Value::Array(items) => items.push(item),
        absent @ Value::Null => *absent = json!([item]),
        lone => *lone = json!([lone.take(), item]),
    }
}
