//! Requests that are under way at the same time.

use std::time::Duration;

use client::{Online, PageKey, Refusal, RequestError, Submission};
use progress::workers::Task;
use protocol::{GhostId, Host, api::Order};

use crate::{
    hosted::{Database, Hosted, runs},
    player::{Player, eventually},
    publishing::hop,
    stub::Relay,
};

/// Nova, who has joined through a relay. Rex has a run on First Hop.
struct Game {
    nova: Player,
    relay: Relay,
    server: Hosted,
    rexs_ghost: GhostId,
}

fn top() -> PageKey {
    PageKey::top("first-hop")
}

impl Game {
    fn new() -> Self {
        let server = Database::sqlite().serve();
        let receipt = server.submit(&server.join("Rex"), &runs("first-hop", 2)[1]).ok();
        let (relay, mut nova) = (Relay::to(server.address()), Player::named("Nova"));
        nova.app.services.online.timeout = Duration::from_secs(3600);
        nova.app.services.choose_server(relay.url.parse().unwrap());
        nova.app.services.online.offer_name();
        nova.wait(0.5);
        assert!(nova.app.services.online.account().id.is_some());
        relay.take_heard();
        Self { nova, relay, server, rexs_ghost: receipt["ghost_id"].as_str().unwrap().parse().unwrap() }
    }

    fn online(&mut self) -> &mut Online {
        &mut self.nova.app.services.online
    }

    /// Plays frames that wait for nothing, with First Hop's leaderboard on screen.
    #[track_caller]
    fn watch_until(&mut self, is_done: impl Fn(&mut Self) -> bool) {
        eventually(|| {
            self.online().watch(top());
            self.nova.hasty_frame(&[], Duration::ZERO);
            is_done(self)
        });
    }

    fn play_until_held(&mut self) {
        self.nova.hasten_until(|_| self.relay.is_holding());
    }

    #[track_caller]
    fn answer_to<T>(&mut self, task: Task<T>) -> Result<T, RequestError> {
        let mut answer = None;
        eventually(|| {
            self.nova.hasty_frame(&[], Duration::ZERO);
            answer = task.poll();
            answer.is_some()
        });
        Ok(answer.unwrap()?)
    }

    fn submit_a_run(&mut self) {
        self.online().submit(runs("first-hop", 2).remove(0));
    }

    fn pilots_shown(&mut self) -> Option<usize> {
        Some(self.online().leaderboard(&top())?.unwrap().total)
    }
}

#[test]
fn a_slow_download_delays_no_run_page_or_other_download() {
    let mut game = Game::new();
    game.relay.hold("/ghosts/");
    let slow = game.nova.app.services.online.ghost(game.rexs_ghost);
    game.play_until_held();

    game.submit_a_run();
    game.watch_until(|game| matches!(game.online().submission(), Some(Submission::Ranked(_))));
    game.watch_until(|game| game.pilots_shown() == Some(2));
    let list = game.online().published_levels(Order::Newest, String::new());
    assert!(game.answer_to(list).unwrap().is_empty());

    assert!(slow.poll().is_none());
    game.relay.release();
    assert_eq!(game.answer_to(slow).unwrap().ghost.pilot.as_deref(), Some("Rex"));
}

#[test]
fn dropping_a_task_cancels_its_request() {
    let mut game = Game::new();
    let (id, (level, mut proofs)) = (game.rexs_ghost, hop("Hop", 300.0));
    drop(game.online().ghost(id));
    drop(game.online().publish(level, proofs.remove(0)));
    game.nova.wait(0.2);
    assert_eq!(game.relay.take_heard(), [""; 0], "neither had been sent");

    let services = &game.nova.app.services;
    let cached = services.storage.folder.cache(services.online.host()).join(format!("ghosts/{id}.json"));
    game.relay.hold("/ghosts/");
    let download = game.online().ghost(id);
    game.play_until_held();
    drop(download);
    game.relay.release();
    game.nova.wait(0.2);
    assert!(!cached.exists(), "it was neither flown nor kept");

    let download = game.online().ghost(id);
    assert!(game.answer_to(download).is_ok() && cached.exists());
}

#[test]
fn a_page_from_before_a_run_was_accepted_is_ignored() {
    let mut game = Game::new();
    game.relay.hold("/first-hop/leaderboard");
    game.watch_until(|game| game.relay.is_holding());
    game.submit_a_run();
    game.watch_until(|game| game.pilots_shown().is_some());
    assert_eq!(game.pilots_shown(), Some(2));

    game.relay.release();
    game.nova.wait(0.2);
    assert_eq!(game.pilots_shown(), Some(2));

    // Nor has it replaced the newer page in the cache, which is all that is read of a page that nobody watches.
    let host = game.online().host().clone();
    game.online().switch_to(host);
    game.nova.wait(0.2);
    assert_eq!(game.pilots_shown(), Some(2));
}

#[test]
fn an_answer_from_a_server_that_has_been_left_is_ignored() {
    let mut game = Game::new();
    game.relay.hold("/ghosts/");
    let sent = game.nova.app.services.online.ghost(game.rexs_ghost);
    game.play_until_held();
    let unsent = game.online().products();
    game.nova.app.services.choose_server(Host::Local);
    game.relay.release();
    let cancelled = Some(Refusal::Cancelled.into());
    assert_eq!(game.answer_to(sent).err(), cancelled);
    assert_eq!(game.answer_to(unsent).err(), cancelled);
    assert_eq!(game.online().current_outage(), None);
}

#[test]
fn writes_keep_their_order_while_pages_pass_them() {
    let mut game = Game::new();
    let (level, mut proofs) = hop("Hop", 300.0);
    game.relay.hold("PATCH");
    game.nova.app.services.progress.profile.change().name = Some("Vega".into());
    game.submit_a_run();
    let publishing = game.online().publish(level, proofs.remove(0));
    game.watch_until(|game| game.relay.is_holding() && game.pilots_shown().is_some());
    let writes = |relay: &Relay| {
        Vec::from_iter(relay.take_heard().into_iter().filter(|heard| !heard.starts_with("GET")))
    };
    assert_eq!(writes(&game.relay), ["PATCH /api/v1/players/me"]);

    game.relay.release();
    assert!(game.answer_to(publishing).unwrap().is_new);
    assert_eq!(writes(&game.relay), ["POST /api/v1/runs", "POST /api/v1/levels"]);
    assert_eq!(game.server.names(""), ["Vega", "Rex"]);
}
