catalogue! {
    compact = "tool output: compact";
    full = "tool output: full";
    hidden = "tool output: hidden";
    key = "inspect cut tool output, or cycle compact, full and hidden";
    newer = "newer";
    older = "older";
    title(place: usize, count: usize) = "Tool output {place}/{count}";
}
