//! Provider routes, their profiles in the settings, and sign-ins.

use std::collections::BTreeMap;

use serde_json::Value;

wire! {
    pub struct ListConnections;

    pub struct Connections {
        pub routes: Vec<ProviderRoute>,
        /// None where this Harness has no sign-in service.
        pub sign_ins: Option<Vec<SignIn>>,
        /// A custom provider can be declared.
        pub extensible: bool,
    }

    /// Changes whenever [`Connections`] may have.
    pub struct ConnectionsRevision(pub u32);

    pub struct ProviderRoute {
        pub id: String,
        pub name: String,
        pub place: ProfilePlace,
        /// An adapter has registered it.
        pub active: bool,
        pub models: Option<usize>,
        /// It is a custom provider, which only its profile describes.
        pub custom: bool,
        pub writable: bool,
        /// The user's own settings carry a profile for it.
        pub removable: bool,
        /// None where the profile cannot name a key, or there is no credential store.
        pub key: Option<RouteKey>,
    }

    /// Where a route's profile is in the settings.
    pub struct ProfilePlace {
        pub namespace: String,
        pub path: Vec<String>,
    }

    pub struct RouteKey {
        /// The profile's field for the reference.
        pub field: String,
        pub reference: String,
        /// The profile names the reference. Otherwise it is only where a key would go.
        pub named: bool,
        /// Where the value comes from, if there is one: `file` is the store itself.
        pub source: Option<String>,
        pub writable: bool,
    }

    pub struct ReadCustomRoute {
        pub id: String,
    }

    pub struct CustomRoute {
        pub place: ProfilePlace,
        pub revision: u32,
        /// Some adapter has a route with this id.
        pub exists: bool,
        pub profile: CustomProfile,
        pub protocols: Vec<String>,
        pub key: Option<RouteKey>,
    }

    /// The part of a profile that can be edited here.
    #[derive(Default)]
    pub struct CustomProfile {
        pub endpoint: String,
        pub protocol: String,
        pub headers: BTreeMap<String, String>,
        pub models: Vec<CatalogModel>,
    }

    #[derive(Default)]
    pub struct CatalogModel {
        pub id: String,
        /// Its other fields as Harness names them, whether they are shown or not.
        pub fields: BTreeMap<String, Value>,
    }

    pub struct ChangeProfile {
        pub place: ProfilePlace,
        pub changes: Vec<ProfileChange>,
        /// Refuses the change if the settings have moved past this.
        pub revision: Option<u32>,
    }

    pub struct ProfileChange {
        /// From the profile's root.
        pub path: Vec<String>,
        /// None removes what is there.
        pub value: Option<Value>,
    }

    pub struct DiscoverModels {
        pub endpoint: String,
        pub protocol: String,
        pub secret: Option<String>,
        /// Names the key to send where there is no `secret`.
        pub reference: Option<String>,
        pub headers: BTreeMap<String, String>,
    }

    pub struct SignIn {
        pub key: String,
        pub label: String,
        pub methods: Vec<SignInOption>,
        pub running: bool,
        /// None where the credential store cannot tell.
        pub signed_in: Option<bool>,
        pub writable: bool,
    }

    pub struct SignInOption {
        pub id: String,
        pub label: String,
        pub description: Option<String>,
    }

    /// Lasts as long as the attempt, and replies whether it succeeded. Cancelling the call withdraws the attempt.
    pub struct RunSignIn {
        pub key: String,
        pub method: String,
    }

    /// Sent only to the view that runs the attempt.
    pub struct SignInProgress {
        pub notices: Vec<SignInNotice>,
        pub prompt: Option<SignInPrompt>,
    }

    pub struct SignInNotice {
        pub message: String,
        pub url: Option<String>,
        pub code: Option<String>,
    }

    pub struct SignInPrompt {
        pub id: String,
        pub kind: SignInPromptKind,
        pub message: String,
        pub placeholder: Option<String>,
        pub options: Vec<SignInOption>,
    }

    #[derive(Copy, Eq)]
    pub enum SignInPromptKind {
        Text,
        Secret,
        Select,
    }

    pub struct AnswerSignIn {
        pub prompt: String,
        pub answer: String,
    }

    pub struct ForgetSignIn {
        pub key: String,
    }
}

contract! {
    call "connect.list": ListConnections => Connections;
    call "connect.read": ReadCustomRoute => CustomRoute;
    call "connect.change": ChangeProfile => ();
    call "connect.discover": DiscoverModels => Vec<CatalogModel>;
    call "signIn.run": RunSignIn => bool;
    call "signIn.answer": AnswerSignIn => ();
    call "signIn.forget": ForgetSignIn => ();
    fact "connections": ConnectionsRevision;
    fact "signIn": SignInProgress;
}

impl ProfileChange {
    pub fn set(path: &[&str], value: impl Into<Value>) -> Self {
        ProfileChange { value: Some(value.into()), ..ProfileChange::unset(path) }
    }

    pub fn unset(path: &[&str]) -> Self {
        ProfileChange { path: path.iter().map(|&name| name.to_owned()).collect(), value: None }
    }
}

impl RouteKey {
    pub fn is_stored(&self) -> bool {
        self.source.as_deref() == Some("file")
    }

    /// What makes the profile name this key, unless it does already.
    pub fn naming(&self) -> Option<ProfileChange> {
        (!self.named).then(|| ProfileChange::set(&[&self.field], self.reference.as_str()))
    }
}
