catalogue! {
    also_default(change: &str) = "{change} · also the default for new sessions";
    current(value: &str) = "current: {value}";
    level_cleared(level: &str, model: &str) = "reasoning level {level} cleared, since {model} does not offer it";
    level_default = "whatever the provider does when nothing is set";
    level_high = "the usual level";
    level_low = "a little thinking";
    level_max = "as hard as it goes";
    level_off = "no thinking at all";
    level_set(level: &str) = "reasoning set to {level}";
    level_unknown(given: &str, model: &str, levels: &str) = "{model} has no reasoning level {given} · choose from {levels}";
    model_set(provider: &str, model: &str) = "model set to {provider} / {model}";
    model_summary = "Change the model";
    model_title = "Model";
    model_unknown(given: &str) = "no route offers a model named {given} · /model lists them all";
    no_levels(model: &str) = "{model} offers no reasoning levels";
    no_model = "no model is selected · choose one with /model";
    no_models = "no route offers a model · /connect adds one";
    not_stored(change: &str, cause: &str) = "{change} · for this session only, since the default could not be saved: {cause}";
    reasoning_summary = "Change how hard the model thinks";
    reasoning_title = "Reasoning";
    route_failed(provider: &str, cause: &str) = "{provider} could not list its models: {cause}";
    switch_notice(model: &str) = "The user has switched this conversation's model to {model}. Earlier replies may have come from another model.";
}
