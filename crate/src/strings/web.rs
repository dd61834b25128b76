catalogue! {
    copy = "copy, while text is selected";
    help_title = "In a browser";
    invitation = "This link admits one tab, while this box is open. If no tab has opened, follow it yourself:";
    joined = "this conversation is open in a browser tab too";
    paste = "paste";
    reconnecting = "The connection was lost. Reconnecting; you can go on typing.";
    stand_in(reserved: &str) = "{reserved}, which the browser may keep for itself";
    starting = "Starting the page's server…";
    summary = "Open this conversation in a browser tab too";
    title = "Open in a browser";
}
