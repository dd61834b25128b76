catalogue! {
    summary = "Send kinds of subagent work to different models", "把不同类型的子 agent 工作交给不同的模型";
    setup_summary = "Same as /roles", "同 /roles";
    title = "Roles", "角色";
    intro(path: &str) =
        "The model that each kind of subagent work goes to. Kept in {path}",
        "各类子 agent 工作所用的模型。保存在 {path}";
    no_models =
        "No model has a key or a sign-in, so every role inherits. Add one with /connect",
        "没有已配置密钥或已登录的模型，因此所有角色都沿用主模型。可用 /connect 添加";
    inherits = "inherits", "沿用主模型";
    gone(route: &str) = "{route} (unavailable)", "{route}（不可用）";
    choose = "choose", "选择";
    add_route = "add route", "添加路由";
    new_role = "new role", "新建角色";
    inherit = "inherit", "沿用";
    saved(role: &str) = "saved {role}", "已保存 {role}";
    not_saved(role: &str, cause: &str) = "{role} was not saved: {cause}", "{role} 未能保存：{cause}";
    unreadable(cause: &str) = "the roles could not be read: {cause}", "无法读取角色设置：{cause}";
    name_title = "New role", "新建角色";
    name_question =
        "The name that the agent will pass as the role, such as code-review",
        "agent 指定角色时使用的名称，例如 code-review";
    name_needed = "a role needs a name", "角色需要一个名称";
    routes_title(role: &str) = "Routes for {role}", "{role} 的路由";
    route_index(index: usize) = "route {index}", "路由 {index}";
    change = "change", "更改";
    remove = "remove", "移除";
    model_title(role: &str) = "Model for {role}", "{role} 的模型";
    effort_title(model: &str) = "Reasoning effort for {model}", "{model} 的推理级别";
    default_effort = "the model's default", "模型的默认值";
}
