catalogue! {
    compact = "tool output: compact", "工具输出：精简";
    full = "tool output: full", "工具输出：完整";
    hidden = "tool output: hidden", "工具输出：隐藏";
    key =
        "inspect cut tool output, or cycle compact, full and hidden",
        "查看被截断的工具输出，或在精简、完整、隐藏之间切换";
    newer = "newer", "较新";
    older = "older", "较早";
    title(place: usize, count: usize) = "Tool output {place}/{count}", "工具输出 {place}/{count}";
}
