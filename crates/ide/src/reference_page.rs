//! `docs/reference.md`, written from the tables that the checker uses.

use duskwright_lang::reference::{BUILTINS, CLAUSES, GLOBALS, HookInfo, Power};
use duskwright_lang::{NodeKind, Type};

use crate::help;

const INTRODUCTION: &str = "# Language reference

Every node, hook, function and global of [the rule language](language.md). The page is generated from the
checker's own tables in `crates/lang/src/reference/`, which also give the editor its help. To regenerate it, run
`cargo run -p duskwright-ide --example reference > docs/reference.md`.

`{ T }` is a collection and `maybe T` a Maybe. `T` stands for any type, or in a voting or action for what it
offers. Each hook has one of four powers, and can call the functions that need that power or an earlier one:

| Power | The code |
|---|---|
| lobby | runs before there is a game, so it has no `$game` and no globals |
| look | has `$game` and reads the game |
| ask | may also `ask` |
| change | may also change the game |
";

pub fn reference_page() -> String {
    let kinds = NodeKind::ALL.map(|kind| format!("[{kind}](#{kind})")).join(", ");
    let mut page = format!("{INTRODUCTION}\n## Nodes\n\n{kinds}.\n");
    for kind in NodeKind::ALL {
        page += &format!("\n### {kind}\n\n{}\n", kind.doc());
        let members = kind
            .members()
            .iter()
            .map(|member| [code(member.example), help::member(member).paragraphs.join(" ")]);
        page += &table(["Member", "Meaning"], members);
        page += &table(["Hook", "Variables", "Power", "Meaning"], kind.hooks().map(hook_row));
    }
    page += "\n## Functions\n\n`a | f(b)` passes `a` as the collection, pile or subject of `f`.\n";
    let functions =
        BUILTINS.iter().map(|it| [code(&help::builtin_signature(it)), power(it.power), it.doc.to_owned()]);
    page += &table(["Function", "Needs", "Meaning"], functions);
    page += "\n## Globals\n";
    let globals = GLOBALS.iter().map(|it| [code(it.name), code(&it.ty.to_string()), it.doc.to_owned()]);
    page += &table(["Global", "Type", "Meaning"], globals);
    page += "\n## Clauses\n";
    let clauses = CLAUSES
        .iter()
        .map(|it| [code(it.statement), code(&format!("with {}(...)", it.name)), it.doc.to_owned()]);
    page + &table(["Statement", "Clause", "Meaning"], clauses)
}

fn hook_row(hook: &HookInfo) -> [String; 4] {
    let help = help::hook(hook);
    let variable = |(name, ty): &(&str, Type)| code(&format!("{name}: {ty}"));
    let variables: Vec<String> = hook.variables.iter().map(variable).collect();
    [code(&help.signature), variables.join(", "), power(hook.power), help.paragraphs.join(" ")]
}

fn power(power: Power) -> String {
    format!("{power:?}").to_lowercase()
}

fn code(text: &str) -> String {
    format!("`{text}`")
}

/// Empty if there are no rows.
fn table<const N: usize>(headings: [&str; N], rows: impl Iterator<Item = [String; N]>) -> String {
    let rows: String =
        rows.map(|row| format!("| {} |\n", row.map(|cell| cell.replace('|', "\\|")).join(" | "))).collect();
    if rows.is_empty() {
        rows
    } else {
        format!("\n| {} |\n|{}\n{rows}", headings.join(" | "), "---|".repeat(N))
    }
}
