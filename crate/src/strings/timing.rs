catalogue! {
    hidden = "timing panel off", "耗时面板已关闭";
    live = "live", "进行中";
    longest(duration: &str) = "max {duration}", "最长 {duration}";
    more(count: usize) = "… +{count} more", "… 另有 {count} 项";
    off_detail = "hide the panel", "隐藏面板";
    on_detail = "show where each turn's time goes", "显示每一轮的时间花在哪里";
    output = "output", "输出";
    reasoning = "reasoning", "推理";
    shown = "timing panel on", "耗时面板已开启";
    summary = "Show or hide where the turn's time goes", "显示或隐藏本轮的耗时分布";
    title = "timing", "耗时";
    turn(number: u32) = "turn {number}", "第 {number} 轮";
    unknown(given: &str) = "/timing takes on or off, not {given}", "/timing 只接受 on 或 off，不接受 {given}";
    unmeasured = "no turn measured yet", "还没有计时数据";
}
