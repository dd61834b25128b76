catalogue! {
    answer_needed = "waiting for you";
    interrupt_hint = "ctrl-c interrupt";
    leaving = "closing";
    more_calls(tool: &str, count: usize) = "{tool} +{count} calls";
    newline_hint = "alt-enter newline";
    output_hint = "ctrl-o output";
    pending(count: usize) = "{count} pending";
    queued(count: usize) = "{count} queued";
    ready = "ready";
    starting = "starting";
    steering(count: usize) = "{count} steering";
    working = "working";
}
