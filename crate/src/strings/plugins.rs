catalogue! {
    already_running(preset: &str) = "this conversation already runs {preset}", "本会话已在使用 {preset}";
    applied(change: &str) = "{change}; this conversation has the change", "{change}；已在本会话生效";
    applying = "applying…", "正在应用…";
    browse = "browse", "浏览";
    built_in = "built in", "内置";
    broken = "broken", "已损坏";
    code_about =
        "The standard tools, called from TypeScript programs that the model writes",
        "标准工具，由模型编写 TypeScript 程序来调用";
    code_name = "PTC mode", "PTC 模式";
    condition(expression: &str) = "off when {expression}", "满足 {expression} 时关闭";
    copy_bad_id =
        "an id is lowercase letters, digits and dashes, and does not start with a dash",
        "ID 只能含小写字母、数字和连字符，且不能以连字符开头";
    copy_question(preset: &str, change: &str) =
        "{preset} is built in, and is never edited. Copy it to a preset of your own, with {change}? The copy's id:",
        "{preset} 是内置预设，不能修改。要复制为你自己的预设，并{change} 吗？副本的 ID：";
    copy_taken(id: &str) =
        "there is already a preset {id}; choose another id, or open that one with p",
        "预设 {id} 已存在；请换一个 ID，或按 p 打开它";
    copy_title = "Copy preset", "复制预设";
    cordis_about =
        "The standard tools, and more for inspecting Harness and writing presets",
        "标准工具，外加用于检查 Harness 和编写预设的工具";
    cordis_name = "Creator mode", "创造模式";
    current = "current", "当前";
    default = "default", "默认";
    default_is(preset: &str) = "default: {preset}", "默认：{preset}";
    default_set(preset: &str) = "new conversations will use {preset}", "新会话将使用 {preset}";
    group = "group", "分组";
    group_off(group: &str) = "off while its group {group} is off", "所在分组 {group} 关闭时不生效";
    in_preset(change: &str, preset: &str) = "{change} in {preset}", "已在 {preset} 中{change}";
    locked_question(preset: &str) =
        "This conversation has had a turn, so its preset cannot change. Use {preset} for new conversations?",
        "本会话已经开始，无法再更换预设。要让新会话使用 {preset} 吗？";
    locked_title = "Preset locked", "预设已锁定";
    locked_yes = "Make it the default", "设为默认";
    locked_no = "Leave the default as it is", "保持默认不变";
    minimal_about = "Only a persistent shell and a file editor", "只有一个持久 shell 和一个文件编辑器";
    minimal_name = "Minimal mode", "极简模式";
    needs_restart(change: &str) =
        "{change}; restart dshline before you start a conversation on that preset",
        "{change}；用该预设开始会话前，请先重启 dshline";
    no_folder =
        "this Harness has no folder for presets of your own, and a built-in one is never edited",
        "当前 Harness 没有存放自定义预设的文件夹，而内置预设不能修改";
    not_running(running: &str) = "this conversation runs {running}", "本会话使用的是 {running}";
    not_toggled(cause: &str) = "nothing was changed: {cause}", "未做任何更改：{cause}";
    preset_is(preset: &str) = "Preset: {preset}", "预设：{preset}";
    presets = "presets", "预设";
    roster_title = "Presets", "预设";
    row_moved = "the preset's file was edited meanwhile, and has been read again", "预设文件在此期间被修改，已重新读取";
    row_off(row: &str) = "{row} off", "关闭 {row}";
    row_on(row: &str) = "{row} on", "开启 {row}";
    stand_in(preset: &str) =
        "this conversation names no preset, and there is no usable standard one; it runs {preset}, so its tools may differ from those that its history used",
        "本会话未指定预设，也没有可用的标准预设；现改用 {preset}，其工具可能与历史记录中用到的不同";
    standard_about =
        "Files, shell, search, skills, plans, goals, subagents and workflows",
        "文件、shell、搜索、技能、计划、目标、子 agent 和工作流";
    standard_name = "Standard mode", "标准模式";
    summary = "Browse the running agent's preset composition", "浏览当前 agent 的预设构成";
    switch = "switch", "切换";
    switched(preset: &str) = "this conversation now runs {preset}", "本会话已改用 {preset}";
    title = "Plugins", "插件";
    toggle = "toggle", "开关";
    waits(change: &str) = "{change}; it applies from the next conversation", "{change}；从下一个会话起生效";
    waits_for_default(change: &str) =
        "{change}; it applies to new conversations once that preset is the default",
        "{change}；该预设成为默认后，对新会话生效";
}
