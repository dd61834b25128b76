//! What changes how the agent acts: its permissions, plan mode and goal. Also its list of todos.

wire! {
    pub struct Permissions {
        /// In the deployment's order.
        pub presets: Vec<PermissionPreset>,
        /// The id of the preset in force. Absent where the sandbox and the policy match none.
        pub current: Option<String>,
        /// The id of the preset that a new conversation starts with.
        pub usual: String,
        pub access: Access,
    }

    pub struct PermissionPreset {
        pub id: String,
        pub name: String,
        pub description: Option<String>,
        pub access: Access,
    }

    #[derive(Copy, Eq)]
    pub struct Access {
        pub sandbox: Sandbox,
        pub approval: ApprovalPolicy,
    }

    #[derive(Copy, Eq)]
    pub enum Sandbox {
        #[serde(rename = "read-only")]
        ReadOnly,
        #[serde(rename = "workspace-write")]
        Workspace,
        #[serde(rename = "danger-full-access")]
        Off,
    }

    /// What becomes of a request for approval. `Never` rejects it unasked.
    #[derive(Copy, Eq)]
    pub enum ApprovalPolicy { Ask, Never }

    pub struct SetApprovalPolicy(pub ApprovalPolicy);

    /// Entering and leaving take effect at the agent's next step.
    #[derive(Copy, Eq)]
    pub enum PlanMode { Off, Entering, On, Leaving }

    /// Changes the fields that are set, together, and prints nothing.
    pub struct SetMode {
        pub plan: Option<bool>,
        pub preset: Option<String>,
    }

    pub struct Goal {
        pub objective: String,
        pub state: GoalState,
        pub rounds: u32,
        pub max_rounds: u32,
    }

    #[derive(Copy, Eq)]
    pub enum GoalState {
        /// The agent goes on by itself.
        Armed,
        /// Active, but this process may not continue it.
        Idle,
        Paused,
        Blocked,
        Complete,
    }

    #[serde(tag = "type", content = "data")]
    pub enum Todos {
        NoProjections,
        NoTodoProjection,
        List(Vec<Todo>),
    }

    pub struct Todo {
        pub text: String,
        pub state: TodoState,
    }

    #[derive(Copy, Eq)]
    pub enum TodoState { Pending, InProgress, Completed }
}

contract! {
    call "approval.setPolicy": SetApprovalPolicy => ();
    call "mode.set": SetMode => ();
    fact "permissions": Permissions;
    fact "plan": PlanMode;
    fact "goal": Goal;
    fact "todos": Todos;
}
