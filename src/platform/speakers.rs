//! Plays the mixer on the system's sound device. With none, the game is silent until one comes.

use std::{
    sync::mpsc::{self, RecvTimeoutError, Sender},
    thread,
    time::Instant,
};

use sound::{Ambience, CHECK_EVERY, Cue, Watchdog};

use super::output::Outputs;

enum Message {
    Play(Cue),
    Ambience(Ambience),
}

/// Opening a device can take a while, so it is all done on a thread.
pub(super) struct Speakers {
    messages: Sender<Message>,
    ambience: Option<Ambience>,
}

impl Speakers {
    pub fn start() -> Self {
        let (messages, queue) = mpsc::channel();
        thread::spawn(move || {
            let (mut outputs, mut watchdog, mut due) =
                (Outputs::default(), Watchdog::default(), Instant::now());
            loop {
                if Instant::now() >= due {
                    if let Some(dead) = watchdog.check(|| outputs.open()) {
                        // Closing a device hangs if its sound server has died.
                        thread::spawn(move || drop(dead));
                    }
                    due = Instant::now() + CHECK_EVERY;
                }
                match queue.recv_timeout(due.saturating_duration_since(Instant::now())) {
                    Ok(Message::Play(cue)) => watchdog.play(cue),
                    Ok(Message::Ambience(ambience)) => watchdog.set(ambience),
                    Err(RecvTimeoutError::Timeout) => {}
                    Err(RecvTimeoutError::Disconnected) => break,
                }
            }
            // The process may live on behind a message box.
            watchdog.set(Ambience::default());
            std::mem::forget(watchdog);
        });
        Self { messages, ambience: None }
    }

    pub fn play(&self, cue: Cue) {
        let _ = self.messages.send(Message::Play(cue));
    }

    pub fn set(&mut self, ambience: Ambience) {
        if self.ambience.replace(ambience) != Some(ambience) {
            let _ = self.messages.send(Message::Ambience(ambience));
        }
    }
}
