catalogue! {
    ask_detail = "ask me when the agent needs approval", "agent 需要审批时询问我";
    ask_set =
        "approval policy ask: you are asked when the agent needs approval",
        "审批策略 ask：agent 需要审批时会询问你";
    confirm = "Give full access", "授予完全访问权限";
    confirm_question(preset: &str) =
        "{preset} turns the sandbox off. The agent can then change or delete any file that you can, and run any command.",
        "{preset} 会关闭沙箱。此后 agent 可以修改或删除你有权改动的任何文件，并运行任何命令。";
    confirm_title = "Full access", "完全访问";
    custom(sandbox: &str, policy: &str) = "{sandbox}, {policy}", "{sandbox}，{policy}";
    custom_question(access: &str) =
        "Current: custom ({access}), which matches no preset.",
        "当前：自定义（{access}），与所有预设都不同。";
    full_access_detail = "no sandbox: any file, any command", "无沙箱：任何文件，任何命令";
    never_detail = "reject whatever needs approval, without asking", "需要审批的操作一律拒绝，不再询问";
    never_set =
        "approval policy never: whatever needs approval is rejected without asking",
        "审批策略 never：需要审批的操作一律拒绝，不再询问";
    policy_ask = "asks", "会询问";
    policy_never = "never asks", "从不询问";
    read_only_detail = "read and search, but change nothing", "可读取和搜索，但不做任何修改";
    sandbox_off = "no sandbox", "无沙箱";
    sandbox_read_only = "read-only", "只读";
    sandbox_workspace = "workspace-write", "工作区可写";
    summary = "Change what the agent may do", "更改 agent 的权限";
    title = "Permission", "权限";
    unavailable = "Permission presets are not available in this Harness.", "当前 Harness 不支持权限预设。";
    workspace_detail = "change files inside this folder", "可修改此文件夹内的文件";
}
