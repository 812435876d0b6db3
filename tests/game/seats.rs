//! Any number of seats, of any kinds, share a race without changing each other's runs.

use std::{rc::Rc, time::Duration};

use race::{
    Entrant, Held, LocalControls, NoControls, Phase, READY_BEAT, Race, Rival, Role,
    events::{Event, EventData, EventDispatcher, EventReceiver, EventSender, EventType, ReceiverId},
};
use race_in_space::controls::{Controls, Device, Input, Key, PadButton, PadId, Reading};
use rand::{RngExt, SeedableRng};
use sim::{Buttons, End, Inputs, Medal, Millis, State, Tape};

use crate::player::{Player, TICK, shipped, stage};

const LEVEL: &str = "slingshot";
/// Flat out from the start line, which ends badly.
const CRASH: &str = "4000TB";

/// Who takes a seat, and the buttons that they press.
#[derive(Clone)]
struct Flier(Entrant, Inputs);

fn medal(medal: Medal) -> Inputs {
    shipped(LEVEL, medal).inputs
}

fn ghost(inputs: Inputs) -> Flier {
    Flier(Entrant::Ghost(Rc::new(Rival::new(Role::Guest, Millis(0), inputs.clone()))), inputs)
}

/// Two finishes, a crash, and a recording that stops in mid-flight.
fn four_fliers() -> [Flier; 4] {
    [
        Flier(Entrant::Player, medal(Medal::Gold)),
        Flier(Entrant::Guest, CRASH.parse().unwrap()),
        Flier(Entrant::Remote, medal(Medal::Bronze)),
        ghost(medal(Medal::Ace).first(700)),
    ]
}

/// Hands that hold each seat's buttons for each tick, however long a frame is.
struct Hands {
    scripts: Vec<Vec<Buttons>>,
    tick: usize,
}

impl LocalControls for Hands {
    fn held(&self, seat: usize) -> Held {
        Held { buttons: self.scripts[seat].get(self.tick).copied().unwrap_or_default(), ..Held::default() }
    }

    fn forget_taps(&mut self) {
        self.tick += 1;
    }
}

/// A race whose ready beat is over. Its remote seats have no inputs yet.
fn line_up(fliers: &[Flier], events: &mut EventDispatcher) -> (Race, Hands) {
    let mut race = Race::new(stage(LEVEL), fliers.iter().map(|flier| flier.0.clone()), events);
    race.advance(READY_BEAT, &mut NoControls, events);
    (race, Hands { scripts: fliers.iter().map(|flier| flier.1.each_tick().collect()).collect(), tick: 0 })
}

fn push(race: &mut Race, seat: usize, buttons: impl Iterator<Item = Buttons>) {
    for buttons in buttons {
        race.push_inputs(seat, 1, buttons);
    }
}

struct Log(ReceiverId, Vec<EventData>);

impl EventReceiver for Log {
    fn receiver_id(&self) -> ReceiverId {
        self.0
    }

    fn receive(&mut self, event: &Event, _: &mut EventDispatcher) {
        self.1.push(event.data.clone());
    }
}

#[derive(Debug, PartialEq)]
struct Ending {
    state: State,
    tape: Tape,
    events: Vec<EventData>,
    splits: Vec<Millis>,
}

/// Races to the end in frames of the lengths that `frame` gives. Remote inputs come in fits and
/// starts, sometimes behind the race and sometimes ahead of it.
fn fly(fliers: &[Flier], mut frame: impl FnMut() -> Duration) -> Vec<Ending> {
    let mut events = EventDispatcher::default();
    let (mut race, mut hands) = line_up(fliers, &mut events);
    let own = [EventType::RaceStarted, EventType::Input, EventType::RaceEnded, EventType::RunRecorded];
    let types = [&own, EventType::HAPPENINGS].concat();
    let logs: Vec<_> =
        race.seats().iter().map(|seat| events.register(&types, Some(seat.event_id()))).collect();

    let mut unsent: Vec<_> = fliers.iter().map(|flier| flier.1.each_tick()).collect();
    let mut rng = rand_pcg::Pcg32::seed_from_u64(fliers.len() as u64);
    while race.seats().iter().any(|seat| !seat.has_ended()) {
        assert!(race.ticks() < 100_000, "it never ends");
        for (seat, Flier(entrant, _)) in fliers.iter().enumerate() {
            if matches!(entrant, Entrant::Remote) && rng.random_ratio(1, 20) {
                push(&mut race, seat, unsent[seat].by_ref().take(rng.random_range(0..80)));
            }
        }
        race.advance(frame(), &mut hands, &mut events);
        assert!(race.seats().iter().all(|seat| seat.state().tick <= race.ticks()));
    }

    race.close(&mut events);
    assert_eq!(events.receiver_count(), logs.len());
    let endings = race.seats().iter().zip(logs).map(|(seat, receiver)| {
        let mut log = Log(receiver, Vec::new());
        events.deliver(&mut log);
        let splits = seat.instruments.splits.iter().map(|split| split.time).collect();
        Ending { state: *seat.state(), tape: seat.tape().clone(), events: log.1, splits }
    });
    endings.collect()
}

