//! Which vertices are joined to each other.

/// For each vertex, another in its set that is no greater.
pub struct UnionFind(Vec<u32>);

impl UnionFind {
    pub fn new(vertices: usize) -> UnionFind {
        UnionFind((0..vertices as u32).collect())
    }

    /// The least vertex of its set.
    pub fn find(&mut self, mut vertex: u32) -> u32 {
        while self.0[vertex as usize] != vertex {
            let above = self.0[self.0[vertex as usize] as usize];
            self.0[vertex as usize] = above;
            vertex = above;
        }
        vertex
    }

    pub fn join(&mut self, first: u32, second: u32) {
        let first = self.find(first);
        let second = self.find(second);
        self.0[first.max(second) as usize] = first.min(second);
    }
}
