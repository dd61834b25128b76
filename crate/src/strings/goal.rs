catalogue! {
    armed = "goal armed", "目标已就绪";
    blocked = "goal blocked", "目标受阻";
    complete = "goal complete", "目标已完成";
    idle = "goal idle", "目标空闲";
    paused = "goal paused", "目标已暂停";
    rounds(taken: u32, limit: u32) = "goal {taken}/{limit}", "目标 {taken}/{limit}";
}
