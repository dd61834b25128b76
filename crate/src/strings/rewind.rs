catalogue! {
    nothing_sent = "nothing has been sent in this conversation yet";
    question = "Continue from before which prompt?";
    rewound(original: &str) = "rewound in a fork · files were not changed back · the original is {original}";
    summary = "Continue from an earlier prompt, in a fork (or esc esc)";
    title = "Rewind";
}
