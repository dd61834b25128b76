//! Line mode's input, which the view's own host reads.

wire! {
    /// Replies with none at the end of the input. It takes the place of any read that still waits.
    pub struct ReadLine {
        /// Only a line typed from now on: earlier ones were not written in answer to this.
        pub fresh: bool,
    }
}

contract! {
    call "host.readLine": ReadLine => Option<String>;
}
