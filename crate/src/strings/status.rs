catalogue! {
    answer_needed = "waiting for you", "等你回应";
    interrupt_hint = "ctrl-c interrupt", "ctrl-c 中断";
    leaving = "closing", "正在关闭";
    newline_hint = "alt-enter newline", "alt-enter 换行";
    output_hint = "ctrl-o output", "ctrl-o 输出";
    pending(count: usize) = "{count} pending", "{count} 条待处理";
    queued(count: usize) = "{count} queued", "{count} 条排队";
    ready = "ready", "就绪";
    starting = "starting", "启动中";
    steering(count: usize) = "{count} steering", "{count} 条导向";
    compacting = "compacting", "压缩中";
    working = "working", "工作中";
}

counted! {
    calls = "call", "calls", "{} 个调用";
}
