//! What a person sees, through a terminal emulator. One binary, since each would link the whole core.

mod asks;
mod commands;
mod composer;
mod connect;
mod context;
mod delivery;
mod export;
mod foreign;
mod lang;
mod model;
mod modes;
mod painting;
mod plugins;
mod profiles;
mod reading;
mod rewind;
mod roles;
mod sessions;
mod status;
pub mod term;
mod theme;
mod timing;
mod transcript;
mod usage;
mod web;
mod work;
mod writing;
