//! Writes the package's types from the Rust structs. `cargo xtask types` renews them.

use expect_test::expect_file;
use fifteen_two_link::typescript::declared;
use ts_rs::TypeVisitor;

use crate::advise_peg::PegAdvice;
use crate::parse::Parsed;
use crate::refusal::Code;
use crate::results::{Count, Explanation, Peg};
use crate::review::Review;

#[test]
fn the_package_types_are_current() {
    expect_file!["../npm/results.d.ts"].assert_eq(&declared(|types| {
        types.visit::<Code>();
        types.visit::<Count>();
        types.visit::<Explanation>();
        types.visit::<Parsed>();
        types.visit::<Peg>();
        types.visit::<PegAdvice>();
        types.visit::<Review>();
    }));
}
