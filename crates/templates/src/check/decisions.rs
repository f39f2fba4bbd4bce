//! A decision's clauses.

use duskwright_lang::FileId;
use duskwright_lang::syntax::ast::{Block, Expr, ExprKind, Operator};

use super::body::{Body, Power};
use crate::syntax::{self, ClauseKind, Member};
use crate::tree::{Clause, Deed, Node, Pick, Plan, Test};
use crate::{Decision, Type, limits};

impl Body<'_, '_> {
    pub fn decision(
        &mut self,
        file: FileId,
        member: &Member,
        written: &syntax::Decision,
    ) -> Option<Decision> {
        self.file = file;
        let occasions = self.vocabulary.occasions;
        let (occasion, word) = match (&written.occasion, occasions) {
            (Some(name), _) => self.known_word(occasions, "occasion", name)?,
            (None, [only]) => (0, only),
            (None, _) => {
                let all: Vec<String> = occasions.iter().map(|word| format!("`on {}`", word.name)).collect();
                (self.error(member.name.span, "Say when this decision is tried."))
                    .with_help(format!("After its name, write one of {}.", all.join(", ")));
                return None;
            }
        };
        self.open(file, Power::Ask, word.parameters);
        let (mut clauses, mut deed, mut target) = (Vec::new(), None, None);
        for clause in &written.clauses {
            if deed.is_some() {
                self.error(clause.span, "`do` ends a decision; nothing can follow it.");
                break;
            }
            match (&clause.kind, clauses.last_mut()) {
                (ClauseKind::Let(name, value), last) => {
                    let (node, ty) = self.expression(value, Type::Unknown);
                    let assignment = Clause::Let(self.declare(name, ty), node);
                    match last {
                        Some(Clause::Pick(pick)) if pick.scores.is_empty() => {
                            pick.clauses.push(assignment);
                            pick.locals.end = self.variables.len();
                        }
                        _ => clauses.push(assignment),
                    }
                }
                (ClauseKind::When(condition), _) => self.tests(condition, &mut clauses),
                (ClauseKind::Pick(name, source), _) => {
                    let (list, ty) = self.list(source);
                    let (local, of_subjects) = (self.declare(name, ty), ty == Type::Subject);
                    target = target.or(of_subjects.then_some(local));
                    let (place, quote, locals) =
                        (self.place(clause.span), self.quote(source.span), local..local + 1);
                    clauses.push(Clause::Pick(Pick {
                        list,
                        place,
                        quote,
                        locals,
                        of_subjects,
                        clauses: vec![],
                        scores: vec![],
                    }));
                }
                (ClauseKind::Where(condition), Some(Clause::Pick(pick))) => {
                    self.tests(condition, &mut pick.clauses)
                }
                (ClauseKind::Best(scores), Some(Clause::Pick(pick))) => {
                    pick.scores.extend(scores.iter().map(|score| self.score(score)));
                    if pick.scores.len() > limits::SCORES {
                        self.error(clause.span, format!("There can be at most {} scores.", limits::SCORES));
                    }
                }
                (ClauseKind::Where(_) | ClauseKind::Best(_), _) if written.damaged => return None,
                (ClauseKind::Where(_) | ClauseKind::Best(_), _) => {
                    (self.error(clause.span, "This belongs right after a `pick`.")).with_help(
                        "`when` is the condition of the whole decision; `where` and `best` sift candidates.",
                    );
                }
                (ClauseKind::Do(_), _) if written.damaged => return None,
                (ClauseKind::Do(block), _) => deed = Some((self.deed(block), self.place(clause.span))),
            }
        }
        if deed.is_none() && !written.damaged {
            self.error(
                member.name.span,
                format!("`{}` has no `do`, so it would do nothing.", member.name.text),
            );
        }
        let ((deed, deed_place), place) = (deed?, self.place(member.name.span));
        let (name, doc) = (member.name.text.clone(), member.doc.clone());
        self.draft.plans.push(Plan { clauses, deed, deed_place });
        Some(Decision { name, doc, occasion, place, target })
    }

    /// A number, or a condition: true ranks above false.
    fn score(&mut self, score: &Expr) -> Node {
        let (node, ty) = self.expression(score, Type::Unknown);
        if ty != Type::Bool {
            self.agree(score.span, Type::Int, ty);
        }
        node
    }

    fn tests(&mut self, condition: &Expr, clauses: &mut Vec<Clause>) {
        let (node, numeric) = match &condition.kind {
            ExprKind::Binary(Operator::And, left, right) => {
                self.tests(left, clauses);
                return self.tests(right, clauses);
            }
            ExprKind::Binary(operator, left, right) => {
                let ((node, ty), numeric) = self.binary(*operator, left, right);
                self.agree(condition.span, Type::Bool, ty);
                (node, numeric)
            }
            _ => (self.expect(condition, Type::Bool), false),
        };
        clauses.push(Clause::Test(Test {
            node,
            place: self.place(condition.span),
            quote: self.quote(condition.span),
            numeric,
        }));
    }

    fn deed(&mut self, block: &Block) -> Deed {
        self.power = Power::Act;
        if self.vocabulary.embodied {
            return Deed::Lasting(self.behaviour(block));
        }
        match self.block(block, Type::Unknown) {
            (node, Type::Bool) => Deed::Instant(node),
            (node, _) => Deed::Instant(Node::Block(Box::new([node, Node::Constant(1)]))),
        }
    }
}
