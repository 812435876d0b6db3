//! Runs tasks in the order given, on a bounded number of threads that exist only while there is work.

use std::{
    collections::VecDeque,
    panic::{self, AssertUnwindSafe},
    sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError},
    thread,
};

use progress::workers::{Stop, Task};

type Job = Box<dyn FnOnce() + Send>;

pub(crate) struct ThreadPool {
    max_threads: usize,
    shared: Arc<Shared>,
}

#[derive(Default)]
struct Shared {
    state: Mutex<State>,
    idle: Condvar,
}

#[derive(Default)]
struct State {
    jobs: VecDeque<Job>,
    threads: usize,
}

impl ThreadPool {
    pub fn new(max_threads: usize) -> Self {
        Self { max_threads, shared: Arc::default() }
    }

    pub fn start<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Stop) -> anyhow::Result<T> + Send + 'static,
    ) -> Task<T> {
        let (task, work) = Task::of(job);
        self.run(work);
        task
    }

    pub fn run(&self, job: impl FnOnce() + Send + 'static) {
        let mut state = self.shared.lock();
        state.jobs.push_back(Box::new(job));
        if state.threads < self.max_threads {
            let shared = Arc::clone(&self.shared);
            match thread::Builder::new().name("http".into()).spawn(move || shared.work()) {
                Ok(_) => state.threads += 1,
                // No thread would ever run it. Its task reports that it was dropped.
                Err(_) if state.threads == 0 => state.jobs.clear(),
                Err(_) => {}
            }
        }
    }

    /// Blocks until every job is done.
    pub fn wait(&self) {
        drop(self.shared.idle.wait_while(self.shared.lock(), |state| state.threads > 0));
    }
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn work(&self) {
        while let Some(job) = self.next_job() {
            // The job's task reports a panic.
            let _ = panic::catch_unwind(AssertUnwindSafe(job));
        }
    }

    /// The thread is counted out under the lock that found the queue empty, so no job is left behind.
    fn next_job(&self) -> Option<Job> {
        let mut state = self.lock();
        let job = state.jobs.pop_front();
        if job.is_none() {
            state.threads -= 1;
            self.idle.notify_all();
        }
        job
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    #[test]
    fn a_full_pool_queues_in_order_skips_what_is_dropped_and_outlives_a_panic() {
        let (pool, (release, released), (log, logged)) =
            (ThreadPool::new(1), mpsc::channel::<()>(), mpsc::channel());
        let first = pool.start(move |_| Ok(released.recv()?));
        let panicking = pool.start(|_| -> anyhow::Result<()> { panic!("on purpose") });
        let [a, b, c] = ["a", "b", "c"].map(|name| {
            let log = log.clone();
            pool.start(move |_| Ok(log.send(name)?))
        });
        assert_eq!(pool.shared.lock().threads, 1);
        drop(b);
        release.send(()).unwrap();
        pool.wait();
        assert_eq!(Vec::from_iter(logged.try_iter()), ["a", "c"]);
        assert_eq!(
            [first, panicking, a, c].map(|task| task.poll().unwrap().is_ok()),
            [true, false, true, true]
        );
    }
}
