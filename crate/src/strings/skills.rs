catalogue! {
    available_to = "Available to";
    discovering = "Still looking for skills…";
    empty = "This agent has no skills. Add one as .agents/skills/<name>/SKILL.md.";
    incomplete = "discovery is incomplete, so this list may be out of date";
    insert = "put in prompt";
    model = "model";
    nobody = "nobody";
    not_for_user(name: &str) = "{name} cannot be invoked with a slash";
    project = "project";
    shadowed(name: &str) = "/{name} runs the command of that name";
    source = "Source";
    summary = "Browse available skills";
    title = "Skills";
    title_with_count(count: usize) = "Skills · {count} available";
    unavailable = "Skills are not available: this Harness mounts no skill registry.";
    user = "user";
    when_to_use = "When to use";
    you = "you";
    you_and_model = "you + model";
}
