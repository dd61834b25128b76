catalogue! {
    empty = "The agent has no todos at present.", "agent 目前没有待办事项。";
    no_projections =
        "Todos are not available: this Harness mounts no session projections.",
        "待办不可用：当前 Harness 未挂载会话投影。";
    no_todo_projection =
        "Todos are not available: this Harness mounts no todo projection.",
        "待办不可用：当前 Harness 未挂载待办投影。";
    status(done: usize, total: usize) = "todo {done}/{total}", "待办 {done}/{total}";
    summary = "Show the agent's todo list", "查看 agent 的待办列表";
    title = "Todos", "待办";
    title_with_count(done: usize, total: usize) = "Todos · {done}/{total} done", "待办 · 已完成 {done}/{total}";
}
