catalogue! {
    already_taken = "too late: the agent has just taken that message", "来不及了：agent 刚刚取走了那条消息";
    editor_failed(editor: &str, status: &str) =
        "{editor} ended with {status}; the draft is as it was",
        "{editor} 异常退出（{status}）；草稿保持不变";
    editor_key = "edit the draft in $VISUAL or $EDITOR", "在 $VISUAL 或 $EDITOR 中编辑草稿";
    expand_hint = "sent in full · ctrl-x expands it", "将完整发送 · ctrl-x 展开";
    expand_key = "expand the folded paste nearest to the cursor", "展开离光标最近的折叠粘贴";
    files_truncated(count: usize) = "searching only the first {count} paths", "只搜索前 {count} 个路径";
    image_summary = "Attach an image to the draft", "给草稿附加图片";
    image_too_large(mebibytes: f64) =
        "Harness takes at most {mebibytes:.1} MiB of image data here",
        "Harness 在这里最多接受 {mebibytes:.1} MiB 的图片数据";
    image_too_wide(pixels: u32) =
        "Harness takes images of at most {pixels} pixels a side",
        "Harness 接受的图片每边最多 {pixels} 像素";
    image_usage =
        "/image takes the path of a PNG, JPEG, GIF or WebP file",
        "/image 需要 PNG、JPEG、GIF 或 WebP 文件的路径";
    mention_key = "complete the path of a file in this folder", "补全此文件夹中的文件路径";
    no_editor =
        "no editor is set: put one in VISUAL or EDITOR, and start dshline again",
        "未设置编辑器：请设置 VISUAL 或 EDITOR，然后重新启动 dshline";
    no_file_matches = "no file matches", "没有匹配的文件";
    no_image_file(path: &str) = "there is no file {path}", "找不到文件 {path}";
    not_an_image = "that is not a PNG, JPEG, GIF or WebP file", "这不是 PNG、JPEG、GIF 或 WebP 文件";
    not_attached(cause: &str) = "left as a path: {cause}", "已保留为路径：{cause}";
    nothing_waits = "no message is waiting", "没有等待中的消息";
    pasted_characters(count: &str) = "[pasted {count} characters]", "[已粘贴 {count} 个字符]";
    pasted_lines(count: usize) = "[pasted {count} lines]", "[已粘贴 {count} 行]";
    searching_files = "searching…", "正在搜索…";
    shell_busy = "a command is still running · ctrl-c stops it", "仍有命令在运行 · 按 ctrl-c 停止";
    shell_key =
        "first in the draft: run a shell command and share the result; !! keeps it private",
        "位于草稿开头时：运行 shell 命令并把结果告诉模型；!! 则仅自己可见";
    shell_private = "private", "仅自己可见";
    shell_private_hint = "shell command · private", "shell 命令 · 仅自己可见";
    shell_shared = "shared with the model", "已告知模型";
    shell_shared_hint =
        "shell command · the model sees the result · !! keeps it private",
        "shell 命令 · 模型会看到结果 · !! 仅自己可见";
    shell_truncated = "only the end of that output was kept", "只保留了该输出的末尾部分";
    shell_untyped_hint =
        "a message, not a command: only a ! that you type runs one",
        "这是消息而非命令：只有亲手键入的 ! 才会运行命令";
    take_back_key = "take the last waiting message back to edit", "取回最后一条等待中的消息来编辑";
    text_only(model: &str) =
        "{model} does not read images · /model chooses another",
        "{model} 不支持图片 · 用 /model 换一个模型";
    too_many_images(count: u32) =
        "Harness takes at most {count} images in one message",
        "Harness 每条消息最多接受 {count} 张图片";
}
