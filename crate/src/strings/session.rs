catalogue! {
    clear_summary = "Clear the screen and start a new conversation";
    demo = "demo: a scripted model, with real tools in a scratch folder";
    exit_summary = "Quit";
    harness_failed(cause: &str) = "Harness could not run: {cause}";
    harness_restarting(cause: &str) = "Harness ended, and is being restarted: {cause}";
    new_summary = "Start a new conversation in this folder";
    quit_key = "quit, from anywhere";
    refuse_background = "jobs or subagents are still running in this conversation";
    refuse_running = "a turn is running: let it end, or stop it with ctrl-c";
    resume_with = "Resume this conversation with:";
    suspend_summary = "Go back to the shell; fg returns";
}
