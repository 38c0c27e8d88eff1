use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::{Config, TS, TypeVisitor};

const HEADER: &str = "// Generated from crates/protocol. To update: UPDATE_BINDINGS=1 cargo test -p majlis-protocol\n";

/// Collects the API's methods, and the declarations of the types that they reach.
pub(crate) struct Bindings {
    config: Config,
    declarations: BTreeMap<String, String>,
    methods: String,
}

impl Default for Bindings {
    fn default() -> Self {
        Self { config: Config::new().with_large_int("number"), declarations: BTreeMap::new(), methods: String::new() }
    }
}

impl Bindings {
    pub fn name<T: TS + 'static>(&mut self) -> String {
        self.visit::<T>();
        T::name(&self.config)
    }

    /// For a rule that the host and its clients must agree on.
    pub fn constant<T: TS + Serialize + 'static>(&mut self, name: &str, value: T) {
        let declaration = format!("export const {name}: {} = {};\n\n", self.name::<T>(), serde_json::json!(value));
        self.declarations.insert(name.into(), declaration);
    }

    pub fn method<Output: TS + 'static>(&mut self, name: &str, docs: &[&str], params: &[(&str, String)]) {
        let output = self.name::<Output>();
        let typed: Vec<_> = params.iter().map(|(param, kind)| format!("{}: {kind}", camel_case(param))).collect();
        let fields: Vec<_> = params.iter().map(|(param, _)| format!("{param}: {}", camel_case(param))).collect();
        if !docs.is_empty() {
            self.methods += &format!("  /**{} */\n", docs.concat());
        }
        self.methods += &format!(
            "  {}: ({}) => call(\"{name}\", {{ {} }}) as Promise<{output}>,\n",
            camel_case(name),
            typed.join(", "),
            fields.join(", "),
        );
    }

    pub fn finish(self) -> String {
        let types: String = self.declarations.into_values().collect();
        format!(
            "{HEADER}\n{types}/** Sends one call. It rejects with a `Problem`. */\n\
             export type Call = (method: string, params: Record<string, unknown>) => Promise<unknown>;\n\n\
             export const createApi = (call: Call) => ({{\n{}}});\n\n\
             export type Api = ReturnType<typeof createApi>;\n",
            self.methods
        )
    }
}

impl TypeVisitor for Bindings {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // Only derived types have a path, and a declaration of their own.
        if T::output_path().is_some() {
            let declaration = format!("{}export {}\n\n", T::docs().unwrap_or_default(), T::decl(&self.config));
            if self.declarations.insert(T::ident(&self.config), declaration).is_some() {
                return;
            }
        }
        T::visit_dependencies(self);
        T::visit_generics(self);
    }
}

fn camel_case(snake: &str) -> String {
    let mut words = snake.split('_');
    let first = words.next().unwrap_or_default().to_owned();
    words.fold(first, |name, word| name + &word[..1].to_uppercase() + &word[1..])
}
