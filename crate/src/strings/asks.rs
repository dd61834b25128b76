catalogue! {
    allow = "Allow once", "允许一次";
    approval_title = "Approval", "审批";
    decline = "decline", "不回答";
    own_answer = "Type an answer…", "输入回答…";
    question_title = "Question", "提问";
    reject = "Reject", "拒绝";
    toggle = "toggle", "勾选";
    wants(tool: &str) = "The agent asks to use {tool}:", "agent 请求使用 {tool}：";
}
