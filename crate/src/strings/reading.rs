catalogue! {
    added = "added", "新增";
    approval_needed = "an approval is waiting", "有操作等待审批";
    code_block(number: usize, language: &str) = "code {number} {language}", "代码 {number} {language}";
    conflicted = "conflicted", "冲突";
    copied(characters: usize) =
        "sent {characters} characters to the terminal's clipboard",
        "已将 {characters} 个字符发送到终端的剪贴板";
    copy_summary = "Copy the last reply, or one of its code blocks", "复制上一条回复，或其中的一个代码块";
    copy_title = "Copy", "复制";
    deleted = "deleted", "已删除";
    diff_open = "open", "打开";
    diff_summary = "Show what has changed since the last commit", "查看上次提交以来的改动";
    diff_title = "Changes", "改动";
    modified = "modified", "已修改";
    next_file = "next", "下一个";
    no_changes = "nothing has changed since the last commit", "上次提交以来没有改动";
    not_a_repository = "this folder is not in a Git repository", "此文件夹不在 Git 仓库中";
    not_text = "not a text file", "不是文本文件";
    nothing_to_copy = "there is no reply to copy yet", "还没有可复制的回复";
    previous_file = "previous", "上一个";
    question_asked = "a question is waiting", "有问题等待回答";
    same_text = "no line differs", "没有不同的行";
    too_large(mebibytes: u32) =
        "too large to compare: over {mebibytes} MiB",
        "文件过大，无法比较：超过 {mebibytes} MiB";
    turn_finished = "the turn has finished", "本轮已完成";
    untracked = "untracked", "未跟踪";
    whole_reply = "the whole reply", "整条回复";
}
