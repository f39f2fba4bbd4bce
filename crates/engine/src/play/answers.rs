//! Between the answer to a question and the reply that the waiting hook gets.

use super::talk::check_text;
use crate::machine::{Eval, Reply, refuse};
use crate::{Action, Datum, QuestionView, Rng};

pub(crate) fn reply(question: &QuestionView, answer: &Datum) -> Eval<Reply> {
    let name = &question.name;
    let answers = match (answer, question.picks) {
        (Datum::Text(text), _) if question.options.is_empty() => {
            return check_text(text).map(|()| Reply::Text(text.clone()));
        }
        _ if question.options.is_empty() => return Err(refuse(format!("`{name}` asks for a text."))),
        (Datum::List(answers), Some(_)) => answers,
        _ => std::slice::from_ref(answer),
    };
    if let Some(picks) =
        question.picks.filter(|picks| !(picks.min..=picks.max).contains(&(answers.len() as u32)))
    {
        let range = if picks.min == picks.max {
            picks.min.to_string()
        } else {
            format!("{} to {}", picks.min, picks.max)
        };
        return Err(refuse(format!("`{name}` takes {range} of its choices, not {}.", answers.len())));
    }
    let mut positions = Vec::new();
    for answer in answers {
        let free = (0..question.options.len())
            .find(|at| question.options[*at] == *answer && !positions.contains(at));
        let often = if question.options.contains(answer) { " that often" } else { "" };
        positions.push(free.ok_or_else(|| refuse(format!("`{name}` does not offer {answer}{often}.")))?);
    }
    Ok(Reply::Chosen(positions))
}

pub(crate) fn random_answer(question: &QuestionView, rng: &mut Rng) -> Action {
    let choices = Some(question.options.len()).filter(|&choices| choices > 0);
    let answer = match Reply::random(choices, question.picks, rng) {
        Reply::Text(text) => Datum::Text(text),
        Reply::Chosen(positions) if question.picks.is_none() => question.options[positions[0]].clone(),
        Reply::Chosen(positions) => {
            Datum::List(positions.into_iter().map(|at| question.options[at].clone()).collect())
        }
        Reply::Meanwhile(change) => return Action::Presence { change },
    };
    Action::Answer { question: question.name.clone(), answer }
}
