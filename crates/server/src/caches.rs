//! What is slow to make again, kept up to a number of bytes.

use std::{hash::Hash, sync::Arc};

use axum::body::Bytes;
use quick_cache::{OptionsBuilder, Weighter, sync::Cache};

use crate::boards::Board;

pub(crate) type ByteCache<Key, Value> = Cache<Key, Value, InBytes>;

#[derive(Clone)]
pub(crate) struct InBytes;

/// For an entry's key and its place in the cache.
const OVERHEAD: usize = 512;

impl<Key> Weighter<Key, Arc<Board>> for InBytes {
    fn weight(&self, _: &Key, board: &Arc<Board>) -> u64 {
        (OVERHEAD + size_of::<Board>() + board.level.course.memory_bytes()) as u64
    }
}

impl<Key> Weighter<Key, Bytes> for InBytes {
    fn weight(&self, _: &Key, bytes: &Bytes) -> u64 {
        (OVERHEAD + bytes.len()) as u64
    }
}

pub(crate) fn of_mebibytes<Key: Eq + Hash, Value: Clone>(most: u64) -> ByteCache<Key, Value>
where
    InBytes: Weighter<Key, Value>,
{
    // Each shard would have only its share of the room, and refuse a larger entry.
    let options =
        OptionsBuilder::new().shards(1).estimated_items_capacity(1000).weight_capacity(most << 20).build();
    Cache::with_options(
        options.expect("both capacities are given"),
        InBytes,
        Default::default(),
        Default::default(),
    )
}
