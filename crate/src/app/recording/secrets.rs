//! What a recording leaves out. A secret keeps its length and its spaces, so that the replayed screen keeps its shape.

use serde_json::Value;

use crate::flow::Cx;
use crate::keys::{Event, Key};
use crate::order::Order;

/// A shorter word of a secret, such as `Bearer`, would be found in ordinary text.
const LEAST_WORD_BYTES: usize = 8;
const MAX_TAG_BYTES: usize = 18;

/// The words of the secrets seen so far, longest first, since a reply or an error may repeat one.
#[derive(Default)]
pub struct Secrets(Vec<String>);

impl Secrets {
    /// Must be asked before the app gets the event.
    pub fn event(&mut self, cx: &Cx, event: &Event) -> Event {
        match event {
            Event::Key(key) if key.typed().is_some() || *key == Key::ENTER => {
                let overlay = cx.overlays().for_key(cx, *key);
                match (overlay.and_then(|overlay| overlay.borrow().secret()), key.typed()) {
                    (Some(_), Some(typed)) => return Event::Key(Key::char(mask(typed))),
                    (Some(secret), None) => self.remember(&secret),
                    (None, _) => {}
                }
                event.clone()
            }
            Event::Paste(text) => {
                let overlay = cx.overlays().for_paste(cx);
                let is_secret = overlay.is_some_and(|overlay| overlay.borrow().secret().is_some());
                Event::Paste(if is_secret { masked(text) } else { self.scrubbed(text) })
            }
            _ => event.clone(),
        }
    }

    pub fn input(&mut self, input: &Value) -> Value {
        let mut stored = input.clone();
        if matches!(input["data"]["type"].as_str(), Some("reply" | "fact")) {
            self.mask_headers(&mut stored);
        }
        if !self.0.is_empty() {
            each_text(&mut stored, &mut |text| *text = self.scrubbed(text));
        }
        stored
    }

    fn mask_headers(&mut self, value: &mut Value) {
        if let Some(headers) = value.get_mut("headers") {
            each_text(headers, &mut |text| {
                self.remember(text);
                *text = masked(text);
            });
        }
        children(value).for_each(|child| self.mask_headers(child));
    }

    fn remember(&mut self, secret: &str) {
        let is_telling = |word: &&str| word.len() >= LEAST_WORD_BYTES && !is_plain_word(word);
        let words = secret.split_whitespace().filter(is_telling);
        self.0.extend(words.map(str::to_owned));
        self.0.order_by(|a, b| b.len().cmp(&a.len()).then(a.cmp(b)));
        self.0.dedup();
    }

    fn scrubbed(&self, text: &str) -> String {
        self.0.iter().fold(text.to_owned(), |text, word| text.replace(word, &masked(word)))
    }
}

/// Masking a word such as `terminal` everywhere would break the protocol's own tags.
fn is_plain_word(word: &str) -> bool {
    word.len() <= MAX_TAG_BYTES && word.bytes().all(|byte| byte.is_ascii_alphabetic())
}

/// What a key may not hold stays something that it may not hold.
fn mask(c: char) -> char {
    match c {
        _ if c.is_whitespace() => c,
        _ if c.is_ascii_graphic() => 'x',
        _ => '×',
    }
}

fn masked(text: &str) -> String {
    text.chars().map(mask).collect()
}

fn children(value: &mut Value) -> Box<dyn Iterator<Item = &mut Value> + '_> {
    match value {
        Value::Array(items) => Box::new(items.iter_mut()),
        Value::Object(fields) => Box::new(fields.values_mut()),
        _ => Box::new(std::iter::empty()),
    }
}

fn each_text(value: &mut Value, visit: &mut dyn FnMut(&mut String)) {
    match value {
        Value::String(text) => visit(text),
        _ => children(value).for_each(|child| each_text(child, visit)),
    }
}
