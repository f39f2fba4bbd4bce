//! Answers a prompt from nothing but what a phone was sent.

use serde_json::{Value, json};

/// `pick` chooses a position among the values that may be chosen.
pub fn answer(prompt: &Value, pick: impl FnOnce(&[&Value]) -> usize) -> Value {
    let (kind, choices) = (&prompt["kind"], prompt["choices"].as_array().unwrap());
    let free = choices.iter().filter(|choice| choice["barred"] == false && choice["mine"] == false);
    let free: Vec<&Value> = free.map(|choice| &choice["value"]).collect();
    match (kind["kind"].as_str().unwrap(), prompt["picks"]["min"].as_u64()) {
        ("voting", Some(_)) if kind["can_finish"] == true => {
            json!({"kind": "finish", "voting": kind["voting"]})
        }
        ("voting", _) => {
            let voter = &prompt["answer_as"][0];
            json!({"kind": "vote", "voting": kind["voting"], "voter": voter, "option": free[pick(&free)]})
        }
        (_, Some(least)) => {
            let list = json!({"kind": "list", "value": free[..least as usize]});
            json!({"kind": "answer", "question": kind["name"], "answer": list})
        }
        (_, None) => json!({"kind": "answer", "question": kind["name"], "answer": free[pick(&free)]}),
    }
}
