catalogue! {
    bad_settings(cause: &str) = "ignored in the settings: {cause}", "已忽略设置中的无效内容：{cause}";
    disconnected = "Harness ended before it answered", "Harness 在响应前已退出";
    draft_not_kept(cause: &str) =
        "unsent text will not survive an exit, since it could not be written: {cause}",
        "未发送的文本无法写入，退出后将会丢失：{cause}";
    image_in_history(model: &str) = "{model} does not read images, and this conversation holds one; /new starts another",
        "{model} 不能读取图片，而这个会话里有图片；用 /new 开始新会话";
    not_saved(cause: &str) = "the conversation could not be saved: {cause}", "会话未能保存：{cause}";
    session_locked(id: &str) =
        "conversation {id} is open in another dshline; close it there first",
        "会话 {id} 已在另一个 dshline 中打开，请先在那边关闭";
    session_missing(id: &str) = "there is no conversation with the id {id}", "没有 ID 为 {id} 的会话";
    session_unreadable(cause: &str) = "the conversation could not be opened: {cause}", "无法打开会话：{cause}";
    unavailable(service: &str) =
        "not available in this Harness: {service} is not mounted",
        "当前 Harness 不支持：未挂载 {service}";
    unpaired(call: &str) =
        "{call} needs a paired tab: open the pairing link that dsh web printed when it started",
        "{call} 需要已配对的标签页：请打开 dsh web 启动时输出的配对链接";
}
