catalogue! {
    summary = "Send kinds of subagent work to different models";
    setup_summary = "Same as /roles";
    title = "Roles";
    intro(path: &str) = "The model that each kind of subagent work goes to. Kept in {path}";
    no_models = "No model has a key or a sign-in, so every role inherits. Add one with /connect";
    inherits = "inherits";
    gone(route: &str) = "{route} (unavailable)";
    choose = "choose";
    add_route = "add route";
    new_role = "new role";
    inherit = "inherit";
    saved(role: &str) = "saved {role}";
    name_title = "New role";
    name_question = "The name that the agent will pass as the role, such as code-review";
    name_needed = "a role needs a name";
    routes_title(role: &str) = "Routes for {role}";
    route_index(index: usize) = "route {index}";
    change = "change";
    remove = "remove";
    model_title(role: &str) = "Model for {role}";
    effort_title(model: &str) = "Reasoning effort for {model}";
    default_effort = "the model's default";
}
