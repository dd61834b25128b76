//! Recording and replaying. The first test shows how the file from a bug report becomes a test.
#![cfg(not(target_arch = "wasm32"))]

use std::cell::RefCell;
use std::rc::Rc;

use dshline_core::app::recording::{Player, Recorder, Recording};
use dshline_core::protocol::host::{Effect, Size};
use dshline_core::protocol::link::ToBridge;
use serde_json::{Value, json};

#[test]
fn a_prompt_typed_before_harness_has_started_is_kept() {
    let frames = Recording::parse(include_bytes!("recordings/early-typing.jsonl")).unwrap();
    let kept = frames.flat_map(|frame| frame.effects).filter_map(|effect| match effect {
        Effect::Keep(unsent) => Some(unsent.draft),
        _ => None,
    });
    assert_eq!(kept.last().unwrap(), "hi 好");
}

/// A recorded run, with a conversation open.
struct Run {
    recorder: Recorder,
    file: Rc<RefCell<String>>,
    now: u64,
    written: Vec<u8>,
    calls: Vec<(u32, String, Value)>,
}

impl Run {
    fn new() -> Run {
        let setup = Recording::parse(include_bytes!("recordings/early-typing.jsonl")).unwrap().setup().clone();
        let file = Rc::<RefCell<String>>::default();
        let sink = file.clone();
        let recorder = Recorder::new(0, json!(setup), move |line| sink.borrow_mut().push_str(line)).unwrap();
        let mut run = Run { recorder, file, now: 0, written: Vec::new(), calls: Vec::new() };
        run.wait().link("fact", json!({ "name": "skills", "value": null }));
        run.link("opened", json!({ "id": "s", "cwd": "/w", "persistent": true })).link("caughtUp", Value::Null);
        run.reply("session.open", Value::Null);
        run
    }

    fn wait(&mut self) -> &mut Run {
        for _ in 0..3 {
            self.now += 600;
            let output = self.recorder.frame(self.now);
            self.written.extend(output.bytes);
            for effect in output.effects {
                if let Effect::Link(ToBridge::Call { id, method, params }) = effect {
                    self.calls.push((id, method, params));
                }
            }
        }
        self
    }

    fn reads(&mut self, bytes: &str, size: usize) -> &mut Run {
        bytes.as_bytes().chunks(size).for_each(|read| self.recorder.keys(self.now, read));
        self.wait()
    }

    fn submit(&mut self, line: &str) -> &mut Run {
        self.reads(line, 99).reads("\r", 1)
    }

    fn link(&mut self, kind: &str, data: Value) -> &mut Run {
        self.recorder.input(self.now, json!({ "type": "link", "data": { "type": kind, "data": data } })).unwrap();
        self.wait()
    }

    fn call(&self, method: &str) -> &(u32, String, Value) {
        self.calls.iter().rfind(|call| call.1 == method).expect(method)
    }

    fn reply(&mut self, method: &str, value: Value) -> &mut Run {
        self.link("reply", json!({ "id": self.call(method).0, "value": value }))
    }

    fn recording(&self) -> Recording {
        Recording::parse(self.file.borrow().as_bytes()).unwrap()
    }

    fn replayed(&self) -> String {
        String::from_utf8(self.recording().flat_map(|frame| frame.bytes).collect()).unwrap()
    }
}

#[test]
fn a_secret_is_left_out_however_it_arrives_and_the_replay_is_the_same() {
    let secret = "sk-Q7Z9Q7Z9";
    let kitty: String = secret.bytes().map(|byte| format!("\x1b[{byte}u")).collect();
    for bytes in [secret.to_owned(), format!("\x1b[200~{secret}\x1b[201~"), kitty] {
        for size in [1, 4, 999] {
            let mut run = Run::new();
            run.link("fact", json!({ "name": "missingKey", "value": { "provider": "P", "reference": "P_KEY" } }));
            run.submit("hello 好").reads(&bytes, size).reads("\r", 1);
            assert_eq!(run.call("key.store").2["secret"], secret);
            assert_eq!(run.replayed(), String::from_utf8_lossy(&run.written));

            let failure = json!({ "kind": "other", "detail": format!("refused {secret}") });
            run.link("failure", json!({ "id": run.call("key.store").0, "failure": failure }));
            assert!(run.replayed().contains("refused xxxxxxxxxxx"));
            assert!(!run.file.borrow().contains(['Q', 'Z']), "{}", run.file.borrow());
        }
    }
}

