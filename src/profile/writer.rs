//! Does the game's writing on a thread of its own, in order, so that no frame waits for the disk.

use std::{
    sync::mpsc::{self, Receiver, Sender},
    thread,
};

type Job = Box<dyn FnOnce() -> anyhow::Result<()> + Send>;

pub struct Writer {
    jobs: Sender<Job>,
    failures: Receiver<String>,
}

impl Default for Writer {
    fn default() -> Self {
        let (jobs, queue) = mpsc::channel::<Job>();
        let (report, failures) = mpsc::channel();
        thread::spawn(move || {
            for error in queue.into_iter().filter_map(|job| job().err()) {
                // If nobody is listening, the game has already closed.
                let _ = report.send(format!("{error:#}"));
            }
        });
        Self { jobs, failures }
    }
}

impl Writer {
    pub fn queue(&self, job: impl FnOnce() -> anyhow::Result<()> + Send + 'static) {
        self.jobs.send(Box::new(job)).expect("the writer lives as long as its queue");
    }

    /// What has gone wrong since the last call, in words for the player.
    pub fn failures(&self) -> impl Iterator<Item = String> {
        self.failures.try_iter()
    }

    /// Does some work on the disk after all that is queued now, and sends back what it gives.
    pub fn ask<T: Send + 'static>(&self, job: impl FnOnce() -> T + Send + 'static) -> Receiver<T> {
        let (done, answer) = mpsc::channel();
        self.queue(move || done.send(job()).or(Ok(())));
        answer
    }

    pub fn flush(&self) {
        let _ = self.ask(|| ()).recv();
    }
}
