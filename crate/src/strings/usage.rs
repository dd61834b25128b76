catalogue! {}
