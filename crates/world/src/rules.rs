//! A world's checked templates and plan.

use std::sync::Arc;

use duskwright_lang::{Diagnostic, SourceFile};
use duskwright_templates::vocabulary::world::WorldHappening;
use duskwright_templates::{Library, Mention, Template, WORLD, compile};
use serde::{Deserialize, Serialize};

use crate::plan::Plan;

const SIGHT: &str = "sight";
const SPEED: &str = "speed";
/// The properties that the world finds by their names.
pub const KNOWN_PROPERTIES: &[&str] = &[SIGHT, SPEED];

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sources {
    pub templates: Vec<SourceFile>,
    /// The text of `world.toml`.
    pub plan: String,
}

#[derive(Debug)]
pub struct Rules {
    pub sources: Sources,
    pub library: Arc<Library>,
    pub(crate) plan: Plan,
    /// By template.
    pub(crate) kinds: Vec<Kind>,
}

/// What the world reads from a template.
#[derive(Debug)]
pub(crate) struct Kind {
    /// Whether a tick can change anything about it.
    pub is_active: bool,
    pub has_timed_needs: bool,
    /// The slots of these properties, if it has them.
    pub sight: Option<usize>,
    pub speed: Option<usize>,
    /// The templates that it is, itself included.
    pub lineage: Vec<usize>,
    /// A position in the plan's names.
    pub names: Option<usize>,
}

#[derive(Clone, Debug)]
pub struct Checked {
    /// Set if there is no error.
    pub rules: Option<Arc<Rules>>,
    pub diagnostics: Vec<Diagnostic>,
    pub mentions: Vec<Mention>,
}

impl Rules {
    pub fn check(sources: Sources) -> Checked {
        let mut analysis = compile(&WORLD, &sources.templates);
        let plan = Plan::read(&sources.plan, analysis.library.as_deref(), &mut analysis.diagnostics);
        let is_sound = !analysis.diagnostics.iter().any(Diagnostic::is_error);
        let rules = analysis.library.zip(plan).filter(|_| is_sound).map(|(library, plan)| {
            let kinds =
                library.templates().iter().map(|template| Kind::of(template, &library, &plan)).collect();
            Arc::new(Self { sources, library, plan, kinds })
        });
        Checked { rules, diagnostics: analysis.diagnostics, mentions: analysis.mentions }
    }

    /// Like [`Self::check`], with the first error as a sentence.
    pub fn from_sources(sources: Sources) -> Result<Arc<Self>, String> {
        let Checked { rules, diagnostics, .. } = Self::check(sources);
        let first = diagnostics.iter().find(|diagnostic| diagnostic.is_error());
        rules.ok_or_else(|| {
            first.map_or_else(String::new, |it| format!("{}:{}: {}", it.file, it.line, it.message))
        })
    }

    /// The template that `world.toml` gives to the players of a game.
    pub fn player(&self) -> Option<&str> {
        self.plan.player.map(|template| self.library.templates()[template].name.as_str())
    }

    /// Whether it is night on the map during a game's phase of this name.
    pub fn is_night(&self, phase: &str) -> bool {
        self.plan.night_phases.iter().any(|part| phase.to_lowercase().contains(part))
    }
}

impl Kind {
    fn of(template: &Template, library: &Library, plan: &Plan) -> Self {
        let declared =
            |name| library.slot(name).filter(|slot| template.initial.iter().any(|it| it.slot == *slot));
        let has_timed_needs = template.needs.iter().any(|need| !need.is_computed());
        let lineage: Vec<usize> =
            (0..library.templates().len()).filter(|other| template.is(*other)).collect();
        let depth = |base: usize| {
            (0..library.templates().len()).filter(|it| library.templates()[base].is(*it)).count()
        };
        let lists = plan
            .names
            .iter()
            .enumerate()
            .filter(|(_, (base, names))| template.is(*base) && !names.is_empty());
        Self {
            is_active: has_timed_needs
                || !template.decisions.is_empty()
                || template.reacts_to(WorldHappening::Tick as usize),
            has_timed_needs,
            sight: declared(SIGHT),
            speed: declared(SPEED),
            names: lists.max_by_key(|(_, (base, _))| depth(*base)).map(|(at, _)| at),
            lineage,
        }
    }
}
