catalogue! {
    allow = "Allow this once? Type yes or no.";
    answer_in_words = "Type your answer. An empty line declines.";
    answer_one = "Type a number, or an answer of your own. An empty line declines.";
    answer_several = "Type one or more numbers, or an answer of your own. An empty line declines.";
    line_too_long(mebibytes: usize) = "a line was not sent: it is longer than {mebibytes} MiB";
    needs_overlay = "line mode cannot show this; give the command a value, or run dshline without --plain";
    no_conversation = "no conversation is open, and line mode cannot browse; --resume takes an id";
    no_key = "line mode does not ask for a key, since the terminal would show it";
    nobody_to_ask = "declined: the input is not a terminal, so there is nobody to ask";
}
