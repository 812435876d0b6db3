//! Background work, which can be cancelled and reports its failure.

use std::{
    cell::OnceCell,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, TryRecvError},
    },
    thread::{self, JoinHandle},
};

use anyhow::{Result, ensure};
use sim::{Course, Inputs, Tape};

use crate::error::Error;

/// A cancellation flag, which long work checks as it goes.
#[derive(Clone, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    pub fn set(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn flag(&self) -> &AtomicBool {
        &self.0
    }

    pub fn check(&self) -> Result<()> {
        ensure!(!self.0.load(Ordering::Relaxed), Error::TaskCancelled);
        Ok(())
    }

    /// As [`Tape::new`], which can take seconds on a crowded level.
    pub fn tape(&self, course: &Course, inputs: &Inputs) -> Result<Tape> {
        let (mut tape, mut log) = (Tape::blank(course), Vec::new());
        let mut state = tape.end;
        for buttons in inputs.each_tick() {
            self.check()?;
            log.clear();
            sim::step(course, &mut state, buttons, &mut log);
            tape.record(buttons, &state, &log);
            if state.end.is_some() {
                break;
            }
        }
        Ok(tape)
    }
}

/// A handle to the result of background work. Dropping it cancels the work.
pub struct Task<T> {
    result: Receiver<Result<T>>,
    stop: Stop,
}

impl<T: Send + 'static> Task<T> {
    /// The task, and what to call on another thread to do it.
    pub fn of(
        job: impl FnOnce(&Stop) -> Result<T> + Send + 'static,
    ) -> (Self, impl FnOnce() + Send + 'static) {
        let ((done, result), stop) = (mpsc::channel(), Stop::default());
        let task = Self { result, stop: stop.clone() };
        (task, move || _ = done.send(stop.check().and_then(|()| job(&stop))))
    }
}

impl<T> Task<T> {
    /// `None` while it is under way. Don't poll it again once it has given its result.
    pub fn poll(&self) -> Option<Result<T>> {
        match self.result.try_recv() {
            Ok(result) => Some(result),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => Some(Err(Error::TaskPanicked.into())),
        }
    }

    /// Polls the task in `slot`, and empties the slot once it is done.
    pub fn take_done(slot: &mut Option<Self>) -> Option<Result<T>> {
        let result = slot.as_ref()?.poll()?;
        *slot = None;
        Some(result)
    }

    /// Blocks, so no frame may call it.
    pub fn wait(self) -> Result<T> {
        self.result.recv().map_err(|_| Error::TaskPanicked)?
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.stop.set();
    }
}

/// Gives each piece of work a thread of its own.
#[derive(Default)]
pub struct Workers(Vec<JoinHandle<()>>);

impl Workers {
    pub fn start<T: Send + 'static>(
        &mut self,
        job: impl FnOnce(&Stop) -> Result<T> + Send + 'static,
    ) -> Task<T> {
        let (task, work) = Task::of(job);
        self.0.retain(|worker| !worker.is_finished());
        // A thread that can't be started drops its work, which the task reports.
        self.0.extend(thread::Builder::new().spawn(work));
        task
    }

    /// Blocks until all of it is done, for scripts.
    pub fn wait(&mut self) {
        for worker in self.0.drain(..) {
            let _ = worker.join();
        }
    }
}

/// A task's result, for a screen that is drawn without it until it comes, or if it never does.
pub struct Awaited<T>(Task<T>, OnceCell<T>);

impl<T> From<Task<T>> for Awaited<T> {
    fn from(task: Task<T>) -> Self {
        Self(task, OnceCell::new())
    }
}

impl<T> Awaited<T> {
    pub fn get(&self) -> Option<&T> {
        if self.1.get().is_none() {
            let _ = self.1.set(self.0.poll()?.ok()?);
        }
        self.1.get()
    }
}
