//! Shares out long work, so that no level and no client can keep the others waiting.

use std::{
    collections::HashMap,
    sync::{Arc, Weak},
    time::Duration,
};

use sim::Course;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::{Error, error::Result, limits::Caller};

/// Costs are worst cases. Less than this, such as a minute on any level of the campaign, is quicker
/// done at once than handed to another thread.
pub(crate) const INLINE_COST: Duration = Duration::from_millis(12);
/// More than this waits in a lane of its own.
const HEAVY: Duration = Duration::from_millis(80);

/// The most that flying this many ticks should take.
pub(crate) fn cost_of(course: &Course, ticks: u32) -> Duration {
    Duration::from_nanos(u64::from(course.tick_cost()) * u64::from(ticks))
}

pub(crate) struct Scheduler {
    light: Lane,
    heavy: Lane,
}

/// Each caller and each level has one piece of work at a time in the queue for its threads, so they take turns.
struct Lane {
    threads: Arc<Semaphore>,
    queues: parking_lot::Mutex<HashMap<QueueKey, Weak<Semaphore>>>,
}

#[derive(PartialEq, Eq, Hash)]
enum QueueKey {
    Caller(Caller),
    Level(String),
}

/// Permission to do one piece of work. A request that is given up while it waits for one costs nothing.
pub(crate) struct Permit(Vec<OwnedSemaphorePermit>);

impl Default for Scheduler {
    fn default() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self { light: Lane::of(cores.max(2)), heavy: Lane::of((cores / 2).max(1)) }
    }
}

impl Lane {
    fn of(threads: usize) -> Self {
        Self { threads: Arc::new(Semaphore::new(threads)), queues: Default::default() }
    }

    fn queue(&self, key: QueueKey) -> Arc<Semaphore> {
        let mut queues = self.queues.lock();
        queues.get(&key).and_then(Weak::upgrade).unwrap_or_else(|| {
            let queue = Arc::new(Semaphore::new(1));
            queues.retain(|_, queue| queue.strong_count() > 0);
            queues.insert(key, Arc::downgrade(&queue));
            queue
        })
    }
}

impl Scheduler {
    pub async fn acquire(&self, caller: Caller, level: &str, cost: Duration) -> Result<Permit> {
        let (lane, mut permits) = (if cost > HEAVY { &self.heavy } else { &self.light }, Vec::new());
        let queues = [
            lane.queue(QueueKey::Caller(caller)),
            lane.queue(QueueKey::Level(level.into())),
            Arc::clone(&lane.threads),
        ];
        for queue in queues {
            permits.push(queue.acquire_owned().await.map_err(|_| Error::unavailable())?);
        }
        Ok(Permit(permits))
    }
}

impl Permit {
    /// Off the threads that answer requests.
    pub async fn run<T: Send + 'static>(self, work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
        let work = move || (work(), drop(self.0)).0;
        Ok(tokio::task::spawn_blocking(work).await.map_err(std::io::Error::from)?)
    }
}

#[cfg(test)]
mod tests {
    use std::pin::pin;

    use futures_util::{FutureExt, poll};

    use super::*;

    const LONG: Duration = Duration::from_secs(3);

    fn caller(number: u8) -> Caller {
        Caller([192, 0, 2, number].into())
    }

    #[tokio::test]
    async fn light_work_never_waits_for_heavy_and_the_heavy_take_turns() {
        let scheduler = Scheduler { light: Lane::of(2), heavy: Lane::of(1) };
        let first = scheduler.acquire(caller(1), "moons", LONG).await.unwrap();
        let mut same_caller = Box::pin(scheduler.acquire(caller(1), "belt", LONG));
        let mut same_level = Box::pin(scheduler.acquire(caller(2), "moons", LONG));
        let mut newcomer = pin!(scheduler.acquire(caller(3), "winds", LONG));
        assert!(poll!(&mut same_caller).is_pending() && poll!(&mut same_level).is_pending());
        assert!(poll!(&mut newcomer).is_pending());
        assert!(scheduler.acquire(caller(1), "moons", INLINE_COST).now_or_never().is_some());

        drop(first);
        assert!(poll!(&mut same_caller).is_pending() && poll!(&mut same_level).is_pending());
        assert!(poll!(&mut newcomer).is_ready(), "it came last, but has had no turn");
        drop(same_caller);
        assert!(poll!(&mut same_level).is_ready(), "work that was given up is skipped");
    }
}
