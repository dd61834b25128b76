//! dshline's section of Harness's settings.

use super::session::Delivery;

wire! {
    #[derive(Default)]
    pub struct Settings {
        pub enter: Option<Delivery>,
    }

    /// Changes the fields that are set. They apply to this process even if storing them fails.
    pub struct SaveSettings(pub Settings);
}

contract! {
    call "settings.save": SaveSettings => ();
    fact "settings": Settings;
}
