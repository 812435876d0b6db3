//! Queues each event for the receivers that match it, and delivers in order.

use std::{collections::VecDeque, rc::Rc};

use slotmap::SlotMap;

use super::{Event, EventData, EventId, EventPool, EventType, PooledEvent, ReceiverId, ReceiverMap};

/// Enough for every racer in a crowded race to change buttons in the same tick.
const IDLE_EVENTS: usize = 2048;

pub trait EventSender {
    /// Whom this sender's events concern.
    fn event_id(&self) -> EventId;

    fn send(&self, events: &mut EventDispatcher, data: EventData) {
        let mut event = events.obtain();
        event.id = self.event_id();
        event.data = data;
        events.dispatch(event);
    }
}

/// An id can speak for itself where a sender has no state of its own.
impl EventSender for EventId {
    fn event_id(&self) -> EventId {
        *self
    }
}

pub trait EventReceiver {
    /// What [`EventDispatcher::register`] gave this receiver.
    fn receiver_id(&self) -> ReceiverId;

    /// Handles one event. It may send, register and unregister through `events`.
    fn receive(&mut self, event: &Event, events: &mut EventDispatcher);
}

struct Inbox {
    types: Vec<EventType>,
    only: Option<EventId>,
    waiting: VecDeque<Rc<Event>>,
}

pub struct EventDispatcher {
    pool: EventPool,
    receivers: ReceiverMap,
    inboxes: SlotMap<ReceiverId, Inbox>,
    last_id: u32,
}

impl Default for EventDispatcher {
    fn default() -> Self {
        Self::new(EventPool::new(IDLE_EVENTS))
    }
}

impl EventDispatcher {
    pub fn new(pool: EventPool) -> Self {
        Self { pool, receivers: ReceiverMap::default(), inboxes: SlotMap::with_key(), last_id: 0 }
    }

    /// An id of that kind which nobody else has.
    pub fn new_id(&mut self, kind: fn(u32) -> EventId) -> EventId {
        self.last_id = self.last_id.wrapping_add(1);
        kind(self.last_id)
    }

    /// Opens an inbox for events of any of `types` that concern `only`, or anybody if `None`.
    pub fn register(&mut self, types: &[EventType], only: Option<EventId>) -> ReceiverId {
        let receiver = self.inboxes.insert(Inbox { types: types.to_vec(), only, waiting: VecDeque::new() });
        for &event_type in types {
            self.receivers.add(receiver, event_type, only);
        }
        receiver
    }

    /// Closes an inbox. Its undelivered events go back to the pool.
    pub fn unregister(&mut self, receiver: ReceiverId) {
        let Some(inbox) = self.inboxes.remove(receiver) else { return };
        for event_type in inbox.types {
            self.receivers.remove(receiver, event_type, inbox.only);
        }
        for event in inbox.waiting {
            self.pool.release(event);
        }
    }

    pub fn obtain(&mut self) -> PooledEvent {
        self.pool.obtain()
    }

    pub fn dispatch(&mut self, PooledEvent(event): PooledEvent) {
        for receiver in self.receivers.matching(event.event_type(), event.id) {
            self.inboxes[receiver].waiting.push_back(Rc::clone(&event));
        }
        self.pool.release(event);
    }

    /// Empties a receiver's inbox into it, oldest first, including what arrives meanwhile.
    /// Says whether there was anything in it.
    pub fn deliver(&mut self, receiver: &mut impl EventReceiver) -> bool {
        let mut delivered = false;
        while let Some(event) =
            self.inboxes.get_mut(receiver.receiver_id()).and_then(|inbox| inbox.waiting.pop_front())
        {
            receiver.receive(&event, self);
            self.pool.release(event);
            delivered = true;
        }
        delivered
    }

    pub fn pool(&self) -> &EventPool {
        &self.pool
    }

    pub fn receiver_count(&self) -> usize {
        self.inboxes.len()
    }
}
