use race::events::{
    Event, EventData, EventDispatcher, EventId, EventPool, EventReceiver, EventSender, EventType, ReceiverId,
    ReceiverMap,
};
use sim::{Buttons, Happening};

const PLAYER: EventId = EventId::Player;
const GHOST: EventId = EventId::Ghost(0);

fn input(tick: u32) -> EventData {
    EventData::Input { tick, buttons: Buttons::THRUST }
}

fn coin(coin: u16) -> EventData {
    EventData::Race(Happening::CoinCollected { coin })
}

struct Listener {
    receiver: ReceiverId,
    heard: Vec<(EventId, EventData)>,
    react: fn(ReceiverId, &Event, &mut EventDispatcher),
}

impl Listener {
    fn new(events: &mut EventDispatcher, types: &[EventType], only: Option<EventId>) -> Self {
        Self { receiver: events.register(types, only), heard: Vec::new(), react: |_, _, _| {} }
    }

    fn hear(&mut self, events: &mut EventDispatcher) -> &[(EventId, EventData)] {
        self.heard.clear();
        events.deliver(self);
        &self.heard
    }
}

impl EventReceiver for Listener {
    fn receiver_id(&self) -> ReceiverId {
        self.receiver
    }

    fn receive(&mut self, event: &Event, events: &mut EventDispatcher) {
        self.heard.push((event.id, event.data.clone()));
        (self.react)(self.receiver, event, events);
    }
}

#[test]
fn receivers_get_their_types_and_their_id_in_order() {
    let mut events = EventDispatcher::default();
    let mut inputs = Listener::new(&mut events, &[EventType::Input], None);
    let mut ghost = Listener::new(&mut events, &[EventType::Input], Some(GHOST));
    let mut player = Listener::new(
        &mut events,
        &[EventType::CoinCollected, EventType::Input, EventType::Input],
        Some(PLAYER),
    );

    let sent =
        [(PLAYER, input(1)), (GHOST, input(2)), (PLAYER, coin(3)), (GHOST, coin(4)), (PLAYER, input(5))];
    sent.iter().for_each(|(id, data)| id.send(&mut events, data.clone()));
    assert_eq!(inputs.hear(&mut events), [0, 1, 4].map(|index| sent[index].clone()));
    assert_eq!(ghost.hear(&mut events), [sent[1].clone()]);
    assert_eq!(player.hear(&mut events), [0, 2, 4].map(|index| sent[index].clone()));
    assert_eq!(player.hear(&mut events), []);
}

#[test]
fn a_look_up_touches_only_the_receivers_that_match() {
    let (mut events, mut map) = (EventDispatcher::default(), ReceiverMap::default());
    let receivers: Vec<_> = (0..1000).map(|_| events.register(&[], None)).collect();
    (0..)
        .zip(&receivers)
        .for_each(|(ghost, &receiver)| map.add(receiver, EventType::Input, Some(EventId::Ghost(ghost))));
    assert_eq!(map.matching(EventType::Input, EventId::Ghost(617)).collect::<Vec<_>>(), [receivers[617]]);
    assert_eq!(map.matching(EventType::Landed, EventId::Ghost(617)).count(), 0);
}

#[test]
fn an_unregistered_receiver_gets_nothing_even_when_its_slot_is_reused() {
    let mut events = EventDispatcher::default();
    let mut gone = Listener::new(&mut events, &[EventType::Input], None);
    PLAYER.send(&mut events, input(1));
    events.unregister(gone.receiver);
    assert_eq!(events.pool().idle(), 1);

    let mut new = Listener::new(&mut events, &[EventType::Input], None);
    events.unregister(gone.receiver);
    PLAYER.send(&mut events, input(2));
    assert_eq!(gone.hear(&mut events), []);
    assert_eq!(new.hear(&mut events), [(PLAYER, input(2))]);
}

#[test]
fn a_receiver_may_send_while_receiving() {
    let mut events = EventDispatcher::default();
    let both = [EventType::Input, EventType::CoinCollected];
    let (mut echo, mut other) =
        (Listener::new(&mut events, &both, None), Listener::new(&mut events, &both, None));
    echo.react = |_, event, events| {
        if let EventData::Input { tick, .. } = event.data {
            GHOST.send(events, coin(tick as u16));
        }
    };
    PLAYER.send(&mut events, input(1));
    PLAYER.send(&mut events, input(2));
    let expected = [(PLAYER, input(1)), (PLAYER, input(2)), (GHOST, coin(1)), (GHOST, coin(2))];
    assert_eq!(echo.hear(&mut events), expected);
    assert_eq!(other.hear(&mut events), expected);
}

#[test]
fn a_receiver_may_unregister_while_receiving() {
    let mut events = EventDispatcher::default();
    let mut once = Listener::new(&mut events, &[EventType::Input], None);
    once.react = |receiver, _, events| events.unregister(receiver);
    (1..4).for_each(|tick| PLAYER.send(&mut events, input(tick)));
    assert_eq!(once.hear(&mut events), [(PLAYER, input(1))]);
    assert_eq!((events.receiver_count(), events.pool().idle()), (0, 3));
}

#[test]
fn the_pool_reuses_events_and_trims_idle_ones_but_drops_none() {
    let mut events = EventDispatcher::new(EventPool::new(8));
    let mut listeners = [(); 2].map(|()| Listener::new(&mut events, &[EventType::Input], None));
    for tick in 0..100 {
        PLAYER.send(&mut events, input(tick));
        PLAYER.send(&mut events, coin(0));
        listeners
            .iter_mut()
            .for_each(|listener| assert_eq!(listener.hear(&mut events), [(PLAYER, input(tick))]));
    }
    assert_eq!(events.pool().created(), 2);

    (0..1000).for_each(|tick| PLAYER.send(&mut events, input(tick)));
    assert_eq!(listeners[0].hear(&mut events).len(), 1000);
    assert_eq!(events.pool().idle(), 0, "the second listener still waits for them");
    assert_eq!(listeners[1].hear(&mut events).len(), 1000);
    assert_eq!(events.pool().idle(), 8);
    assert_eq!(*events.obtain(), Event::default());
}

#[test]
fn a_warm_frame_of_dispatching_allocates_nothing() {
    let mut events = EventDispatcher::default();
    let filters = (0..1000).map(|ghost| Some(EventId::Ghost(ghost))).chain([None]);
    let mut listeners: Vec<_> =
        filters.map(|only| Listener::new(&mut events, &[EventType::Input], only)).collect();
    let mut frame = || {
        (0..1000).for_each(|ghost| EventId::Ghost(ghost).send(&mut events, input(ghost)));
        assert_eq!(
            listeners.iter_mut().map(|listener| listener.hear(&mut events).len()).sum::<usize>(),
            2000
        );
    };
    assert!(allocation_counter::measure(&mut frame).count_total > 0);
    assert_eq!(allocation_counter::measure(&mut frame).count_total, 0);
}

#[test]
fn events_travel_as_json() {
    let event = Event { id: GHOST, data: input(7) };
    let json = serde_json::to_string(&event).unwrap();
    assert_eq!(json, r#"{"id":{"ghost":0},"data":{"input":{"tick":7,"buttons":"T"}}}"#);
    assert_eq!(serde_json::from_str::<Event>(&json).unwrap(), event);
}
