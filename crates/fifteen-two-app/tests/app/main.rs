//! The page, worked as a player works it, without a browser.

mod types;
