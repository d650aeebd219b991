//! Sorting by a key. Each use of the library's sort adds several kilobytes to the download, so all share this one,
//! which takes the binary heap that is there anyway.

use std::collections::BinaryHeap;

/// Puts some indices in the order of their keys, and of themselves where those are equal.
pub fn sort_by_key(indices: &mut [u32], key: &dyn Fn(u32) -> u64) {
    if indices.len() > 1 {
        let keyed = |&index: &u32| u128::from(key(index)) << 32 | u128::from(index);
        let mut heap: BinaryHeap<u128> = indices.iter().map(keyed).collect();
        indices.iter_mut().rev().for_each(|index| *index = heap.pop().unwrap_or(0) as u32);
    }
}

/// Puts some numbers in order. It is quick for a few.
pub fn sort(numbers: &mut [u32]) {
    if numbers.len() > 64 {
        return sort_by_key(numbers, &|_| 0);
    }
    for end in 1..numbers.len() {
        let (number, mut place) = (numbers[end], end);
        while place > 0 && numbers[place - 1] > number {
            (numbers[place], place) = (numbers[place - 1], place - 1);
        }
        numbers[place] = number;
    }
}

/// Some items in the order of their keys. Those with equal keys stay in order.
pub fn sorted<T: Clone>(items: &[T], key: impl Fn(&T) -> u64) -> Vec<T> {
    let mut indices: Vec<u32> = (0..items.len() as u32).collect();
    sort_by_key(&mut indices, &|index| key(&items[index as usize]));
    indices.into_iter().map(|index| items[index as usize].clone()).collect()
}

/// A key that goes by the first number, and then by the second.
pub fn both(first: u32, second: u32) -> u64 {
    u64::from(first) << 32 | u64::from(second)
}

/// The value that has so many before it, in rising order.
pub fn ranked(values: &mut [f64], rank: usize) -> f64 {
    *values.select_nth_unstable_by(rank, f64::total_cmp).1
}
