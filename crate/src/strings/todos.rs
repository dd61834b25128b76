catalogue! {
    empty = "The agent has no todos at present.";
    no_projections = "Todos are not available: this Harness mounts no session projections.";
    no_todo_projection = "Todos are not available: this Harness mounts no todo projection.";
    status(done: usize, total: usize) = "todo {done}/{total}";
    summary = "Show the agent's todo list";
    title = "Todos";
    title_with_count(done: usize, total: usize) = "Todos · {done}/{total} done";
}
