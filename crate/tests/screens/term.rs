//! Runs the core against a terminal emulator and a clock, and stands in for the bridge.

use alacritty_terminal::event::VoidListener;
use alacritty_terminal::grid::Dimensions;
use alacritty_terminal::index::Line;
use alacritty_terminal::term::cell::{Cell, Flags};
use alacritty_terminal::term::test::TermSize;
use alacritty_terminal::term::{Config, Term, TermMode};
use alacritty_terminal::vte::ansi::Processor;
use dshline_core::app::App;
use dshline_core::keys::{Code, Key};
use dshline_core::protocol::Millis;
use dshline_core::protocol::host::{Effect, Input, Setup, Size, Unsent};
use dshline_core::protocol::link::ToBridge;
use serde_json::{Value, from_value, json};

/// 2026-09-15 12:00 UTC.
pub const START: Millis = 1_789_473_600_000;

pub struct TestTerm {
    app: App,
    pub emulator: Term<VoidListener>,
    parser: Processor,
    pub now: Millis,
    pub wake_at: Option<Millis>,
    /// Every byte written so far.
    pub written: Vec<u8>,
    /// Calls that have been neither answered nor cancelled, oldest first.
    pub calls: Vec<(u32, String, Value)>,
    pub kept: Unsent,
    pub exit: Option<u8>,
    seq: u32,
}

pub fn setup(columns: usize, rows: usize) -> Setup {
    let launch = json!({ "cwd": "/home/me/api", "open": { "type": "new" }, "command": "dshline", "demo": false });
    let size = json!({ "columns": columns, "rows": rows });
    let env = json!({ "HOME": "/home/me" });
    from_value(
        json!({ "launch": launch, "view": "terminal", "size": size, "version": "1.2.3", "nonce": "n", "env": env }),
    )
    .unwrap()
}

impl TestTerm {
    /// With a conversation open.
    pub fn new(columns: usize, rows: usize) -> Self {
        let mut term = TestTerm::starting(setup(columns, rows));
        term.open("session-1").caught_up();
        term
    }

    /// Before Harness has answered.
    pub fn starting(setup: Setup) -> Self {
        TestTerm::after_shell("", setup)
    }

    /// `shell` is what the terminal showed before dshline started.
    pub fn after_shell(shell: &str, setup: Setup) -> Self {
        let config = Config { scrolling_history: 100_000, kitty_keyboard: true, ..Config::default() };
        let mut term = TestTerm {
            emulator: Term::new(config, &TermSize::new(setup.size.columns, setup.size.rows), VoidListener),
            app: App::new(START, setup),
            parser: Processor::new(),
            now: START,
            wake_at: None,
            written: Vec::new(),
            calls: Vec::new(),
            kept: Unsent::default(),
            exit: None,
            seq: 0,
        };
        term.parser.advance(&mut term.emulator, shell.as_bytes());
        term.frame();
        term
    }

    /// Answers the pending `session.open`. Entries are history until [`TestTerm::caught_up`].
    pub fn open(&mut self, id: &str) -> &mut Self {
        self.fact("model", json!({ "provider": "deepseek-official", "model": "deepseek-v4-flash" }));
        self.fact("skills", Value::Null).running(false);
        self.link("opened", json!({ "id": id, "cwd": "/home/me/api", "persistent": true }))
    }

    pub fn caught_up(&mut self) -> &mut Self {
        self.link("caughtUp", Value::Null).reply("session.open", Value::Null)
    }

    fn frame(&mut self) -> &mut Self {
        loop {
            let output = self.app.frame(self.now);
            self.parser.advance(&mut self.emulator, &output.bytes);
            self.written.extend(output.bytes);
            self.wake_at = output.wake_at;
            for effect in output.effects {
                match effect {
                    Effect::Link(ToBridge::Call { id, method, params }) => self.calls.push((id, method, params)),
                    Effect::Link(ToBridge::Cancel { id }) => self.calls.retain(|call| call.0 != id),
                    Effect::Keep(unsent) => self.kept = unsent,
                    Effect::Exit(code) => self.exit = Some(code),
                    _ => {}
                }
            }
            if self.wake_at.is_none_or(|time| time > self.now) {
                return self;
            }
        }
    }

