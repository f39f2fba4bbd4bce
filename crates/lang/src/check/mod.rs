//! Resolves names, checks types and effects, and builds the [`Program`].

mod body;
mod declare;
mod effects;
mod facts;
mod inherit;
mod members;
mod nodes;
mod own_bodies;
mod precedence;
mod report;
mod scene_order;
mod sizes;
mod type_names;
mod values;
mod warnings;

use std::collections::HashMap;
use std::sync::Arc;

use crate::index::{DefinitionId, SymbolKind};
use crate::ir::{Host, Site, Word};
use crate::syntax::data::{self, Data, Fact};
use crate::syntax::{self, ast};
use crate::{Diagnostic, FileId, Index, Probe, Program, SiteDef, SourceFile, Span, Targeting, Type, limits};
use report::Report;

#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Warn where the original w5logic compiler would group operators differently.
    pub warn_precedence: bool,
}

#[derive(Clone, Debug)]
pub struct Analysis {
    /// By file and position.
    pub diagnostics: Vec<Diagnostic>,
    /// `None` if there is an error.
    pub program: Option<Arc<Program>>,
    pub index: Index,
}

/// Library files are read first, in the order given; the others in the order of their paths.
pub fn compile(files: &[SourceFile], options: &Options) -> Analysis {
    analyse(files, options, &|_, _| false)
}

/// The same rules, with a [`Probe`] in each block that `wanted` picks by its file and its statements.
/// They play the same games. A probe slows its own block, and no other.
pub fn compile_probed(files: &[SourceFile], wanted: &dyn Fn(FileId, Span) -> bool) -> Option<Arc<Program>> {
    analyse(files, &Options::default(), wanted).program
}

fn analyse(files: &[SourceFile], options: &Options, wants_probe: &dyn Fn(FileId, Span) -> bool) -> Analysis {
    let mut report = Report::new(files);
    let (trees, facts): (Vec<ast::File>, Vec<Vec<Fact>>) =
        (0..files.len()).map(|file| parse(file, &files[file], &mut report)).unzip();
    let mut reading: Vec<FileId> = (0..files.len()).collect();
    reading.sort_by_key(|&file| (!files[file].library).then_some(&files[file].path));

    let mut checker = Checker::new(files, report, wants_probe);
    checker.declare(reading.iter().flat_map(|&file| trees[file].items.iter().map(move |item| (file, item))));
    checker.inherit();
    checker.read_members();
    checker.check_values();
    checker.apply_own_bodies();
    checker.apply_facts(reading.iter().flat_map(|&file| facts[file].iter().map(move |fact| (file, fact))));
    checker.build_nodes();
    checker.order_scenes();
    checker.check_sizes();
    checker.check_calls();
    checker.warn();
    if options.warn_precedence {
        trees.iter().enumerate().for_each(|(file, tree)| precedence::warn(file, tree, &mut checker.report));
    }

    let Checker { report, program, index, .. } = checker;
    let program = (!report.has_errors()).then(|| Arc::new(program));
    Analysis { diagnostics: report.finish(), program, index }
}

fn parse(file: FileId, source: &SourceFile, report: &mut Report) -> (ast::File, Vec<Fact>) {
    if source.text.len() > limits::FILE_SIZE {
        let message = format!("This file is larger than {} MB. Split it up.", limits::FILE_SIZE >> 20);
        report.error(file, Span::default(), message);
        return Default::default();
    }
    let Data { file: tree, facts, errors } = if source.is_data() {
        data::parse(&source.text)
    } else {
        let (file, errors) = syntax::parse(&source.text);
        Data { file, facts: Vec::new(), errors }
    };
    for error in errors {
        let diagnostic = report.error(file, error.span, error.message);
        (diagnostic.help, diagnostic.fix) = (error.help, error.fix);
    }
    (tree, facts)
}

/// A declaration's position is also its [`DefinitionId`].
type DeclId = DefinitionId;

struct Decl<'a> {
    file: FileId,
    item: &'a ast::Item,
    kind: SymbolKind,
    /// Among the program's nodes, functions or settings of its kind; `None` if it is abstract.
    number: Option<u32>,
    extensions: Vec<Layer<'a>>,
    /// The declarations that make up a node, the one whose value counts first.
    layers: Vec<Layer<'a>>,
    /// The same, in the order their lists are united.
    listing: Vec<Layer<'a>>,
    is_base: bool,
    /// An error may have cost it a member, so a missing one is not reported.
    damaged: bool,
    traits: Traits,
    /// A constant's value, once it is checked.
    value: Option<body::Typed>,
}

#[derive(Clone, Copy)]
struct Layer<'a> {
    file: FileId,
    node: &'a ast::Node,
}

/// What the bodies of a node, and those that use it, need to know of its members.
#[derive(Clone, Default)]
struct Traits {
    targeting: Targeting,
    choice: Option<Type>,
    by_game_master: bool,
    hosts: Vec<Host>,
    fields: Vec<(DefinitionId, Type)>,
}

struct Checker<'a> {
    files: &'a [SourceFile],
    report: Report<'a>,
    decls: Vec<Decl<'a>>,
    by_name: HashMap<&'a str, Vec<DeclId>>,
    by_number: HashMap<(SymbolKind, u32), DeclId>,
    strings: HashMap<&'a str, Word>,
    effects: effects::Effects,
    expressions: usize,
    /// Whether a rule can change a seat's character or alignment.
    recasts: bool,
    wants_probe: &'a dyn Fn(FileId, Span) -> bool,
    probes: HashMap<(FileId, Span), u32>,
    /// Whether a rule calls `go_to`.
    jumps: bool,
    program: Program,
    index: Index,
}

impl<'a> Checker<'a> {
    fn new(
        files: &'a [SourceFile],
        report: Report<'a>,
        wants_probe: &'a dyn Fn(FileId, Span) -> bool,
    ) -> Self {
        Self {
            files,
            report,
            decls: Vec::new(),
            by_name: HashMap::new(),
            by_number: HashMap::new(),
            strings: HashMap::new(),
            effects: effects::Effects::default(),
            expressions: 0,
            recasts: false,
            wants_probe,
            probes: HashMap::new(),
            jumps: false,
            program: Program {
                files: files.iter().map(|file| file.path.clone()).collect(),
                ..Program::default()
            },
            index: Index::default(),
        }
    }

    fn intern(&mut self, text: &'a str) -> Word {
        *self.strings.entry(text).or_insert_with(|| {
            self.program.strings.push(text.to_owned());
            self.program.strings.len() as Word - 1
        })
    }

    fn place(&mut self, description: String) -> u32 {
        self.program.places.push(description);
        self.program.places.len() as u32 - 1
    }

    fn probe(&mut self, place: u32, file: FileId, span: Span) -> Option<u32> {
        (self.wants_probe)(file, span).then(|| {
            *self.probes.entry((file, span)).or_insert_with(|| {
                self.program.probes.push(Probe::new(file, span, place));
                self.program.probes.len() as u32 - 1
            })
        })
    }

    fn site(&mut self, place: u32, file: FileId, span: Span) -> Site {
        self.program.sites.push(SiteDef { place, file: file as u32, line: self.report.line(file, span) });
        self.program.sites.len() as Site - 1
    }
}
