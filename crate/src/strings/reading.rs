catalogue! {
    added = "added";
    approval_needed = "an approval is waiting";
    code_block(number: usize, language: &str) = "code {number} {language}";
    conflicted = "conflicted";
    copied(characters: usize) = "sent {characters} characters to the terminal's clipboard";
    copy_summary = "Copy the last reply, or one of its code blocks";
    copy_title = "Copy";
    deleted = "deleted";
    diff_open = "open";
    diff_summary = "Show what has changed since the last commit";
    diff_title = "Changes";
    modified = "modified";
    next_file = "next";
    no_changes = "nothing has changed since the last commit";
    not_a_repository = "this folder is not in a Git repository";
    not_text = "not a text file";
    nothing_to_copy = "there is no reply to copy yet";
    previous_file = "previous";
    question_asked = "a question is waiting";
    same_text = "no line differs";
    too_large(mebibytes: u32) = "too large to compare: over {mebibytes} MiB";
    turn_finished = "the turn has finished";
    untracked = "untracked";
    whole_reply = "the whole reply";
}
