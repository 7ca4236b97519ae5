//! Slow results, kept on disk between runs.

use std::fs;
use std::path::PathBuf;

use anyhow::Context;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// The folder that they are kept in, or none to keep nothing.
pub struct Cache(pub Option<PathBuf>);

impl Cache {
    /// The result of this name and [`checksum`], which is made if no whole one is kept.
    pub(crate) fn get<T: Serialize + DeserializeOwned>(
        &self,
        name: &str,
        made_from: impl FnOnce() -> u32,
        make: impl FnOnce() -> T,
    ) -> anyhow::Result<T> {
        let Some(folder) = &self.0 else { return Ok(make()) };
        let path = folder.join(format!("{name}-{:08x}", made_from()));
        if let Some(kept) = fs::read(&path).ok().and_then(|it| postcard::from_bytes(&it).ok()) {
            return Ok(kept);
        }
        let result = make();
        let bytes = postcard::to_stdvec(&result)?;
        fs::create_dir_all(folder)
            .and_then(|()| fs::write(&path, bytes))
            .with_context(|| format!("Cannot write {}", path.display()))?;
        Ok(result)
    }
}

/// A checksum of all that a result is made from. A miniature of the result stands for the code.
pub(crate) fn checksum(sources: &impl Serialize) -> u32 {
    crc32fast::hash(&postcard::to_stdvec(sources).expect("every length is known"))
}
