catalogue! {
    abandoned = "this turn was cut short when Harness ended", "Harness 退出，本轮被迫中止";
    allowed = "allowed once", "已允许一次";
    blocked = "a plugin stopped this turn", "有插件中止了本轮";
    compacted(entries: &str, tokens: &str) =
        "compacted {entries} · ~{tokens} replaced",
        "已压缩 {entries} · 替换了 ~{tokens}";
    compacted_automatically(entries: &str, tokens: &str) =
        "context compacted automatically · {entries} · ~{tokens} replaced",
        "上下文已自动压缩 · {entries} · 替换了 ~{tokens}";
    compaction_failed(cause: &str) = "compaction failed: {cause}", "压缩失败：{cause}";
    discarded = "the unfinished reply above was discarded", "上面未完成的回复已丢弃";
    error_connection = "the connection to the model failed", "连接模型失败";
    error_context_full =
        "the conversation no longer fits the model, try /compact",
        "会话已超出模型的上下文，可试试 /compact";
    error_key = "the provider refused the API key", "提供方拒绝了 API 密钥";
    error_key_advice = "/connect changes it", "可用 /connect 更换";
    error_malformed = "the model's reply could not be read", "无法解析模型的回复";
    error_other = "the turn failed", "本轮失败";
    error_quota = "the account is out of credit", "账户余额不足";
    error_rate_limit = "the provider is limiting requests", "提供方正在限流";
    error_server = "the provider had an error", "提供方出错";
    error_timeout = "the model stopped answering", "模型停止了响应";
    interrupted = "interrupted", "已中断";
    more_lines(count: usize) = "… {count} more lines", "… 还有 {count} 行";
    output_limit = "the reply reached the model's output limit", "回复已达到模型的输出上限";
    rejected = "rejected", "已拒绝";
    retrying(cause: &str, attempt: &str, delay: &str) =
        "{cause} · retry {attempt} in {delay}",
        "{cause} · {delay} 后重试（{attempt}）";
}

counted! {
    entries = "entry", "entries", "{} 个条目";
}
