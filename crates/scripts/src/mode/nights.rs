//! A night's order as the cards that `night.w5logic` lists.

use duskwright_clocktower::{Catalogue, FixedStep, Night, NightStep, Script};
use serde_json::json;

use super::cast::{Cast, Role};
use super::{Builder, fluent};

fn fixed_card(step: FixedStep) -> &'static str {
    match step {
        FixedStep::Dusk => "Dusk",
        FixedStep::MinionInfo => "MinionInfo",
        FixedStep::DemonInfo => "DemonInfo",
        FixedStep::Dawn => "Dawn",
    }
}

fn step_card(role: &Role, night: Night) -> String {
    format!("{}_{night:?}Night", role.name)
}

impl Builder {
    /// The script's order. Those that are merely at hand stand where the official sheet has them.
    pub(super) fn add_night(
        &mut self,
        night: Night,
        script: &Script,
        cast: &Cast,
        catalogue: &Catalogue,
    ) -> Vec<String> {
        let steps = &script.night(night).steps;
        let mut order: Vec<String> =
            steps.iter().filter_map(|step| self.add_step(night, step, script, cast)).collect();
        let mut next = 0;
        for id in catalogue.sheet(night) {
            let role = cast.find(id);
            if let Some(role) = role.filter(|role| !role.on_script) {
                order.insert(next, self.add_turn(role, night, role.character.night_reminder(night)));
                next += 1;
                continue;
            }
            let card = role.map_or(id.clone(), |role| step_card(role, night));
            next = order.iter().position(|other| other.eq_ignore_ascii_case(&card)).map_or(next, |at| at + 1);
        }
        order
    }

    fn add_step(&mut self, night: Night, step: &NightStep, script: &Script, cast: &Cast) -> Option<String> {
        let Some(card) = step.fixed.map(fixed_card) else {
            return Some(self.add_turn(cast.find(&step.id)?, night, &step.text));
        };
        // A script may word these steps itself.
        if night == Night::First && script.member(&step.id).is_some() {
            self.texts += &fluent::message(&format!("card-{card}"), &step.name, &step.text);
        }
        Some(card.to_owned())
    }

    fn add_turn(&mut self, role: &Role, night: Night, hint: &str) -> String {
        let card = step_card(role, night);
        self.add_card(&card, &role.character.name, hint, json!({ "step_owner": role.name }));
        card
    }
}
