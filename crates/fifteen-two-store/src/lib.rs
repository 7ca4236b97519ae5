//! Records in a browser's storage, which merge without loss. `docs/storage.md` gives the formats.
//!
//! A key holds a set of versions, one to a line. Each has a checksum, and a clock that names the
//! steps which led to it. Merging two sets is their union, less each version that another has
//! gone on from. So the order of merges makes no difference, and nor does merging twice.
//!
//! Any change is a step forward, even an undo or a deletion, so an older copy never wins. Versions
//! that went different ways are both kept, as [`Branch`]es. A fact is a version that takes no steps.

mod clock;
mod collection;
pub mod data_file;
mod database;
mod digest;
mod loading;
mod record;
mod set;
mod version;
mod versions;

pub use database::{Database, Entry, Refused, Store};
pub use digest::{base36, digest};
pub use loading::Loaded;
pub use record::Record;
pub use set::key_of;
pub use versions::{Branch, Versions};
