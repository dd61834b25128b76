catalogue! {
    ask = "ask anything · / for commands", "随便问 · / 查看命令";
    clear_screen = "clear the screen", "清屏";
    dropped(count: usize) = "dropped {count} unsent · ↑ brings each back",
        "已丢弃 {count} 条未发送的消息 · ↑ 可逐条找回";
    enter_key = "send; while a turn runs, queue or steer as /enter says",
        "发送；轮次运行时按 /enter 的设置排队或引导";
    enter_not_stored(choice: &str, cause: &str) = "enter will {choice} until dshline exits; it could not be stored: {cause}",
        "在 dshline 退出前 enter 的行为是 {choice}；未能保存：{cause}";
    enter_question = "While a turn runs, enter should:", "轮次运行时，enter 应当：";
    enter_set(choice: &str) = "enter will {choice} while a turn runs",
        "轮次运行时 enter 的行为是 {choice}";
    enter_summary = "Choose whether enter queues or steers while a turn runs",
        "选择轮次运行时 enter 是排队还是引导";
    enter_title = "Enter", "Enter 键";
    enter_unknown(given: &str) = "/enter takes queue or steer, not {given}",
        "/enter 只接受 queue 或 steer，而不是 {given}";
    escape_key = "close what is open, or stop the turn", "关闭打开的内容，或停止本轮";
    history_empty = "nothing has been sent in this conversation yet", "本会话还没有发送过内容";
    history_folder_empty = "nothing has been sent in this folder yet", "本文件夹还没有发送过内容";
    history_folder_title = "Folder history", "文件夹历史";
    history_key = "search what you sent in this conversation; tab there widens to this folder",
        "搜索本会话发送过的内容；在其中按 tab 扩大到本文件夹";
    history_loading = "history is still loading…", "历史仍在加载…";
    history_narrow = "conversation", "本会话";
    history_older = "older", "更早";
    history_recall = "recall", "召回";
    history_title = "History", "历史";
    history_widen = "folder", "文件夹";
    interrupt_key = "stop the turn; otherwise clear the draft; otherwise quit", "停止本轮；否则清空草稿；否则退出";
    newer_key = "down a row, or to a newer message", "下移一行，或到较新的消息";
    older_key = "up a row, or to an earlier message", "上移一行，或到较早的消息";
    other_way_key = "while a turn runs, send the other way", "轮次运行时，用另一种方式发送";
    paste_too_large(mebibytes: usize) = "the paste was not taken: it is larger than {mebibytes} MiB",
        "未接受这次粘贴：它超过了 {mebibytes} MiB";
    queue_detail = "send it as its own turn, after this one ends", "等本轮结束后，作为单独的一轮发送";
    queued = "queued", "已排队";
    quit_again(count: usize) = "{count} still running in the background · ctrl-c again to quit",
        "还有 {count} 项在后台运行 · 再按 ctrl-c 退出";
    recovered(count: usize) = "{count} unsent from before · ↑ brings each back",
        "有 {count} 条之前未发送的消息 · ↑ 可逐条找回";
    skill(description: &str) = "skill · {description}", "技能 · {description}";
    slash_key = "on an empty draft, the same as /", "草稿为空时等同于 /";
    steer_detail = "hand it to the running turn, at its next step", "在下一步交给正在运行的这一轮";
    steering = "steering", "引导中";
    suggestion_keys = "tab complete · esc dismiss", "tab 补全 · esc 关闭";
    type_to_queue = "type to queue", "输入以排队";
    type_to_steer = "type to steer", "输入以引导";
    unknown_command(name: &str) = "unknown command: /{name} · type / to see what there is",
        "未知命令：/{name} · 输入 / 查看可用命令";
    waiting = "waiting", "等待中";
}
