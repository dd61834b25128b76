catalogue! {
    cycle_key = "cycle the mode: default, plan, read-only";
    cycle_unavailable = "this Harness has no other mode to switch to";
    entering = "plan next";
    feedback = "Keep planning, and say why…";
    feedback_question = "What should change in the plan?";
    leaving = "plan ending";
    on = "plan";
}
