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
    call(name, "{}", json!({ "card": "generic", "title": title, "kind": kind }))
}

pub fn bash(command: &str) -> ToolCall {
    call("bash", &json!({ "command": command }).to_string(), json!({ "card": "terminal", "command": command }))
}

pub fn ran(command: &str, output: &str, exit_code: i32) -> Card {
    card(bash(command), json!({ "card": "terminal", "output": output, "exitCode": exit_code }))
}

pub fn change(path: &str, old: Option<&str>, new: &str) -> Value {
    json!({ "path": format!("{CWD}/{path}"), "oldText": old, "newText": new })
}

pub fn edit(title: &str, diffs: &[Value]) -> ToolCall {
    call("edit", "{}", json!({ "card": "diff", "title": title, "diffs": diffs }))
}

pub fn edited(title: &str, diffs: &[Value]) -> Card {
    card(edit(title, diffs), json!({ "card": "diff", "diffs": diffs }))
}

pub fn failed(call: ToolCall, text: &str) -> Card {
    Card::new(call, Some(ToolResult { failed: true, ..result(json!({ "card": "text", "text": text })) }), CWD)
}

pub fn numbered(first: usize, text: &str) -> Value {
    text.lines().zip(first..).map(|(text, number)| json!({ "number": number, "text": text })).collect()
}
