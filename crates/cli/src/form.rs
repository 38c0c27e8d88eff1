//! A connector's question at the terminal: first whether to answer it, then one field after another.

use majlis_protocol::{FormField, FormInput, Values};
use serde_json::{Value, json};

use crate::output::visible;

pub struct Form {
    opening: String,
    page: Option<String>,
    fields: Vec<FormField>,
    /// The field on show, once the user has agreed to answer.
    place: Option<usize>,
    values: Values,
}

pub enum Step {
    /// Show the prompt again.
    Next,
    Filled(Values),
    Declined,
}

impl Form {
    pub fn new(connector: &str, message: &str, fields: &[FormField], page: Option<&str>) -> Self {
        let question = match (page, fields) {
            (Some(_), _) => "Open that page in the browser",
            (None, []) => "Agree",
            (None, _) => "Answer",
        };
        let said: Vec<_> = message.lines().chain(page).map(|line| format!("    {}\n", visible(line))).collect();
        let opening = format!("The connector {connector} asks:\n{}{question}? [y]es or [n]o", said.concat());
        Self { opening, page: page.map(str::to_owned), fields: fields.to_vec(), place: None, values: Values::default() }
    }

    pub fn prompt(&self) -> String {
        let Some(FormField { title, description, is_required, input, .. }) = self.field() else {
            return self.opening.clone();
        };
        let mut lines =
            vec![format!("{title}{}", if description.is_empty() { String::new() } else { format!(": {description}") })];
        let wanted = match input {
            FormInput::Text { .. } => "Type it".into(),
            FormInput::Switch { .. } => "Type y or n".into(),
            FormInput::Number { is_whole, least, most, .. } => {
                let bound = |word, bound: &Option<f64>| bound.map(|it| format!(", at {word} {it}")).unwrap_or_default();
                format!(
                    "Type a {}number{}{}",
                    if *is_whole { "whole " } else { "" },
                    bound("least", least),
                    bound("most", most)
                )
            }
            FormInput::Choice { options, takes_several, .. } => {
                lines.extend(options.iter().zip(1..).map(|((_, label), number)| format!("    {number}. {label}")));
                if *takes_several {
                    "Type their numbers, with commas between".into()
                } else {
                    "Type its number".to_owned()
                }
            }
        };
        lines.push(match default_of(input) {
            Some(default) => format!("{wanted}, or nothing for {default}."),
            None if *is_required => format!("{wanted}."),
            None => format!("{wanted}, or nothing to leave it out."),
        });
        lines.join("\n")
    }

    /// A line that does not fit leaves the form where it is.
    pub fn take(&mut self, line: &str) -> Step {
        match (self.field().cloned(), yes_or_no(line)) {
            (None, Some(false)) => return Step::Declined,
            (None, None) => return Step::Next,
            // The address is on show, for a user whose browser does not open.
            (None, Some(true)) => drop(self.page.as_deref().map(majlis_app::open_page)),
            (Some(field), _) => match read(&field.input, line.trim()) {
                Some(value) => drop(self.values.0.insert(field.name, value)),
                None if line.trim().is_empty() && (!field.is_required || default_of(&field.input).is_some()) => {}
                None => return Step::Next,
            },
        }
        self.place = Some(self.place.map_or(0, |place| place + 1));
        if self.field().is_some() { Step::Next } else { Step::Filled(std::mem::take(&mut self.values)) }
    }

    fn field(&self) -> Option<&FormField> {
        self.fields.get(self.place?)
    }
}

fn yes_or_no(line: &str) -> Option<bool> {
    match line.trim().to_lowercase().as_str() {
        "y" | "yes" => Some(true),
        "n" | "no" | "d" | "deny" => Some(false),
        _ => None,
    }
}

fn default_of(input: &FormInput) -> Option<String> {
    match input {
        FormInput::Text { default } => default.clone(),
        FormInput::Number { default, .. } => default.map(|number| number.to_string()),
        FormInput::Switch { default } => default.map(|is_on| if is_on { "yes" } else { "no" }.into()),
        FormInput::Choice { default, .. } => (!default.is_empty()).then(|| default.join(", ")),
    }
}

fn read(input: &FormInput, line: &str) -> Option<Value> {
    match input {
        FormInput::Text { .. } => (!line.is_empty()).then(|| line.into()),
        FormInput::Switch { .. } => yes_or_no(line).map(Value::from),
        FormInput::Number { is_whole, least, most, .. } => {
            let range = least.unwrap_or(f64::MIN)..=most.unwrap_or(f64::MAX);
            line.parse().ok().filter(|it: &f64| range.contains(it) && (!is_whole || it.fract() == 0.0)).map(Value::from)
        }
        FormInput::Choice { options, takes_several, .. } => {
            let pick = |number: &str| Some(json!(options.get(number.trim().parse::<usize>().ok()?.checked_sub(1)?)?.0));
            if *takes_several { line.split(',').map(pick).collect() } else { pick(line) }
        }
    }
}
