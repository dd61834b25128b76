catalogue! {
    copy = "copy, while text is selected", "复制（有选中文本时）";
    help_title = "In a browser", "在浏览器中";
    invitation =
        "This link admits one tab, while this box is open. If no tab has opened, follow it yourself:",
        "此链接只能供一个标签页使用，且仅在本面板打开期间有效。如果没有自动打开标签页，请手动访问：";
    joined = "this conversation is open in a browser tab too", "本会话也已在浏览器标签页中打开";
    paste = "paste", "粘贴";
    reconnecting =
        "The connection was lost. Reconnecting; you can go on typing.",
        "连接已断开，正在重连；你可以继续输入。";
    stand_in(reserved: &str) =
        "{reserved}, which the browser may keep for itself",
        "代替 {reserved}，该键可能被浏览器占用";
    starting = "Starting the page's server…", "正在启动页面服务器…";
    summary = "Open this conversation in a browser tab too", "同时在浏览器标签页中打开本会话";
    title = "Open in a browser", "在浏览器中打开";
}
