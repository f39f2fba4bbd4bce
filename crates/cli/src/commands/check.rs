use duskwright_lang::Severity;
use duskwright_project::MissingText;
use serde_json::json;

use crate::mode_arg::ModeArg;
use crate::output::{counted, print_diagnostics, print_json};
use crate::{Outcome, Status};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    mode: ModeArg,
    /// List the missing texts, as lines for a Fluent file
    #[arg(long)]
    texts: bool,
    /// Look for missing texts in this language, not the mode's own
    #[arg(long, value_name = "CODE")]
    language: Option<String>,
    /// Fail on warnings and missing texts too
    #[arg(long)]
    strict: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Outcome {
    if duskwright_scripts::holds_script(&args.mode.path) && !args.mode.automated {
        return super::script::check(&args.mode.path, args.strict, args.json);
    }
    let mode = args.mode.open().inspect_err(|error| {
        // Whoever reads the JSON should not need a second way to learn of a failure.
        if args.json {
            let file = args.mode.path.to_string_lossy();
            let unreadable =
                json!({ "severity": "error", "file": file, "line": 1, "column": 1, "message": error.to_string() });
            let _ = print_json(&json!({ "diagnostics": [unreadable], "missing_texts": [] }));
        }
    })?;
    let (errors, warnings) = (mode.count(Severity::Error), mode.count(Severity::Warning));
    let missing = if errors == 0 { mode.missing_texts(args.language.as_deref()) } else { Vec::new() };
    if args.json {
        print_json(&json!({ "diagnostics": mode.diagnostics(), "missing_texts": missing }))?;
    } else {
        print_diagnostics(std::io::stdout(), &mode);
        let mut summary =
            format!("{}: {}, {}", mode.name(), counted(errors, "error"), counted(warnings, "warning"));
        if !missing.is_empty() {
            summary += &format!(", {}", counted(missing.len(), "missing text"));
            if args.texts || args.strict {
                print_missing(&missing);
            } else {
                summary += " (--texts lists them)";
            }
        }
        say!("{summary}");
    }
    Ok(Status::fine_if(errors == 0 && !(args.strict && warnings + missing.len() > 0)))
}

fn print_missing(missing: &[MissingText]) {
    for texts in missing.chunk_by(|one, next| one.id == next.id) {
        if texts[0].attribute.is_some() {
            say!("# Under {}:", texts[0].id);
        }
        for MissingText { id, attribute, suggestion } in texts {
            let suggestion = suggestion.replace('\n', "\n        ");
            match attribute {
                Some(attribute) => say!("    .{attribute} = {suggestion}"),
                None => say!("{id} = {suggestion}"),
            }
        }
    }
    say!("");
}
