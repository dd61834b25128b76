catalogue! {
    compact = "compact", "压缩";
    compacting = "compacting…", "正在压缩…";
    composition = "Composition · estimated", "构成 · 估算";
    entry_title = "Context entry", "上下文条目";
    estimated(tokens: &str) = "~{tokens} estimated", "估算 ~{tokens}";
    injected = "injected context", "注入的上下文";
    inspect = "inspect", "查看";
    label_context = "context", "上下文";
    label_log = "log entry", "日志条目";
    label_position = "position", "位置";
    label_share = "share", "占比";
    label_source = "source", "来源";
    label_tool = "tool", "工具";
    label_turn = "turn", "轮次";
    label_type = "type", "类型";
    largest(shown: usize, total: usize) =
        "Largest entries · estimated · {shown} of {total}",
        "最大的条目 · 估算 · {shown} / {total}";
    messages = "messages", "消息";
    no_entries = "the model carries no messages yet", "模型的上下文中还没有消息";
    no_readings =
        "size and composition are not available: this profile does not mount Harness's context projections",
        "无法获取大小和构成：此配置文件未挂载 Harness 的上下文投影";
    no_request = "the size is known after the first request", "首次请求后才能得知大小";
    no_text = "this entry holds no text", "此条目不含文本";
    position(place: usize, total: usize) = "{place} of {total}", "第 {place} 条，共 {total} 条";
    preview = "Preview", "预览";
    projected = "projected", "预计";
    prompt = "your message", "你的消息";
    replaced = "replaced", "已替换";
    reply = "assistant reply", "助手回复";
    seq(seq: u32) = "seq {seq}", "序号 {seq}";
    share(percent: &str) = "{percent} of message context", "占消息上下文的 {percent}";
    summary = "See what fills the model's context", "查看模型的上下文被什么占用";
    summary_entry = "compaction summary", "压缩摘要";
    system = "system", "系统";
    title = "Context", "上下文";
    tool_result = "tool result", "工具结果";
    tools = "tools", "工具";
    turn_step(turn: u32, step: u32) = "{turn} · step {step}", "{turn} · 第 {step} 步";
}