#[test]
fn header_values_are_left_out_as_read_and_as_typed() {
    let place = json!({ "namespace": "n", "path": [] });
    let route = json!({ "id": "gw", "name": "gw", "place": place, "active": true, "custom": true, "writable": true, "removable": true });
    let profile =
        json!({ "endpoint": "https://gw.test", "protocol": "p", "headers": { "X-Tenant": "QQ" }, "models": [] });
    let mut run = Run::new();
    run.submit("/connect gw")
        .reply("connect.list", json!({ "routes": [route], "extensible": true }))
        .submit("")
        .submit("");
    run.reply(
        "connect.read",
        json!({ "place": place, "revision": 1, "exists": true, "protocols": ["p"], "profile": profile }),
    );
    run.submit("\x1b[B\x1b[B\x1b[B").submit("\x1b[B\x1b[B").submit("ZZ").reads("\x1b[B\x1b[B", 9);
    let written = String::from_utf8_lossy(&run.written);
    assert!(written.contains("QQZZ"), "{written}");
    assert!(run.replayed().contains("xxxx") && !run.file.borrow().contains(['Q', 'Z']));
}

#[test]
fn the_player_draws_and_does_nothing_else() {
    let mut run = Run::new();
    let message = json!({ "passages": [{ "voice": "text", "text": "Hello there" }], "provider": "p", "model": "m" });
    run.link("entry", json!({ "seq": 1, "time": 0, "item": { "type": "message", "data": message } })).submit("/copy");
    assert!(run.replayed().contains("\x1b]52;"));

    let mut player = Player::new(0, run.recording(), Size { columns: 40, rows: 9 }, "0");
    assert_eq!(player.frame(0).wake_at, Some(600));
    player.keys(1, b" ");
    assert_eq!(player.frame(500).wake_at, None);
    player.keys(501, b"\x1b[13u");
    let frames = [player.frame(502), player.frame(503)];
    let shown = String::from_utf8(frames.iter().flat_map(|frame| frame.bytes.clone()).collect()).unwrap();
    assert!(shown.contains("Hello there") && shown.contains("\x1b[?2004l") && !shown.contains("\x1b]"), "{shown}");
    assert_eq!(frames.map(|frame| frame.effects).concat(), [Effect::Exit(0)]);
}

#[test]
fn a_broken_file_is_refused_with_its_place() {
    let header = include_str!("recordings/early-typing.jsonl").lines().next().unwrap();
    let cases = [
        (String::new(), "line 1: not a dshline recording"),
        (r#"{"dshlineRecording":2}"#.to_owned(), "has format 2"),
        (format!("{header}\n[1,\"frame\"]\n[2,{{\"term"), "line 3: EOF while parsing a string at column 9"),
        (format!("{header}\n[1,\"\\u001b[2J\"]"), "line 2: unknown variant `␛[2J`"),
        (format!("{header}\n[18446744073709551615,\"frame\"]"), "line 2: a time or a window size"),
        (header.replace(":80", ":8000000000"), "line 1: a time or a window size"),
    ];
    for (file, wanted) in cases {
        let error = Recording::parse(file.as_bytes()).err().unwrap();
        assert!(error.contains(wanted), "{error}");
    }
}

#[test]
fn a_recording_that_ends_before_its_rows_have_had_their_frames_shows_them_all() {
    let mut run = Run::new();
    let delta = json!({ "type": "delta", "data": { "voice": "text", "text": "- one more point\n".repeat(5000) } });
    let entry = json!({ "type": "entry", "data": { "seq": 1, "time": 0, "item": delta } });
    run.recorder.input(run.now, json!({ "type": "link", "data": entry })).unwrap();
    run.recorder.frame(run.now);

    let mut player = Player::new(0, run.recording(), Size { columns: 80, rows: 24 }, "0");
    let mut shown = Vec::new();
    let mut wake_at = Some(0);
    while let Some(now) = wake_at {
        let output = player.frame(now);
        shown.extend(output.bytes);
        wake_at = output.wake_at;
    }
    assert!(String::from_utf8(shown).unwrap().matches("one more point").count() >= 5000);
}
