use super::session::switch;
use crate::flow::{Cx, Outcome, Phase, Registry};
use crate::protocol::session::Target;
use crate::strings::sessions as strings;
use crate::widgets::{Picker, Row};

pub fn install(_: &Cx, _: &mut Registry) {}

/// For a view with no conversation. Another one never silently takes the place of the one that was asked for.
pub async fn choose_first(cx: &Cx) -> Outcome {
    loop {
        let labels = vec![strings::another_new(), strings::another_quit()];
        let picker = Picker::new(strings::another_title(), |label: &String| Row::new(label)).items(labels);
        if cx.open_unprompted(picker).chosen().await == Ok(strings::another_quit()) {
            cx.set_phase(Phase::Exit(1));
            return Ok(());
        }
        match switch(cx, Target::New).await {
            Ok(()) => return Ok(()),
            failure => cx.report(failure),
        }
    }
}
