catalogue! {
    auto_detail = "follow the locale, or the browser's language", "跟随系统区域设置或浏览器语言";
    chinese = "简体中文", "简体中文";
    english = "English", "English";
    not_stored(cause: &str) =
        "the language holds until Harness ends, since it could not be saved: {cause}",
        "语言设置未能保存，仅在 Harness 退出前有效：{cause}";
    set(choice: &str) = "language {choice}: English", "语言已设为 {choice}：简体中文";
    summary = "Choose the language · 语言", "选择界面语言 · Language";
    title = "Language", "语言";
    unknown(given: &str) = "/lang takes en, zh or auto, not {given}", "/lang 只接受 en、zh 或 auto，不接受 {given}";
}
