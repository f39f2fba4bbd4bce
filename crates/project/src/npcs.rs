//! A mode's `.npc` files: personalities for its seats, and templates for its world.

use std::sync::{Arc, OnceLock};

use duskwright_icons as icons;
use duskwright_lang::{Diagnostic, Severity, SourceFile};
use duskwright_templates::syntax::{self, MemberKind};
use duskwright_templates::{Analysis, Library, Mention, SEAT, compile};
use duskwright_world::{PLAN_FILE, Rules, Sources};

use crate::report::MAX_FAULTS;
use crate::{Files, did_you_mean, pasted_character};

pub struct Npcs {
    /// The `.npc` files, each library's before the mode's.
    pub sources: Vec<SourceFile>,
    /// The built-in personalities with the mode's own; `None` if those have an error.
    pub personalities: Option<Arc<Library>>,
    /// Whether there is a `world.toml` or a template for a world.
    pub has_world: bool,
    /// `None` if there is no world, or it has an error.
    pub world: Option<Arc<Rules>>,
    pub mentions: Vec<Mention>,
    pub(crate) diagnostics: Vec<Diagnostic>,
}

impl Npcs {
    pub(crate) fn check(sources: Vec<SourceFile>, files: &Files) -> Self {
        static BUILT_IN: OnceLock<Analysis> = OnceLock::new();
        let parsed: Vec<_> = sources.iter().map(|source| syntax::parse(&source.text).0).collect();
        let (personalities, mut diagnostics, mut mentions) = if sources.is_empty() {
            (BUILT_IN.get_or_init(|| compile(&SEAT, &[])).library.clone(), Vec::new(), Vec::new())
        } else {
            let Analysis { library, diagnostics, mentions } = compile(&SEAT, &sources);
            (library, diagnostics, mentions)
        };
        let plan = files.text(PLAN_FILE);
        let has_world =
            plan.is_some() || parsed.iter().flatten().any(|declaration| declaration.kind != SEAT.keyword);
        let mut world = None;
        if has_world {
            let plan = plan.unwrap_or_default();
            let mut checked = Rules::check(Sources { templates: sources.clone(), plan: plan.clone() });
            for found in checked.diagnostics.iter_mut().filter(|found| found.file == PLAN_FILE) {
                found.help = found.help.take().or_else(|| pasted_character(&plan, found.span.start as usize));
            }
            // Both checks report the syntax errors.
            let new: Vec<_> =
                checked.diagnostics.into_iter().filter(|found| !diagnostics.contains(found)).collect();
            diagnostics.extend(new);
            mentions.extend(checked.mentions);
            world = checked.rules;
        }
        for (source, declarations) in sources.iter().zip(&parsed).filter(|(source, _)| !source.library) {
            diagnostics.extend(
                (declarations.iter().flat_map(|it| &it.members))
                    .filter_map(|it| unknown_icon(source, it))
                    .take(MAX_FAULTS),
            );
        }
        Self { sources, personalities, has_world, world, mentions, diagnostics }
    }
}

fn unknown_icon(source: &SourceFile, member: &syntax::Member) -> Option<Diagnostic> {
    let MemberKind::Attribute(name) = &member.kind else { return None };
    (member.name.text == "icon" && icons::names().len() > 0 && icons::body(name).is_none()).then(|| {
        let message = format!("There is no icon `{name}` on game-icons.net.");
        let found = Diagnostic::at(Severity::Warning, &source.path, &source.text, member.span, message);
        Diagnostic { help: did_you_mean(name, icons::names()), ..found }
    })
}
