catalogue! {
    commands = "Commands";
    delete(extent: &str) = "delete {extent}";
    editing = "Editing";
    keys = "Keys";
    left = "one character back";
    line_end = "to the end of the line";
    line_start = "to the start of the line";
    move_by(extent: &str) = "move {extent}";
    newline = "new line";
    probe_intro = "Press keys to see what the terminal sends and how dshline reads it. ctrl-d ends.";
    probe_nothing = "not a key that dshline knows";
    probe_paste(bytes: usize) = "a paste of {bytes} bytes";
    probe_reply = "a reply from the terminal";
    redo = "redo";
    right = "one character forward";
    summary = "List the commands and keys";
    text_end = "to the end of the draft";
    text_start = "to the start of the draft";
    to_space = "back to the last space";
    undo = "undo";
    word_left = "one word back";
    word_right = "one word forward";
}
