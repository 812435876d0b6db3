//! Does the game's writing on a thread of its own, in order, so that no frame waits for the disk.
//! A write that must not be lost is retried until it succeeds.

use std::{
    panic::{self, AssertUnwindSafe},
    path::{Path, PathBuf},
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        mpsc::{self, Receiver, Sender},
    },
    thread,
};

use anyhow::Result;
use indexmap::IndexMap;

use crate::{
    error::{Cause, Error, PathError},
    files,
    problem::Problem,
    workers::Task,
};

type Write = Box<dyn FnMut() -> Result<()> + Send>;

enum Job {
    Once(Box<dyn FnOnce() -> Result<()> + Send>),
    WithRetry(PathBuf, Write),
    Retry,
}

/// Whether every write given to [`Writer::queue_with_retry`] is on the disk.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Saving {
    Done,
    UnderWay,
    Failing,
}

/// What is still to be written under one name.
#[derive(Default)]
struct Backlog {
    queued: usize,
    has_failed: bool,
}

type Backlogs = Mutex<IndexMap<PathBuf, Backlog>>;

pub struct Writer {
    jobs: Sender<Job>,
    backlogs: Arc<Backlogs>,
    report: Sender<Problem>,
    reports: Receiver<Problem>,
}

fn lock(backlogs: &Backlogs) -> MutexGuard<'_, IndexMap<PathBuf, Backlog>> {
    backlogs.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Default for Writer {
    fn default() -> Self {
        let ((jobs, queue), (report, reports)) = (mpsc::channel(), mpsc::channel());
        let writer = Self { jobs, backlogs: Arc::default(), report, reports };
        let mut thread = WriterThread {
            failed: IndexMap::new(),
            backlogs: Arc::clone(&writer.backlogs),
            report: writer.reporter(),
        };
        thread::spawn(move || {
            for job in queue {
                thread.run(job);
            }
        });
        writer
    }
}

impl Writer {
    fn send(&self, job: Job) {
        self.jobs.send(job).expect("the writer lives as long as its queue");
    }

    /// Tries once, and reports a failure. It is for what the player has just asked for, and can ask for again.
    pub fn queue(&self, job: impl FnOnce() -> Result<()> + Send + 'static) {
        self.send(Job::Once(Box::new(job)));
    }

    /// `write` is called at each [`retry`](Self::retry) until it succeeds, or a later one has the same name.
    pub fn queue_with_retry(&self, name: PathBuf, write: impl FnMut() -> Result<()> + Send + 'static) {
        lock(&self.backlogs).entry(name.clone()).or_default().queued += 1;
        self.send(Job::WithRetry(name, Box::new(write)));
    }

    pub fn retry(&self) {
        self.send(Job::Retry);
    }

    pub fn saving(&self) -> Saving {
        lock(&self.backlogs).values().map(Backlog::saving).max().unwrap_or(Saving::Done)
    }

    pub fn saving_of(&self, name: &Path) -> Saving {
        lock(&self.backlogs).get(name).map_or(Saving::Done, Backlog::saving)
    }

    /// What the player should be told since the last call.
    pub(crate) fn reports(&self) -> impl Iterator<Item = Problem> {
        self.reports.try_iter()
    }

    /// Passes a problem to the player, for code that has the writer but not the whole `Storage`.
    pub fn report(&self, problem: Problem) {
        let _ = self.report.send(problem);
    }

    /// The same, for a write that has something to report even when it succeeds.
    pub(crate) fn reporter(&self) -> Sender<Problem> {
        self.report.clone()
    }

    /// Does some work on the disk after all that is queued now.
    pub fn queue_task<T: Send + 'static>(&self, job: impl FnOnce() -> Result<T> + Send + 'static) -> Task<T> {
        let (task, work) = Task::of(|_| job());
        // The task itself reports a panic.
        self.queue(|| panic::catch_unwind(AssertUnwindSafe(work)).or(Ok(())));
        task
    }

    /// Done once all that is queued now has been tried.
    pub fn caught_up(&self) -> Task<()> {
        self.queue_task(|| Ok(()))
    }

    pub fn flush(&self) {
        let _ = self.caught_up().wait();
    }
}

impl Backlog {
    fn saving(&self) -> Saving {
        if self.has_failed { Saving::Failing } else { Saving::UnderWay }
    }
}

struct WriterThread {
    failed: IndexMap<PathBuf, Write>,
    backlogs: Arc<Backlogs>,
    /// If nobody is listening, the game has already closed.
    report: Sender<Problem>,
}

/// One write's panic mustn't end all saving.
fn catch_panic(write: impl FnOnce() -> Result<()>) -> Result<()> {
    panic::catch_unwind(AssertUnwindSafe(write)).unwrap_or_else(|_| Err(Error::WritePanicked.into()))
}

fn is_disk_full(error: &anyhow::Error) -> bool {
    matches!(
        error.downcast_ref(),
        Some(Error::NotSaved(_, PathError { cause: Cause::System(error), .. })) if files::is_full(error)
    )
}

impl WriterThread {
    fn run(&mut self, job: Job) {
        match job {
            Job::Once(job) => {
                if let Err(error) = catch_panic(job) {
                    let _ = self.report.send(Problem::Other(error));
                }
            }
            Job::WithRetry(name, write) => {
                let none_had_failed = self.failed.is_empty();
                // A disk that stays full is reported once, not for every file.
                if let Some(error) = self.attempt(name, write, 1).err().filter(|_| none_had_failed) {
                    let disk_is_full = is_disk_full(&error);
                    let _ = self.report.send(Problem::WriteFailed { error, disk_is_full });
                }
            }
            Job::Retry => {
                for (name, write) in std::mem::take(&mut self.failed) {
                    let _ = self.attempt(name, write, 0);
                }
            }
        }
    }

    fn attempt(&mut self, name: PathBuf, mut write: Write, from_the_queue: usize) -> Result<()> {
        let (written, mut backlogs) = (catch_panic(&mut write), lock(&self.backlogs));
        let backlog = backlogs.entry(name.clone()).or_default();
        (backlog.queued, backlog.has_failed) = (backlog.queued - from_the_queue, written.is_err());
        if backlog.queued == 0 && written.is_ok() {
            backlogs.swap_remove(&name);
        }
        if written.is_ok() {
            self.failed.shift_remove(&name);
        } else {
            self.failed.insert(name, write);
        }
        written
    }
}
