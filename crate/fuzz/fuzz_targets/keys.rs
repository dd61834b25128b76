//! Whatever came before, the decoder comes to rest and then reads a key.
#![no_main]

use dshline_core::keys::{Decoder, Event, Key};

libfuzzer_sys::fuzz_target!(|reads: Vec<(u8, &[u8])>| {
    let (mut decoder, mut now) = (Decoder::default(), 0);
    for (pause, bytes) in reads {
        now += u64::from(pause);
        decoder.wake(now);
        decoder.feed(now, bytes);
    }
    for _ in 0..10 {
        now = decoder.wake_at().unwrap_or(now + 10_000);
        decoder.wake(now);
    }
    assert_eq!(decoder.wake_at(), None);
    assert_eq!(decoder.feed(now, b"\x03"), [Event::Key(Key::ctrl('c'))]);
});
