//! Tool cards.

catalogue! {
    interrupted = "interrupted", "已中断";
    dismissed = "dismissed", "未作答";
    failed = "failed", "失败";
    exit(code: i32) = "exit {code}", "退出码 {code}";
    killed(signal: &str) = "killed by {signal}", "被 {signal} 终止";
    http(status: u16) = "HTTP {status}", "HTTP {status}";
    partial = "partial", "不完整";
    unchanged = "no line changed", "没有行被修改";
    in_folder(folder: &str) = "in {folder}", "位于 {folder}";
    search = "Search", "搜索";
    fetch = "Fetch", "获取";
    line_range(first: u32, last: u32, total: u32) =
        "lines {first}-{last} of {total}",
        "第 {first}-{last} 行，共 {total} 行";
    matches_in(matches: &str, files: &str) = "{matches} in {files}", "{files}中有 {matches}";
    some_of(shown: usize, all: &str) = "{shown} of {all}", "{shown} / {all}";
    open_hint = "ctrl-o", "ctrl-o";
    inspect_limit(lines: usize) = "the limit is {lines} lines", "最多显示 {lines} 行";
}

counted! {
    lines = "line", "lines", "{} 行";
    more_lines = "more line", "more lines", "还有 {} 行";
    earlier_lines = "earlier line", "earlier lines", "前面还有 {} 行";
    files = "file", "files", "{} 个文件";
    matches = "match", "matches", "{} 处匹配";
    sources = "source", "sources", "{} 个来源";
}
