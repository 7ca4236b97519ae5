//! No link panics the page, and the link that the page writes back reads as itself.

#![no_main]

use fifteen_two_app::{Address, App, Refused, Store};

struct Blocked;

impl Store for Blocked {
    fn keys(&self) -> Result<Vec<String>, Refused> {
        Err(Refused)
    }

    fn get(&self, _: &str) -> Result<Option<String>, Refused> {
        Err(Refused)
    }

    fn set(&self, _: &str, _: Option<&str>) -> Result<(), Refused> {
        Err(Refused)
    }
}

fn mended(query: &str) -> String {
    let mut app = App::new(Box::new(Blocked), 0);
    app.visit(&Address { query: query.into(), private: String::new() });
    app.view();
    app.address().query
}

libfuzzer_sys::fuzz_target!(|query: &str| {
    let once = mended(query);
    assert_eq!(mended(&once), once);
});
