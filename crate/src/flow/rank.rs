//! The order in which the status line gives things up as it narrows: the lowest goes first.

pub const CACHE_READ: u8 = 0;
pub const TOOL: u8 = 1;
pub const EXTRA_HINT: u8 = 2;
pub const GOAL_TEXT: u8 = 3;
pub const TODO: u8 = 4;
pub const CONTEXT_BAR: u8 = 5;
pub const TOTALS: u8 = 6;
pub const MODEL: u8 = 7;
pub const WORK: u8 = 8;
pub const CONTEXT: u8 = 9;
pub const MODE: u8 = 10;
pub const HINT: u8 = 11;
pub const WAITING: u8 = 12;
pub const RUNNING_GOAL: u8 = 13;
pub const STATE: u8 = 14;
