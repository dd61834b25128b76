//! The model that the conversation uses, and those that it could.

wire! {
    pub struct ModelChoice {
        pub provider: String,
        pub model: String,
        pub effort: Option<String>,
    }

    /// Changes whenever the routes or their models may have.
    pub struct RoutesRevision(pub u32);

    pub struct ListModelRoutes {
        /// Zero, or the `next` of the last route so far.
        pub start: u32,
    }

    pub struct ModelRoute {
        pub provider: String,
        pub name: String,
        pub models: Vec<RouteModel>,
        /// Why its models could not be listed.
        pub failure: Option<String>,
        /// Where the list goes on, which may be with more of this route's models.
        pub next: Option<u32>,
    }

    pub struct RouteModel {
        pub id: String,
        pub name: String,
    }

    pub struct ListReasoningLevels {
        pub provider: String,
        pub model: String,
    }

    pub struct ReasoningLevels {
        pub levels: Vec<ReasoningLevel>,
        /// The one that applies when none is chosen.
        pub usual: Option<String>,
    }

    pub struct ReasoningLevel {
        pub id: String,
        pub description: Option<String>,
    }

    /// Applies from the conversation's next step, and then becomes the default for new ones.
    pub struct SelectModel {
        pub choice: ModelChoice,
        /// What to tell the model at that step.
        pub notice: Option<String>,
    }

    pub struct ModelSelected {
        /// Why the default could not be stored. The conversation has switched all the same.
        pub not_stored: Option<String>,
    }
}

contract! {
    call "model.routes": ListModelRoutes => Vec<ModelRoute>;
    call "model.levels": ListReasoningLevels => ReasoningLevels;
    call "model.select": SelectModel => ModelSelected;
    fact "model": ModelChoice;
    fact "routesRevision": RoutesRevision;
}