    pub fn wait(&mut self, span: Millis) -> &mut Self {
        let end = self.now + span;
        while let Some(time) = self.wake_at.filter(|&time| time <= end) {
            self.now = time;
            self.frame();
        }
        self.now = end;
        self
    }

    /// One read from the terminal.
    pub fn bytes(&mut self, bytes: impl AsRef<[u8]>) -> &mut Self {
        self.app.keys(self.now, bytes.as_ref());
        self.frame()
    }

    /// Types `text` a key every 60 ms. `<ctrl-r>` and the like name keys.
    pub fn keys(&mut self, mut text: &str) -> &mut Self {
        while let Some(first) = text.chars().next() {
            let named = text.strip_prefix('<').and_then(|rest| rest.split_once('>'));
            let named = named.and_then(|(name, rest)| Some((encode(name.parse().ok()?), rest)));
            let (bytes, rest) = named.unwrap_or_else(|| (first.to_string(), &text[first.len_utf8()..]));
            self.wait(60).bytes(bytes);
            text = rest;
        }
        self
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.wait(60).bytes(format!("\x1b[200~{text}\x1b[201~"))
    }

    pub fn resize(&mut self, columns: usize, rows: usize) -> &mut Self {
        self.emulator.resize(TermSize::new(columns, rows));
        self.input(Input::Resize(Size { columns, rows })).wait(80)
    }

    pub fn input(&mut self, input: Input) -> &mut Self {
        self.app.input(self.now, input);
        self.frame()
    }

    /// A message from the bridge, as the bridge writes it.
    pub fn link(&mut self, kind: &str, data: Value) -> &mut Self {
        self.input(Input::Link(from_value(json!({ "type": kind, "data": data })).unwrap()))
    }

    pub fn fact(&mut self, name: &str, value: Value) -> &mut Self {
        self.link("fact", json!({ "name": name, "value": value }))
    }

    pub fn running(&mut self, running: bool) -> &mut Self {
        self.fact("activity", json!({ "running": running, "queued": 0, "steering": 0, "background": 0 }))
    }

    /// A log entry with the present time.
    pub fn entry(&mut self, kind: &str, data: Value) -> &mut Self {
        self.seq += 1;
        self.link("entry", json!({ "seq": self.seq, "time": self.now, "item": { "type": kind, "data": data } }))
    }

    pub fn start_turn(&mut self) -> &mut Self {
        self.running(true).entry("turnStart", json!(1))
    }

    pub fn delta(&mut self, text: &str) -> &mut Self {
        self.entry("delta", json!({ "voice": "text", "text": text }))
    }

    pub fn end_turn(&mut self) -> &mut Self {
        self.entry("turnEnd", json!({ "type": "completed" })).running(false)
    }

    pub fn is_waiting_for(&self, method: &str) -> bool {
        self.calls.iter().any(|call| call.1 == method)
    }

    /// The parameters of the oldest pending call of `method`.
    #[track_caller]
    pub fn params(&self, method: &str) -> Value {
        self.calls[self.pending(method)].2.clone()
    }

    #[track_caller]
    pub fn reply(&mut self, method: &str, value: Value) -> &mut Self {
        let (id, ..) = self.calls.remove(self.pending(method));
        self.link("reply", json!({ "id": id, "value": value }))
    }

    #[track_caller]
    pub fn fail(&mut self, method: &str, kind: &str, detail: &str) -> &mut Self {
        let (id, ..) = self.calls.remove(self.pending(method));
        self.link("failure", json!({ "id": id, "failure": { "kind": kind, "detail": detail } }))
    }

    #[track_caller]
    fn pending(&self, method: &str) -> usize {
        let found = self.calls.iter().position(|call| call.1 == method);
        found.unwrap_or_else(|| panic!("no {method} among {:?}\n{}", self.calls, self.picture()))
    }

    /// Scrollback and screen. Rows that the terminal wrapped are joined, as a copy would join them.
    pub fn text(&self) -> String {
        self.rows(self.emulator.topmost_line(), false)
    }

