//! Writes the page's types from the Rust structs. `cargo xtask types` renews them.

use expect_test::expect_file;
use fifteen_two_app::{Action, Complaint, CribTable, Face, View};
use fifteen_two_link::typescript::declared;
use ts_rs::TypeVisitor;

#[test]
fn the_page_types_are_current() {
    expect_file!["../../../../www/view.d.ts"].assert_eq(&declared(|types| {
        types.visit::<Action>();
        types.visit::<Complaint>();
        types.visit::<CribTable>();
        types.visit::<Face>();
        types.visit::<View>();
    }));
}
