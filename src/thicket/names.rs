//! The names of vertices, in one text, since there may be millions.

use std::collections::HashMap;
use std::hash::BuildHasher;

/// A name that is a number below this is used as an index, which is faster than hashing it.
const SMALL: usize = 1 << 22;

#[derive(Clone, Debug, Default)]
pub struct Names {
    text: String,
    ends: Vec<usize>,
}

impl Names {
    pub fn get(&self, vertex: u32) -> Option<&str> {
        let index = vertex as usize;
        let end = *self.ends.get(index)?;
        Some(&self.text[index.checked_sub(1).map_or(0, |before| self.ends[before])..end])
    }

    /// Each vertex and its name.
    pub fn iter(&self) -> impl Iterator<Item = (u32, &str)> {
        (0..).map_while(|vertex| Some((vertex, self.get(vertex)?)))
    }

    /// Returns the new name's vertex.
    pub fn push(&mut self, name: &str) -> u32 {
        self.text += name;
        self.ends.push(self.text.len());
        self.ends.len() as u32 - 1
    }
}

/// Gives each name a number, from 0, in the order met.
#[derive(Default)]
pub struct Interner {
    names: Names,
    /// Each holds a name's vertex plus 1, or 0 if it has none yet.
    by_number: Vec<u32>,
    /// The key is a name's hash, which spares a second copy of each name.
    by_hash: HashMap<u32, u32>,
}

impl Interner {
    pub fn intern(&mut self, name: &str) -> u32 {
        let vertex = match small_number(name) {
            Some(number) => {
                if number >= self.by_number.len() {
                    let mut longer = vec![0; (number + 1).next_power_of_two()];
                    longer[..self.by_number.len()].copy_from_slice(&self.by_number);
                    self.by_number = longer;
                }
                &mut self.by_number[number]
            }
            None => self.by_hash.entry(self.key(name)).or_default(),
        };
        if *vertex == 0 {
            *vertex = self.names.push(name) + 1;
        }
        *vertex - 1
    }

    /// As [`Self::intern`] for each of `names`. In a large list a look-up misses the cache, so they
    /// are first done in a loop that is short enough for the misses to overlap.
    pub fn intern_all(&mut self, names: &Names) -> Vec<u32> {
        let numbers = Vec::from_iter(names.iter().map(|(_, name)| small_number(name)));
        let known = Vec::from_iter(
            numbers
                .into_iter()
                .map(|number| self.by_number.get(number?).copied()),
        );
        let vertex = |(known, (_, name)): (Option<u32>, _)| match known {
            Some(stored @ 1..) => stored - 1,
            _ => self.intern(name),
        };
        known.into_iter().zip(names.iter()).map(vertex).collect()
    }

    /// The vertex of a name that has been met.
    pub fn find(&self, name: &str) -> Option<u32> {
        let vertex = match small_number(name) {
            Some(number) => self.by_number.get(number),
            None => self.by_hash.get(&self.key(name)),
        };
        vertex?.checked_sub(1)
    }

    /// The name's hash or, if other names have taken that, the next key that is free or its own.
    fn key(&self, name: &str) -> u32 {
        let mut key = self.by_hash.hasher().hash_one(name) as u32;
        while let Some(taken) = self.by_hash.get(&key)
            && self.names.get(taken - 1) != Some(name)
        {
            key = key.wrapping_add(1);
        }
        key
    }

    pub fn into_names(self) -> Names {
        self.names
    }
}

fn small_number(name: &str) -> Option<usize> {
    let is_plain = name.starts_with(|first| matches!(first, '1'..='9'));
    name.parse()
        .ok()
        .filter(|&number| is_plain && number < SMALL)
}

#[cfg(test)]
mod tests {
    use super::Interner;

    /// Among this many names, about ten pairs share a hash.
    #[test]
    fn names_with_one_hash_stay_apart() {
        let mut interner = Interner::default();
        for vertex in (0..300_000).chain(0..300_000) {
            assert_eq!(interner.intern(&format!("v{vertex}")), vertex);
        }
    }
}
