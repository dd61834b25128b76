//! Agent presets: the roster, the rows of one, and changing either.

wire! {
    pub struct ListPresets;

    pub struct PresetRoster {
        pub presets: Vec<PresetInfo>,
        /// The one that this conversation's agent joined.
        pub running: Option<String>,
        pub default: String,
        /// There is a folder for the user's own presets.
        pub authorable: bool,
    }

    pub struct PresetInfo {
        pub id: String,
        pub name: Option<String>,
        pub description: Option<String>,
        pub built_in: bool,
        /// Why it cannot be used.
        pub broken: Option<String>,
        pub file: String,
    }

    pub struct ReadPreset {
        pub id: String,
    }

    /// The members of a group follow it.
    pub struct PresetRow {
        /// The index at each level of the file.
        pub place: Vec<usize>,
        pub id: String,
        pub package: String,
        pub group: bool,
        /// The row's own setting, whatever its group's is.
        pub enabled: bool,
        /// The expression that decides whether it is disabled.
        pub condition: Option<String>,
    }

    /// Gives a row the opposite setting. If the preset would not load like that, nothing changes.
    pub struct TogglePresetRow {
        pub preset: String,
        pub row: PresetRow,
        /// The id of a new copy to change instead.
        pub copy: Option<String>,
    }

    #[derive(Copy, Eq)]
    pub enum PresetToggle {
        Written,
        /// Written, but this Harness process cannot load the preset again.
        NeedsRestart,
        /// The file no longer has that row at that place.
        RowMoved,
    }

    /// Composes the conversation afresh from the preset's file.
    pub struct SelectPreset {
        pub id: String,
    }

    #[derive(Copy, Eq)]
    pub enum PresetSelection {
        Applied,
        Locked,
    }

    pub struct SetDefaultPreset {
        pub id: String,
    }

    /// The id of the preset that runs a conversation whose log names none, where `standard` could not.
    pub struct StandInPreset(pub String);
}

contract! {
    call "presets.list": ListPresets => PresetRoster;
    call "presets.read": ReadPreset => Vec<PresetRow>;
    call "presets.toggle": TogglePresetRow => PresetToggle;
    call "presets.select": SelectPreset => PresetSelection;
    call "presets.setDefault": SetDefaultPreset => ();
    fact "standInPreset": StandInPreset;
}
