//! The wasm binding. It only converts types.

use js_sys::{Array, Uint8Array};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::app::{self, App, Output};
use crate::protocol::Millis;
use crate::screen::modes;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
import type { Effect, Input, Setup, Size } from './protocol.js';
export type Frame = [bytes: Uint8Array, effects: Effect[], wakeAt: number | undefined];
"#;

/// `now` is always milliseconds since the Unix epoch.
#[wasm_bindgen]
pub struct Core(App);

#[wasm_bindgen]
impl Core {
    #[wasm_bindgen(constructor)]
    pub fn new(now: f64, #[wasm_bindgen(unchecked_param_type = "Setup")] setup: JsValue) -> Result<Core, JsError> {
        console_error_panic_hook::set_once();
        Ok(Core(App::new(now as Millis, serde_wasm_bindgen::from_value(setup)?)))
    }

    pub fn keys(&mut self, now: f64, bytes: &[u8]) {
        self.0.keys(now as Millis, bytes);
    }

    pub fn input(
        &mut self,
        now: f64,
        #[wasm_bindgen(unchecked_param_type = "Input")] input: JsValue,
    ) -> Result<(), JsError> {
        self.0.input(now as Millis, serde_wasm_bindgen::from_value(input)?);
        Ok(())
    }

    #[wasm_bindgen(unchecked_return_type = "Frame")]
    pub fn frame(&mut self, now: f64) -> Result<Array, JsError> {
        frame(self.0.frame(now as Millis))
    }
}

#[wasm_bindgen]
pub struct KeyProbe(app::KeyProbe);

#[wasm_bindgen]
impl KeyProbe {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Size")] size: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Setup['env']")] env: JsValue,
    ) -> Result<KeyProbe, JsError> {
        Ok(KeyProbe(app::KeyProbe::new(serde_wasm_bindgen::from_value(size)?, &serde_wasm_bindgen::from_value(env)?)))
    }

    pub fn keys(&mut self, now: f64, bytes: &[u8]) {
        self.0.keys(now as Millis, bytes);
    }

    pub fn input(
        &mut self,
        _now: f64,
        #[wasm_bindgen(unchecked_param_type = "Input")] input: JsValue,
    ) -> Result<(), JsError> {
        self.0.input(&serde_wasm_bindgen::from_value(input)?);
        Ok(())
    }

    #[wasm_bindgen(unchecked_return_type = "Frame")]
    pub fn frame(&mut self, now: f64) -> Result<Array, JsError> {
        frame(self.0.frame(now as Millis))
    }
}

/// What puts the terminal back, for a host whose core can no longer do it.
#[wasm_bindgen(js_name = restoreSequence)]
pub fn restore_sequence() -> String {
    modes::LEAVE.to_owned()
}

fn frame(output: Output) -> Result<Array, JsError> {
    let effects = output.effects.serialize(&serde_wasm_bindgen::Serializer::json_compatible())?;
    let wake_at = JsValue::from(output.wake_at.map(|time| time as f64));
    Ok(Array::of3(&Uint8Array::from(&output.bytes[..]), &effects, &wake_at))
}
