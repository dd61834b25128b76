catalogue! {
    ask = "ask anything · / for commands", "输入任何问题 · / 查看命令";
    clear_screen = "clear the screen", "清屏";
    dropped(count: usize) = "dropped {count} unsent · ↑ brings each back", "已撤下 {count} 条未发送的消息 · ↑ 逐条找回";
    enter_key =
        "send; while a turn runs, queue or steer as /enter says",
        "发送；一轮运行期间，按 /enter 的设置排队或导向";
    enter_not_stored(choice: &str, cause: &str) =
        "enter will {choice} until dshline exits; it could not be stored: {cause}",
        "enter 已设为 {choice}，但未能保存，仅在 dshline 退出前有效：{cause}";
    enter_question = "While a turn runs, enter should:", "一轮运行期间，按 enter 时：";
    enter_set(choice: &str) = "enter will {choice} while a turn runs", "一轮运行期间，enter 将以 {choice} 方式发送";
    enter_summary = "Choose whether enter queues or steers while a turn runs", "选择一轮运行期间 enter 是排队还是导向";
    enter_title = "Enter", "Enter 键";
    enter_unknown(given: &str) =
        "/enter takes queue or steer, not {given}",
        "/enter 只接受 queue 或 steer，不接受 {given}";
    escape_key = "close what is open, or stop the turn", "关闭当前面板，或停止本轮";
    earlier(count: usize) = "… {count} before these", "… 前面还有 {count} 条";
    history_empty = "nothing has been sent in this conversation yet", "本会话还没有发送过消息";
    history_folder_empty = "nothing has been sent in this folder yet", "此文件夹中还没有发送过消息";
    history_folder_title = "Folder history", "文件夹历史";
    history_key =
        "search what you sent in this conversation; tab there widens to this folder",
        "搜索你在本会话中发送过的消息；再按 tab 扩大到整个文件夹";
    history_loading = "history is still loading…", "历史记录仍在加载…";
    history_narrow = "conversation", "本会话";
    history_older = "older", "更早";
    history_recall = "recall", "取回";
    history_title = "History", "历史记录";
    history_widen = "folder", "文件夹";
    interrupt_key =
        "stop the turn; otherwise clear the draft; otherwise quit",
        "停止本轮；空闲时清空草稿；草稿为空时退出";
    newer_key = "down a row, or to a newer message", "下移一行，或切到较新的消息";
    older_key = "up a row, or to an earlier message", "上移一行，或切到较早的消息";
    other_way_key = "while a turn runs, send the other way", "一轮运行期间，以另一种方式发送";
    paste_too_large(mebibytes: usize) =
        "the paste was not taken: it is larger than {mebibytes} MiB",
        "未能粘贴：内容超过 {mebibytes} MiB";
    queue_detail = "send it as its own turn, after this one ends", "排队：等本轮结束后，作为新的一轮发送";
    queued = "queued", "排队中";
    quit_again(count: usize) =
        "{count} still running in the background · ctrl-c again to quit",
        "后台仍有 {count} 项在运行 · 再按 ctrl-c 退出";
    recovered(count: usize) =
        "{count} unsent from before · ↑ brings each back",
        "上次有 {count} 条消息未发送 · ↑ 逐条找回";
    skill(description: &str) = "skill · {description}", "技能 · {description}";
    slash_key = "on an empty draft, the same as /", "草稿为空时，等同于 /";
    steer_detail = "hand it to the running turn, at its next step", "导向：在下一步交给正在运行的这一轮";
    steering = "steering", "导向中";
    suggestion_keys = "tab complete · esc dismiss", "tab 补全 · esc 关闭";
    type_to_queue = "type to queue", "输入消息以排队";
    type_to_steer = "type to steer", "输入消息以导向本轮";
    unknown_command(name: &str) =
        "unknown command: /{name} · type / to see what there is",
        "未知命令：/{name} · 输入 / 查看可用命令";
    waiting = "waiting", "等待中";
}
