catalogue! {
    ask_detail = "ask me when the agent needs approval";
    ask_set = "approval policy ask: you are asked when the agent needs approval";
    cancel = "Cancel";
    confirm = "Give full access";
    confirm_question(preset: &str) = "{preset} turns the sandbox off. The agent can then change or delete any file that you can, and run any command.";
    confirm_title = "Full access";
    current = "current";
    custom(sandbox: &str, policy: &str) = "{sandbox}, {policy}";
    custom_question(access: &str) = "Current: custom ({access}), which matches no preset.";
    full_access_detail = "no sandbox: any file, any command";
    never_detail = "reject whatever needs approval, without asking";
    never_set = "approval policy never: whatever needs approval is rejected without asking";
    policy_ask = "asks";
    policy_never = "never asks";
    read_only_detail = "read and search, but change nothing";
    sandbox_off = "no sandbox";
    sandbox_read_only = "read-only";
    sandbox_workspace = "workspace-write";
    summary = "Change what the agent may do";
    title = "Permission";
    unavailable = "Permission presets are not available in this Harness.";
    workspace_detail = "change files inside this folder";
}
