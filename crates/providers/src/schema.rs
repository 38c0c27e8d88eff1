//! Makes a tool's JSON Schema one that a provider takes, since a single refused schema fails the whole request.
//! The result may allow more than the original, which the tool itself still holds to.

use majlis_engine::ToolSpec;
use majlis_protocol::WireFormat;
use serde_json::{Map, Value, json};

use crate::wire::{items, text};

/// A few references to references can unfold into millions of parts.
const MOST_PARTS: usize = 2000;
const MOST_DEPTH: usize = 48;
const UNIONS: [&str; 3] = ["allOf", "anyOf", "oneOf"];
const TYPES: [&str; 7] = ["object", "array", "string", "number", "integer", "boolean", "null"];
const MAPS_OF_SCHEMAS: [&str; 3] = ["properties", "patternProperties", "dependentSchemas"];
const LISTS_OF_SCHEMAS: [&str; 4] = ["allOf", "anyOf", "oneOf", "prefixItems"];
const SCHEMAS: [&str; 10] = [
    "items",
    "additionalProperties",
    "unevaluatedProperties",
    "unevaluatedItems",
    "propertyNames",
    "contains",
    "not",
    "if",
    "then",
    "else",
];

type Schema = Map<String, Value>;

/// Why no provider can be given this schema, to follow "because".
pub fn schema_objection(schema: &Value) -> Option<String> {
    adapt(schema, WireFormat::Chat).err()
}

/// A tool whose schema cannot be adapted is left out.
pub(crate) fn adapted(tools: &[ToolSpec], format: WireFormat) -> Vec<ToolSpec> {
    let tool = |ToolSpec { name, description, parameters }: &ToolSpec| {
        Some(ToolSpec {
            name: name.clone(),
            description: description.clone(),
            parameters: adapt(parameters, format).ok()?,
        })
    };
    tools.iter().filter_map(tool).collect()
}

fn adapt(root: &Value, format: WireFormat) -> Result<Value, String> {
    let mut schema = flattened(Walk { root, format, following: vec!["#"], parts: 0 }.part(root, 0)?);
    if !root.is_object() || !may_be_object(&schema) {
        return Err("its input is not a set of named arguments".into());
    }
    schema.retain(|word, _| !matches!(word.as_str(), "not" | "enum" | "const" | "if" | "then" | "else"));
    schema.insert("type".into(), "object".into());
    schema.entry("properties").or_insert(json!({}));
    if format == WireFormat::Anthropic {
        describe_odd_names(&mut schema);
    }
    Ok(schema.into())
}

/// Copies a schema, with each reference replaced by what it refers to.
struct Walk<'a> {
    root: &'a Value,
    format: WireFormat,
    following: Vec<&'a str>,
    parts: usize,
}

impl<'a> Walk<'a> {
    fn part(&mut self, part: &'a Value, depth: usize) -> Result<Schema, String> {
        self.parts += 1;
        if self.parts > MOST_PARTS || depth > MOST_DEPTH {
            return Err("its schema is too large once its references are followed".into());
        }
        let mut schema = part["$ref"].as_str().map_or(Ok(Schema::new()), |reference| self.follow(reference, depth))?;
        // Gemini ignores `const`, and so do some servers behind the other two.
        let takes_const = matches!(self.format, WireFormat::Responses | WireFormat::Anthropic);
        for (word, value) in part.as_object().into_iter().flatten() {
            let mut inner = |part| self.part(part, depth + 1).map(Value::from);
            let (word, value) = match (word.as_str(), value) {
                (word, _) if word.starts_with('$') || word == "definitions" => continue,
                (word, Value::Object(parts)) if MAPS_OF_SCHEMAS.contains(&word) => {
                    let parts = parts.iter().map(|(name, part)| Ok((name.clone(), inner(part)?)));
                    (word, parts.collect::<Result<_, String>>()?)
                }
                (word, Value::Array(parts)) if LISTS_OF_SCHEMAS.contains(&word) => {
                    (word, parts.iter().map(inner).collect::<Result<_, _>>()?)
                }
                ("items", Value::Array(parts)) if !parts.is_empty() => {
                    ("items", json!({ "anyOf": parts.iter().map(inner).collect::<Result<Value, _>>()? }))
                }
                (word, Value::Object(_)) if SCHEMAS.contains(&word) => (word, inner(value)?),
                ("const", _) if !takes_const => ("enum", json!([value])),
                (word, _) if is_well_formed(word, value) => (word, value.clone()),
                _ => continue,
            };
            merge(&mut schema, word, value);
        }
        if let Some(kind) = evident_type(&schema).filter(|_| !schema.contains_key("type")) {
            schema.insert("type".into(), kind.into());
        }
        if schema.get("type").is_some_and(|kind| has_type(kind, "array")) {
            schema.entry("items").or_insert(json!({}));
        }
        Ok(schema)
    }

