//! Items that can be gone through many times without being held in memory.

use std::rc::Rc;

type Items<'a, T> = Box<dyn Iterator<Item = T> + 'a>;

/// It makes its items afresh for each pass, since a game may have millions of bushes.
pub struct Sequence<'a, T>(Box<dyn Fn() -> Items<'a, T> + 'a>);

impl<'a, T> Sequence<'a, T> {
    pub fn new<I: Iterator<Item = T> + 'a>(start: impl Fn() -> I + 'a) -> Self {
        Sequence(Box::new(move || Box::new(start())))
    }

    pub fn iter(&self) -> Items<'a, T> {
        (self.0)()
    }
}

/// For items that are few, or costly to make: these are made once, and kept.
impl<'a, T: Clone + 'a> FromIterator<T> for Sequence<'a, T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let items: Rc<[T]> = items.into_iter().collect();
        Sequence::new(move || {
            let items = Rc::clone(&items);
            (0..items.len()).map(move |index| items[index].clone())
        })
    }
}
