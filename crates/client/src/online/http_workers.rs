//! The threads that talk to one server. Each kind of request has its own, so that none waits for another kind.

use std::sync::Arc;

use progress::workers::{Stop, Task};

use crate::{connection::Connection, error::RequestError, thread_pool::ThreadPool};

pub(super) const PAGE_THREADS: usize = 3;
const DOWNLOAD_THREADS: usize = 4;

#[derive(Clone, Copy)]
pub(super) enum Lane {
    /// Whatever changes the player on the server, or reads what that changes. They run in order.
    Player,
    Pages,
    Downloads,
}

pub(super) struct HttpWorkers {
    connection: Arc<Connection>,
    /// By [`Lane`].
    pools: [ThreadPool; 3],
}

impl HttpWorkers {
    pub fn new(connection: Connection) -> Self {
        Self {
            connection: Arc::new(connection),
            pools: [1, PAGE_THREADS, DOWNLOAD_THREADS].map(ThreadPool::new),
        }
    }

    pub fn start<T: Send + 'static>(
        &self,
        lane: Lane,
        request: impl FnOnce(&Arc<Connection>, &Stop) -> Result<T, RequestError> + Send + 'static,
    ) -> Task<T> {
        let connection = Arc::clone(&self.connection);
        self.pools[lane as usize].start(move |stop| Ok(request(&connection, stop)?))
    }

    pub fn take_set_aside(&self) -> Option<String> {
        self.connection.take_set_aside()
    }

    pub fn wait(&self) {
        self.pools.iter().for_each(ThreadPool::wait);
    }

    /// Blocks until the requests under way are done and the local server has stopped.
    pub fn finish(self) {
        self.wait();
        self.connection.shut_down();
    }
}

impl Drop for HttpWorkers {
    /// Shutting down blocks, so it is left to a worker.
    fn drop(&mut self) {
        if self.connection.check_open().is_ok() {
            self.connection.close();
            let connection = Arc::clone(&self.connection);
            self.pools[Lane::Player as usize].run(move || connection.shut_down());
        }
    }
}
