//! The binding and each heavy library, run in real wasm: there a dependency that reads the clock panics.
#![cfg(target_arch = "wasm32")]

use dshline_core::wasm::Core;
use js_sys::{JSON, Uint8Array};
use serde_json::{Value, json};
use wasm_bindgen::JsValue;
use wasm_bindgen_test::wasm_bindgen_test;

const NOW: f64 = 1.8e12;

fn js(value: Value) -> JsValue {
    JSON::parse(&value.to_string()).unwrap()
}

fn link(core: &mut Core, kind: &str, data: Value) {
    core.input(NOW, js(json!({ "type": "link", "data": { "type": kind, "data": data } }))).unwrap();
}

fn entry(core: &mut Core, kind: &str, data: Value) {
    link(core, "entry", json!({ "seq": 1, "time": NOW as u64, "item": { "type": kind, "data": data } }));
}

/// The bytes and the effects of the next frame.
fn frame(core: &mut Core) -> (String, String) {
    let frame = core.frame(NOW).unwrap();
    (
        String::from_utf8(Uint8Array::from(frame.get(0)).to_vec()).unwrap(),
        JSON::stringify(&frame.get(1)).unwrap().into(),
    )
}

fn opened() -> Core {
    let launch = json!({ "cwd": "/work", "open": { "type": "new" }, "command": "dshline", "demo": false });
    let size = json!({ "columns": 80, "rows": 24 });
    let setup = json!({ "launch": launch, "view": "terminal", "size": size, "version": "1", "nonce": "n", "env": {} });
    let mut core = Core::new(NOW, js(setup)).unwrap();
    link(&mut core, "opened", json!({ "id": "s", "cwd": "/work", "persistent": true }));
    link(&mut core, "caughtUp", Value::Null);
    frame(&mut core);
    core
}

#[wasm_bindgen_test]
fn a_typed_line_becomes_a_call_of_plain_objects() {
    let mut core = opened();
    core.keys(NOW, "你好 x\x7f\x1b[13u".as_bytes());
    let effects = frame(&mut core).1;
    assert!(
        effects
            .contains(r#""method":"session.send","params":{"delivery":"queue","images":null,"prompt":{"id":"n-1","text":"你好 "}}"#),
        "{effects}"
    );
}

#[wasm_bindgen_test]
fn markdown_code_and_a_diff_are_drawn() {
    let mut core = opened();
    entry(
        &mut core,
        "delta",
        json!({ "voice": "text", "text": "**bold**\n\n| a |\n|---|\n| 1 |\n\n```rust\nfn f() {}\n```\n" }),
    );
    entry(&mut core, "toolCall", json!({ "id": "c", "name": "edit", "arguments": "{}" }));
    let diffs = json!([{ "path": "/work/a.txt", "oldText": "one two three\n", "newText": "one 2 three\n" }]);
    entry(
        &mut core,
        "toolResult",
        json!({ "id": "c", "failed": false, "view": { "type": "diff", "data": { "diffs": diffs } } }),
    );
    let bytes = frame(&mut core).0;
    assert!(["\x1b[1mbold", "┌───┐", "\x1b[35mfn", "+1"].iter().all(|part| bytes.contains(part)), "{bytes:?}");
}

#[wasm_bindgen_test]
fn a_lone_surrogate_becomes_a_replacement_character() {
    let mut core = opened();
    let notice = r#"{"type":"link","data":{"type":"problem","data":{"kind":"other","detail":"a\ud83db"}}}"#;
    core.input(NOW, JSON::parse(notice).unwrap()).unwrap();
    assert!(frame(&mut core).0.contains("a\u{fffd}b"));
}

#[wasm_bindgen_test]
fn a_malformed_input_is_refused_and_the_core_goes_on() {
    let mut core = opened();
    assert!(core.input(NOW, js(json!({ "type": "resize", "data": "wide" }))).is_err());
    core.keys(NOW, b"q");
    assert!(frame(&mut core).0.contains('q'));
}
