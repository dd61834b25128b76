//! dshline's section of Harness's settings.

use super::session::Delivery;

wire! {
    #[derive(Default)]
    pub struct Settings {
        pub enter: Option<Delivery>,
        pub theme: Option<Theme>,
        pub usage: Option<UsageDisplay>,
        pub currency: Option<Currency>,
        pub lang: Option<LanguageChoice>,
    }

    #[derive(Copy, Default, Eq)]
    pub enum Theme {
        #[default]
        Default,
        #[serde(rename = "high-contrast")]
        HighContrast,
        Ember,
        Tide,
        Paper,
    }

    /// What the status line reports.
    #[derive(Copy, Default, Eq)]
    pub enum UsageDisplay {
        #[default]
        Cost,
        Tokens,
        Off,
    }

    #[derive(Copy, Default, Eq)]
    pub enum Currency {
        #[default]
        Usd,
        Cny,
    }

    #[derive(Copy, Default, Eq)]
    pub enum LanguageChoice {
        En,
        Zh,
        /// Each view follows its own locale.
        #[default]
        Auto,
    }

    /// Changes the fields that are set. They apply to this process even if storing them fails.
    pub struct SaveSettings(pub Settings);
}

contract! {
    call "settings.save": SaveSettings => ();
    fact "settings": Settings;
}
