//! Elicitation: a server's question to the user, and the check of the answer.

use majlis_protocol::{FormField, FormInput, Values};
use serde_json::{Value, json};

use crate::{Caller, items, text};

const MOST_TRIES: usize = 3;

pub struct Inquiry {
    pub message: String,
    pub fields: Vec<FormField>,
    /// A page for the user to open, in place of a form.
    pub url: Option<String>,
}

pub enum Reply {
    Accept(Values),
    Decline,
    /// The user made no choice.
    Cancel,
}

/// The result of `elicitation/create`. An answer that does not fit is asked for again, and never sent.
pub(crate) async fn answer(params: &Value, caller: &dyn Caller) -> Value {
    let (message, schema) = (text(&params["message"]), &params["requestedSchema"]);
    let url = params["url"].as_str().map(str::to_owned);
    if url.as_deref().is_some_and(|url| majlis_net::parse_url(url).is_err()) {
        return declined();
    }
    let mut inquiry = Inquiry { message: message.to_owned(), fields: fields(schema), url };
    for _ in 0..MOST_TRIES {
        match caller.ask(&inquiry).await {
            Reply::Accept(_) if inquiry.url.is_some() => return json!({ "action": "accept" }),
            Reply::Accept(values) => match checked(schema, values) {
                Ok(content) => return json!({ "action": "accept", "content": content }),
                Err(fault) => inquiry.message = format!("{message}\nThat answer does not fit: {fault}."),
            },
            Reply::Decline => return declined(),
            Reply::Cancel => break,
        }
    }
    json!({ "action": "cancel" })
}

pub(crate) fn declined() -> Value {
    json!({ "action": "decline" })
}

fn fields(schema: &Value) -> Vec<FormField> {
    let field = |(name, property): (&String, &Value)| FormField {
        name: name.clone(),
        title: property["title"].as_str().unwrap_or(name).into(),
        description: text(&property["description"]).into(),
        is_required: items(&schema["required"]).any(|required| required == name),
        input: input(property),
    };
    schema["properties"].as_object().into_iter().flatten().map(field).collect()
}

fn input(property: &Value) -> FormInput {
    let (kind, default) = (text(&property["type"]), &property["default"]);
    let takes_several = kind == "array";
    let options = options(if takes_several { &property["items"] } else { property });
    match kind {
        "boolean" => FormInput::Switch { default: default.as_bool() },
        "number" | "integer" => FormInput::Number {
            default: default.as_f64(),
            is_whole: kind == "integer",
            least: property["minimum"].as_f64(),
            most: property["maximum"].as_f64(),
        },
        _ if options.is_empty() => FormInput::Text { default: default.as_str().map(str::to_owned) },
        _ => {
            let default = items(default).chain([default]).filter_map(Value::as_str).map(str::to_owned).collect();
            FormInput::Choice { options, default, takes_several }
        }
    }
}

fn options(choice: &Value) -> Vec<(String, String)> {
    let listed = items(&choice["enum"]).enumerate().map(|(place, value)| (value, &choice["enumNames"][place]));
    let titled = items(&choice["oneOf"]).chain(items(&choice["anyOf"])).map(|it| (&it["const"], &it["title"]));
    listed
        .chain(titled)
        .map(|(value, label)| (text(value).into(), label.as_str().unwrap_or(text(value)).into()))
        .collect()
}

/// With the defaults filled in, and nothing that was not asked for.
fn checked(schema: &Value, Values(mut values): Values) -> Result<Value, String> {
    const NAME: &str = "urn:majlis:form";
    let content = schema["properties"].as_object().into_iter().flatten().filter_map(|(name, property)| {
        let given = values.remove(name).filter(|value| !value.is_null() && value != "");
        let value = given.or_else(|| property.get("default").cloned())?;
        // Some servers take 3.0 for no integer.
        let whole = value.as_f64().filter(|number| value.is_f64() && number.fract() == 0.0 && number.abs() < 1e15);
        Some((name.clone(), whole.map_or(value, |whole| json!(whole as i64))))
    });
    let content = Value::Object(content.collect());
    let (mut schemas, mut compiler) = (boon::Schemas::new(), boon::Compiler::new());
    compiler.use_loader(Box::new(boon::SchemeUrlLoader::new()));
    compiler.enable_format_assertions();
    let compiled =
        compiler.add_resource(NAME, schema.clone()).ok().and_then(|()| compiler.compile(NAME, &mut schemas).ok());
    // A server whose schema is broken is left to check for itself.
    let Some(index) = compiled else { return Ok(content) };
    if let Err(error) = schemas.validate(&content, index) {
        // Names only, since the question is stored and what the user typed is not.
        let name = |cause: &boon::ValidationError| match cause.instance_location.to_string().strip_prefix('/') {
            Some(name) => format!("\"{name}\" is not as asked"),
            None => cause.kind.to_string(),
        };
        return Err(error.causes.iter().map(name).collect::<Vec<_>>().join("; "));
    }
    Ok(content)
}
