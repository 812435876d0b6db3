//! Keeps the open connections within what the system allows, so that idle ones can't shut others out.

use std::{
    collections::HashMap,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
};

use tokio::task::{AbortHandle, Id, JoinSet};

const MOST: usize = 4096;
/// Files that are left for the database, Stripe and the log.
const SPARE_FILES: usize = 96;
const LEAST: usize = 8;

pub(crate) struct Connections {
    tasks: JoinSet<()>,
    open: HashMap<Id, (AbortHandle, LastUse)>,
    most: usize,
    uses: Arc<AtomicU64>,
    /// How many have been closed to make room since that was last logged.
    closed: usize,
}

/// Where a connection's last request stands in the order of all of them.
#[derive(Clone)]
pub(crate) struct LastUse {
    own: Arc<AtomicU64>,
    uses: Arc<AtomicU64>,
}

impl LastUse {
    pub fn renew(&self) {
        self.own.store(self.uses.fetch_add(1, Ordering::Relaxed), Ordering::Relaxed);
    }
}

impl Connections {
    /// Raises the process's limit on open files as far as is needed and allowed.
    pub fn within_the_limit_on_files() -> Self {
        let wanted = MOST + SPARE_FILES;
        let files = rlimit::increase_nofile_limit(wanted as u64).map_or(wanted, |files| files as usize);
        let most = files.saturating_sub(SPARE_FILES).clamp(LEAST, MOST);
        if most < MOST {
            tracing::warn!(
                "the limit of {files} open files leaves room for {most} connections; raise it to {wanted} for all {MOST}"
            );
        }
        Self { tasks: JoinSet::new(), open: HashMap::new(), most, uses: Arc::default(), closed: 0 }
    }

    /// When there is no room for another, the one that has been quiet for longest is closed.
    pub async fn admit<F: Future<Output = ()> + Send + 'static>(&mut self, serve: impl FnOnce(LastUse) -> F) {
        while let Some(ended) = self.tasks.try_join_next_with_id() {
            self.forget(ended);
        }
        if self.open.len() >= self.most {
            if let Some((quietest, _)) =
                self.open.values().min_by_key(|(_, used)| used.own.load(Ordering::Relaxed))
            {
                quietest.abort();
            }
            if self.closed == 0 {
                tracing::warn!("all {} connections are in use, so the quietest are being closed", self.most);
            }
            self.closed += 1;
            // Its file is free only once its task has ended.
            if let Some(ended) = self.tasks.join_next_with_id().await {
                self.forget(ended);
            }
        }
        let used = LastUse { own: Arc::default(), uses: Arc::clone(&self.uses) };
        used.renew();
        let task = self.tasks.spawn(serve(used.clone()));
        self.open.insert(task.id(), (task, used));
    }

    fn forget(&mut self, ended: Result<(Id, ()), tokio::task::JoinError>) {
        self.open.remove(&ended.map_or_else(|error| error.id(), |(id, ())| id));
    }

    pub fn report(&mut self) {
        if let closed @ 1.. = std::mem::take(&mut self.closed) {
            tracing::warn!("{closed} quiet connections were closed to make room");
        }
    }
}
