//! Themes, and the depth of colour that they are drawn in.

use alacritty_terminal::vte::ansi::{Color, NamedColor, Rgb};
use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::term::{TestTerm, setup};

const TRUE_COLOR: &str = "COLORTERM=truecolor";
const CYAN: Color = Color::Named(NamedColor::Cyan);
const PLAIN: Color = Color::Named(NamedColor::Foreground);
const EMBER: Color = Color::Spec(Rgb { r: 0xff, g: 0x9e, b: 0x4a });
const PAPER: Color = Color::Spec(Rgb { r: 0x0b, g: 0x5c, b: 0xad });

fn starting(env: &str, cached: Option<Value>) -> TestTerm {
    let mut setup = setup(90, 24);
    let variables = env.split(' ').filter_map(|pair| pair.split_once('='));
    setup.env.extend(variables.map(|(name, value)| (name.to_owned(), value.to_owned())));
    setup.settings = cached;
    TestTerm::starting(setup)
}

fn started(env: &str) -> TestTerm {
    let mut term = starting(env, None);
    term.open("session-1").caught_up();
    term
}

/// The colour of the prompt's mark.
fn accent(term: &TestTerm) -> Color {
    term.cell_of("› ").fg
}

#[test]
fn the_picker_describes_each_theme() {
    TestTerm::assert_overlay_fits(|term| _ = term.keys("/theme<enter>"));
    let [wide, narrow] =
        [(80, 24), (30, 8)].map(|(columns, rows)| TestTerm::new(columns, rows).keys("/theme<enter>").picture());
    assert_snapshot!(format!("{wide}\n\n{narrow}"));
}

#[test]
fn the_picker_tries_each_theme_on_and_esc_takes_it_off() {
    let mut term = started(TRUE_COLOR);
    assert_eq!(term.keys("/theme<enter><down><down>").cell_of("❯").fg, EMBER);
    assert_eq!(accent(term.keys("<esc>")), CYAN);
    assert_eq!(term.keys("/theme<enter><end><enter>").params("settings.save")["theme"], "paper");
}

#[test]
fn a_theme_is_drawn_in_the_form_that_the_terminal_can_show() {
    let yellow = Color::Named(NamedColor::Yellow);
    let cases = [
        (TRUE_COLOR, EMBER, None),
        ("TERM=xterm-kitty", EMBER, None),
        ("TERM=xterm-256color", Color::Indexed(215), Some("its 256-colour form")),
        ("TERM=xterm", yellow, Some("its 16-colour form")),
        ("COLORTERM=truecolor NO_COLOR=", PLAIN, Some("colour is off")),
        ("COLORTERM=truecolor TERM=dumb", PLAIN, Some("colour is off")),
        ("COLORTERM=truecolor FORCE_COLOR=0", PLAIN, Some("colour is off")),
        ("COLORTERM=truecolor NO_COLOR=1 FORCE_COLOR=1", yellow, Some("its 16-colour form")),
        ("TERM=dumb FORCE_COLOR=2", Color::Indexed(215), Some("its 256-colour form")),
        ("TERM=dumb NO_COLOR=1 FORCE_COLOR=3", EMBER, None),
    ];
    for (env, color, remark) in cases {
        let mut term = started(env);
        term.keys("/theme ember<enter>").fact("settings", json!({ "theme": "ember" }));
        term.reply("settings.save", Value::Null).shows("· theme ember");
        assert_eq!((term.cell_of("theme ember").fg, accent(&term)), (color, color), "{env}");
        match remark {
            Some(remark) => term.shows(remark),
            None => term.lacks("colour"),
        };
    }
}

#[test]
fn the_first_frame_has_the_cached_theme_and_printed_rows_keep_theirs() {
    let mut term = starting(TRUE_COLOR, Some(json!({ "theme": "ember" })));
    assert_eq!(accent(&term), EMBER);
    term.open("session-1").caught_up().fact("settings", json!({ "theme": "paper" }));
    assert_eq!((term.cell_of("dshline 1.2.3").fg, accent(&term)), (EMBER, PAPER));
}

#[test]
fn the_default_turns_dark_on_a_terminal_that_reports_a_light_background() {
    assert_eq!(accent(started(TRUE_COLOR).bytes("\x1b]11;rgb:ffff/ffff/ffff\x1b\\")), PAPER);
    assert_eq!(accent(started(TRUE_COLOR).bytes("\x1b]11;rgb:1e1e/1e1e/1e1e\x1b\\")), CYAN);
}

#[test]
fn an_unknown_name_is_refused_and_a_failed_save_is_told() {
    let mut term = started(TRUE_COLOR);
    assert_eq!(term.keys("/theme neon<enter>").shows("no theme named neon").calls, []);
    term.keys("/theme ember<enter>").fact("settings", json!({ "theme": "ember" }));
    term.fail("settings.save", "unavailable", "settings").shows("could not be saved");
    assert_eq!(accent(&term), EMBER);
}
