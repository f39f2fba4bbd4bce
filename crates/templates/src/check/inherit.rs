//! Which templates there are, and the members that each ends up with.

use std::collections::HashMap;

use duskwright_lang::FileId;

use super::report::{Meaning, Report};
use crate::syntax::{Declaration, Member, MemberKind, Position};
use crate::{Vocabulary, limits};

pub(super) struct Outline<'s> {
    pub file: FileId,
    pub declaration: &'s Declaration,
    pub meaning: Meaning,
    /// What its declaration and extensions hold.
    pub own: Vec<(FileId, &'s Member)>,
    /// The last base first, and itself last.
    pub lineage: Vec<usize>,
    /// All but the decisions, after replacements.
    pub members: Vec<(FileId, &'s Member)>,
    pub decisions: Vec<(FileId, &'s Member)>,
}

pub(super) fn outline<'s>(
    vocabulary: &Vocabulary,
    parsed: &'s [Vec<Declaration>],
    report: &mut Report,
) -> Vec<Outline<'s>> {
    let all: Vec<(FileId, &Declaration)> = (parsed.iter().enumerate())
        .flat_map(|(file, declarations)| declarations.iter().map(move |declaration| (file, declaration)))
        .filter(|(_, declaration)| declaration.kind == vocabulary.keyword)
        .collect();
    let (mut outlines, positions) = declare(&all, report);
    let mut bases = vec![Vec::new(); outlines.len()];
    let mut resolve = |file, name: &duskwright_lang::syntax::ast::Name, outlines: &[Outline]| {
        let found = positions.get(name.text.as_str()).copied();
        match found {
            Some(found) => report.mention(file, name, &outlines[found].meaning),
            None => {
                let message = format!("There is no {} `{}`.", vocabulary.keyword, name.text);
                report.error(file, name.span, message).suggest(&name.text, positions.keys().copied());
            }
        }
        found
    };
    let declared: Vec<_> = outlines.iter().map(|outline| (outline.file, outline.declaration)).collect();
    for (file, declaration) in declared.into_iter().chain(all.iter().copied().filter(|(_, d)| d.is_extension))
    {
        let Some(at) = resolve(file, &declaration.name, &outlines) else { continue };
        let named: Vec<usize> =
            declaration.bases.iter().filter_map(|base| resolve(file, base, &outlines)).collect();
        bases[at].splice(0..0, named);
        outlines[at].own.extend(declaration.members.iter().map(|member| (file, member)));
    }
    for (file, declaration) in &all {
        report_repeats(*file, declaration, report);
    }
    for at in 0..outlines.len() {
        let mut lineage = Vec::new();
        if linearise(at, &bases, &mut Vec::new(), &mut lineage) {
            let name = &outlines[at].declaration.name;
            report.error(outlines[at].file, name.span, format!("`{}` inherits from itself.", name.text));
        }
        let (mut members, mut decisions) = (Vec::new(), Vec::new());
        for &source in &lineage {
            merge(&outlines[source].own, &mut members, &mut decisions);
        }
        (outlines[at].lineage, outlines[at].members, outlines[at].decisions) = (lineage, members, decisions);
    }
    outlines
}

