catalogue! {
    allow = "Allow once";
    approval_title = "Approval";
    key_malformed = "that is not an API key: a key is one word of plain ASCII";
    key_missing(provider: &str, reference: &str) = "no API key for {provider} yet · dshline asks for it, or set {reference}";
    key_question(provider: &str, reference: &str) = "Paste your {provider} API key. Harness keeps it in its credential store as {reference}.";
    key_stored(reference: &str) = "key stored as {reference}";
    key_title = "API key";
    own_answer = "Type an answer…";
    question_title = "Question";
    reject = "Reject";
    toggle = "toggle";
    wants(tool: &str) = "The agent asks to use {tool}:";
}
