//! The key decoder, from terminal bytes to events.
#![cfg(not(target_arch = "wasm32"))]

use dshline_core::keys::{Decoder, Event, Key, MAX_PASTE_BYTES};
use proptest::prelude::*;
use proptest::sample::select;

/// Feeds reads `gap` ms apart, waking the decoder when it asks, until it has nothing left.
fn decode_reads<R: AsRef<[u8]>>(gap: u64, reads: impl IntoIterator<Item = R>) -> Vec<Event> {
    let (mut decoder, mut events, mut now) = (Decoder::default(), Vec::new(), 1_000);
    for read in reads.into_iter().map(Some).chain([None]) {
        now += if read.is_some() { gap } else { 60_000 };
        while let Some(at) = decoder.wake_at().filter(|&at| at <= now) {
            events.extend(decoder.wake(at));
            assert!(decoder.wake_at().is_none_or(|next| next > at), "a wake must make progress");
        }
        events.extend(read.iter().flat_map(|read| decoder.feed(now, read.as_ref())));
    }
    assert_eq!(decoder.wake_at(), None);
    events
}

fn decode(bytes: impl AsRef<[u8]>) -> Vec<Event> {
    decode_reads(0, [bytes])
}

fn keys(names: &str) -> Vec<Event> {
    names.split_whitespace().map(|name| Event::Key(name.parse().unwrap())).collect()
}

fn paste(text: &str) -> Vec<Event> {
    vec![Event::Paste(text.to_owned())]
}

/// What the events put in a draft, if typing and pasting is all they do.
fn inserted(events: &[Event]) -> Option<String> {
    let text = |event: &Event| match event {
        Event::Key(key) => key.typed().map(String::from),
        Event::Paste(text) => Some(text.clone()),
        _ => None,
    };
    events.iter().map(text).collect()
}

fn cut<'a>(mut bytes: &'a [u8], lengths: &[usize]) -> Vec<&'a [u8]> {
    let mut reads: Vec<_> = lengths.iter().filter_map(|&length| bytes.split_off(..length)).collect();
    reads.push(bytes);
    reads
}

/// Text as the Windows console spells it out, one key event for each UTF-16 unit.
fn spelled(text: &str) -> String {
    let virtual_key = |unit| if unit == 13 { 13 } else { 0 };
    text.encode_utf16().map(|unit| format!("\x1b[{};0;{unit};1;0;1_", virtual_key(unit))).collect()
}

const ENCODINGS: &[(&str, &[&str])] = &[
    ("a", &["a", "\x1b[97u", "\x1b[97;1:2u", "\x1b[65;30;97;1;32;1_"]),
    ("A", &["A", "\x1b[97;2u", "\x1b[97:65;2u", "\x1b[65;2u", "\x1b[27;2;65~", "\x1b[65;30;65;1;16;1_"]),
    ("!", &["!", "\x1b[49:33;2u", "\x1b[33;2u", "\x1b[27;2;33~"]),
    ("@", &["\x1b[81;16;64;1;9;1_"]),
    ("Ф", &["Ф", "\x1b[1092:1060:97;2u", "\x1b[1092;2u", "\x1b[27;2;1060~"]),
    ("😀", &["😀", "\x1b[0;0;55357;1;0;1_\x1b[0;0;55357;0;0;1_\x1b[0;0;56832;1;0;1_"]),
    ("7", &["\x1b[57406;129u", "\x1bOw"]),
    ("space", &["\x1b[32;2u", "\x1b[27;2;32~"]),
    ("enter", &["\x1b[13u", "\x1b[57414u", "\x1bOM"]),
    ("shift-enter", &["\x1b[13;2u", "\x1b[27;2;13~", "\x1b[13;28;13;1;16;1_"]),
    ("ctrl-enter", &["\x1b[13;5u", "\x1b[27;5;13~", "\x1b[13;28;10;1;8;1_"]),
    ("alt-enter", &["\x1b\r", "\x1b[13;3u", "\x1b[27;3;13~"]),
    ("shift-tab", &["\x1b[Z", "\x1b[9;2u", "\x1b[27;2;9~", "\x1b[9;15;9;1;16;1_"]),
    ("esc", &["\x1b[27u", "\x1b[91;5u", "\x1b[27;1;27;1;0;1_"]),
    ("backspace", &["\x7f", "\x08", "\x1b[127;129u", "\x1b[127;2u", "\x1b[104;5u", "\x1b[8;14;8;1;0;1_"]),
    ("ctrl-backspace", &["\x1b[127;5u", "\x1b[27;5;127~", "\x1b[27;5;8~", "\x1b[8;14;127;1;8;1_"]),
    ("alt-backspace", &["\x1b\x7f", "\x1b[127;3u"]),
    ("ctrl-a", &["\x01", "\x1b[1092::97;5u", "\x1b[97::113;5u"]),
    ("ctrl-c", &["\x03", "\x1b[99;5u", "\x1b[99;133u", "\x1b[27;5;99~", "\x1b[27;5;67~", "\x1b[67;46;3;1;8;1_"]),
    ("ctrl-j", &["\x1b[106;5u", "\x1b[74;36;10;1;8;1_"]),
    ("ctrl-space", &["\0", "\x1b[32;5u", "\x1b[32;57;32;1;8;1_"]),
    ("ctrl-_", &["\x1f", "\x1b[45:95;6u", "\x1b[27;6;95~", "\x1b[189;12;31;1;24;1_"]),
    ("ctrl-shift-z", &["\x1b[122:90;6u", "\x1b[27;6;90~", "\x1b[90;44;26;1;24;1_"]),
    ("alt-b", &["\x1bb", "\x1b[98;3u", "\x1b[98;33u", "\x1b[27;3;98~", "\x1b[66;48;98;1;2;1_"]),
    ("alt-B", &["\x1bB", "\x1b[98:66;4u", "\x1b[27;4;66~"]),
    ("alt-é", &["\x1bé", "\x1b[233;3u"]),
    ("super-k", &["\x1b[107;9u"]),
    ("left", &["\x1b[D", "\x1bOD", "\x1b[1;65D", "\x1b[57417u", "\x1b[37;75;0;1;256;1_"]),
    ("ctrl-left", &["\x1b[1;5D", "\x1bOd", "\x1bO5D", "\x1bO1;5D"]),
    ("alt-left", &["\x1b[1;3D", "\x1b\x1b[D", "\x1b\x1bOD"]),
    ("shift-up", &["\x1b[1;2A", "\x1b[a"]),
    ("home", &["\x1b[H", "\x1bOH", "\x1b[1~", "\x1b[7~", "\x1b[36;71;0;1;0;1_"]),
    ("shift-delete", &["\x1b[3;2~", "\x1b[3$"]),
    ("ctrl-delete", &["\x1b[3;5~", "\x1b[3^"]),
    ("pagedown", &["\x1b[6~", "\x1b[57422u"]),
    ("f1", &["\x1bOP", "\x1b[P", "\x1b[11~", "\x1b[[A", "\x1b[112;59;0;1;0;1_"]),
    ("f12", &["\x1b[24~"]),
];

