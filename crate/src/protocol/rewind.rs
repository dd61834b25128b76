//! Going back to an earlier prompt.

wire! {
    /// Moves this view to a new conversation that holds the turns which ended before an entry of this one.
    pub struct ForkSession {
        pub before: u32,
    }
}

contract! {
    call "session.fork": ForkSession => ();
}
