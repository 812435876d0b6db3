//! Long work, such as a search, each piece on a thread of its own.

use std::{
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
