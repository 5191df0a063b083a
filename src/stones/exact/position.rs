//! A position as the search sees it.

use super::classes::Class;

/// The stones that can still move, as how many stand on each class, in rising order of class.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Position(Vec<(Class, u32)>);

impl Position {
    pub fn stacks(&self) -> &[(Class, u32)] {
        &self.0
    }

    /// Moves one of the stones on `from` to `to`.
    pub fn step(&mut self, from: Class, to: Class) {
        if let Ok(at) = self.find(from) {
            self.0[at].1 -= 1;
            if self.0[at].1 == 0 {
                self.0.remove(at);
            }
        }
        match self.find(to) {
            Ok(at) => self.0[at].1 += 1,
            Err(at) if to != Class::STUCK => self.0.insert(at, (to, 1)),
            Err(_) => {}
        }
    }

    fn find(&self, class: Class) -> Result<usize, usize> {
        self.0.binary_search_by_key(&class, |&(class, _)| class)
    }
}

impl FromIterator<Class> for Position {
    fn from_iter<I: IntoIterator<Item = Class>>(stones: I) -> Self {
        let mut stones: Vec<_> = stones.into_iter().filter(|&on| on != Class::STUCK).collect();
        stones.sort_unstable();
        Self(stones.chunk_by(|a, b| a == b).map(|run| (run[0], run.len() as u32)).collect())
    }
}
