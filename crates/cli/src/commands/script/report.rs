//! What there is to say about a script.

use std::path::Path;

use anyhow::Result;
use duskwright_clocktower::{ChangeKind, Night, Note, Position, Script, Team, difference, remarks};
use duskwright_scripts::Error;
use serde_json::{Value, json};

use super::{Opened, catalogue};
use crate::output::{counted, print_json};
use crate::{Outcome, Status};

/// `duskwright check`, given a script.
pub fn check(path: &Path, is_strict: bool, json: bool) -> Outcome {
    let catalogue = catalogue(&[])?;
    let (severity, notes) = match Opened::read(path, &catalogue) {
        Ok(opened) => ("warning", opened.notes().cloned().collect()),
        Err(Error::Unreadable { cause, .. }) => {
            ("error", vec![Note { message: cause.message, position: Some(cause.position) }])
        }
        Err(error) => ("error", vec![Note { message: error.to_string(), position: None }]),
    };
    let mut diagnostics = Vec::new();
    for Note { message, position } in &notes {
        let Position { line, column } = position.unwrap_or(Position { line: 1, column: 1 });
        let file = path.to_string_lossy();
        diagnostics.push(
            json!({ "severity": severity, "file": file, "line": line, "column": column, "message": message }),
        );
        if !json {
            say!("{file}:{line}:{column}: {severity}: {message}");
        }
    }
    if json {
        print_json(&json!({ "diagnostics": diagnostics, "missing_texts": [] }))?;
    } else {
        say!("{}: {}", path.display(), counted(notes.len(), severity));
    }
    Ok(Status::fine_if(notes.is_empty() || severity == "warning" && !is_strict))
}

impl Opened<'_> {
    pub fn summary(&self) -> Value {
        let script = &self.script;
        let characters = script.members.iter().map(|member| {
            let it = &member.character;
            json!({ "id": it.id, "name": it.name, "team": it.team, "origin": member.origin, "official": it.official_id })
        });
        json!({
            "name": self.name(),
            "author": Some(&script.details.author).filter(|author| !author.is_empty()),
            "teams": Team::ALL.iter().map(|team| (team.id(), script.count(*team))).collect::<Value>(),
            "unknown": script.unknown(),
            "first_night": script.first_night.ids(),
            "other_night": script.other_night.ids(),
            "warnings": self.notes().map(Note::to_string).collect::<Value>(),
            "characters": characters.collect::<Value>(),
            "jinxes": script.jinxes.iter().filter(|jinx| jinx.applies()).collect::<Vec<_>>(),
            "remarks": remarks(script),
        })
    }

    pub fn describe(&self) {
        let script = &self.script;
        let author = &script.details.author;
        say!(
            "{}{}\n",
            self.title(),
            if author.is_empty() { String::new() } else { format!(", by {author}") }
        );
        for team in Team::ALL.map(Some).into_iter().chain([None]) {
            let names: Vec<&str> =
                script.characters().filter(|it| it.team == team).map(|it| &*it.name).collect();
            if !names.is_empty() {
                say!("{} ({}): {}", team.map_or("Others", Team::plural), names.len(), names.join(", "));
            }
        }
        say!("");
        for (night, heading) in Night::BOTH.into_iter().zip(["First night", "Other nights"]) {
            let names: Vec<&str> = script.night(night).steps.iter().map(|step| &*step.name).collect();
            say!("{heading}: {}", names.join(", "));
        }
        let jinxes = script.jinxes.iter().filter(|jinx| jinx.applies());
        print_list("Jinxes", jinxes.map(|jinx| format!("{}: {}", script.jinx_title(jinx), jinx.reason)));
        print_list("Remarks", remarks(script).into_iter().map(|remark| remark.text));
        print_list("Warnings", self.notes().map(Note::to_string));
    }
}

pub fn print_list(heading: &str, items: impl Iterator<Item = String>) {
    for (index, item) in items.enumerate() {
        if index == 0 {
            say!("\n{heading}:");
        }
        say!("- {item}");
    }
}

pub fn print_difference(old: &Script, new: &Script, json: bool) -> Result<()> {
    let changes = difference(old, new);
    if json {
        return print_json(&json!({ "changes": changes }));
    }
    for change in &changes {
        let verb = match change.kind {
            ChangeKind::Added => "Added",
            ChangeKind::Removed => "Removed",
            ChangeKind::Changed => "Changed",
            ChangeKind::Moved => "Moved",
        };
        say!("{verb}: {}", change.subject);
        for field in &change.fields {
            for (sign, text) in
                [('-', &field.before), ('+', &field.after)].into_iter().filter(|(_, text)| !text.is_empty())
            {
                say!("  {sign} {}: {text}", field.field);
            }
        }
    }
    say!("{}", counted(changes.len(), "change"));
    Ok(())
}
