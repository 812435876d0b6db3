//! What a screen can ask for. Each request is a [`Task`] that the screen holds, and that is sent at the end of
//! the frame. Its error converts to a [`RequestError`].

use std::{
    collections::VecDeque,
    sync::{Arc, mpsc},
};

use progress::workers::{Stop, Task};
use protocol::{
    GhostId, Serial, Token,
    api::{Order, Products, Publication, PublishedLevel, Purchase},
};
use sim::{Course, Ghost, Level};

use super::{Blocker, LocalState, Online, http_workers::Lane};
use crate::{
    connection::Connection,
    error::{Refusal, RequestError},
    requests::{DownloadedGhost, DownloadedLevel, DownloadedSwarm, ghosts, levels, store},
};

/// What [`Online`] learns from a screen's request: that the server is down, or that a purchase has changed.
type Outcome = Result<Option<Purchase>, RequestError>;

/// The work behind a screen's task, which waits for an `A`. Dropped unsent, it fails the task as cancelled.
struct Unsent<A>(Option<Work<A>>);

type Work<A> = Box<dyn FnOnce(Result<A, RequestError>) -> Outcome + Send>;

impl<A: Send + 'static> Unsent<A> {
    fn new<T: Send + 'static>(
        request: impl FnOnce(A, &Stop) -> Result<T, RequestError> + Send + 'static,
        purchase_in: fn(&T) -> Option<Purchase>,
    ) -> (Task<T>, Self) {
        let (give, given) = mpsc::channel::<Result<A, RequestError>>();
        let (report, reported) = mpsc::channel();
        let (task, work) = Task::of(move |stop| {
            let answer = given.recv()?.and_then(|argument| request(argument, stop));
            // A purchase counts whether or not the screen is still there, but a failure then is no news.
            if answer.is_ok() || stop.check().is_ok() {
                let _ = report.send(answer.as_ref().map(purchase_in).map_err(RequestError::clone));
            }
            Ok(answer?)
        });
        let run = move |argument| {
            let _ = give.send(argument);
            work();
            reported.try_recv().unwrap_or(Ok(None))
        };
        (task, Self(Some(Box::new(run))))
    }
}

impl<A> Unsent<A> {
    /// With an error, it fails the task at once. Otherwise it blocks.
    fn run(&mut self, argument: Result<A, RequestError>) -> Outcome {
        self.0.take().map_or(Ok(None), |run| run(argument))
    }
}

impl<A> Drop for Unsent<A> {
    fn drop(&mut self) {
        let _ = self.run(Err(Refusal::Cancelled.into()));
    }
}

#[derive(Default)]
pub(super) struct ScreenRequests {
    unsent_downloads: Vec<Unsent<Arc<Connection>>>,
    downloads: Vec<Task<Option<Purchase>>>,
    /// Each waits for the player's lane, and for the player to be signed in.
    writes: VecDeque<Unsent<(Arc<Connection>, Token)>>,
}

impl ScreenRequests {
    pub fn is_downloading(&self) -> bool {
        !self.downloads.is_empty()
    }

    pub fn has_a_write(&self) -> bool {
        !self.writes.is_empty()
    }

    pub fn fail_writes(&mut self, error: &RequestError) {
        for mut write in self.writes.drain(..) {
            let _ = write.run(Err(error.clone()));
        }
    }
}

impl Online {
    pub fn ghost(&mut self, id: GhostId) -> Task<DownloadedGhost> {
        self.download(move |connection, stop| ghosts::ghost(connection, id, stop))
    }

    /// The leading runs of the level with this id.
    pub fn swarm(&mut self, level: String) -> Task<DownloadedSwarm> {
        self.download(move |connection, stop| ghosts::swarm(connection, &level, stop))
    }

    pub fn level(&mut self, id: String) -> Task<Course> {
        self.download(move |connection, _| levels::course(connection, &id, None))
    }

    /// The level that a run was flown on.
    pub fn level_of(&mut self, ghost: Ghost) -> Task<DownloadedLevel> {
        self.download(move |connection, _| levels::level_of(connection, &ghost))
    }