fn declare<'s>(
    all: &[(FileId, &'s Declaration)],
    report: &mut Report,
) -> (Vec<Outline<'s>>, HashMap<&'s str, usize>) {
    let (mut outlines, mut positions) = (Vec::<Outline>::new(), HashMap::new());
    for &(file, declaration) in all.iter().filter(|(_, declaration)| !declaration.is_extension) {
        let name = &declaration.name;
        let meaning = Meaning {
            kind: declaration.kind,
            signature: report.heading(file, declaration.span),
            doc: declaration.doc.clone(),
            definition: Some((file, name.span)),
        };
        let outline = Outline {
            file,
            declaration,
            meaning,
            own: vec![],
            lineage: vec![],
            members: vec![],
            decisions: vec![],
        };
        match positions.get(name.text.as_str()).copied() {
            None if outlines.len() >= limits::TEMPLATES => {
                report.error(
                    file,
                    name.span,
                    format!("There can be at most {} of these.", limits::TEMPLATES),
                );
            }
            None => {
                positions.insert(name.text.as_str(), outlines.len());
                outlines.push(outline);
            }
            Some(at) if report.files[outlines[at].file].library => outlines[at] = outline,
            Some(_) if report.files[file].library => {}
            Some(at) => {
                let other = report.files[outlines[at].file].path.clone();
                report
                    .error(file, name.span, format!("`{}` is already declared in {other}.", name.text))
                    .with_help(format!("To add to it, write `extend {} {}`.", declaration.kind, name.text));
            }
        }
    }
    (outlines, positions)
}

/// Members of one space and name replace each other. Reactions add up instead.
fn space(member: &Member) -> Option<u8> {
    match member.kind {
        MemberKind::Property(_) | MemberKind::State(_) | MemberKind::Memory | MemberKind::Need(_) => Some(0),
        MemberKind::Attribute(_) => Some(1),
        MemberKind::Affinity(_) | MemberKind::AffinityRule(..) => Some(2),
        MemberKind::Provides(_) => Some(3),
        MemberKind::Function(_) | MemberKind::Behaviour(_) => Some(4),
        MemberKind::Decision(_) => Some(5),
        MemberKind::Reaction(_) | MemberKind::Drop | MemberKind::Broken => None,
    }
}

fn report_repeats(file: FileId, declaration: &Declaration, report: &mut Report) {
    let mut seen = std::collections::HashSet::new();
    for member in &declaration.members {
        if space(member).is_some_and(|space| !seen.insert((space, &member.name.text))) {
            let message = format!("`{}` stands twice in `{}`.", member.name.text, declaration.name.text);
            report.error(file, member.name.span, message);
        }
    }
}

/// Appends the bases of `at`, the last first, and then `at`. Tells whether the path's start is in a circle.
fn linearise(at: usize, bases: &[Vec<usize>], path: &mut Vec<usize>, order: &mut Vec<usize>) -> bool {
    if order.contains(&at) || path.contains(&at) {
        return path.first() == Some(&at);
    }
    path.push(at);
    let mut circular = false;
    for &base in bases[at].iter().rev() {
        circular |= linearise(base, bases, path, order);
    }
    path.pop();
    order.push(at);
    circular
}

fn merge<'s>(
    own: &[(FileId, &'s Member)],
    members: &mut Vec<(FileId, &'s Member)>,
    decisions: &mut Vec<(FileId, &'s Member)>,
) {
    let find =
        |list: &[(FileId, &Member)], name: &str| list.iter().position(|(_, other)| other.name.text == name);
    // New decisions stand first, in the order they are written.
    let mut latest_new: Option<&str> = None;
    for &(file, member) in own {
        let name = member.name.text.as_str();
        match &member.kind {
            MemberKind::Drop => {
                decisions.retain(|(_, other)| other.name.text != name);
                members.retain(|(_, other)| other.name.text != name || !is_droppable(other));
            }
            MemberKind::Decision(decision) => {
                let replaced = find(decisions, name).inspect(|at| _ = decisions.remove(*at));
                let at = match (&decision.position, replaced) {
                    (Some(Position::Before(other)), _) => find(decisions, &other.text).unwrap_or(0),
                    (Some(Position::After(other)), _) => {
                        find(decisions, &other.text).map_or(decisions.len(), |at| at + 1)
                    }
                    (Some(Position::Last), _) => decisions.len(),
                    (None, Some(at)) => at,
                    (None, None) => latest_new
                        .replace(name)
                        .and_then(|other| find(decisions, other))
                        .map_or(0, |at| at + 1),
                };
                decisions.insert(at, (file, member));
            }
            _ => {
                let same = |other: &Member| {
                    space(other).is_some() && space(other) == space(member) && other.name.text == name
                };
                match members.iter_mut().find(|(_, other)| same(other)) {
                    Some(entry) => *entry = (file, member),
                    None => members.push((file, member)),
                }
            }
        }
    }
}

pub(super) fn is_droppable(member: &Member) -> bool {
    use MemberKind::*;
    matches!(member.kind, Decision(_) | Need(_) | Provides(_) | Affinity(_) | AffinityRule(..) | Broken)
}
