catalogue! {
    hidden = "timing panel off";
    live = "live";
    longest(duration: &str) = "max {duration}";
    more(count: usize) = "… +{count} more";
    off_detail = "hide the panel";
    on_detail = "show where each turn's time goes";
    output = "output";
    reasoning = "reasoning";
    shown = "timing panel on";
    summary = "Show or hide where the turn's time goes";
    title = "timing";
    turn(number: u32) = "turn {number}";
    unknown(given: &str) = "/timing takes on or off, not {given}";
    unmeasured = "no turn measured yet";
}
