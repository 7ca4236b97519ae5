//! Fifteen Two in WebAssembly: the JavaScript API, and everything the page decides.
//!
//! ```text
//! link, tap or key → State → View → the DOM, drawn by TypeScript
//!                      └→ link
//! ```

// The page does without std: see `bare`.
#![cfg_attr(not(feature = "api"), no_std)]
// The two faces share the state and its readers, and each leaves some of that unused.
#![cfg_attr(not(all(feature = "api", feature = "page")), allow(dead_code, unused_imports))]

extern crate alloc;

#[cfg(feature = "api")]
mod api;
#[cfg(all(target_family = "wasm", not(feature = "api")))]
mod bare;
mod browser;
mod keyword;
mod link;
#[cfg(feature = "page")]
mod page;
mod practice;
mod refusal;
mod state;
#[cfg(test)]
mod tests;
mod view;
mod words;

/// The link that the page writes after opening this one. The fuzzer's way in, and no part of any API.
#[doc(hidden)]
pub fn mend_link(query: &str) -> alloc::string::String {
    link::write(&link::read(query).state)
}