    /// The screen alone, with `▮` before the cell that a visible cursor is on.
    pub fn picture(&self) -> String {
        self.rows(Line(0), self.emulator.mode().contains(TermMode::SHOW_CURSOR))
    }

    #[track_caller]
    pub fn shows(&mut self, wanted: &str) -> &mut Self {
        assert!(
            self.text().contains(wanted) || self.picture().contains(wanted),
            "no {wanted:?} in:\n{}",
            self.picture()
        );
        self
    }

    #[track_caller]
    pub fn lacks(&mut self, unwanted: &str) -> &mut Self {
        assert!(!self.text().contains(unwanted), "{unwanted:?} in:\n{}", self.text());
        self
    }

    /// Checks that what `open` puts on the screen stays inside it at many sizes, and leaves no trace after esc.
    #[track_caller]
    pub fn assert_overlay_fits(open: impl Fn(&mut TestTerm)) {
        for (columns, rows) in [(20, 5), (21, 7), (33, 10), (60, 6), (80, 24), (200, 60)] {
            let mut term = TestTerm::new(columns, rows);
            open(&mut term);
            let picture = term.picture();
            let frame: Vec<&str> =
                picture.lines().skip_while(|row| !(row.starts_with('╭') && row.ends_with('╮'))).collect();
            let end = frame.iter().position(|row| row.starts_with('╰') && row.ends_with('╯'));
            let end = end.unwrap_or_else(|| panic!("no whole frame at {columns}x{rows}:\n{picture}"));
            assert!(end > 1 && frame[1..end].iter().all(|row| row.ends_with('│')), "at {columns}x{rows}:\n{picture}");
            for _ in 0..3 {
                term.wait(1000).keys("<esc>");
            }
            term.lacks("╮");
        }
    }

    /// The first cell of the last place where `text` shows, to check its style.
    #[track_caller]
    pub fn cell_of(&self, text: &str) -> Cell {
        let starts_text = |cells: &&[Cell]| cells.iter().map(|cell| cell.c).eq(text.chars());
        let mut lines = (self.emulator.topmost_line().0..=self.emulator.bottommost_line().0).rev();
        let found =
            lines.find_map(|line| self.emulator.grid()[Line(line)][..].windows(text.chars().count()).find(starts_text));
        found.unwrap_or_else(|| panic!("no {text:?} in:\n{}", self.text()))[0].clone()
    }

    fn rows(&self, top: Line, with_cursor: bool) -> String {
        let grid = self.emulator.grid();
        let mut text = String::new();
        for line in (top.0..=grid.bottommost_line().0).map(Line) {
            for (column, cell) in grid[line][..].iter().enumerate() {
                if with_cursor && (grid.cursor.point.line, grid.cursor.point.column.0) == (line, column) {
                    text.push('▮');
                }
                if !cell.flags.intersects(Flags::WIDE_CHAR_SPACER | Flags::LEADING_WIDE_CHAR_SPACER) {
                    text.push(cell.c);
                    text.extend(cell.zerowidth().unwrap_or_default());
                }
            }
            if !grid[line][grid.last_column()].flags.contains(Flags::WRAPLINE) {
                text.truncate(text.trim_end_matches(' ').len());
                text.push('\n');
            }
        }
        text.trim_end().to_owned()
    }
}

/// In the kitty protocol, where no key has to wait to be told from another.
fn encode(key: Key) -> String {
    let (number, last) = match key.code {
        Code::Char(c) => (u32::from(c), 'u'),
        Code::Enter => (13, 'u'),
        Code::Tab => (9, 'u'),
        Code::Backspace => (127, 'u'),
        Code::Esc => (27, 'u'),
        Code::Delete => (3, '~'),
        Code::PageUp => (5, '~'),
        Code::PageDown => (6, '~'),
        Code::Up => (1, 'A'),
        Code::Down => (1, 'B'),
        Code::Right => (1, 'C'),
        Code::Left => (1, 'D'),
        Code::Home => (1, 'H'),
        Code::End => (1, 'F'),
        other => panic!("no encoding for {other:?}"),
    };
    format!("\x1b[{number};{}{last}", key.mods.bits() + 1)
}
