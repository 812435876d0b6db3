//! Saves the runs that end and sends them to the leaderboard. Both listen to every race's events.

use client::Online;
use progress::{Progress, Storage, profile::Profile};
use race::{
    campaign::Stage,
    events::{Event, EventData, EventDispatcher, EventId, EventReceiver, EventType, ReceiverId},
};
use sim::Ghost;

/// `ghost` with the player's name on it, if they have one that a ghost file may hold.
pub fn signed(ghost: Ghost, profile: &Profile) -> Ghost {
    Ghost { pilot: profile.name.clone().filter(|name| sim::check_name("pilot", name).is_ok()), ..ghost }
}

pub(super) struct RunListeners {
    saver: ReceiverId,
    submitter: ReceiverId,
}

impl RunListeners {
    pub fn new(events: &mut EventDispatcher) -> Self {
        Self {
            saver: events.register(&[EventType::RunRecorded], None),
            submitter: events.register(&[EventType::RunRecorded], Some(EventId::Player)),
        }
    }

    /// Saving comes first, because podiums and the daily race are judged by the saved best.
    pub fn deliver(
        &self,
        progress: &mut Progress,
        storage: &mut Storage,
        online: &mut Online,
        events: &mut EventDispatcher,
    ) {
        events.deliver(&mut RunSaver { receiver: self.saver, progress, storage });
        events.deliver(&mut RunSubmitter { receiver: self.submitter, progress, online });
    }
}

struct RunSaver<'a> {
    receiver: ReceiverId,
    progress: &'a mut Progress,
    storage: &'a mut Storage,
}

impl EventReceiver for RunSaver<'_> {
    fn receiver_id(&self) -> ReceiverId {
        self.receiver
    }

    fn receive(&mut self, event: &Event, _: &mut EventDispatcher) {
        let EventData::RunRecorded(run) = &event.data else { return };
        let ghost = signed(run.ghost.clone(), &self.progress.profile);
        match (event.id, ghost.time_ms) {
            (EventId::Attempt(_), Some(_)) => {
                self.progress.bests.offer(&run.stage, ghost.clone(), &run.tape, &self.storage.writer);
                self.storage.save_recent(&run.stage, ghost);
            }
            (EventId::Attempt(_), None) | (EventId::Practice(_), Some(_)) => {
                self.storage.save_recent(&run.stage, ghost);
            }
            _ => {}
        }
    }
}

struct RunSubmitter<'a> {
    receiver: ReceiverId,
    progress: &'a mut Progress,
    online: &'a mut Online,
}

impl EventReceiver for RunSubmitter<'_> {
    fn receiver_id(&self) -> ReceiverId {
        self.receiver
    }

    fn receive(&mut self, event: &Event, events: &mut EventDispatcher) {
        if let EventData::RunRecorded(run) = &event.data
            && run.ghost.time_ms.is_some()
        {
            if run.stage.is_ranked() {
                self.online.submit(signed(run.ghost.clone(), &self.progress.profile));
            }
            award_podium(&run.stage, self.progress, self.online, events);
            catch_up_on(&run.stage, self.progress, self.online, events);
        }
    }
}

/// Awards the steps of a campaign level's podium that the player's best beats.
pub(super) fn award_podium(
    stage: &Stage,
    progress: &mut Progress,
    online: &Online,
    events: &mut EventDispatcher,
) {
    if let Some(place) = stage.place
        && let Some(podium) = online.podium(stage)
    {
        progress.award_podium(place, online.host(), &podium, events);
    }
}

pub(super) fn catch_up_on(
    stage: &Stage,
    progress: &mut Progress,
    online: &mut Online,
    events: &mut EventDispatcher,
) {
    progress.pay_for_daily(stage, events);
    if stage.is_ranked()
        && stage.place.is_none()
        && let Some(best) = progress.bests.get(&stage.course)
    {
        online.post(stage, best.time);
    }
}