const SILENT: &[&str] = &[
    "\x1b[?61;4;6;22;52c",
    "\x1b[=1;10;0c",
    "\x1b[?5u",
    "\x1b[1;5R",
    "\x1b[?2026;2$y",
    "\x1b[4;2$y",
    "\x1b[0n",
    "\x1b[<0;3;4M",
    "\x1b]10;rgb:0/0/0\x07",
    "\x1b]11;?\x1b\\",
    "\x1bP>|tmux 3.4\x1b\\",
    "\x1bP1$r0m\x1b\\",
    "\x1b_Gi=1;OK\x1b\\",
    "\x1b[201~",
    "\x1b[97;1:3u",
    "\x1b[1;1:3D",
    "\x1b[57441;2u",
    "\x1b[65;30;97;0;0;1_",
    "\x1b[16;42;0;1;16;1_",
];

#[test]
fn a_key_is_the_same_under_every_encoding() {
    for (name, encodings) in ENCODINGS {
        for bytes in *encodings {
            assert_eq!(decode(bytes), keys(name), "{bytes:?}");
            assert_eq!(decode_reads(1, bytes.as_bytes().chunks(1)), keys(name), "{bytes:?}, byte by byte");
        }
    }
}

#[test]
fn names_are_read_as_they_are_shown() {
    for name in ["ctrl-r", "alt-enter", "shift-tab", "esc", "space", "↑", "ctrl-←", "home", "f", "f5", "ctrl-alt--"]
    {
        assert_eq!(name.parse::<Key>().unwrap().to_string(), name);
    }
    assert_eq!("down".parse(), Ok(Key::DOWN));
    assert!(["", "ctrl-", "banana"].iter().all(|name| name.parse::<Key>().is_err()));
}

#[test]
fn typed_keys_are_never_delayed() {
    let mut decoder = Decoder::default();
    for (step, (bytes, names)) in
        [("a", "a"), ("你好", "你 好"), ("\t", "tab"), ("\n", "ctrl-j"), ("\r", "enter")].into_iter().enumerate()
    {
        assert_eq!(decoder.feed(30 * step as u64, bytes.as_bytes()), keys(names));
        assert_eq!(decoder.wake_at(), None);
    }
}

