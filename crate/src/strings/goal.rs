catalogue! {
    armed = "goal armed";
    blocked = "goal blocked";
    complete = "goal complete";
    idle = "goal idle";
    paused = "goal paused";
    rounds(taken: u32, limit: u32) = "goal {taken}/{limit}";
}
