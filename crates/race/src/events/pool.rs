//! Reuses events, so that a warm frame allocates none.

use std::{
    ops::{Deref, DerefMut},
    rc::Rc,
};

use super::Event;

/// An event that only its sender holds, to fill in and dispatch.
pub struct PooledEvent(pub(super) Rc<Event>);

impl Deref for PooledEvent {
    type Target = Event;

    fn deref(&self) -> &Event {
        &self.0
    }
}

impl DerefMut for PooledEvent {
    fn deref_mut(&mut self) -> &mut Event {
        Rc::get_mut(&mut self.0).expect("the pool keeps only events that nobody else holds")
    }
}

pub struct EventPool {
    idle: Vec<Rc<Event>>,
    idle_limit: usize,
    created: usize,
}

impl EventPool {
    /// A pool that keeps at most `idle_limit` events between uses. It hands out any number.
    pub fn new(idle_limit: usize) -> Self {
        Self { idle: Vec::new(), idle_limit, created: 0 }
    }

    pub fn obtain(&mut self) -> PooledEvent {
        PooledEvent(self.idle.pop().unwrap_or_else(|| {
            self.created += 1;
            Rc::default()
        }))
    }

    /// Lets go of one inbox's share of an event. The last share brings it back to the pool.
    pub(super) fn release(&mut self, mut event: Rc<Event>) {
        if let Some(unshared) = Rc::get_mut(&mut event)
            && self.idle.len() < self.idle_limit
        {
            *unshared = Event::default();
            self.idle.push(event);
        }
    }

    pub fn idle(&self) -> usize {
        self.idle.len()
    }

    /// How many events the pool has ever had to allocate.
    pub fn created(&self) -> usize {
        self.created
    }
}