#[test]
fn an_escape_that_nothing_follows_is_a_key() {
    assert_eq!(decode("\x1b"), keys("esc"));
    assert_eq!(decode("\x1b\x1b"), keys("esc esc"));
    assert_eq!(decode("\x1b\x1b\x1b"), keys("esc esc esc"));
    assert_eq!(decode_reads(50, ["\x1b", "[", "b"]), keys("esc [ b"));
    assert_eq!(decode("\x1b\x1b[200~a\x1b[201~"), [keys("esc"), paste("a")].concat());
}

#[test]
fn alt_keys_that_look_like_the_start_of_a_reply_are_keys() {
    assert_eq!(decode_reads(600, ["\x1b[", "\x1bO", "\x1b]", "1"]), keys("alt-[ alt-O alt-] 1"));
    assert_eq!(decode("\x1bPhi"), keys("alt-P h i"));
}

#[test]
fn replies_and_releases_are_swallowed_however_late_their_rest_comes() {
    for reply in SILENT {
        for at in 2..=reply.len() {
            assert_eq!(decode_reads(150, [&reply[..at], &reply[at..], "hi"]), keys("h i"), "{reply:?} cut at {at}");
        }
    }
    assert_eq!(decode_reads(100, ["\x1b", "[?61;4c", "hi"]), keys("esc h i"));
    let long = format!("\x1b]52;c;{}\x1b\\hi", "A".repeat(100_000));
    assert_eq!(decode_reads(0, long.as_bytes().chunks(100)), keys("h i"));
}

#[test]
fn a_reply_that_never_ends_gives_the_keyboard_back() {
    assert_eq!(decode("\x1b]11;rgb\x03"), keys("ctrl-c"));
    assert_eq!(decode("\x1b[?61\x1b[A"), keys("up"));
    assert_eq!(decode_reads(3_000, ["\x1bP>|cut", "hi"]), keys("h i"));
}

#[test]
fn focus_and_background_are_reported() {
    assert_eq!(decode("\x1b[I\x1b[O"), [Event::Focus(true), Event::Focus(false)]);
    for reply in ["\x1b]11;rgb:ffff/8888/0000\x1b\\", "\x1b]11;rgb:ff/88/00\x07", "\x1b]11;rgba:f/8/0/f\x07"] {
        assert_eq!(decode(reply), [Event::Background { red: 255, green: 136, blue: 0 }]);
    }
}

#[test]
fn invalid_text_shows_as_a_replacement_character() {
    assert_eq!(decode(b"a\xffb\xe4\xbd\x03\xe4"), keys("a � b � ctrl-c �"));
    assert_eq!(decode(b"\x1b[200~a\xff\x1b[201~"), paste("a�"));
}

#[test]
fn a_paste_changes_nothing_but_its_line_breaks() {
    assert_eq!(decode("\x1b[200~a\r\nb\r\n\r\nc\x1b[201~"), paste("a\nb\n\nc"));
    assert_eq!(decode("\x1b[200~a\rb\r\rc\x1b[201~\r"), [paste("a\nb\n\nc"), keys("enter")].concat());
    let odd = "日本😀\t\x03\x1b[A\x1b[201\x1b[200~\x1b";
    assert_eq!(decode_reads(50, format!("\x1b[200~{odd}\x1b[201~").as_bytes().chunks(2)), paste(odd));
    assert_eq!(decode_reads(1, "\x1b[200~日本😀\x1b[201~".as_bytes().chunks(1)), paste("日本😀"));
}

#[test]
fn a_megabyte_arrives_whole_with_or_without_markers() {
    let text = "中文 mixed with ASCII\n".repeat(45_000);
    for bytes in [format!("\x1b[200~{text}\x1b[201~"), text.replace('\n', "\r")] {
        assert!(decode_reads(1, bytes.as_bytes().chunks(1024)) == paste(&text));
    }
}

#[test]
fn a_paste_past_the_limit_is_refused_and_typing_goes_on() {
    let full = "x".repeat(MAX_PASTE_BYTES);
    assert!(decode_reads(1, ["\x1b[200~", &full, "\x1b[2", "01~"]) == paste(&full));
    let events = decode_reads(1, ["\x1b[200~", &full, "x", "\r\x1b[2", "01~a"]);
    assert_eq!(events, [vec![Event::PasteTooLarge], keys("a")].concat());
}

#[test]
fn a_paste_with_no_end_marker_gives_the_keyboard_back() {
    assert_eq!(decode_reads(3_000, ["\x1b[200~a\rb", "c"]), [paste("a\nb"), keys("c")].concat());
    let impatient = decode_reads(300, ["\x1b[200~a"].into_iter().chain(["\x03"; 8]));
    assert!(impatient.ends_with(&keys("ctrl-c")));
}

