//! Writes the TypeScript types from the Rust structs. `UPDATE_EXPECT=1 cargo test` renews them.

use expect_test::expect_file;
use ts_rs::{Config, TS, TypeVisitor};

use crate::api::results::{Count, Explanation, Parsed, Peg};
use crate::view::{Complaint, Face, View};

#[derive(Default)]
struct Declarations(Vec<String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_some() {
            let docs = T::docs().unwrap_or_default();
            self.0.push(format!("{docs}export {}\n", T::decl(&Config::default())));
            T::visit_dependencies(self);
        }
    }
}

fn declared(roots: impl Fn(&mut Declarations)) -> String {
    let mut declarations = Declarations::default();
    roots(&mut declarations);
    declarations.0.sort();
    declarations.0.dedup();
    let text = declarations.0.join("\n").replace(" \n", "\n");
    format!("// Generated from the Rust structs by `cargo xtask types`.\n\n{text}")
}

#[test]
fn the_page_types_are_current() {
    expect_file!["../../../../www/view.d.ts"].assert_eq(&declared(|types| {
        types.visit::<View>();
        types.visit::<Face>();
        types.visit::<Complaint>();
    }));
}

#[test]
fn the_package_types_are_current() {
    expect_file!["../../npm/results.d.ts"].assert_eq(&declared(|types| {
        types.visit::<Count>();
        types.visit::<Explanation>();
        types.visit::<Parsed>();
        types.visit::<Peg>();
    }));
}
