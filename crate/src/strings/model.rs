catalogue! {
    also_default(change: &str) = "{change} · also the default for new sessions", "{change} · 同时设为新会话的默认值";
    current(value: &str) = "current: {value}", "当前：{value}";
    level_cleared(level: &str, model: &str) =
        "reasoning level {level} cleared, since {model} does not offer it",
        "{model} 不支持推理级别 {level}，已清除";
    level_default = "whatever the provider does when nothing is set", "不作设置，由提供方决定";
    level_high = "the usual level", "常规级别";
    level_low = "a little thinking", "少量思考";
    level_max = "as hard as it goes", "全力思考";
    level_off = "no thinking at all", "完全不思考";
    level_set(level: &str) = "reasoning set to {level}", "推理级别已设为 {level}";
    level_unknown(given: &str, model: &str, levels: &str) =
        "{model} has no reasoning level {given} · choose from {levels}",
        "{model} 没有推理级别 {given} · 可选：{levels}";
    model_question = "Select a model", "选择模型";
    model_set(provider: &str, model: &str) = "model set to {provider} / {model}", "模型已设为 {provider} / {model}";
    model_summary = "Change the model", "切换模型";
    model_title = "Model", "模型";
    model_unknown(given: &str) =
        "no route offers a model named {given} · /model lists them all",
        "没有路由提供名为 {given} 的模型 · 用 /model 查看全部";
    no_levels(model: &str) = "{model} offers no reasoning levels", "{model} 没有可选的推理级别";
    no_model = "no model is selected · choose one with /model", "尚未选择模型 · 请用 /model 选择";
    no_models = "no route offers a model · /connect adds one", "没有路由提供模型 · 用 /connect 添加";
    not_stored(change: &str, cause: &str) =
        "{change} · for this session only, since the default could not be saved: {cause}",
        "{change} · 默认值未能保存，仅对本会话有效：{cause}";
    reasoning_summary = "Change how hard the model thinks", "调整模型的思考强度";
    reasoning_title = "Reasoning", "推理";
    route_failed(provider: &str, cause: &str) =
        "{provider} could not list its models: {cause}",
        "{provider} 无法列出模型：{cause}";
    switch_notice(model: &str) =
        "The user has switched this conversation's model to {model}. Earlier replies may have come from another model.",
        "The user has switched this conversation's model to {model}. Earlier replies may have come from another model.";
}