#[test]
fn four_seats_each_end_exactly_as_they_do_alone() {
    let fliers = four_fliers();
    let alone: Vec<_> = fliers.chunks(1).flat_map(|flier| fly(flier, || TICK)).collect();
    for (ending, Flier(_, inputs)) in alone.iter().zip(&fliers) {
        assert!(ending.tape == Tape::new(&stage(LEVEL).course, inputs) && ending.state == ending.tape.end);
        assert_eq!(ending.events.iter().filter(|event| matches!(event, EventData::RaceEnded(_))).count(), 1);
    }
    assert!(matches!(
        [0, 1, 2, 3].map(|seat| alone[seat].state.end),
        [Some(End::Finished(_)), Some(End::Crashed(_)), Some(End::Finished(_)), None]
    ));

    for frame in [TICK, TICK / 3, Duration::from_secs(1) / 144, Duration::from_millis(240)] {
        assert!(fly(&fliers, || frame) == alone, "in frames of {frame:?}");
    }
    let mut rng = rand_pcg::Pcg32::seed_from_u64(7);
    let backwards: Vec<_> = fliers.into_iter().rev().collect();
    let together = fly(&backwards, || Duration::from_micros(rng.random_range(300..90_000)));
    assert!(together.iter().rev().eq(&alone), "in the other order, and uneven frames");
}

#[test]
fn a_seat_whose_inputs_run_dry_holds_up_nobody_and_catches_up() {
    let (fliers, mut events) = (four_fliers(), EventDispatcher::default());
    let (mut race, mut hands) = line_up(&fliers, &mut events);
    let late = &fliers[2].1;
    push(&mut race, 2, late.each_tick().take(100));
    for tick in 1..=fliers[0].1.ticks() {
        race.advance(TICK, &mut hands, &mut events);
        assert_eq!([0, 2].map(|seat| race.seat(seat).state().tick), [tick, tick.min(100)]);
    }
    assert_eq!(race.seat(0).state().finish_time(), shipped(LEVEL, Medal::Gold).time_ms);
    assert_eq!([0, 2].map(|seat| race.seat(seat).phase()), [Phase::Over, Phase::Flying]);

    push(&mut race, 2, late.each_tick_from(100));
    race.advance(TICK, &mut hands, &mut events);
    assert_eq!(race.seat(2).state().tick, race.ticks());
    race.advance(TICK * late.ticks(), &mut hands, &mut events);
    assert_eq!(race.seat(2).state().finish_time(), shipped(LEVEL, Medal::Bronze).time_ms);
}

#[test]
fn any_local_seat_starts_the_race_and_only_local_seats_are_marked_as_slowed() {
    let mut fliers = four_fliers();
    fliers[0].1 = "10-".parse().unwrap();
    let mut events = EventDispatcher::default();
    let (mut race, mut hands) = line_up(&fliers, &mut events);
    push(&mut race, 2, fliers[2].1.each_tick());
    race.speed = 50;
    race.advance(TICK * 4, &mut NoControls, &mut events);
    assert_eq!(race.ticks(), 0);
    race.advance(TICK * 4, &mut hands, &mut events);
    assert_eq!([0, 1, 2, 3].map(|seat| race.seat(seat).state().tick), [2; 4]);
    assert_eq!([0, 1, 2, 3].map(|seat| race.seat(seat).was_slowed()), [true, true, false, false]);
}

/// No screen has this race, so whatever is saved and paid follows from its events alone.
#[test]
fn only_the_players_seat_counts_for_the_profile() {
    let mut player = Player::at_title();
    let finish = |player: &mut Player, fliers: &[Flier]| {
        let events = &mut player.app.services.events;
        let (mut race, mut hands) = line_up(fliers, events);
        push(&mut race, 2, fliers[2].1.each_tick());
        race.advance(Duration::from_secs(90), &mut hands, events);
        assert!(race.seats().iter().all(|seat| seat.state().finish_time().is_some()));
        race.close(events);
        player.frame(&[], Duration::ZERO);
    };
    let blank = Rc::new(Tape::blank(&stage(LEVEL).course));
    let mut fliers = [Entrant::Test(blank), Entrant::Guest, Entrant::Remote, ghost(medal(Medal::Ace)).0]
        .map(|entrant| Flier(entrant, medal(Medal::Ace)));
    let profile = |player: &Player| serde_json::to_value(&*player.app.services.progress.profile).unwrap();
    let recent = |player: &Player| player.shelf(progress::replays::Shelf::Recent).len();
    let before = profile(&player);
    finish(&mut player, &fliers);
    assert_eq!((profile(&player), player.saved_runs().len(), recent(&player)), (before, 0, 0));

    fliers[0] = Flier(Entrant::Player, medal(Medal::Silver));
    finish(&mut player, &fliers);
    let progress = &player.app.services.progress;
    assert_eq!(progress.best(&stage(LEVEL)), shipped(LEVEL, Medal::Silver).time_ms);
    assert_eq!(progress.profile.stat(race::Stat::Finishes), 1);
    assert_eq!((player.saved_runs().len(), recent(&player)), (1, 1));
}

#[test]
fn each_device_flies_only_its_own_seat() {
    let (first, second, mut controls) = (PadId(3), PadId(7), Controls::default());
    controls.seating = vec![(Device::Keyboard, 0), (Device::Pad(first), 1), (Device::Pad(second), 2)];
    let mut after = |inputs: &[Input]| {
        for &input in inputs {
            controls.interpret(input, Reading::Flight);
        }
        controls.forget_taps();
        [0, 1, 2].map(|seat| (controls.held(seat).buttons, controls.held(seat).aim))
    };
    let thrust = |pad, is_down| Input::Pad(pad, PadButton::RightTrigger, is_down);
    let (idle, turning, thrusting) = ((Buttons::NONE, None), (Buttons::LEFT, None), (Buttons::THRUST, None));
    assert_eq!(after(&[Input::KeyDown(Key::Left), thrust(first, true)]), [turning, thrusting, idle]);
    assert_eq!(after(&[thrust(second, true), thrust(first, false)]), [turning, idle, thrusting]);
    let aiming = (Buttons::NONE, Some(glam::DVec2::X));
    assert_eq!(after(&[Input::Stick(first, glam::Vec2::X)]), [turning, aiming, thrusting]);
    assert_eq!(after(&[Input::PadUnplugged(second)]), [turning, aiming, idle]);
}
