//! Approvals and questions. Every view shows them, and the first answer wins.

use super::tool::ToolCall;

wire! {
    /// What waits for the user, oldest first.
    pub struct Asks(pub Vec<Ask>);

    pub struct Ask {
        pub id: String,
        pub subject: AskSubject,
    }

    #[serde(tag = "type", content = "data")]
    pub enum AskSubject {
        Approval(Approval),
        Questions(Vec<Question>),
    }

    pub struct Approval {
        pub tool: String,
        pub reason: Option<String>,
        pub call: Option<ToolCall>,
    }

    pub struct Question {
        pub id: String,
        pub text: String,
        pub header: Option<String>,
        /// Markdown.
        pub detail: Option<String>,
        pub options: Vec<QuestionOption>,
        pub multiple: bool,
        /// The detail is a plan, put up for review.
        pub plan: bool,
    }

    pub struct QuestionOption {
        pub label: String,
        pub description: Option<String>,
    }

    pub struct AnswerAsk {
        pub id: String,
        pub verdict: Verdict,
    }

    #[serde(tag = "type", content = "data")]
    pub enum Verdict {
        Allow,
        Reject,
        Answers(Vec<Answer>),
        Dismiss,
    }

    pub struct Answer {
        pub id: String,
        pub selected: Vec<String>,
        pub custom: Option<String>,
    }
}

contract! {
    call "ask.answer": AnswerAsk => ();
    fact "asks": Asks;
}
