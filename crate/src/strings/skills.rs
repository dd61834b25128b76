catalogue! {
    available_to = "Available to", "可调用方";
    discovering = "Still looking for skills…", "仍在查找技能…";
    empty =
        "This agent has no skills. Add one as .agents/skills/<name>/SKILL.md.",
        "此 agent 没有技能。可通过 .agents/skills/<name>/SKILL.md 添加。";
    incomplete = "discovery is incomplete, so this list may be out of date", "查找尚未完成，列表可能不是最新的";
    insert = "put in prompt", "填入输入框";
    model = "model", "模型";
    nobody = "nobody", "无";
    not_for_user(name: &str) = "{name} cannot be invoked with a slash", "{name} 不能用斜杠调用";
    project = "project", "项目";
    shadowed(name: &str) = "/{name} runs the command of that name", "/{name} 运行的是同名命令";
    source = "Source", "来源";
    summary = "Browse available skills", "浏览可用的技能";
    title = "Skills", "技能";
    title_with_count(count: usize) = "Skills · {count} available", "技能 · {count} 个可用";
    unavailable =
        "Skills are not available: this Harness mounts no skill registry.",
        "技能不可用：当前 Harness 未挂载技能注册表。";
    user = "user", "用户";
    when_to_use = "When to use", "适用场景";
    you = "you", "你";
    you_and_model = "you + model", "你和模型";
}
