//! Long work, such as a search, each piece on a thread of its own.

use std::{
    cell::OnceCell,
    sync::mpsc::{self, Receiver},
    thread::{self, JoinHandle},
};

#[derive(Default)]
pub struct Workers(Vec<JoinHandle<()>>);

impl Workers {
    pub fn start<T: Send + 'static>(&mut self, job: impl FnOnce() -> T + Send + 'static) -> Receiver<T> {
        let (done, result) = mpsc::channel();
        self.0.retain(|worker| !worker.is_finished());
        self.0.push(thread::spawn(move || _ = done.send(job())));
        result
    }

    /// Blocks until all of it is done, for scripts.
    pub fn wait(&mut self) {
        self.0.drain(..).for_each(|worker| _ = worker.join());
    }
}

/// A worker's result, for a screen that is drawn without it until it comes.
pub struct Awaited<T>(Receiver<T>, OnceCell<T>);

impl<T> From<Receiver<T>> for Awaited<T> {
    fn from(work: Receiver<T>) -> Self {
        Self(work, OnceCell::new())
    }
}

impl<T> Awaited<T> {
    pub fn get(&self) -> Option<&T> {
        self.0.try_recv().ok().map(|result| self.1.get_or_init(|| result)).or(self.1.get())
    }
}
