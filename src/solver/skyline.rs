//! An LDLᵀ factorisation that stores each row from its first non-zero entry to the diagonal.
//! It is built row by row, so that work can stop between rows, and a row can be struck out later.

pub struct Skyline {
    /// The rows of L, end to end, without the diagonal.
    entries: Vec<f64>,
    /// Where each row begins in `entries`, and one more for the end.
    starts: Vec<usize>,
    pivots: Vec<f64>,
}

/// Four running sums, in a fixed order, let the processor overlap the additions.
pub fn dot(left: &[f64], right: &[f64]) -> f64 {
    let ((left_fours, left_rest), (right_fours, right_rest)) =
        (left.as_chunks::<4>(), right.as_chunks::<4>());
    let mut sums = [0.0; 4];
    for (left, right) in left_fours.iter().zip(right_fours) {
        sums = [0, 1, 2, 3].map(|lane| sums[lane] + left[lane] * right[lane]);
    }
    let sum = (sums[0] + sums[2]) + (sums[1] + sums[3]);
    left_rest.iter().zip(right_rest).fold(sum, |sum, (left, right)| sum + left * right)
}

impl Skyline {
    /// For so many rows.
    pub fn with_room(rows: usize) -> Self {
        let mut starts = Vec::with_capacity(rows + 1);
        starts.push(0);
        Self { entries: Vec::with_capacity(4 * rows), starts, pivots: Vec::with_capacity(rows) }
    }

    pub fn size(&self) -> usize {
        self.entries.len() + self.pivots.len()
    }

    /// The column of a row's first entry, and its entries.
    fn row(&self, index: usize) -> (usize, &[f64]) {
        let entries = &self.entries[self.starts[index]..self.starts[index + 1]];
        (index - entries.len(), entries)
    }

    /// Adds the matrix row whose entries just left of the diagonal are `row`, which is used up.
    /// A row that depends on earlier ones gets the pivot `least_pivot`.
    pub fn push(&mut self, row: &mut [f64], diagonal: f64, least_pivot: f64) {
        let first = self.pivots.len() - row.len();
        for offset in 1..row.len() {
            let (other_first, other) = self.row(first + offset);
            let shared = first.max(other_first);
            row[offset] -= dot(&row[shared - first..offset], &other[shared - other_first..]);
        }
        let mut pivot = diagonal + least_pivot;
        for (&scaled, &earlier_pivot) in row.iter().zip(&self.pivots[first..]) {
            let entry = scaled / earlier_pivot;
            pivot -= scaled * entry;
            self.entries.push(entry);
        }
        self.starts.push(self.entries.len());
        self.pivots.push(pivot.max(least_pivot));
    }

    /// Pins one unknown to zero, as a rank-one update with an infinite weight.
    pub fn strike_out(&mut self, index: usize) {
        let count = self.pivots.len();
        let (mut column, mut gains) = (vec![0.0; count], vec![0.0; count]);
        (column[index], gains[index]) = (1.0, 1.0);
        let mut weight = std::mem::replace(&mut self.pivots[index], f64::INFINITY);
        for later in index + 1..count {
            let (start, end) = (self.starts[later], self.starts[later + 1]);
            let width = (end - start).min(later - index);
            let earlier = column[later - width..later].iter().zip(&gains[later - width..]);
            let mut carried = 0.0;
            for (entry, (part, gain)) in self.entries[end - width..end].iter_mut().zip(earlier) {
                carried -= part * *entry;
                *entry += gain * carried;
            }
            column[later] = carried;
            let pivot = self.pivots[later];
            if pivot.is_finite() {
                let grown = pivot + weight * carried * carried;
                gains[later] = weight * carried / grown;
                weight *= pivot / grown;
                self.pivots[later] = grown;
            }
        }
    }

    /// Replaces a right-hand side with the solution.
    pub fn solve(&self, values: &mut [f64]) {
        for index in 0..values.len() {
            let (first, row) = self.row(index);
            values[index] -= dot(row, &values[first..index]);
        }
        values.iter_mut().zip(&self.pivots).for_each(|(value, pivot)| *value /= pivot);
        for index in (0..values.len()).rev() {
            if self.pivots[index].is_infinite() {
                values[index] = 0.0;
            }
            let (first, row) = self.row(index);
            let known = values[index];
            values[first..index].iter_mut().zip(row).for_each(|(value, l)| *value -= l * known);
        }
    }
}
