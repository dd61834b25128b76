//! What has changed in the working tree since its last commit.

wire! {
    /// Replies with none outside a Git repository.
    pub struct ListChanges;

    pub struct ChangedFile {
        /// From the top of the repository.
        pub path: String,
        pub change: FileChange,
    }

    #[derive(Copy, Eq)]
    pub enum FileChange { Modified, Added, Deleted, Untracked, Conflicted }

    /// Only for a file of the latest list.
    pub struct ReadChange {
        pub path: String,
    }

    #[serde(tag = "type", content = "data")]
    pub enum ChangeContent {
        /// Its path is absolute, unless the file is gone.
        Text(super::tool::FileDiff),
        /// Not text, or not a plain file.
        Binary,
        /// Larger than this many MiB.
        TooLarge(u32),
    }
}

contract! {
    call "changes.list": ListChanges => Option<Vec<ChangedFile>>;
    call "changes.read": ReadChange => ChangeContent;
}
