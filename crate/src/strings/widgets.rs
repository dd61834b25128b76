catalogue! {
    cancel = "cancel";
    clear = "clear";
    close = "close";
    confirm = "confirm";
    done = "done";
    loading = "loading…";
    matches(shown: usize, total: usize) = "{shown} of {total}";
    more_rows(count: usize) = "… {count} more rows · ctrl-o shows all";
    move_keys = "↑↓ move";
    no_match = "no match";
    nothing = "nothing here";
    scroll(first: usize, last: usize, total: usize) = "↑↓ scroll · {first}–{last} of {total}";
    search = "search";
    type_to_filter = "type to filter";
}
