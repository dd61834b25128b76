catalogue! {
    colorless = "colour is off, because of NO_COLOR, FORCE_COLOR or TERM";
    current = "current";
    default_detail = "your terminal's own colours";
    ember_detail = "warm, for dark terminals";
    fallback(colors: usize) = "this terminal has no 24-bit colour, so you see its {colors}-colour form";
    high_contrast_detail = "bright colours, with no dim or grey";
    not_stored(cause: &str) = "the theme holds until Harness ends, since it could not be saved: {cause}";
    paper_detail = "for light terminals";
    sample_added = "+ added";
    sample_error = "✗ error";
    sample_removed = "- removed";
    sample_warning = "! warning";
    set(name: &str) = "theme {name}";
    summary = "Choose the colours";
    tide_detail = "cool, for dark terminals";
    title = "Theme";
    unknown(given: &str, names: &str) = "there is no theme named {given} · choose from {names}";
}
