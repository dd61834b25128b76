//! The wasm binding. It only converts types.

use js_sys::{Array, Function, Uint8Array};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use crate::app::{self, App, Output, recording, viewer};
use crate::protocol::{Millis, decode};
use crate::screen::modes;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
import type { Effect, ExportedConversation, Input, Setup, Size } from './protocol.js';
export type Frame = [bytes: Uint8Array, effects: Effect[], wakeAt: number | undefined];
"#;

/// A class that the driver can run. `now` is always milliseconds since the Unix epoch.
macro_rules! machine {
    ($name:ident($inner:ty), |$this:ident, $now:pat_param, $input:ident| $feed:expr) => {
        #[wasm_bindgen]
        pub struct $name($inner);

        #[wasm_bindgen]
        impl $name {
            pub fn keys(&mut self, now: f64, bytes: &[u8]) {
                self.0.keys(now as Millis, bytes);
            }

            pub fn input(
                &mut self,
                now: f64,
                #[wasm_bindgen(unchecked_param_type = "Input")] input: JsValue,
            ) -> Result<(), JsError> {
                let ($this, $now, $input) = (&mut self.0, now as Millis, serde_wasm_bindgen::from_value(input)?);
                $feed;
                Ok(())
            }

            #[wasm_bindgen(unchecked_return_type = "Frame")]
            pub fn frame(&mut self, now: f64) -> Result<Array, JsError> {
                frame(self.0.frame(now as Millis))
            }
        }
    };
}

machine!(Core(App), |app, now, input| app.input(now, decode(input)?));
machine!(KeyProbe(app::KeyProbe), |probe, _, input| probe.input(&decode(input)?));
machine!(Recorder(recording::Recorder), |recorder, now, input| recorder.input(now, input)?);
machine!(Player(recording::Player), |player, _, input| player.input(&decode(input)?));
machine!(Viewer(viewer::Viewer), |viewer, now, input| viewer.input(now, &decode(input)?));

#[wasm_bindgen]
impl Core {
    #[wasm_bindgen(constructor)]
    pub fn new(now: f64, #[wasm_bindgen(unchecked_param_type = "Setup")] setup: JsValue) -> Result<Core, JsError> {
        console_error_panic_hook::set_once();
        Ok(Core(App::new(now as Millis, from_value(setup)?)))
    }
}

#[wasm_bindgen]
impl KeyProbe {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Size")] size: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Setup['env']")] env: JsValue,
    ) -> Result<KeyProbe, JsError> {
        Ok(KeyProbe(app::KeyProbe::new(from_value(size)?, &from_value(env)?)))
    }
}

#[wasm_bindgen]
impl Recorder {
    /// `write` must have stored the line by the time it returns, and must not throw.
    #[wasm_bindgen(constructor)]
    pub fn new(
        now: f64,
        #[wasm_bindgen(unchecked_param_type = "Setup")] setup: JsValue,
        #[wasm_bindgen(unchecked_param_type = "(line: string) => void")] write: Function,
    ) -> Result<Recorder, JsError> {
        console_error_panic_hook::set_once();
        let write = move |line: &str| drop(write.call1(&JsValue::NULL, &line.into()));
        Ok(Recorder(recording::Recorder::new(now as Millis, serde_wasm_bindgen::from_value(setup)?, write)?))
    }
}

#[wasm_bindgen]
impl Player {
    /// Throws what is wrong with the file.
    #[wasm_bindgen(constructor)]
    pub fn new(
        now: f64,
        file: &[u8],
        #[wasm_bindgen(unchecked_param_type = "Size")] size: JsValue,
        version: &str,
    ) -> Result<Player, JsError> {
        console_error_panic_hook::set_once();
        let recording = recording::Recording::parse(file).map_err(|cause| JsError::new(&cause))?;
        Ok(Player(recording::Player::new(now as Millis, recording, from_value(size)?, version)))
    }
}

#[wasm_bindgen]
impl Viewer {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Size")] size: JsValue,
        locale: String,
        #[wasm_bindgen(unchecked_param_type = "ExportedConversation")] conversation: JsValue,
    ) -> Result<Viewer, JsError> {
        console_error_panic_hook::set_once();
        Ok(Viewer(viewer::Viewer::new(from_value(size)?, locale, from_value(conversation)?)))
    }
}

/// What puts the terminal back, for a host whose core can no longer do it.
#[wasm_bindgen(js_name = restoreSequence)]
pub fn restore_sequence() -> String {
    modes::LEAVE.to_owned()
}

fn from_value<T: DeserializeOwned>(value: JsValue) -> Result<T, JsError> {
    Ok(decode(serde_wasm_bindgen::from_value(value)?)?)
}

fn frame(output: Output) -> Result<Array, JsError> {
    let effects = output.effects.serialize(&serde_wasm_bindgen::Serializer::json_compatible())?;
    let wake_at = JsValue::from(output.wake_at.map(|time| time as f64));
    Ok(Array::of3(&Uint8Array::from(&output.bytes[..]), &effects, &wake_at))
}
