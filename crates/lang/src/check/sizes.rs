//! `size` nodes: what each demands, and whether those that apply together can all hold.

use super::{Checker, DeclId};
use crate::index::SymbolKind;
use crate::syntax::ast::Name;
use crate::{Bound, FileId, Hooks, NodeKind, SizeDef, SizeScope, Threshold};

/// As many seats as a game can have.
const MOST_PLAYERS: u32 = 128;

impl<'a> Checker<'a> {
    /// `None` after an error.
    pub(super) fn build_size(&mut self, decl: DeclId, hooks: Hooks) -> Option<SizeDef> {
        let written: Vec<_> = Bound::ALL
            .into_iter()
            .filter_map(|bound| Some((bound, self.property(decl, bound.word())?)))
            .collect();
        self.require(decl, !written.is_empty(), "a `minimum`, a `maximum` or an `exact` number");
        if let [(first, _), (second, (file, value)), ..] = written[..] {
            let message = format!("A size cannot have both `{}` and `{}`.", first.word(), second.word());
            self.report.error(file, value.span, message).with_help("Give each a `size` of its own.");
        }
        let scope = self.size_scope(decl);
        let &(bound, (file, value)) = written.first()?;
        let threshold = self.threshold(file, value)?;
        Some(SizeDef { name: self.name_of(decl).to_owned(), hooks, bound, threshold, scope })
    }

    fn threshold(&mut self, file: FileId, value: &Name) -> Option<Threshold> {
        let threshold = match value.text.as_str() {
            "@" => Some(Threshold::AtEntry),
            "*" => Some(Threshold::AnyChange),
            "off" => Some(Threshold::Off),
            digits => digits.parse().ok().filter(|n| (1..=MOST_PLAYERS).contains(n)).map(Threshold::Players),
        };
        if threshold.is_none() {
            let message = format!(
                "A size is a number from 1 to {MOST_PLAYERS}, `@`, `*` or `off`, not `{}`.",
                value.text
            );
            self.report.error(file, value.span, message);
        }
        threshold
    }

    fn size_scope(&mut self, decl: DeclId) -> SizeScope {
        let named: Vec<_> =
            ["mode", "phase", "scene"].iter().filter_map(|key| self.property(decl, key)).collect();
        if let [_, (file, name), ..] = named[..] {
            self.report.error(file, name.span, "A size belongs to one mode, one phase or one scene.");
        }
        (self.linked(decl, "scene", NodeKind::Scene).map(SizeScope::Scene))
            .or(self.linked(decl, "phase", NodeKind::Phase).map(SizeScope::Phase))
            .or(self.linked(decl, "mode", NodeKind::Mode).map(SizeScope::Mode))
            .unwrap_or(SizeScope::Everywhere)
    }

    pub(super) fn check_sizes(&mut self) {
        if self.program.sizes.is_empty() || self.report.has_errors() {
            return;
        }
        let mut clashes = self.repeated_sizes();
        let program = &self.program;
        let scenes = program.scenes.iter().zip(0..).map(|(scene, number)| (Some(scene.phase), Some(number)));
        let phases = (0..program.phases.len() as u32).map(|phase| (Some(phase), None));
        for (phase, scene) in [(None, None)].into_iter().chain(phases).chain(scenes) {
            for mode in 0..program.modes.len() as u32 {
                clashes.extend(self.contradiction(program.sizes_in(mode, phase, scene)));
            }
        }
        clashes.sort();
        clashes.dedup_by_key(|clash| clash.0);
        for (size, message, help) in clashes {
            let decl = self.by_number[&(SymbolKind::Node(NodeKind::Size), size)];
            if let Some((file, value)) = self.property(decl, self.program.sizes[size as usize].bound.word()) {
                self.report.error(file, value.span, message).with_help(help);
            }
        }
    }

    fn repeated_sizes(&self) -> Vec<Clash> {
        let mut first_of = std::collections::HashMap::new();
        let repeats = self.program.sizes.iter().zip(0..).filter_map(|(size, number)| {
            let first = *first_of.entry((size.bound, size.scope)).or_insert(&size.name);
            let message = format!("The size `{first}` already gives the `{}` here.", size.bound.word());
            let help = format!("Keep one of them. To replace a library's, call yours `{first}` too.");
            (*first != size.name).then_some((number, message, help))
        });
        repeats.collect()
    }

    fn contradiction(&self, [minimum, maximum, exact]: [Option<u32>; 3]) -> Option<Clash> {
        let size = |number: u32| &self.program.sizes[number as usize];
        let inner = |a: u32, b: u32| if size(a).scope > size(b).scope { a } else { b };
        if let (Some(other), Some(exact)) = (minimum.or(maximum), exact) {
            let word = size(other).bound.word();
            let message = format!(
                "The exact size `{}` applies together with the {word} `{}`.",
                size(exact).name,
                size(other).name
            );
            let help = format!("Switch the outer one off in a size of its own, as in `{word} off;`.");
            return Some((inner(other, exact), message, help));
        }
        let (minimum, maximum) = (minimum?, maximum?);
        let (Threshold::Players(fewest), Threshold::Players(most)) =
            (size(minimum).threshold, size(maximum).threshold)
        else {
            return None;
        };
        let message = format!(
            "The minimum `{}` is {fewest}, above the maximum `{}` of {most}.",
            size(minimum).name,
            size(maximum).name
        );
        (fewest > most)
            .then(|| (inner(minimum, maximum), message, "No number of players meets both.".to_owned()))
    }
}

/// The size to blame, a message and its help.
type Clash = (u32, String, String);
