//! Chunking never changes the rows, the tail fits, and no control character gets through.
#![no_main]

use dshline_core::markdown::{Stream, render};

libfuzzer_sys::fuzz_target!(|input: (u8, u8, &str)| {
    let (columns, chunk, text) = (usize::from(input.0) + 1, usize::from(input.1) + 1, input.2);
    let (mut stream, mut rows, mut rest) = (Stream::new(), Vec::new(), text);
    while !rest.is_empty() {
        let (delta, after) = rest.split_at(rest.ceil_char_boundary(chunk));
        stream.push(delta, columns, &mut rows);
        let tail = stream.tail(columns, 5);
        assert!(tail.len() <= 5 && tail.iter().all(|row| row.width() <= columns));
        rest = after;
    }
    stream.finish(columns, &mut rows);
    assert_eq!(rows, render(text, columns));
    assert!(rows.iter().all(|row| !row.text().contains(char::is_control)));
});
