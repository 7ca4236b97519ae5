//! No link panics the reader, and the link that the page writes back reads as itself.

#![no_main]

use fifteen_two_app::mend_link;

libfuzzer_sys::fuzz_target!(|query: &str| {
    let mended = mend_link(query);
    assert_eq!(mend_link(&mended), mended);
});
