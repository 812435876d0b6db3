//! Who wants which events.

use std::collections::HashMap;

use super::{EventId, EventType};

slotmap::new_key_type! {
    /// A registration. Once unregistered it matches nothing, even if its slot is reused.
    pub struct ReceiverId;
}

/// Keyed by type and by id, so a look-up touches only the receivers that match.
#[derive(Default)]
pub struct ReceiverMap {
    receivers: HashMap<(EventType, Option<EventId>), Vec<ReceiverId>>,
}

impl ReceiverMap {
    /// Adds `receiver` for events of `event_type` that concern `only`, or anybody if `None`.
    pub fn add(&mut self, receiver: ReceiverId, event_type: EventType, only: Option<EventId>) {
        let receivers = self.receivers.entry((event_type, only)).or_default();
        if !receivers.contains(&receiver) {
            receivers.push(receiver);
        }
    }

    pub fn remove(&mut self, receiver: ReceiverId, event_type: EventType, only: Option<EventId>) {
        if let Some(receivers) = self.receivers.get_mut(&(event_type, only)) {
            receivers.retain(|&other| other != receiver);
            // No racer's id is used again.
            if receivers.is_empty() {
                self.receivers.remove(&(event_type, only));
            }
        }
    }

    pub fn matching(&self, event_type: EventType, id: EventId) -> impl Iterator<Item = ReceiverId> {
        let filters = [None, Some(id)].into_iter().chain(id.owner().map(Some));
        filters.filter_map(move |only| self.receivers.get(&(event_type, only))).flatten().copied()
    }
}
