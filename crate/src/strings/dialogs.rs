catalogue! {
    back = "back", "返回";
    cancel = "Cancel", "取消";
    current = "current", "当前";
    select = "select", "选择";
}
