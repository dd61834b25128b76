catalogue! {
    age = "Age", "时间";
    age_days(days: u64) = "{days}d ago", "{days} 天前";
    age_hours(hours: u64) = "{hours}h ago", "{hours} 小时前";
    age_minutes(minutes: u64) = "{minutes}m ago", "{minutes} 分钟前";
    age_now = "just now", "刚刚";
    age_years(years: u64) = "{years}y ago", "{years} 年前";
    all = "all", "全部";
    change = "change", "更改";
    created = "Created", "创建时间";
    current = "current", "当前";
    days(days: u64) = "{days} days", "{days} 天内";
    delegated = "delegated", "委派";
    details = "details", "详情";
    empty = "no conversations yet", "还没有会话";
    empty_filtered =
        "no conversation passes the filters · ctrl-f changes them",
        "没有符合筛选条件的会话 · 按 ctrl-f 修改条件";
    escape_starts_new = "esc starts a new conversation", "按 esc 开始新会话";
    events = "Events", "事件数";
    filters = "filters", "筛选";
    filters_title = "Filter sessions", "筛选会话";
    find = "Find in this session", "在此会话中查找";
    find_prompt = "type what was said, then press tab", "输入要查找的内容，然后按 tab";
    fork = "fork", "分支";
    held = "Held", "存储状态";
    held_live = "live, not persisted", "运行中，未保存";
    held_live_persisted = "live, persisted", "运行中，已保存";
    held_locked = "persisted, open in another dshline", "已保存，在另一个 dshline 中打开";
    held_persisted = "persisted", "已保存";
    id = "Id", "ID";
    last_active = "Last active", "最近活动";
    lineage = "Lineage", "派生关系";
    lineage_go = "show in list", "在列表中显示";
    lineage_missing(id: &str) = "its parent {id} is not stored here", "其父会话 {id} 未保存在这里";
    lineage_this = "this one", "此会话";
    list_footer =
        "/session <id> switches · /sessions browses and searches them all",
        "/session <id> 切换会话 · /sessions 浏览和搜索全部会话";
    load_more = "Load more…", "加载更多…";
    mark_locked = "in use", "使用中";
    mark_open = "open", "已打开";
    mark_unreadable = "unreadable", "无法读取";
    no_results = "no conversation says that", "没有会话包含该内容";
    no_results_here = "this conversation does not say that", "此会话不包含该内容";
    not_persistent = "this profile does not store conversations", "此配置文件不保存会话";
    not_searched(count: usize) = "unreadable logs, not searched: {count}", "{count} 份日志无法读取，未搜索";
    origin = "Origin", "来源";
    own = "own", "自建";
    parent = "Parent", "父会话";
    phrase_too_long(limit: usize) = "a search takes at most {limit} characters", "搜索内容最多 {limit} 个字符";
    problem = "Problem", "问题";
    reading(read: usize, total: usize) = "reading {read} of {total}", "正在读取 {read} / {total}";
    refresh = "Refresh (results changed)", "刷新（结果有变化）";
    refuse_live =
        "that conversation is live in this process, so it cannot be reopened",
        "该会话正在本进程中运行，无法重新打开";
    refuse_locked =
        "that conversation is open in another dshline; close it there first",
        "该会话已在另一个 dshline 中打开，请先在那边关闭";
    refuse_open = "that conversation is already open here", "该会话已在这里打开";
    refuse_unstored = "that conversation has no stored log to reopen", "该会话没有已保存的日志，无法重新打开";
    rename = "Rename", "重命名";
    rename_question =
        "A title that you give is kept, and none is generated after it.",
        "你起的标题会一直保留，此后不再自动生成。";
    reopen = "reopen", "打开";
    results_end(results: &str) = "{results} · end", "{results} · 已全部列出";
    results_more(results: &str) = "{results} · more available", "{results} · 还有更多";
    results_searching(results: &str) = "{results} · searching", "{results} · 搜索中";
    search = "search", "搜索";
    search_contents = "search contents", "搜索内容";
    searching = "searching…", "正在搜索…";
    session_summary = "List recent conversations, or switch to one by its id", "列出最近的会话，或按 ID 切换会话";
    sessions_summary = "Browse, search and reopen past conversations", "浏览、搜索并重新打开过去的会话";
    speaker_agent = "agent", "agent";
    speaker_tool = "tool", "工具";
    speaker_user = "you", "你";
    title = "Sessions", "会话";
    title_contents = "contents", "内容";
    title_filtered = "filtered", "已筛选";
    today = "today", "今天";
    untitled = "untitled", "无标题";
    workspace = "Workspace", "工作区";
}

counted! {
    results = "result", "results", "{} 个结果";
}
