catalogue! {
    allow = "Allow this once? Type yes or no.", "允许这一次吗？请输入 yes 或 no。";
    answer_in_words = "Type your answer. An empty line declines.", "请输入回答。空行表示不回答。";
    answer_one =
        "Type a number, or an answer of your own. An empty line declines.",
        "请输入一个编号，或你自己的回答。空行表示不回答。";
    answer_several =
        "Type one or more numbers, or an answer of your own. An empty line declines.",
        "请输入一个或多个编号，或你自己的回答。空行表示不回答。";
    line_too_long(mebibytes: usize) =
        "a line was not sent: it is longer than {mebibytes} MiB",
        "有一行未发送：长度超过 {mebibytes} MiB";
    needs_overlay =
        "line mode cannot show this; give the command a value if it takes one, or run dshline without --plain",
        "行模式无法显示此内容；如果命令接受参数请带上，或不加 --plain 运行 dshline";
    no_conversation =
        "no conversation is open, and line mode cannot browse; --resume takes an id",
        "没有打开的会话，且行模式无法浏览；请给 --resume 指定 ID";
    no_key =
        "line mode does not ask for a key, since the terminal would show it",
        "行模式不会询问密钥，因为终端会把它显示出来";
    nobody_to_ask =
        "declined: the input is not a terminal, so there is nobody to ask",
        "已拒绝：输入不是终端，无人可以询问";
}
