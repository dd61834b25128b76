//! Calls and results in the shapes that Harness's own tools give them.

use dshline_core::cards::Card;
use dshline_core::protocol::tool::{ToolCall, ToolResult};
use serde_json::{Value, from_value, json};

pub const CWD: &str = "/home/dev/my app";

pub fn call(name: &str, arguments: &str, view: Value) -> ToolCall {
    from_value(json!({ "id": "1", "name": name, "arguments": arguments, "view": view })).unwrap()
}

pub fn result(view: Value) -> ToolResult {
    from_value(json!({ "id": "1", "failed": false, "view": view })).unwrap()
}

pub fn card(call: ToolCall, view: Value) -> Card {
    Card::new(call, Some(result(view)), CWD)
}

pub fn generic(name: &str, kind: &str, title: &str) -> ToolCall {
    call(name, "{}", json!({ "type": "generic", "data": { "title": title, "kind": kind } }))
}

pub fn bash(command: &str) -> ToolCall {
    call(
        "bash",
        &json!({ "command": command }).to_string(),
        json!({ "type": "terminal", "data": { "command": command } }),
    )
}

pub fn ran(command: &str, output: &str, exit_code: i32) -> Card {
    card(bash(command), json!({ "type": "terminal", "data": { "output": output, "exitCode": exit_code } }))
}

pub fn change(path: &str, old: Option<&str>, new: &str) -> Value {
    json!({ "path": format!("{CWD}/{path}"), "oldText": old, "newText": new })
}

pub fn edit(title: &str, diffs: &[Value]) -> ToolCall {
    call("edit", "{}", json!({ "type": "diff", "data": { "title": title, "diffs": diffs } }))
}

pub fn edited(title: &str, diffs: &[Value]) -> Card {
    card(edit(title, diffs), json!({ "type": "diff", "data": { "diffs": diffs } }))
}

pub fn failed(call: ToolCall, text: &str) -> Card {
    Card::new(
        call,
        Some(ToolResult { failed: true, ..result(json!({ "type": "text", "data": { "text": text } })) }),
        CWD,
    )
}

pub fn numbered(first: usize, text: &str) -> Value {
    text.lines().zip(first..).map(|(text, number)| json!({ "number": number, "text": text })).collect()
}