#[test]
fn lines_with_no_markers_are_a_paste_and_a_later_enter_sends_it() {
    let events = decode_reads(1_000, ["Two things:\r- first\r- second", "\r"]);
    assert_eq!(events, [paste("Two things:\n- first\n- second"), keys("enter")].concat());
    assert_eq!(decode_reads(60, ["a\r\nb\tc", "\r"]), paste("a\nb\tc\n"));
    assert_eq!(decode("a\rb\x0c\r"), [paste("a\nb"), keys("ctrl-l"), paste("\n")].concat());
    assert_eq!(decode("a\r\x1b[31mb\r"), paste("a\nb\n"));
}

#[test]
fn one_line_and_its_enter_in_a_single_read_is_sent() {
    assert_eq!(decode("hi\r"), keys("h i enter"));
    assert_eq!(decode("hi\r\n"), keys("h i enter"));
    assert_eq!(decode("/m\t\r"), keys("/ m tab enter"));
    assert_eq!(decode("\r\r\r"), keys("enter enter enter"));
    assert_eq!(decode("a\x1b[13;2ub\r\x03"), keys("a shift-enter b enter ctrl-c"));
    let long = "word ".repeat(1_000);
    assert_eq!(decode(format!("{long}\r")), [paste(&long), keys("enter")].concat());
}

#[test]
fn pastes_and_replies_spelled_out_by_the_windows_console_are_understood() {
    assert_eq!(decode(spelled("\x1b[200~a\r😀\r\x1b[201~")), paste("a\n😀\n"));
    assert_eq!(inserted(&decode(spelled("a\rb\r"))).unwrap(), "a\nb\n");
    assert_eq!(decode(spelled("\x1b[?61;4c\r")), keys("enter"));
    assert_eq!(decode("\x1b[65;30;97;1;0;3_"), keys("a a a"));
}

#[test]
fn a_clock_that_is_set_back_does_not_hold_keys() {
    let mut decoder = Decoder::default();
    assert_eq!(decoder.feed(9_000_000, b"a\r"), []);
    assert_eq!(decoder.wake(1_000), keys("a enter"));
    assert_eq!(decoder.feed(1_000, b"\x1b"), []);
    assert_eq!(decoder.wake(0), []);
    assert_eq!(decoder.wake(100), keys("esc"));
}

fn piece() -> impl Strategy<Value = (String, Vec<Event>)> {
    let key = select(ENCODINGS)
        .prop_flat_map(|(name, encodings)| select(encodings).prop_map(move |bytes| (bytes.to_owned(), keys(name))));
    let reply = select(SILENT).prop_map(|bytes| (bytes.to_owned(), Vec::new()));
    let pasted = "[a好😀\n\t\x1b\\[02~]{0,12}".prop_map(|text| (format!("\x1b[200~{text}\x1b[201~"), paste(&text)));
    prop_oneof![3 => key, 1 => reply, 1 => pasted]
}

fn read_lengths() -> impl Strategy<Value = Vec<usize>> {
    prop::collection::vec(1..9_usize, 0..60)
}

proptest! {
    #[test]
    fn any_split_gives_the_same_events(pieces in prop::collection::vec(piece(), 0..12), lengths in read_lengths()) {
        let (bytes, events): (String, Vec<_>) = pieces.into_iter().unzip();
        prop_assert_eq!(decode_reads(1, cut(bytes.as_bytes(), &lengths)), events.concat());
    }

    #[test]
    fn lines_with_no_markers_never_submit_however_they_are_cut(
        text in "[a好 ][a好\t]{0,9}\n{1,2}[b😀][b😀\t\n]{0,20}",
        line_break in select(&["\r", "\n", "\r\n"][..]),
        lengths in read_lengths(),
    ) {
        let bytes = text.replace('\n', line_break);
        prop_assert_eq!(inserted(&decode_reads(1, cut(bytes.as_bytes(), &lengths))), Some(text));
    }

    #[test]
    fn the_keyboard_works_after_any_junk(
        junk in prop::collection::vec(
            prop_oneof![any::<u8>(), select(&b"\x1b\x1b\x1b[[O]P_;:0129u~$\\\r"[..])],
            0..200,
        ),
        lengths in read_lengths(),
        gap in 0..3_u64,
    ) {
        let mut reads = cut(&junk, &lengths);
        reads.extend([&b""[..]; 100]);
        reads.push(b"\x03");
        prop_assert!(decode_reads(25 + gap * 20, reads).ends_with(&keys("ctrl-c")));
    }

    #[test]
    fn no_numbers_make_a_sequence_more_than_a_few_keys(
        sequence in "\x1b[\\[O]([0-9]{0,3}[;:]|57[34][0-9]{2};|[0-9]{9,11};){0,7}[u~_$^@A-Za-d]",
    ) {
        prop_assert!(decode(sequence).len() <= 64);
    }
}

#[test]
fn a_terminal_says_what_kind_it_is() {
    assert_eq!(Decoder::default().feed(0, b"\x1b[>84;0;0c"), [Event::Identity { model: 84, version: 0 }]);
}
