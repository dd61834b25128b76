catalogue! {
    commands = "Commands", "命令";
    delete(extent: &str) = "delete {extent}", "删除{extent}";
    editing = "Editing", "编辑";
    keys = "Keys", "按键";
    left = "one character back", "一个字符（向左）";
    line_end = "to the end of the line", "到行尾";
    line_start = "to the start of the line", "到行首";
    move_by(extent: &str) = "move {extent}", "移动{extent}";
    newline = "new line", "换行";
    probe_intro =
        "Press keys to see what the terminal sends and how dshline reads it. ctrl-d ends.",
        "按任意键，查看终端发送的内容以及 dshline 如何识别。按 ctrl-d 结束。";
    probe_nothing = "not a key that dshline knows", "dshline 不认识的按键";
    probe_paste(bytes: usize) = "a paste of {bytes} bytes", "粘贴了 {bytes} 字节";
    probe_reply = "a reply from the terminal", "终端的应答";
    redo = "redo", "重做";
    right = "one character forward", "一个字符（向右）";
    summary = "List the commands and keys", "列出命令和按键";
    text_end = "to the end of the draft", "到草稿末尾";
    text_start = "to the start of the draft", "到草稿开头";
    to_space = "back to the last space", "到前一个空格";
    undo = "undo", "撤销";
    word_left = "one word back", "一个词（向左）";
    word_right = "one word forward", "一个词（向右）";
}
