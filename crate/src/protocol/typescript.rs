//! Writes the protocol as TypeScript declarations.

use std::collections::BTreeMap;

use ts_rs::{Config, TS, TypeVisitor};

use super::host::{Effect, Input, Setup};

const AREAS: &[fn(&mut Declarations)] = &[
    super::asks::declare,
    super::changes::declare,
    super::commands::declare,
    super::connect::declare,
    super::context::declare,
    super::export::declare,
    super::host::declare,
    super::key::declare,
    super::model::declare,
    super::modes::declare,
    super::plain::declare,
    super::presets::declare,
    super::profiles::declare,
    super::rewind::declare,
    super::roles::declare,
    super::session::declare,
    super::sessions::declare,
    super::settings::declare,
    super::usage::declare,
    super::web::declare,
    super::work::declare,
    super::writing::declare,
];

pub fn declarations() -> String {
    let config = Config::new().with_large_int("number");
    let mut all = Declarations { config, types: BTreeMap::new(), calls: String::new(), facts: String::new() };
    all.visit::<(Setup, Input, Effect)>();
    AREAS.iter().for_each(|declare| declare(&mut all));
    let Declarations { types, calls, facts, .. } = all;
    let types: String = types.into_values().collect();
    format!("{types}export interface Calls {{\n{calls}}}\n\nexport interface Facts {{\n{facts}}}\n")
}

pub(super) struct Declarations {
    config: Config,
    types: BTreeMap<String, String>,
    calls: String,
    facts: String,
}

impl Declarations {
    pub(super) fn call<Params: TS + 'static, Reply: TS + 'static>(&mut self, method: &str) {
        self.visit::<(Params, Reply)>();
        let (params, reply) = (Params::name(&self.config), Reply::name(&self.config));
        let reply = if reply == "null" { "void" } else { &reply };
        self.calls += &format!("  '{method}': {{ params: {params}; reply: {reply} }};\n");
    }

    pub(super) fn fact<F: TS + 'static>(&mut self, name: &str) {
        self.visit::<F>();
        self.facts += &format!("  {name}: {};\n", F::name(&self.config));
    }
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        T::visit_generics(self);
        // Only named types have a path; the others are written in place.
        if T::output_path().is_none() {
            return;
        }
        let declaration = format!("{}export {}\n\n", T::docs().unwrap_or_default(), T::decl(&self.config));
        match self.types.insert(T::ident(&self.config), declaration.clone()) {
            Some(earlier) => assert_eq!(earlier, declaration, "protocol types must have different names"),
            None => T::visit_dependencies(self),
        }
    }
}