    /// `search` is part of a name, or nothing.
    pub fn published_levels(&mut self, order: Order, search: String) -> Task<Vec<PublishedLevel>> {
        self.download(move |connection, _| levels::list(connection, order, search))
    }

    pub fn products(&mut self) -> Task<Products> {
        self.download(|connection, _| store::products(connection))
    }

    pub fn publish(&mut self, level: Level, proof: Ghost) -> Task<Publication> {
        self.write(move |connection, token| levels::publish(connection, token, &level, &proof), |_| None)
    }

    pub fn check_out(&mut self, product: String) -> Task<Purchase> {
        self.write_purchase(move |connection, token| store::check_out(connection, token, product))
    }

    pub fn cancel_purchase(&mut self, id: Serial) -> Task<Purchase> {
        self.write_purchase(move |connection, token| store::cancel(connection, token, id))
    }

    pub fn redeem(&mut self, code: Serial) -> Task<Purchase> {
        self.write_purchase(move |connection, token| store::redeem(connection, token, code))
    }

    fn download<T: Send + 'static>(
        &mut self,
        request: impl FnOnce(&Connection, &Stop) -> Result<T, RequestError> + Send + 'static,
    ) -> Task<T> {
        let request = move |connection: Arc<Connection>, stop: &Stop| {
            let answer = request(&connection, stop);
            connection.check_open().and(answer)
        };
        let (task, unsent) = Unsent::new(request, |_| None);
        self.server.screen_requests.unsent_downloads.push(unsent);
        self.retry_now();
        task
    }

    fn write<T: Send + 'static>(
        &mut self,
        request: impl FnOnce(&Connection, Token) -> Result<T, RequestError> + Send + 'static,
        purchase_in: fn(&T) -> Option<Purchase>,
    ) -> Task<T> {
        let request = |(connection, token): (Arc<Connection>, Token), _: &Stop| request(&connection, token);
        let (task, unsent) = Unsent::new(request, purchase_in);
        self.server.screen_requests.writes.push_back(unsent);
        self.retry_now();
        task
    }

    fn write_purchase(
        &mut self,
        request: impl FnOnce(&Connection, Token) -> Result<Purchase, RequestError> + Send + 'static,
    ) -> Task<Purchase> {
        self.write(request, |purchase| Some(purchase.clone()))
    }

    pub(super) fn start_downloads(&mut self, local: &LocalState) {
        for mut download in std::mem::take(&mut self.server.screen_requests.unsent_downloads) {
            let task = self
                .workers(local)
                .start(Lane::Downloads, move |connection, _| download.run(Ok(Arc::clone(connection))));
            self.server.screen_requests.downloads.push(task);
        }
    }

    /// A download that works doesn't end an outage, as the cache may have answered it.
    pub(super) fn take_downloads(&mut self, clock: f64) {
        for task in std::mem::take(&mut self.server.screen_requests.downloads) {
            match task.poll().map(|outcome| outcome.map_err(RequestError::from)) {
                None => self.server.screen_requests.downloads.push(task),
                Some(Err(RequestError::Outage(outage))) => self.back_off(outage, clock),
                Some(_) => {}
            }
        }
    }

    /// Sends the first write that a screen is waiting for, or whatever has to go before it.
    pub(super) fn send_screen_write(&mut self, local: &LocalState) {
        if !self.server.screen_requests.has_a_write() {
            return;
        }
        let Some(token) = self.usable_token(local) else {
            // With nothing in the way, a new token is on its way to the disk.
            if let Some(blocker) = self.blocker() {
                let refusal = if blocker == Blocker::Banned { Refusal::Banned } else { Refusal::NotJoined };
                self.server.screen_requests.fail_writes(&refusal.into());
            }
            return;
        };
        if !self.send_urgent(token, local)
            && let Some(mut write) = self.server.screen_requests.writes.pop_front()
        {
            self.send_in_order(
                local,
                move |connection| write.run(Ok((Arc::clone(connection), token))),
                |online, outcome, local| match outcome {
                    Ok(Some(purchase)) => online.take_purchase(purchase, local),
                    Err(RequestError::Outage(outage)) => online.back_off(outage, local.clock),
                    Ok(None) | Err(RequestError::Refused(_)) => {}
                },
            );
        }
    }
}
