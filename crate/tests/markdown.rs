//! What finished Markdown looks like.

use dshline_core::markdown::render;
use dshline_core::text::{Attrs, Line, Role, Span};

#[track_caller]
fn shows_at(columns: usize, source: &str, expected: &[&str]) {
    assert_eq!(render(source, columns).iter().map(Line::text).collect::<Vec<_>>(), expected);
}

#[track_caller]
fn shows(source: &str, expected: &[&str]) {
    shows_at(80, source, expected);
}

fn spans(source: &str, pick: impl Fn(Span) -> Option<String>) -> Vec<String> {
    render(source, 200).iter().flat_map(Line::spans).filter_map(pick).collect()
}

fn having(attrs: Attrs, source: &str) -> Vec<String> {
    spans(source, |span| span.style.attrs.contains(attrs).then(|| span.text.to_owned()))
}

fn links(source: &str) -> Vec<String> {
    spans(source, |span| span.link.map(|url| url.to_string()))
}

#[test]
fn blocks_stand_one_row_apart() {
    shows_at(
        10,
        "\n\n# Title #\ntext\nmore  \n\n\n\n***\n- a\n> b\n\n",
        &["Title", "", "text", "more", "", "──────────", "", "• a", "", "│ b"],
    );
    shows(" \n\n#\n", &[]);
}

#[test]
fn an_underlined_line_is_a_heading() {
    assert_eq!(having(Attrs::BOLD, "One\n===\nTwo\n---\ntext"), ["One", "Two"]);
    shows_at(6, "a\nb\n---", &["a", "b", "", "──────"]);
}

#[test]
fn spans_are_styled_even_across_lines() {
    let source = "**a\nb** *c* _d_ ~~e~~ `**f**` __g h__";
    shows(source, &["a", "b c d e **f** g h"]);
    assert_eq!(having(Attrs::BOLD, source), ["a", "b", "g h"]);
    assert_eq!(having(Attrs::ITALIC, source), ["c", "d"]);
    assert_eq!(having(Attrs::STRIKE, source), ["e"]);
    shows(r"\*a\* \<b> &amp; `\*`", &[r"*a* <b> & \*"]);
}

#[test]
fn what_is_not_markup_is_shown_as_written() {
    for source in [
        "Vec<T> and <div class=\"x\">raw</div> <!-- note --> <a@b.c>",
        "<details>",
        "~5 to ~10, ~/a and ~/b, a~b~c",
        "snake_case_names, __init__.py and _private",
        "2 * 3 * 4, 2*3*4, (a+b)*(c+d)*(e), x**2 + y**2",
        "f(**kwargs) and g(*args, **kwargs)",
        "src/**/*.rs, lib/*/a/*/b, *.ts,*.js and /* a */ b /* c */",
        "[ref]: https://example.com/_a_/b \"title\"",
        "[^1]: a footnote[^2], [text][ref] and a[0]",
        "#hashtag, C# and C:\\dir\\",
        ">= 5",
        "a | b",
        "42.",
    ] {
        shows(source, &[source]);
    }
}

#[test]
fn emphasis_works_beside_chinese_and_japanese_punctuation() {
    let source = "请看**「配置」**一节，**注意：**先备份";
    shows(source, &["请看「配置」一节，注意：先备份"]);
    assert_eq!(having(Attrs::BOLD, source), ["「配置」", "注意："]);
    for (source, bold) in [
        ("**注意：**Node 24", "注意："),
        ("用**`npm`**安装", "npm"),
        ("是**“配置”**吗", "“配置”"),
        ("これは**重要（必須）**です", "重要（必須）"),
        ("**설정(config)**을", "설정(config)"),
        ("约**50%**的", "50%"),
        ("**Note:**text", "Note:"),
    ] {
        assert_eq!(having(Attrs::BOLD, source), [bold]);
    }
    assert_eq!(having(Attrs::STRIKE, "~~旧的。~~新的"), ["旧的。"]);
}

#[test]
fn links_show_where_they_lead() {
    shows("[a](https://x.io/a \"t\") ![alt](b.png) ![](c.png)", &["a (https://x.io/a) \"t\" alt (b.png) c.png"]);
    shows("[https://x.io](https://x.io) <https://y.io>", &["https://x.io https://y.io"]);
}

