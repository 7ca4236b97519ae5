//! A choice as it passes to and from JavaScript.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::Keyword;

/// A choice that crosses as its word. Its TypeScript type is the union of all its words.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Word<K>(pub K);

impl<K: Keyword> Serialize for Word<K> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.0.word())
    }
}

impl<'de, K: Keyword> Deserialize<'de> for Word<K> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let choice = K::from_word(&String::deserialize(deserializer)?);
        choice.map(Self).ok_or_else(|| Error::custom("no such choice"))
    }
}

#[cfg(feature = "typescript")]
impl<K: Keyword> ts_rs::TS for Word<K> {
    type WithoutGenerics = Self;
    type OptionInnerType = Self;

    fn name(_: &ts_rs::Config) -> String {
        std::any::type_name::<K>().rsplit("::").next().unwrap_or_default().into()
    }

    fn inline(_: &ts_rs::Config) -> String {
        K::WORDS.iter().map(|(_, word)| format!("{word:?}")).collect::<Vec<_>>().join(" | ")
    }

    fn decl(config: &ts_rs::Config) -> String {
        format!("type {} = {};", Self::name(config), Self::inline(config))
    }

    fn output_path() -> Option<std::path::PathBuf> {
        Some(std::any::type_name::<K>().into())
    }
}
