//! Starting points for declarations and hooks. `${1:text}` marks what the user fills in.

use duskwright_lang::reference::HookInfo;
use duskwright_lang::{NodeKind, Type};

use crate::text::is_name_character;

/// A node with what the checker requires of it.
pub(crate) fn node(kind: NodeKind, name: &str) -> String {
    let body = match kind {
        NodeKind::Mode => "character { ${2} }\n\twin { ${3} }",
        NodeKind::Phase => {
            "func next { phase ${2:Day} }\n\tfunc background { \"\" }\n\tfunc theme { \"${3:#202840}\" }"
        }
        NodeKind::Scene => "phase ${2:Night};\n\tfunc start { ${3} }",
        NodeKind::Label => "target { ${2:character} }",
        NodeKind::Voting => {
            "func voting_option { ${2:@character} }\n\tfunc choice {\n\t\tif let $picked = $character { ${3} }\n\t}"
        }
        NodeKind::Win => "func check { ${2:false} }\n\tfunc winner { ${3:@character} }",
        NodeKind::Sequence => "step ${2:begin} { ${3} }",
        NodeKind::Event => "target now {\n\t\tstep ${2:begin} { ${3} }\n\t}",
        NodeKind::Action => "func choice { ${2} }",
        NodeKind::Size => "minimum ${2:*};\n\tfunc threshold { ${3:hand_over(absent());} }",
        NodeKind::Character => return format!("character {name} {{${{2}}}}"),
        _ => return format!("{kind} {name};"),
    };
    format!("{kind} {name} {{\n\t{body}\n}}")
}

/// What follows `func`.
pub(crate) fn hook(hook: &HookInfo) -> String {
    let value = match hook.result {
        Type::VOID => return format!("{} {{\n\t${{1}}\n}}", hook.name),
        Type::BOOL => "${1:true}",
        Type::STRING if hook.name == "theme" => "\"${1:#202840}\"",
        Type::STRING => "\"${1}\"",
        _ => "${1}",
    };
    format!("{} {{ {value} }}", hook.name)
}

/// A call with a place to fill for each parameter.
pub(crate) fn call<'a>(name: &str, parameters: impl Iterator<Item = &'a str>) -> String {
    let places: Vec<String> = parameters
        .zip(1..)
        .map(|(parameter, number)| match parameter.split_once(' ') {
            Some((kind, _)) if NodeKind::from_word(kind).is_some() => format!("{kind} ${{{number}}}"),
            _ => format!("${{{number}:{}}}", parameter.trim_end_matches(|last| !is_name_character(last))),
        })
        .collect();
    format!("{name}({})", places.join(", "))
}

/// The snippet as plain text, with each place holding its default.
pub(crate) fn filled(snippet: &str) -> String {
    let mut parts = snippet.split("${");
    let mut text = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (place, rest) = part.split_once('}').unwrap_or((part, ""));
        text += place.split_once(':').map_or("", |(_, default)| default);
        text += rest;
    }
    text.replace('\t', "    ").replace("{  }", "{}")
}
