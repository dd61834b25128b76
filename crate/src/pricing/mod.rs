//! What a message cost.
