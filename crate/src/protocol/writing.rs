//! What writing a message draws on: the folder's files and prompts, a shell, images, and the user's own editor.

wire! {
    pub struct ListFiles {
        /// Zero, or the `next` of the reply before.
        pub start: usize,
    }

    pub struct FilePage {
        /// One a line, relative to the conversation's folder. A folder ends in a slash.
        pub paths: String,
        pub next: Option<usize>,
        /// The folder holds more files than are listed.
        pub truncated: bool,
    }

    pub struct ListFolderPrompts {
        /// Zero, or the `next` of the reply before.
        pub start: usize,
    }

    /// Some of the prompts of the folder's stored conversations: oldest first, each where it was last sent.
    pub struct FolderPrompts {
        pub items: Vec<String>,
        pub next: Option<usize>,
    }

    /// Takes a prompt out of the agent's inbox, and replies whether it was still there.
    pub struct WithdrawPrompt {
        pub id: String,
    }

    #[derive(Copy, Eq)]
    pub enum ShellAudience { Model, Private }

    /// Replies when the command has ended. A view runs one at a time.
    pub struct RunShell {
        pub id: String,
        pub command: String,
        pub audience: ShellAudience,
    }

    /// Replies with the last of the running command's output, once there is more than was last read.
    pub struct ReadShell;

    pub struct StopShell;

    pub struct ShellRun {
        pub id: String,
        pub command: String,
        /// The end of it, with raw escape sequences.
        pub output: String,
        pub truncated: bool,
        pub exit_code: Option<i32>,
        pub signal: Option<String>,
    }

    /// An image in Harness's store.
    #[derive(Eq)]
    pub struct StoredImage {
        pub attachment_id: String,
        pub media_type: String,
        pub bytes: u32,
        pub width: u32,
        pub height: u32,
        pub name: String,
    }

    /// The path is absolute, or relative to the conversation's folder.
    pub struct StoreImageFile {
        pub path: String,
    }

    pub struct UploadImage {
        pub name: String,
        pub base64: String,
    }

    #[serde(tag = "type", content = "data")]
    pub enum ImageAdmission {
        Stored(StoredImage),
        Refused(ImageRefusal),
    }

    /// Asks whether one message may take these images to the conversation's model.
    pub struct CheckImages {
        pub images: Vec<StoredImage>,
    }

    /// With the model, the path, or the limit that was passed.
    #[serde(tag = "type", content = "data")]
    pub enum ImageRefusal {
        TextOnly(String),
        NoFile(String),
        NotAnImage,
        TooManyBytes(u32),
        TooManyPixels(u32),
        TooManyImages(u32),
    }

    /// Runs the user's editor on the text.
    pub struct EditOutside {
        pub text: String,
    }

    #[serde(tag = "type", content = "data")]
    pub enum OutsideEdit {
        Saved(String),
        NoEditor,
        /// `status` is an exit code, or the name of a signal.
        Failed { editor: String, status: String },
    }
}

contract! {
    call "files.list": ListFiles => FilePage;
    call "prompts.inFolder": ListFolderPrompts => FolderPrompts;
    call "prompts.withdraw": WithdrawPrompt => bool;
    call "shell.run": RunShell => ShellRun;
    call "shell.read": ReadShell => String;
    call "shell.stop": StopShell => ();
    call "image.storeFile": StoreImageFile => ImageAdmission;
    call "image.upload": UploadImage => ImageAdmission;
    call "image.check": CheckImages => Option<ImageRefusal>;
    call "host.edit": EditOutside => OutsideEdit;
}
