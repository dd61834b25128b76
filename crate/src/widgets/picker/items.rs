//! A list's items, behind an interface that hides their type, so that the list and the picker are compiled once.

use super::super::Row;
use crate::text::Line;

pub trait Items {
    fn count(&self) -> usize;
    fn row(&self, index: usize, query: &str) -> Row;
    /// The indexes that match, in the order to show them, where these items have a rule of their own.
    fn matching(&self, query: &str) -> Option<Vec<usize>>;
    fn preview(&self, index: usize, columns: usize) -> Vec<Line>;
}

/// Presents an item, given the query.
pub type Present<T> = Box<dyn Fn(&T, &str) -> Row>;
type Filter<T> = Box<dyn Fn(&[T], &str) -> Vec<usize>>;
type Preview<T> = Box<dyn Fn(&T, usize) -> Vec<Line>>;

pub struct Typed<T> {
    pub all: Vec<T>,
    pub present: Present<T>,
    pub filter: Option<Filter<T>>,
    pub preview: Option<Preview<T>>,
}

impl<T> Items for Typed<T> {
    fn count(&self) -> usize {
        self.all.len()
    }

    fn row(&self, index: usize, query: &str) -> Row {
        (self.present)(&self.all[index], query)
    }

    fn matching(&self, query: &str) -> Option<Vec<usize>> {
        self.filter.as_ref().map(|filter| filter(&self.all, query))
    }

    fn preview(&self, index: usize, columns: usize) -> Vec<Line> {
        self.preview.as_ref().map(|layout| layout(&self.all[index], columns)).unwrap_or_default()
    }
}
