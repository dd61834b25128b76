catalogue! {
    cycle_key = "cycle the mode: default, plan, read-only", "切换模式：默认、计划、只读";
    cycle_unavailable = "this Harness has no other mode to switch to", "当前 Harness 没有其他可切换的模式";
    dismiss = "talk", "改为对话";
    entering = "plan next", "即将进入计划";
    feedback = "Keep planning, and say why…", "继续计划，并说明原因…";
    feedback_question = "What should change in the plan?", "计划需要怎样修改？";
    leaving = "plan ending", "即将退出计划";
    on = "plan", "计划";
}