#[test]
fn only_web_addresses_can_be_opened() {
    assert_eq!(links("[a](file:///etc) [b](javascript:x) ftp://c [d](HTTP://d)"), ["HTTP://d", "HTTP://d"]);
    assert_eq!(
        links("(https://a.io/x_(y)), **https://b.io**. 见https://c.io获取，https://d.io/wiki/中文。"),
        ["https://a.io/x_(y)", "https://b.io", "https://c.io", "https://d.io/wiki/中文"]
    );
}

#[test]
fn controls_only_show() {
    shows("a\x1b[2J &#27; \u{2028}\u{fdd1}", &["a␛[2J ␛ ��"]);
}

#[test]
fn lists_hang_and_keep_their_numbers() {
    shows_at(
        16,
        "7. one two three four\n7) b\n  - c\n    * [x] d\n    * [ ] e\n\n   f\n-\n- > g\n  >\n  > h",
        &[
            "7. one two three",
            "   four",
            "7) b",
            "   ◦ c",
            "     [x] d",
            "     [ ] e",
            "",
            "   f",
            "•",
            "• │ g",
            "  │",
            "  │ h",
        ],
    );
}

#[test]
fn margins_give_way_on_a_narrow_screen() {
    shows_at(5, "> 12. one two", &["│ 12.", "one", "two"]);
}

#[test]
fn markers_past_the_nesting_limit_are_text() {
    shows(&format!("{} a", ">".repeat(18)), &[&format!("{}>> a", "│ ".repeat(16))]);
}

#[test]
fn a_longer_fence_holds_shorter_ones() {
    shows(
        "````md\n# Title\n```sh\nls\n```\n````\nafter",
        &["╭─ md", "# Title", "```sh", "ls", "```", "╰─", "", "after"],
    );
    shows("~~~\n```\n\n    ~~~", &["╭─", "```", "", "    ~~~", "╰─"]);
}

#[test]
fn code_has_no_margin_and_is_not_wrapped() {
    let command = format!("  echo {} ", "word  ".repeat(33));
    shows(&format!("1. a\n   ```\n   {command}\nEOF\n   ```\n2. b"), &["1. a", "╭─", &command, "EOF", "╰─", "2. b"]);
    shows(&format!("> ```\n> {command}\nafter"), &["╭─", &command, "╰─", "", "after"]);
    shows("    a\n\n     *b*\n\nc", &["╭─", "a", "", " *b*", "╰─", "", "c"]);
}

#[test]
fn code_is_highlighted() {
    let keywords = |span: Span| (span.style.role == Role::Keyword).then(|| span.text.to_owned());
    assert_eq!(spans("```rust,ignore\n/*\nlet\n*/ fn a() {}\n```", keywords), ["fn"]);
}

const ERRORS: &str = "| Code | Meaning |\n|--:|:-:|\n| E1 | 接続エラー |\n| E22 | timeout |";

#[test]
fn table_columns_line_up() {
    shows(
        ERRORS,
        &[
            "┌──────┬────────────┐",
            "│ Code │  Meaning   │",
            "├──────┼────────────┤",
            "│   E1 │ 接続エラー │",
            "│  E22 │  timeout   │",
            "└──────┴────────────┘",
        ],
    );
}

#[test]
fn a_narrow_table_wraps_then_stacks() {
    shows_at(
        18,
        "a | b\n-|-\n1 | one two three",
        &[
            "┌───┬────────────┐",
            "│ a │ b          │",
            "├───┼────────────┤",
            "│ 1 │ one two    │",
            "│   │ three      │",
            "└───┴────────────┘",
        ],
    );
    shows_at(20, ERRORS, &["Code: E1", "Meaning: 接続エラー", "──────────", "Code: E22", "Meaning: timeout"]);
}

#[test]
fn a_table_keeps_extra_cells_and_pipes() {
    shows(
        "before\n| a |\n|---|\n| `x|y` |\n| \\| | z |\nafter",
        &[
            "before",
            "",
            "┌─────┬───┐",
            "│ a   │   │",
            "├─────┼───┤",
            "│ x|y │   │",
            "│ |   │ z │",
            "└─────┴───┘",
            "",
            "after",
        ],
    );
}

#[test]
fn an_unindented_table_under_an_item_keeps_its_rows() {
    shows("- a\n| b |\n|-|\n| c |", &["• a", "", "  ┌───┐", "  │ b │", "  ├───┤", "  │ c │", "  └───┘"]);
}
