catalogue! {
    bad_settings(cause: &str) = "ignored in the settings: {cause}";
    disconnected = "Harness ended before it answered";
    draft_not_kept(cause: &str) = "unsent text will not survive an exit, since it could not be written: {cause}";
    not_saved(cause: &str) = "the conversation could not be saved: {cause}";
    session_locked(id: &str) = "conversation {id} is open in another dshline; close it there first";
    session_missing(id: &str) = "there is no conversation with the id {id}";
    session_unreadable(cause: &str) = "the conversation could not be opened: {cause}";
    unavailable(service: &str) = "not available in this Harness: {service} is not mounted";
    unpaired(call: &str) = "{call} needs a paired tab: open the pairing link that dsh web printed when it started";
}
