contract! {}
