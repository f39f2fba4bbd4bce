use duskwright_lang::limits;

use crate::check;

fn errors_on_a_small_stack(source: String) -> Vec<String> {
    let errors =
        move || check(&source).diagnostics.into_iter().filter(|d| d.is_error()).map(|d| d.message).collect();
    std::thread::Builder::new().stack_size(1 << 20).spawn(errors).unwrap().join().unwrap()
}

/// What stands before and after a number, to nest it one level deeper.
const NESTINGS: &[(&str, &str)] = &[
    ("(", ")"),
    ("-", ""),
    ("1 + ", ""),
    ("abs(", ")"),
    ("", " | abs()"),
    ("length({ ", " })"),
    ("if true { ", " } else { 0 }"),
    ("if false { 0 } else ", ""),
    ("if let $_ = nothing() { 0 } else { ", " }"),
    ("sum(for let $_ = 1 { ", " })"),
    ("sum(1, $_, ", ")"),
    ("ask N with choices(", ")"),
];

fn nested((before, after): (&str, &str), depth: usize) -> String {
    let core = if before.ends_with("else ") { "{ 1 }" } else { "1" };
    format!("func f() -> int {{ {}{core}{} }}", before.repeat(depth), after.repeat(depth))
}

#[test]
fn nesting_is_accepted_or_refused_but_never_overflows_the_stack() {
    for &nesting in NESTINGS {
        assert_eq!(errors_on_a_small_stack(nested(nesting, 25)), [""; 0], "{nesting:?}");
        for depth in (30..=limits::NESTING as usize).step_by(3) {
            let errors = errors_on_a_small_stack(nested(nesting, depth));
            assert!(errors.iter().all(|error| error.contains("nested more than")), "{nesting:?}: {errors:?}");
        }
        let errors = errors_on_a_small_stack(nested(nesting, 50_000));
        assert!(errors[0].contains("nested more than"), "{nesting:?}: {errors:?}");
    }
}

#[test]
fn long_chains_of_declarations_need_no_stack() {
    let chain = |link: fn(usize) -> String, end: &str| (0..5_000).map(link).collect::<String>() + end;
    let constants = chain(|n| format!("const C{n} = C{} + 1;\n", n + 1), "const C5000 = 0;");
    let functions = chain(|n| format!("func f{n}() {{ f{}(); }}\n", n + 1), "func f5000() { notify X; }");
    let scenes = chain(
        |n| format!("scene S{n} {{ phase P; after {{ S{} }} }}\n", n + 1),
        "scene S5000 { phase P; } phase P { func next { P } func background { \"\" } func theme { \"#000\" } }",
    );
    for source in [constants, functions, scenes] {
        assert_eq!(errors_on_a_small_stack(source), [""; 0]);
    }
    let bases = chain(|n| format!("character C{n} : C{} {{ }}\n", n + 1), "character C5000 { }");
    assert!(errors_on_a_small_stack(bases)[0].contains("more than 100 bases"));
}

#[test]
fn inheritance_that_doubles_at_each_level_is_refused() {
    let level = |n: usize| {
        format!("character A{n} : A{m}, B{m} {{ }} character B{n} : A{m}, B{m} {{ }}\n", m = n + 1)
    };
    let source = (0..60).map(level).collect::<String>() + "character A60 { } character B60 { }";
    assert!(errors_on_a_small_stack(source)[0].contains("bases"));
}

#[test]
fn damaged_rules_are_reported_inside_the_file() {
    let source = include_str!("../../../../modes/lib/abilities/abilities.w5logic");
    let cuts: Vec<usize> = source.char_indices().map(|(at, _)| at).step_by(11).collect();
    let mut refused = 0;
    for pair in cuts.windows(2) {
        for damaged in [source[..pair[0]].to_owned(), [&source[..pair[0]], &source[pair[1]..]].concat()] {
            let analysis = check(&damaged);
            assert!(analysis.diagnostics.iter().all(|d| damaged.get(d.span.range()).is_some()));
            assert_eq!(analysis.program.is_none(), analysis.diagnostics.iter().any(|d| d.is_error()));
            refused += usize::from(analysis.program.is_none());
        }
    }
    assert!(refused > 100);
}
