//! Tool cards.

catalogue! {
    interrupted = "interrupted";
    failed = "failed";
    exit(code: i32) = "exit {code}";
    killed(signal: &str) = "killed by {signal}";
    http(status: u16) = "HTTP {status}";
    partial = "partial";
    unchanged = "no line changed";
    in_folder(folder: &str) = "in {folder}";
    search = "Search";
    fetch = "Fetch";
    line_range(first: u32, last: u32, total: u32) = "lines {first}-{last} of {total}";
    matches_in(matches: &str, files: &str) = "{matches} in {files}";
    some_of(shown: usize, all: &str) = "{shown} of {all}";
    open_hint = "ctrl-o";
    inspect_limit(rows: usize) = "the limit is {rows} rows";
}

fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

pub fn lines(count: usize) -> String {
    counted(count, "line", "lines")
}

pub fn more_lines(count: usize) -> String {
    counted(count, "more line", "more lines")
}

pub fn earlier_lines(count: usize) -> String {
    counted(count, "earlier line", "earlier lines")
}

pub fn files(count: usize) -> String {
    counted(count, "file", "files")
}

pub fn matches(count: usize) -> String {
    counted(count, "match", "matches")
}

pub fn sources(count: usize) -> String {
    counted(count, "source", "sources")
}
