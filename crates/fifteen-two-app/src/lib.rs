//! Fifteen Two's page with no browser in it: state, links, storage, wording and views.
//!
//! ```text
//! link, tap or key → a tab's Action → that tab's state → analysis → that tab's view → DOM
//!                                           └→ link, storage
//! ```
//!
//! Each folder of `tabs` is one tab. They share the `widgets`, and open one another through links.

mod action;
mod app;
mod backup;
mod card_code;
mod crib_table;
mod device;
mod entered;
mod example;
mod memo;
mod migration;
mod own_links;
mod read_back;
mod shuffle;
mod state;
mod tab;
mod tabs;
mod typed;
mod undo;
mod view;
mod warm_up;
mod welcome;
mod widgets;

use cribbage_coach::words;

/// Whether this build has every tab, and Expert. Without them it is the preview, which is small
/// enough to arrive first. What stands behind a test of this is left out of that module.
pub const IS_WHOLE: bool = cfg!(feature = "whole");

pub use action::Action;
pub use app::{Address, App};
pub use card_code::{Face, deck};
pub use crib_table::{CribTable, crib_tables};
pub use entered::Complaint;
pub use fifteen_two_store::{Refused, Store};
pub use view::View;
pub use widgets::felt::Slot;
