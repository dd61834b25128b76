//! Which models the kinds of subagent work go to. None of these calls needs an open conversation.

use super::model::ModelChoice;

wire! {
    pub struct ReadRoles;

    pub struct RoleMap {
        /// The file that holds it.
        pub path: String,
        /// The usual roles, mapped or not, then the file's others.
        pub roles: Vec<RoleRoutes>,
    }

    pub struct RoleRoutes {
        pub role: String,
        /// With none, the role inherits the conversation's model.
        pub routes: Vec<ModelChoice>,
    }

    /// Lists the models of the live providers that have a key or a sign-in.
    pub struct ListRoleModels;

    pub struct RoleModel {
        pub provider: String,
        pub model: String,
        pub name: String,
        pub efforts: Vec<String>,
    }

    /// Replaces one role's routes. Each new one must be among the listed models and efforts.
    pub struct SaveRole(pub RoleRoutes);

    /// Why the file could not be read for the latest prompt.
    pub struct RolesFault(pub String);
}

contract! {
    call "roles.read": ReadRoles => RoleMap;
    call "roles.catalog": ListRoleModels => Vec<RoleModel>;
    call "roles.save": SaveRole => RoleMap;
    fact "rolesFault": RolesFault;
}