    fn follow(&mut self, reference: &'a str, depth: usize) -> Result<Schema, String> {
        let target = reference.strip_prefix('#').and_then(|pointer| {
            let pointer = percent_encoding::percent_decode_str(pointer).decode_utf8_lossy();
            self.root.pointer(&pointer).or_else(|| anchored(self.root, &pointer))
        });
        let target = target.ok_or_else(|| format!("its schema refers to {reference}, which it does not hold"))?;
        if self.following.contains(&reference) {
            let kind = target
                .get("type")
                .filter(|kind| is_well_formed("type", kind))
                .map(|kind| ("type".into(), kind.clone()));
            let note = ("description".into(), "Has the same shape as the one that holds it.".into());
            return Ok(kind.into_iter().chain([note]).collect());
        }
        self.following.push(reference);
        let schema = self.part(target, depth + 1);
        self.following.pop();
        schema
    }
}

fn anchored<'a>(part: &'a Value, anchor: &str) -> Option<&'a Value> {
    let mut inner = part.as_object().into_iter().flat_map(Map::values).chain(items(part));
    Some(part).filter(|part| part["$anchor"] == anchor).or_else(|| inner.find_map(|part| anchored(part, anchor)))
}

/// Servers write `"required": true` on a property, and types such as "any".
fn is_well_formed(word: &str, value: &Value) -> bool {
    let is_type = |kind: &Value| TYPES.contains(&text(kind));
    match word {
        "type" => {
            is_type(value) || value.as_array().is_some_and(|kinds| !kinds.is_empty() && kinds.iter().all(is_type))
        }
        "required" => value.as_array().is_some_and(|names| names.iter().all(Value::is_string)),
        "enum" => value.as_array().is_some_and(|choices| !choices.is_empty()),
        "description" | "title" | "pattern" | "format" => value.is_string(),
        "minimum" | "maximum" | "exclusiveMinimum" | "exclusiveMaximum" => value.is_number(),
        "additionalProperties" => value.is_boolean(),
        word => ![&MAPS_OF_SCHEMAS[..], &LISTS_OF_SCHEMAS, &SCHEMAS].iter().any(|words| words.contains(&word)),
    }
}

fn evident_type(schema: &Schema) -> Option<&'static str> {
    match schema.get("enum") {
        Some(choices) => items(choices).all(Value::is_string).then_some("string"),
        None if schema.contains_key("properties") => Some("object"),
        None => schema.contains_key("items").then_some("array"),
    }
}

fn has_type(kinds: &Value, kind: &str) -> bool {
    items(kinds).chain([kinds]).any(|listed| listed == kind)
}

fn may_be_object(schema: &Schema) -> bool {
    schema.get("type").is_none_or(|kinds| has_type(kinds, "object"))
}

/// Properties and requirements add up, and any other word takes the earlier one's place.
fn merge(schema: &mut Schema, word: &str, value: Value) {
    match (schema.get_mut(word), value) {
        (Some(Value::Object(known)), Value::Object(more)) if word == "properties" => {
            for (name, property) in more {
                match known.get_mut(&name) {
                    Some(other) if *other != property => *other = json!({ "anyOf": [other.take(), property] }),
                    _ => drop(known.insert(name, property)),
                }
            }
        }
        (Some(Value::Array(known)), Value::Array(mut more)) if word == "required" => {
            more.retain(|name| !known.contains(name));
            known.extend(more);
        }
        (_, value) => drop(schema.insert(word.into(), value)),
    }
}

/// No provider takes a union at the root. Its branches' properties are offered together, and the choice is put in words.
fn flattened(mut schema: Schema) -> Schema {
    for union in UNIONS {
        let Some(Value::Array(branches)) = schema.shift_remove(union) else { continue };
        let all: Vec<_> = branches.iter().filter_map(Value::as_object).cloned().map(flattened).collect();
        let branches: Vec<_> = all.iter().filter(|branch| may_be_object(branch)).cloned().map(Value::from).collect();
        if let (Some(other), true) = (all.into_iter().next(), branches.is_empty()) {
            return other;
        }
        let is_required = |name: &&Value| {
            union == "allOf" || branches.iter().all(|it| items(&it["required"]).any(|other| other == *name))
        };
        for branch in &branches {
            branch.get("properties").into_iter().for_each(|more| merge(&mut schema, "properties", more.clone()));
            merge(&mut schema, "required", items(&branch["required"]).filter(is_required).cloned().collect());
        }
        let needs =
            |branch: &Value| format!("({})", items(&branch["required"]).map(text).collect::<Vec<_>>().join(", "));
        let mut sets: Vec<_> = branches.iter().map(needs).collect();
        sets.dedup();
        if union != "allOf" && sets.len() > 1 {
            add_note(&mut schema, &format!("Give one of these sets of arguments: {}.", sets.join(" or ")));
        }
    }
    schema
}

/// Anthropic refuses an argument named like `$filter`, though its models can still write one.
fn describe_odd_names(schema: &mut Schema) {
    let is_odd = |name: &str| !crate::wire::is_plain(&name.replace('.', "_"), 64);
    let Some(Value::Object(properties)) = schema.get_mut("properties") else { return };
    let (odd, plain): (Schema, Schema) = std::mem::take(properties).into_iter().partition(|(name, _)| is_odd(name));
    *properties = plain;
    if !odd.is_empty() {
        schema.shift_remove("additionalProperties");
        add_note(schema, &format!("It also takes these arguments: {}", Value::from(odd)));
    }
}

fn add_note(schema: &mut Schema, note: &str) {
    let before = schema.get("description").map_or("", text);
    schema.insert("description".into(), format!("{before} {note}").trim_start().into());
}
