//! The rules that a table cannot say. Each function takes the next token or leaves it to the lexer.

pub mod code;
pub mod data;
pub mod markup;
pub mod shell;
