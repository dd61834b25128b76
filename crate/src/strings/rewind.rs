catalogue! {
    nothing_sent = "nothing has been sent in this conversation yet", "本会话还没有发送过消息";
    question = "Continue from before which prompt?", "要回到哪条消息之前？";
    original = "the original:", "原会话：";
    rewound = "rewound in a fork · files were not changed back", "已在分支会话中回退 · 文件未还原";
    summary =
        "Continue from an earlier prompt, in a fork (or esc esc)",
        "回到较早的消息，在分支会话中继续（也可按 esc esc）";
    title = "Rewind", "回退";
}
