//! Harness's question tool has no view of its own, and its JSON says little to a reader.

use serde_json::Value;

use crate::protocol::tool::{ResultView, ToolCall, ToolResult};

const TOOL: &str = "ask_user_question";

fn list(json: &str, name: &str) -> Option<Vec<Value>> {
    serde_json::from_str::<Value>(json).ok()?.get(name)?.as_array().cloned()
}

fn asked(call: &ToolCall) -> Option<Vec<Value>> {
    (call.name == TOOL && call.view.is_none()).then(|| list(&call.arguments, "questions"))?
}

/// The first question.
pub fn subject(call: &ToolCall) -> Option<String> {
    Some(asked(call)?.first()?["question"].as_str()?.to_owned())
}

/// Each answer, after its question where there were several.
pub fn answers(call: &ToolCall, result: &ToolResult) -> Option<String> {
    let (questions, ResultView::Text { text }) = (asked(call)?, &result.view) else { return None };
    let line = |answer: &Value| {
        let parts: Vec<&str> =
            answer["selected"].as_array()?.iter().chain([&answer["custom"]]).filter_map(Value::as_str).collect();
        let question = questions.iter().find(|question| question["id"] == answer["id"])?["question"].as_str()?;
        Some(format!(
            "{}→ {}\n",
            if questions.len() > 1 { format!("{question} ") } else { String::new() },
            parts.join(", ")
        ))
    };
    list(text, "answers")?.iter().map(line).collect()
}
