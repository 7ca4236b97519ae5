//! Gathers the TypeScript declarations of Rust types into one file.

use ts_rs::{Config, TS, TypeVisitor};

/// The declarations met so far.
#[derive(Default)]
pub struct Declarations(Vec<String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_some() {
            let docs = T::docs().unwrap_or_default();
            self.0.push(format!("{docs}export {}\n", T::decl(&Config::default())));
            T::visit_dependencies(self);
        }
    }
}

/// The text of a file that declares the types that `roots` visits, and all that they hold.
pub fn declared(roots: impl Fn(&mut Declarations)) -> String {
    let mut declarations = Declarations::default();
    roots(&mut declarations);
    declarations.0.sort();
    declarations.0.dedup();
    let text = declarations.0.join("\n").replace(" \n", "\n");
    format!("// Generated from the Rust structs by `cargo xtask types`.\n\n{text}")
}
