//! Harness profiles: what each is made of, changing one with `dsh plugin`, and the health of the running one.

wire! {
    pub struct ListProfiles;

    pub struct ProfileRoster {
        pub folder: String,
        pub running: String,
        pub profiles: Vec<ProfileInfo>,
    }

    pub struct ProfileInfo {
        pub name: String,
        pub folder: String,
        /// Its layers in order, then its other dependencies.
        pub packages: Vec<ProfilePackage>,
        /// Packages whose build scripts wait for a decision.
        pub pending_builds: Vec<String>,
        /// Where those decisions are written.
        pub builds_file: String,
        /// Why its files could not be read.
        pub unreadable: Option<String>,
    }

    pub struct ProfilePackage {
        pub name: String,
        /// None if the profile holds no copy of it.
        pub version: Option<String>,
        pub source: PackageSource,
        /// Its patch is applied.
        pub layer: bool,
        /// The installed copy declares `dsh.bundle`.
        pub bundle: bool,
    }

    #[derive(Copy, Eq)]
    pub enum PackageSource {
        Dependency,
        /// It comes with Harness.
        Installation,
        /// dshline's launcher put it there.
        Launcher,
    }

    /// Runs to its end even when nobody waits for it.
    pub struct RunDshPlugin {
        pub profile: String,
        pub verb: ProfileVerb,
        pub packages: Vec<String>,
    }

    /// The pnpm command that `dsh plugin` forwards.
    #[derive(Copy, Eq)]
    pub enum ProfileVerb {
        Add,
        Update,
        Remove,
        Install,
    }

    pub struct DshPluginRun {
        pub end: DshPluginEnd,
        /// The last of what was printed.
        pub output: String,
    }

    #[derive(Copy, Eq)]
    pub enum DshPluginEnd {
        Done,
        Failed,
        /// Another change to that profile is running.
        Busy,
        NoLauncher,
        /// It replaced dshline's own bundle, and was undone.
        Undone,
    }

    /// What `dshline --doctor` can learn only from inside Harness.
    pub struct CheckProfile;

    pub struct ProfileHealth {
        pub preset: Option<String>,
        /// None for a route that names no key.
        pub key: Option<KeyHealth>,
        /// None where commands cannot be confined.
        pub sandbox: Option<SandboxHealth>,
    }

    pub struct KeyHealth {
        pub reference: String,
        /// Where it is set, if it is.
        pub source: Option<String>,
    }

    pub struct SandboxHealth {
        pub runner: String,
        pub enforcement: String,
    }
}

contract! {
    call "profiles.list": ListProfiles => ProfileRoster;
    call "profiles.change": RunDshPlugin => DshPluginRun;
    call "profiles.check": CheckProfile => ProfileHealth;
}
