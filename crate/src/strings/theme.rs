catalogue! {
    colorless =
        "colour is off, because of NO_COLOR, FORCE_COLOR or TERM",
        "颜色已因 NO_COLOR、FORCE_COLOR 或 TERM 而关闭";
    default_detail = "your terminal's own colours", "终端自身的配色";
    ember_detail = "warm, for dark terminals", "暖色，适合深色终端";
    fallback(colors: usize) =
        "this terminal has no 24-bit colour, so you see its {colors}-colour form",
        "此终端不支持 24 位色，当前显示的是 {colors} 色版本";
    high_contrast_detail = "bright colours, with no dim or grey", "明亮的颜色，不用暗色和灰色";
    not_stored(cause: &str) =
        "the theme holds until Harness ends, since it could not be saved: {cause}",
        "主题未能保存，仅在 Harness 退出前有效：{cause}";
    paper_detail = "for light terminals", "适合浅色终端";
    sample_added = "+ added", "+ 新增";
    sample_error = "✗ error", "✗ 错误";
    sample_removed = "- removed", "- 删除";
    sample_warning = "! warning", "! 警告";
    set(name: &str) = "theme {name}", "主题已设为 {name}";
    summary = "Choose the colours", "选择配色";
    tide_detail = "cool, for dark terminals", "冷色，适合深色终端";
    title = "Theme", "主题";
    unknown(given: &str, names: &str) =
        "there is no theme named {given} · choose from {names}",
        "没有名为 {given} 的主题 · 可选：{names}";
}
