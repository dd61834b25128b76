//! `--record` and `--replay`: the inputs of a run, saved and shown again.
