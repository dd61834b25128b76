//! The slash commands and skills that Harness gives the agent.

wire! {
    pub struct HarnessCommands(pub Vec<HarnessCommand>);

    pub struct HarnessCommand {
        pub name: String,
        pub description: String,
        /// What may follow the name, if anything.
        pub hint: Option<String>,
    }

    /// Its result arrives in the log.
    pub struct RunCommand {
        pub line: String,
    }

    pub struct Skills {
        pub skills: Vec<Skill>,
        /// False while a provider has not answered.
        pub complete: bool,
    }

    /// Asks the providers again. The result arrives as the fact.
    pub struct DiscoverSkills;

    pub struct Skill {
        pub name: String,
        pub description: String,
        pub when_to_use: Option<String>,
        pub source: String,
        pub for_user: bool,
        pub for_model: bool,
    }
}

contract! {
    call "command.run": RunCommand => ();
    call "skills.discover": DiscoverSkills => ();
    fact "commands": HarnessCommands;
    fact "skills": Skills;
}
