//! What stands inside a template.

use duskwright_lang::syntax::ast::{Block, Expr, ExprKind, Name};
use duskwright_lang::syntax::{Parsed, Parser, TokenKind};

use super::templates::{braced, keyword};
use super::*;

pub(super) fn member(parser: &mut Parser, members: &mut Vec<Member>) -> Parsed<()> {
    let (start, doc) = (parser.span(), parser.doc_comment());
    let word = keyword(parser, MEMBERS, "a member such as `property`, `need` or `decision`")?;
    let mut name = match word {
        "icon" | "colour" => Name { text: word.to_owned(), span: start },
        "on" => parser.name("what happens")?,
        _ => parser.name("a name")?,
    };
    if word == "property" && parser.eat(".") {
        let part = parser.name("the name of the family's member")?;
        name = Name { text: format!("{}.{}", name.text, part.text), span: name.span.to(part.span) };
    }
    let (kind, result) = match body(parser, word) {
        Ok(kind) => (kind, Ok(())),
        Err(reported) => (MemberKind::Broken, Err(reported)),
    };
    members.push(Member { name, span: parser.since(start), doc, kind });
    result
}

fn body(parser: &mut Parser, word: &str) -> Parsed<MemberKind> {
    let kind = match word {
        "provides" => return provision(parser).map(MemberKind::Provides),
        "decision" => return decision(parser).map(MemberKind::Decision),
        "behaviour" => return routine(parser, false).map(MemberKind::Behaviour),
        "func" => return routine(parser, true).map(MemberKind::Function),
        "on" => return parser.block().map(MemberKind::Reaction),
        "property" => MemberKind::Property(range(parser)?),
        "state" => {
            parser.expect("=")?;
            MemberKind::State(keyword(parser, &["true", "false"], "`true` or `false`")? == "true")
        }
        "memory" => MemberKind::Memory,
        "drop" => MemberKind::Drop,
        "need" => MemberKind::Need(need(parser)?),
        "affinity" if parser.eat("(") => {
            let variable = parser.variable()?;
            parser.expect(")")?;
            parser.expect("=")?;
            MemberKind::AffinityRule(variable, value(parser)?)
        }
        "affinity" => MemberKind::Affinity(range(parser)?),
        _ => match value(parser)? {
            Expr { kind: ExprKind::String(text), .. } => MemberKind::Attribute(text),
            other => {
                return Err(parser.fail(other.span, format!("The {word} is a text in double quotes."), None));
            }
        },
    };
    parser.semicolon().map(|()| kind)
}

/// An expression that may run over several lines, since a `;` ends it.
fn value(parser: &mut Parser) -> Parsed<Expr> {
    parser.nested(true, Parser::expression)
}

fn range(parser: &mut Parser) -> Parsed<Range> {
    parser.expect("=")?;
    let (start, low) = (parser.span(), number(parser)?);
    if parser.at(".") {
        let message = "Numbers are whole, and a range is written as in `3 to 8`.".to_owned();
        return Err(parser.fail(parser.span(), message, None));
    }
    let high = if parser.eat("to") { number(parser)? } else { low };
    if high < low {
        parser.report(parser.since(start), "A range starts with its lower end.");
    }
    Ok(Range { low, high: high.max(low) })
}

fn number(parser: &mut Parser) -> Parsed<i64> {
    let sign = if parser.eat("-") { -1 } else { 1 };
    if parser.kind(0) != TokenKind::Int {
        return Err(parser.expected("a number"));
    }
    let digits = parser.advance();
    let number = digits.text.parse::<i32>().map(|number| sign * i64::from(number));
    number.map_err(|_| parser.fail(digits.span, format!("This number can be at most {}.", i32::MAX), None))
}

fn need(parser: &mut Parser) -> Parsed<Need> {
    if parser.eat("=") {
        return value(parser).map(Need::Computed);
    }
    let grows = keyword(parser, &["grows", "comes"], "`=`, `grows` or `comes`")? == "grows";
    parser.expect("every")?;
    let every = value(parser)?;
    if grows {
        let limit = if parser.eat("up") { Some(after(parser, "to")?) } else { None };
        return Ok(Need::Grows { every, limit });
    }
    Ok(Need::Comes { every, lasts: after(parser, "for")?, strength: after(parser, "at")? })
}

fn after(parser: &mut Parser, word: &str) -> Parsed<Expr> {
    parser.expect(word)?;
    value(parser)
}

fn provision(parser: &mut Parser) -> Parsed<Provision> {
    const PARTS: &[&str] = &["when", "meets", "taken"];
    let mut provision = Provision::default();
    if parser.eat(";") {
        return Ok(provision);
    }
    braced(parser, PARTS, |parser| {
        let start = parser.span();
        match keyword(parser, PARTS, "`when`, `meets` or `taken`")? {
            "when" => provision.conditions.push(value(parser)?),
            "meets" => provision.meets.push((parser.name("a need")?, after(parser, "by")?)),
            _ => {
                if provision.taken.replace(parser.block()?).is_some() {
                    parser.report(start, "This already has a `taken`.");
                }
                return Ok(());
            }
        }
        parser.semicolon()
    })?;
    Ok(provision)
}

fn decision(parser: &mut Parser) -> Parsed<Decision> {
    let occasion = if parser.eat("on") { Some(parser.name("an occasion")?) } else { None };
    let position = if parser.eat("before") {
        Some(Position::Before(parser.name("a decision's name")?))
    } else if parser.eat("after") {
        Some(Position::After(parser.name("a decision's name")?))
    } else {
        parser.eat("last").then_some(Position::Last)
    };
    let mut clauses = Vec::new();
    let whole = braced(parser, CLAUSES, |parser| {
        let start = parser.span();
        let kind = clause(parser)?;
        clauses.push(Clause { span: parser.since(start), kind });
        Ok(())
    })?;
    Ok(Decision { occasion, position, clauses, damaged: !whole })
}

fn clause(parser: &mut Parser) -> Parsed<ClauseKind> {
    let kind = match keyword(parser, CLAUSES, "`when`, `pick`, `where`, `best`, `let` or `do`")? {
        "when" => ClauseKind::When(value(parser)?),
        "where" => ClauseKind::Where(value(parser)?),
        "let" => ClauseKind::Let(parser.variable()?, after(parser, "=")?),
        "pick" => ClauseKind::Pick(parser.variable()?, after(parser, "from")?),
        "best" => {
            let mut scores = vec![value(parser)?];
            while parser.eat(",") {
                scores.push(value(parser)?);
            }
            ClauseKind::Best(scores)
        }
        _ if parser.at("{") => return parser.block().map(ClauseKind::Do),
        _ => {
            let call = value(parser)?;
            ClauseKind::Do(Block { span: call.span, statements: vec![call] })
        }
    };
    parser.semicolon().map(|()| kind)
}

fn routine(parser: &mut Parser, has_result: bool) -> Parsed<Routine> {
    let mut parameters = Vec::new();
    if parser.eat("(") {
        parameters = parser.separated(")", |parser| {
            let name = parser.variable()?;
            parser.expect(":")?;
            Ok((name, type_name(parser)?))
        })?;
    }
    let result = if has_result && parser.eat("->") { Some(type_name(parser)?) } else { None };
    Ok(Routine { parameters, result, body: parser.block()? })
}

fn type_name(parser: &mut Parser) -> Parsed<Name> {
    match parser.kind(0) {
        TokenKind::Name | TokenKind::Keyword => Ok(parser.advance()),
        _ => Err(parser.expected("a type such as `int`")),
    }
}
