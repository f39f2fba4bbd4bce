//! Writes the commands, events and all types that they reach as one TypeScript file.

use std::any::{TypeId, type_name};
use std::collections::{BTreeMap, HashSet};

use ts_rs::{Config, TS, TypeVisitor};

use crate::{Api, Error, Result};

pub struct Declarations {
    config: Config,
    seen: HashSet<TypeId>,
    /// By TypeScript name: the Rust name and the declaration.
    declared: BTreeMap<String, (&'static str, String)>,
    clashes: Vec<String>,
}

impl Declarations {
    pub(super) fn describe<T: TS + 'static>(&mut self) -> String {
        self.visit::<T>();
        T::name(&self.config)
    }
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if !self.seen.insert(TypeId::of::<T>()) {
            return;
        }
        // Only derived types have a path; the others are written in place.
        if T::output_path().is_some() {
            let name = T::ident(&self.config);
            let text = format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&self.config));
            if let Some((other, old)) = self.declared.insert(name.clone(), (type_name::<T>(), text.clone()))
                && old != text
            {
                let this = type_name::<T>();
                self.clashes.push(format!("{other} and {this} are both `{name}`; give one #[ts(rename)]."));
            }
        }
        T::visit_generics(self);
        T::visit_dependencies(self);
    }
}

pub(crate) fn declare(apis: &[Api]) -> Result<String> {
    let mut types = Declarations {
        config: Config::new().with_large_int("number"),
        seen: HashSet::new(),
        declared: BTreeMap::new(),
        clashes: Vec::new(),
    };
    let mut modules = String::new();
    for api in apis {
        modules += &format!("  {}: {{\n", camel_case(api.name));
        for command in &api.commands {
            let parameters: Vec<_> = (command.parameters.iter())
                .map(|(name, describe)| format!("{}: {}", camel_case(name), describe(&mut types)))
                .collect();
            let (name, result) = (camel_case(command.name), (command.result)(&mut types));
            modules += &format!("    {name}: ({}) => Promise<{result}>;\n", parameters.join(", "));
        }
        for (name, describe) in &api.events {
            let (name, payload) = (camel_case(&format!("on_{name}")), describe(&mut types));
            modules += &format!("    {name}: (listener: (payload: {payload}) => void) => () => void;\n");
        }
        modules += "  };\n";
    }
    crate::hosting::declare_protocol(&mut types);
    if !types.clashes.is_empty() {
        return Err(Error::new(types.clashes.join("\n")));
    }
    let declarations: Vec<_> = types.declared.into_values().map(|(_, text)| text).collect();
    Ok(format!(
        "// Written by `cargo xtask types` from crates/studio.\n\nexport interface StudioApi {{\n{modules}}}\n\n{}",
        declarations.join("\n")
    ))
}

/// The name under which the interface knows a command or an event.
pub(crate) fn camel_case(name: &str) -> String {
    let mut words = name.split('_');
    let mut camel = words.next().unwrap_or_default().to_owned();
    for word in words {
        let mut letters = word.chars();
        camel.extend(letters.next().map(|first| first.to_ascii_uppercase()));
        camel.extend(letters);
    }
    camel
}
