//! The layout of a table that holds several arrays, one after another.

/// One array of `N` dimensions within a table.
#[derive(Clone, Copy)]
pub(crate) struct Part<const N: usize> {
    start: usize,
    sizes: [usize; N],
}

impl<const N: usize> Part<N> {
    pub const fn first(sizes: [usize; N]) -> Self {
        Self { start: 0, sizes }
    }

    /// The array that follows this one.
    pub const fn then<const M: usize>(self, sizes: [usize; M]) -> Part<M> {
        Part { start: self.end(), sizes }
    }

    pub const fn end(self) -> usize {
        let (mut size, mut dimension) = (1, 0);
        while dimension < N {
            size *= self.sizes[dimension];
            dimension += 1;
        }
        self.start + size
    }

    /// The place in the table of one element.
    #[inline(always)]
    pub fn at(self, indices: [usize; N]) -> usize {
        let mut place = 0;
        for (index, size) in indices.into_iter().zip(self.sizes) {
            debug_assert!(index < size);
            place = place * size + index;
        }
        self.start + place
    }
}
