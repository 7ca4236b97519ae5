//! The page with no browser in it: state, links, storage, wording and views.

#![allow(missing_docs)]

pub mod link;
pub mod practice;
mod refusal;
pub mod state;
#[cfg(test)]
mod tests;
pub mod view;
mod words;

/// The link that the page writes after opening this one. The fuzzer's way in.
pub fn mend_link(query: &str) -> String {
    link::write(&link::read(query).state)
}
