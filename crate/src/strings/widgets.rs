catalogue! {
    cancel = "cancel", "取消";
    clear = "clear", "清空";
    close = "close", "关闭";
    confirm = "confirm", "确认";
    done = "done", "完成";
    loading = "loading…", "加载中…";
    matches(shown: usize, total: usize) = "{shown} of {total}", "{shown} / {total}";
    more_rows(count: usize) = "… {count} more rows · ctrl-o shows all", "… 还有 {count} 行 · ctrl-o 查看全部";
    move_keys = "↑↓ move", "↑↓ 移动";
    no_match = "no match", "没有匹配项";
    nothing = "nothing here", "暂无内容";
    rows(count: usize) = "{count} rows", "{count} 项";
    scroll(first: usize, last: usize, total: usize) =
        "↑↓ scroll · {first}–{last} of {total}",
        "↑↓ 滚动 · {first}–{last} / {total}";
    search = "search", "搜索";
    type_to_filter = "type to filter", "输入以筛选";
}
