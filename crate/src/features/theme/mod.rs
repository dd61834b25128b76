//! `/theme`, and keeping the painter's palette in step with the settings and the terminal.

mod depth;
mod palettes;

use std::cell::Cell;
use std::rc::Rc;

use self::depth::Depth;
use super::dialogs;
use crate::flow::{Block, Completion, Cx, Outcome, Registry, Stop, race};
use crate::protocol::settings::{SaveSettings, Settings, Theme};
use crate::strings::theme as strings;
use crate::text::{Line, Role, Segment, fit, hang};

const THEMES: [Theme; 5] = [Theme::Default, Theme::HighContrast, Theme::Ember, Theme::Tide, Theme::Paper];

/// A theme that shows before the settings have it: under the picker's selection, or on its way to be saved.
type Trial = Rc<Cell<Option<Theme>>>;

pub fn install(cx: &Cx, registry: &mut Registry) {
    let trial = Trial::default();
    cx.spawn(follow(cx.clone(), trial.clone()));
    let run = async move |cx: Cx, given: String| {
        let outcome = change(&cx, &given, &trial).await;
        trial.set(None);
        outcome
    };
    registry.command("theme", strings::summary, run).values(async |_| Ok(THEMES.map(describe).to_vec()));
}

fn stored(cx: &Cx) -> Theme {
    cx.settings().theme.unwrap_or_default()
}

async fn follow(cx: Cx, trial: Trial) -> Outcome {
    let depth = Depth::of(&cx);
    let wanted = || (trial.get().unwrap_or_else(|| stored(&cx)), cx.painter().background);
    loop {
        let shown @ (theme, background) = wanted();
        cx.painter().set_palette(palettes::palette(theme, depth, background));
        cx.when(|| wanted() != shown).await;
    }
}

fn describe(theme: Theme) -> Completion {
    let (name, description) = match theme {
        Theme::Default => ("default", strings::default_detail()),
        Theme::HighContrast => ("high-contrast", strings::high_contrast_detail()),
        Theme::Ember => ("ember", strings::ember_detail()),
        Theme::Tide => ("tide", strings::tide_detail()),
        Theme::Paper => ("paper", strings::paper_detail()),
    };
    Completion { value: name.to_owned(), description }
}

async fn change(cx: &Cx, given: &str, trial: &Trial) -> Outcome {
    let theme = if given.is_empty() { choose(cx, trial).await? } else { named(given)? };
    trial.set(Some(theme));
    let saved = cx.call(SaveSettings(Settings { theme: Some(theme), ..Settings::default() })).await;
    let confirmation = strings::set(&describe(theme).value);
    cx.print(Block::Notice, hang(&Line::styled("· ", Role::Muted), &confirmation, Role::Accent, cx.size().columns));
    match Depth::of(cx) {
        Depth::Colorless => cx.notice(strings::colorless()),
        Depth::Sixteen if palettes::is_written_in_24_bits(theme) => cx.notice(strings::fallback(16)),
        Depth::Indexed if palettes::is_written_in_24_bits(theme) => cx.notice(strings::fallback(256)),
        _ => {}
    }
    if let Err(failure) = saved {
        cx.warn(strings::not_stored(&failure.cause()));
    }
    Ok(())
}

fn named(given: &str) -> Outcome<Theme> {
    let values = THEMES.map(describe);
    let found = dialogs::find(&values, given).map(|at| THEMES[at]);
    found.ok_or_else(|| Stop::because(strings::unknown(given, &dialogs::names(&values))))
}

async fn choose(cx: &Cx, trial: &Trial) -> Outcome<Theme> {
    let picker = dialogs::choices(strings::title(), &THEMES.map(describe), &describe(stored(cx)).value);
    let view = cx.open(picker.preview(|_, columns| sample(columns)));
    let selected = || view.widget().selected().map(|&at| THEMES[at]);
    let try_on = async {
        loop {
            trial.set(selected());
            cx.when(|| selected() != trial.get()).await;
        }
    };
    Ok(THEMES[race(view.chosen(), try_on).await?])
}

fn sample(columns: usize) -> Vec<Line> {
    let samples = [
        (strings::sample_added(), Role::Added),
        (strings::sample_removed(), Role::Removed),
        (strings::sample_warning(), Role::Warning),
        (strings::sample_error(), Role::Error),
    ];
    let mut rows = crate::markdown::render("```rust\nfn greet(name: &str) -> u32 { say(\"hi\", 42) }\n```", columns);
    rows.push(fit(columns, "  ", samples.map(|(text, role)| Segment::new(Line::styled(text, role), 0))));
    rows
}
