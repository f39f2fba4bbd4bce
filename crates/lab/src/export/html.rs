//! One page with all of a report. It has no script, and loads nothing.

use duskwright_project::{escape_html as escape, html_page};

use super::charts::chart;
use crate::present::{Fault, Figure, Page, Presentation, Tone, Unrun};

const STYLE: &str = include_str!("report.css");

pub fn html(report: &Presentation) -> String {
    let Presentation { verdict, .. } = report;
    let (mode, title, method) = (escape(&report.mode), escape(&report.title), escape(&report.method));
    let details = each(&verdict.details, |detail| format!("<p>{}</p>", escape(detail)));
    let pages = each(&report.pages, page);
    let findings = match report.findings.as_slice() {
        [] => "<p>Nothing went wrong in these games.</p>".to_owned(),
        faults => each(faults, finding),
    };
    let coverage = each(&report.coverage, coverage);
    let notes = each(&report.notes, |note| format!("<p class=\"note\">{}</p>", escape(note)));
    let body = format!(
        "<body>\n<main>\n\
         <h1 dir=\"auto\">{mode}: {title}</h1>\n<p class=\"note\">{method}</p>\n\
         <section class=\"card verdict {tone}\"><h2>{headline}</h2>{details}</section>\n{notes}\
         {pages}<h2>Findings</h2>\n{findings}{coverage}\
         <p class=\"note\">Made in Duskwright's Lab. Bots are not people: the figures show how the rules lean.</p>\n\
         </main>\n</body>",
        tone = class(verdict.tone),
        headline = escape(&verdict.headline),
    );
    html_page("en", &format!("{}: {}", report.mode, report.title), STYLE, &body)
}

pub(super) fn each<T>(items: impl IntoIterator<Item = T>, markup: impl FnMut(T) -> String) -> String {
    items.into_iter().map(markup).collect()
}

fn class(tone: Tone) -> &'static str {
    match tone {
        Tone::Good => "good",
        Tone::Warn => "warn",
        Tone::Bad => "bad",
        Tone::Info => "info",
    }
}

fn page(page: &Page) -> String {
    let folded =
        |one: &Figure| format!("<details><summary>{}</summary>{}</details>", escape(&one.title), figure(one));
    let figures = if page.one_at_a_time && page.figures.len() > 1 {
        each(&page.figures, folded)
    } else {
        each(&page.figures, figure)
    };
    format!("<h2>{}</h2>\n{figures}", escape(&page.title))
}

fn figure(figure: &Figure) -> String {
    format!(
        "<figure class=\"card\"><figcaption><h3>{}</h3><p class=\"note\">{}</p></figcaption>\n{}</figure>\n",
        escape(&figure.title),
        escape(&figure.about),
        chart(&figure.chart)
    )
}

fn finding(fault: &Fault) -> String {
    let place = each(fault.file.iter().zip(fault.line), |(file, line)| {
        format!("<pre>{}:{line}  {}</pre>", escape(file), escape(fault.source.as_deref().unwrap_or_default()))
    });
    format!(
        "<section class=\"card {}\"><h3>{}</h3><p>{}</p>{place}<p class=\"note\">{} {}</p></section>\n",
        class(fault.tone),
        escape(&fault.title),
        escape(&fault.cause),
        escape(&fault.frequency),
        escape(&fault.advice)
    )
}

fn coverage(unrun: &Unrun) -> String {
    let lines = each(&unrun.passages, |it| {
        escape(&format!("{}:{}  {}:  {}\n", it.file, it.line, it.hook, it.source))
    });
    format!(
        "<h2>Coverage</h2>\n<section class=\"card\"><p>{}</p><pre>{lines}</pre></section>\n",
        escape(&unrun.summary)
    )
}
