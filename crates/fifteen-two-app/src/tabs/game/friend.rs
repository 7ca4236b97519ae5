//! A friend's result, as it comes in a link and as it is kept on the device.

use fifteen_two_link::{Reader, Writer};
use fifteen_two_store::{Record, digest};

use super::keys;
use super::outcome::Outcome;
use super::terms::Terms;
use crate::device::Device;

/// The key of the sender's name, in a link and among the options.
const NAME: &str = "by";
const LONGEST_NAME: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub struct FriendsResult {
    pub terms: Terms,
    pub outcome: Outcome,
    /// It may be empty.
    pub name: String,
    /// Tells the sender's game from any other. Earlier releases sent none.
    pub id: String,
}

impl FriendsResult {
    pub fn from_link(link: &mut Reader) -> Option<Self> {
        let outcome = Outcome::read(link)?;
        Some(Self { terms: Terms::read(link)?, outcome, name: name_in(link), id: link.text("id") })
    }

    pub fn add_to(&self, link: &mut Writer) {
        self.terms.write(link);
        self.outcome.write(self.terms.setup.rules, link);
        link.text(NAME, &escaped(&self.name)).text("id", &escaped(&self.id));
    }

    /// One that is sent again, perhaps with a name, takes the place of the first.
    pub fn keep(&self, device: &mut Device) {
        let identity = if self.id.is_empty() { self.write() } else { self.id.clone() };
        let key = format!("{}{}", Self::PREFIX, digest(&[&self.terms.cards(), &identity]));
        if device.find::<Self>(&key).is_none_or(|kept| kept.record() != self) {
            device.put(&key, self.clone());
        }
    }

    /// All that the device has for these terms.
    pub fn all(terms: Terms, device: &Device) -> Vec<Self> {
        let kept = device.all::<Self>().filter_map(|it| it.live().next());
        kept.filter(|it| it.record().terms == terms).map(|it| it.record().clone()).collect()
    }
}

impl Record for FriendsResult {
    const PREFIX: &str = "friend.";

    fn read(text: &str) -> Option<Self> {
        let keys = &mut keys::unversioned(text)?;
        Self::from_link(keys).filter(|_| keys.damage().is_none())
    }

    fn write(&self) -> String {
        let mut keys = Writer::default();
        self.add_to(&mut keys);
        keys::versioned(keys)
    }

    fn is_deleted(&self) -> bool {
        false
    }

    fn covers(&self, other: &Self) -> bool {
        self == other
    }

    fn steps(&self) -> Option<Vec<String>> {
        None
    }
}

/// The name that goes with my own results.
pub fn my_name(device: &Device) -> String {
    name_in(&mut device.remembered())
}

pub fn remember_name(name: &str, device: &mut Device) {
    device.add_options(&format!("{NAME}={}", escaped(&shortened(name))));
}

fn name_in(keys: &mut Reader) -> String {
    shortened(&keys.text(NAME))
}

/// Without the stops at its end, which a link loses.
fn shortened(name: &str) -> String {
    let name: String = name.trim().chars().take(LONGEST_NAME).collect();
    Reader::new(&format!("{NAME}={}", escaped(&name))).text(NAME)
}

fn escaped(text: &str) -> String {
    form_urlencoded::byte_serialize(text.as_bytes()).collect()
}
