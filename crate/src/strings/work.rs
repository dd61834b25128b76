catalogue! {
    summary = "See the running workflows, subagents and jobs", "查看正在运行的工作流、子 agent 和后台任务";
    title = "Work", "工作";
    idle = "nothing is running", "没有正在运行的工作";
    unavailable =
        "Work is unavailable: this profile has neither jobs nor subagents",
        "工作面板不可用：此配置文件既没有后台任务，也没有子 agent";
    workflows = "Workflows", "工作流";
    subagents = "Subagents", "子 agent";
    jobs = "Jobs", "后台任务";

    open = "open", "打开";
    read = "transcript", "对话记录";
    interrupt = "interrupt", "中断";
    interrupt_requested = "interrupt requested", "已请求中断";
    interrupt_failed(cause: &str) = "not interrupted: {cause}", "未能中断：{cause}";
    transcript_ended(label: &str) = "{label} · ended", "{label} · 已结束";

    waiting = "waiting", "等待中";
    thinking = "thinking", "思考中";
    responding = "responding", "回复中";
    reading = "reading", "读取中";
    searching = "searching", "搜索中";
    fetching = "fetching", "获取中";
    editing = "editing", "编辑中";
    running = "running", "运行中";
    working = "working", "工作中";
    idle_agent = "idle", "空闲";
    stopping = "stopping", "停止中";
    completed = "completed", "已完成";
    failed = "failed", "失败";
    cancelled = "cancelled", "已取消";
    members_open(count: usize) = "{count} active", "{count} 个活动中";
    started(count: usize) = "{count} started", "已启动 {count} 个";
    members = "Members", "成员";

    active_time = "active time", "活动时长";
    activity = "activity", "当前活动";
    agent = "agent", "agent";
    backend = "backend", "后端";
    child_sessions = "child sessions", "子会话";
    continuable = "continuable", "可继续";
    description = "description", "描述";
    detail = "detail", "详情";
    effort = "reasoning", "推理";
    elapsed = "elapsed", "已用时";
    in_process = "in-process child", "进程内子会话";
    job_id = "job id", "任务 ID";
    kind = "kind", "类型";
    log = "log", "日志";
    member = "member", "成员";
    mode = "mode", "模式";
    model = "model", "模型";
    no = "no", "否";
    no_owner = "none", "无";
    not_resident = "not resident", "未驻留";
    one_shot = "one-shot", "一次性";
    owner = "owner", "所有者";
    phase = "phase", "阶段";
    residency = "residency", "驻留状态";
    resident = "resident", "已驻留";
    role = "role", "角色";
    run_id = "run id", "运行 ID";
    session = "session", "会话";
    state = "status", "状态";
    this_conversation = "this conversation", "本会话";
    tokens = "tokens", "token 数";
    workflow = "workflow", "工作流";
    yes = "yes", "是";
}

counted! {
    workflow_count = "workflow", "workflows", "{} 个工作流";
    subagent_count = "subagent", "subagents", "{} 个子 agent";
    job_count = "job", "jobs", "{} 个任务";
}
