//! Fuzzy search over a folder's paths, a slice at a time, so that no key waits for a whole pass.

use std::cmp::Reverse;
use std::collections::VecDeque;

use nucleo_matcher::pattern::{AtomKind, CaseMatching, Normalization, Pattern};
use nucleo_matcher::{Config, Matcher, Utf32Str};

use crate::text::path::last_part;

const MAX_RESULTS: usize = 50;
/// How many bytes of paths one slice reads, for a query of up to [`SHORT_QUERY_BYTES`]. A longer one gets fewer.
const SLICE_BYTES: usize = 48 << 10;
const SHORT_QUERY_BYTES: usize = 8;

/// The least is the best: by score, then the shallower, then the shorter.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    score: Reverse<u32>,
    depth: usize,
    length: usize,
    index: usize,
}

pub struct Search {
    paths: Vec<String>,
    query: String,
    pattern: Pattern,
    matcher: Matcher,
    chars: Vec<char>,
    /// Matches of a shorter query, yet to be tried with this one.
    narrowing: VecDeque<usize>,
    /// The paths from here on have not been tried at all.
    untried: usize,
    matched: Vec<usize>,
    best: Vec<Rank>,
}

impl Search {
    pub fn new() -> Search {
        Search {
            paths: Vec::new(),
            query: String::new(),
            pattern: Pattern::default(),
            matcher: Matcher::new(Config::DEFAULT.match_paths()),
            chars: Vec::new(),
            narrowing: VecDeque::new(),
            untried: 0,
            matched: Vec::new(),
            best: Vec::new(),
        }
    }

    pub fn add(&mut self, path: &str) {
        self.paths.push(path.to_owned());
    }

    pub fn is_done(&self) -> bool {
        self.narrowing.is_empty() && self.untried == self.paths.len()
    }

    /// The best so far.
    pub fn results(&self) -> Vec<String> {
        self.best.iter().map(|rank| self.paths[rank.index].clone()).collect()
    }

    /// Does one slice of the search for `query`.
    pub fn advance(&mut self, query: &str) {
        let query = query.strip_prefix("./").unwrap_or(query);
        if query != self.query {
            self.restart(query);
        }
        let mut budget = SLICE_BYTES * SHORT_QUERY_BYTES / query.len().max(SHORT_QUERY_BYTES);
        while budget > 0 && !self.is_done() {
            let index = self.narrowing.pop_front().unwrap_or_else(|| {
                self.untried += 1;
                self.untried - 1
            });
            budget = budget.saturating_sub(self.paths[index].len() + 1);
            if self.consider(index) {
                self.matched.push(index);
            }
        }
    }

    fn restart(&mut self, query: &str) {
        // A backslash changes its meaning when a space follows it.
        if query.starts_with(&self.query) && !self.query.ends_with('\\') {
            self.narrowing.extend(self.matched.drain(..));
        } else {
            (self.narrowing, self.matched, self.untried) = Default::default();
        }
        self.query = query.to_owned();
        self.pattern = Pattern::new(query, CaseMatching::Ignore, Normalization::Smart, AtomKind::Fuzzy);
        // What was best is likely to stay so, and trying it first keeps the list steady.
        for rank in std::mem::take(&mut self.best) {
            self.consider(rank.index);
        }
    }

    /// Returns whether the path matches.
    fn consider(&mut self, index: usize) -> bool {
        let path = &self.paths[index];
        let mut score = |text| self.pattern.score(Utf32Str::new(text, &mut self.chars), &mut self.matcher);
        let Some(in_path) = score(path) else { return false };
        let score = Reverse(in_path + score(last_part(path)).unwrap_or(0));
        let depth = path.trim_end_matches('/').bytes().filter(|&byte| byte == b'/').count();
        let rank = Rank { score, depth, length: path.len(), index };
        if let Err(place @ ..MAX_RESULTS) = self.best.binary_search(&rank) {
            self.best.insert(place, rank);
            self.best.truncate(MAX_RESULTS);
        }
        true
    }
}
