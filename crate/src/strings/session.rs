catalogue! {
    clear_summary = "Clear the screen and start a new conversation", "清屏并开始新会话";
    demo =
        "demo: a scripted model, with real tools in a scratch folder · any message starts the tour",
        "演示：模型按脚本回复，工具在临时文件夹中真实运行 · 发送任意消息即可开始";
    exit_summary = "Quit", "退出";
    harness_failed(cause: &str) = "Harness could not run: {cause}", "Harness 无法运行：{cause}";
    harness_restarting(cause: &str) =
        "Harness ended, and is being restarted: {cause}",
        "Harness 已退出，正在重启：{cause}";
    new_summary = "Start a new conversation in this folder", "在此文件夹中开始新会话";
    quit_key = "quit, from anywhere", "随时退出";
    refuse_background =
        "jobs or subagents are still running in this conversation · /work lists them",
        "本会话仍有后台任务或子 agent 在运行 · 用 /work 查看";
    refuse_running =
        "a turn is running: let it end, or stop it with ctrl-c",
        "本轮仍在运行：请等它结束，或按 ctrl-c 停止";
    resume_with = "Resume this conversation with:", "用以下命令恢复本会话：";
    suspend_summary = "Go back to the shell; fg returns", "回到 shell；用 fg 返回";
}
