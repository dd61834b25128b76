catalogue! {
    allow = "Allow once";
    approval_title = "Approval";
    own_answer = "Type an answer…";
    question_title = "Question";
    reject = "Reject";
    toggle = "toggle";
    wants(tool: &str) = "The agent asks to use {tool}:";
}
