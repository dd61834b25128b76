use chrono::Weekday;

use super::Language;

catalogue! {
    bad_currency(value: &str) = "currency is {value}, not usd or cny", "currency 应为 usd 或 cny，实际为 {value}";
    bad_peak_hours(value: &str) =
        "peakHoursUtc in cordis.patch.yml is ignored: it takes a list of windows like {{ from: '01:00', to: '04:00' }}, not {value}",
        "已忽略 cordis.patch.yml 中的 peakHoursUtc：它应为形如 {{ from: '01:00', to: '04:00' }} 的时段列表，实际为 {value}";
    bad_price(route: &str, cause: &str) =
        "{route} is left unpriced, since its entry under pricing in cordis.patch.yml is not valid: {cause}",
        "{route} 不计价，因为它在 cordis.patch.yml 的 pricing 下的条目无效：{cause}";
    bad_pricing =
        "pricing in cordis.patch.yml is ignored: it must map each provider/model to its rates",
        "已忽略 cordis.patch.yml 中的 pricing：它应为从 provider/model 到费率的映射";
    bad_rate(field: &str, value: &str) =
        "{field} is {value}, not a number of zero or more",
        "{field} 应为不小于零的数，实际为 {value}";
    cache_read = "cache read", "缓存读取";
    cache_share = "cache read share", "缓存读取占比";
    cache_write = "cache write", "缓存写入";
    change_in(span: &str, time: &str) = "in {span} · {time} UTC", "{span} 后 · {time} UTC";
    cny_detail = "cost from the price list in yuan", "按人民币价目表计费";
    cost = "cost", "费用";
    cost_detail = "tokens and what they cost", "token 用量及费用";
    currency_set(name: &str) = "cost is shown in {name}", "费用以 {name} 显示";
    display_key = "status display", "状态栏显示";
    display_question = "What should the status line report?", "状态栏要显示什么？";
    display_set(name: &str) = "usage in the status line: {name}", "状态栏的用量显示：{name}";
    first_token = "avg first token", "平均首字延迟";
    hours_minutes(hours: u64, minutes: u64) = "{hours}h {minutes:02}m", "{hours}h {minutes:02}m";
    input = "input", "输入";
    minutes(minutes: u64) = "{minutes}m", "{minutes}m";
    model_time = "model time", "模型耗时";
    no_stats = "this profile does not mount Harness's session statistics", "此配置文件未挂载 Harness 的会话统计";
    no_totals = "this profile does not mount Harness's token accounting", "此配置文件未挂载 Harness 的 token 计量";
    not_rates(value: &str) = "{value} stands where the rates should be", "此处应为费率，实际为 {value}";
    not_stored(change: &str, cause: &str) =
        "{change} · until dshline exits, since it could not be saved: {cause}",
        "{change} · 未能保存，仅在 dshline 退出前有效：{cause}";
    off_detail = "nothing but the context reading", "只显示上下文读数";
    off_peak = "off-peak", "非高峰";
    output = "output", "输出";
    output_speed = "avg output tok/s", "平均输出 tok/s";
    peak = "peak", "高峰";
    peak_ends = "peak ends", "高峰结束";
    peak_starts = "peak starts", "高峰开始";
    performance = "Performance", "性能";
    rate_missing(field: &str) = "{field} is missing", "缺少 {field}";
    rates_now = "rates now", "当前费率";
    status_cache(share: &str) = "CR {share}", "缓存 {share}";
    status_line = "status line", "状态栏";
    steps = "steps", "步数";
    summary =
        "Inspect what this session has used, or set what the status line reports",
        "查看本会话的用量，或设置状态栏显示的内容";
    title = "Usage", "用量";
    tokens_detail = "tokens, without money", "只显示 token，不显示费用";
    tool_time = "tool time", "工具耗时";
    turns = "turns", "轮数";
    uncached = "uncached", "未缓存";
    unknown(given: &str) =
        "/usage takes cost, tokens, off, usd or cny, not {given}",
        "/usage 只接受 cost、tokens、off、usd 或 cny，不接受 {given}";
    unknown_field(field: &str) = "{field} is not a known field", "未知字段 {field}";
    unpriced(currency: &str, routes: &str) = "no {currency} price for {routes}", "{routes} 没有 {currency} 价格";
    usd_detail = "cost from the price list in dollars", "按美元价目表计费";
}

pub fn weekday(day: Weekday) -> String {
    const IN_CHINESE: [&str; 7] = ["周一", "周二", "周三", "周四", "周五", "周六", "周日"];
    match Language::spoken() {
        Language::English => day.to_string(),
        Language::Chinese => IN_CHINESE[day.num_days_from_monday() as usize].to_owned(),
    }
}
