//! A report as JSON.

use std::collections::BTreeMap;

use anyhow::Result;
use duskwright_lab::{Finding, Part, Report, Share, Tally};
use serde_json::{Value, json};

/// The counts of the first bots, in few keys.
fn headline(report: &Report) -> Result<Value> {
    let (tally, plan) = (Tally::of(report), &report.plan);
    let total = tally.total();
    let shares: BTreeMap<_, _> =
        total.wins.iter().map(|(win, count)| (win, Share::of(*count, total.games))).collect();
    let others = report.findings.iter().filter(|finding| !tally.findings.contains(finding));
    let findings = tally.findings.iter().chain(others).map(|it| Finding { replay: None, ..it.clone() });
    let mut headline = serde_json::to_value(&total)?;
    headline["seconds"] = json!(report.seconds);
    headline["seed"] = json!(plan.game_seed.map_or(plan.seed, |seed| seed.0).to_string());
    headline["bots"] = json!(plan.bots.first());
    headline["shares"] = json!(shares);
    headline["by_players"] = json!(tally.by_players);
    headline["findings"] = json!(findings.collect::<Vec<_>>());
    Ok(headline)
}

pub fn of_report(report: &Report) -> Result<Value> {
    let mut whole = headline(report)?;
    whole["report"] = serde_json::to_value(report)?;
    Ok(whole)
}

pub fn of_part(part: &Part) -> Result<Value> {
    let mut whole = headline(&part.report())?;
    if let (Some(whole), Value::Object(part)) = (whole.as_object_mut(), serde_json::to_value(part)?) {
        whole.extend(part);
    }
    Ok(whole)
}
