//! Harness's standard commands.

catalogue! {
    compact = "Summarise the older conversation to free context", "总结较早的会话内容，腾出上下文";
    feedback = "Record a note about this conversation", "记录对本会话的反馈";
    goal = "Show the goal, or set one that the agent pursues by itself", "查看目标，或设置一个由 agent 自行推进的目标";
    plan = "Enter or leave plan mode", "进入或退出计划模式";
}
