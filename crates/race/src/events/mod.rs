//! Carries input, ghost playback, what happens in a race and what it earns, from senders to receivers.
//!
//! The dispatcher owns each receiver's filter and inbox, and a receiver is lent to it for
//! delivery, so receivers are plain values that their owners keep.

mod dispatcher;
mod event;
mod pool;
mod receiver_map;

pub use dispatcher::{EventDispatcher, EventReceiver, EventSender};
pub use event::{Event, EventData, EventId, EventType, Source};
pub use pool::{EventPool, PooledEvent};
pub use receiver_map::{ReceiverId, ReceiverMap};
