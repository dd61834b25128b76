catalogue! {
    another_new = "Start a new conversation";
    another_quit = "Quit";
    another_title = "Conversation";
}
