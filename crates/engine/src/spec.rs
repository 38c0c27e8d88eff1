//! What a model is told of a tool, and how its arguments are read.

use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::ToolOutput;

#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ToolSpec {
    pub name: String,
    pub description: String,
    /// A JSON Schema.
    pub parameters: Value,
}

impl ToolSpec {
    /// From the type of the arguments and its doc comments. The schema keeps to the words that every provider takes.
    pub fn of<T: JsonSchema>(name: &str) -> Self {
        let schema = schemars::schema_for!(T).to_value();
        let prose = |value: &Value| value["description"].as_str().map(|text| text.replace('\n', " "));
        let properties = schema["properties"].as_object().into_iter().flatten().map(|(name, property)| {
            // An optional argument's type is a list that ends in "null".
            let mut plain = json!({ "type": property["type"].get(0).unwrap_or(&property["type"]) });
            for key in ["enum", "items"] {
                property.get(key).inspect(|value| plain[key] = (*value).clone());
            }
            if let Some(description) = prose(property) {
                plain["description"] = description.into();
            }
            (name.clone(), plain)
        });
        let required = schema.get("required").cloned().unwrap_or(json!([]));
        let parameters = json!({ "type": "object", "properties": properties.collect::<Value>(), "required": required });
        Self { name: name.into(), description: prose(&schema).unwrap_or_default(), parameters }
    }

    fn usage(&self) -> String {
        let Self { name, parameters, .. } = self;
        let arguments = parameters["properties"].as_object().into_iter().flatten().map(|(argument, property)| {
            let is_required =
                parameters["required"].as_array().is_some_and(|required| required.contains(&json!(argument)));
            let kind = property["type"].as_str().unwrap_or_default();
            format!("{argument}{}: {kind}", if is_required { "" } else { "?" })
        });
        format!("{name}({})", arguments.collect::<Vec<_>>().join(", "))
    }
}

/// The error tells the model how to call the tool.
pub fn read_arguments<T: DeserializeOwned + JsonSchema>(
    tool: &str,
    mut arguments: Value,
) -> Result<T, Box<ToolOutput>> {
    // Some models spell an argument that they do not use as null.
    arguments.as_object_mut().into_iter().for_each(|arguments| arguments.retain(|_, value| !value.is_null()));
    serde_json::from_value(arguments).map_err(|cause| {
        let usage = ToolSpec::of::<T>(tool).usage();
        ToolOutput::failed(format!("{cause}. Nothing ran. Call it again as {usage}.")).into()
    })
}
