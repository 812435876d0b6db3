//! Each request alone, on a server with 500 published levels and 1,000 players on one board.

use std::time::Instant;

use reqwest::Method;
use serde_json::json;
use sim::{Course, Ghost};

use crate::{
    hosted::{Database, runs, runs_on},
    inputs, median, milliseconds,
    player::TODAY,
};

fn time<T>(name: &str, items: impl IntoIterator<Item = T>, mut call: impl FnMut(T)) {
    let times = items.into_iter().map(|item| (Instant::now(), call(item)).0.elapsed());
    println!("{name:<56} {:8.2} ms", median(times.map(milliseconds).collect()));
}

pub fn run() {
    let server = Database::sqlite().serve();
    let (token, crowded) = (server.join("Author"), inputs::crowded_level());
    let proved =
        |course: &Course| json!({ "level": course.level, "ghost": runs_on("own", course, 1)[0] }).to_string();
    let mut id = String::new();
    let mut publish = |body: String| {
        id = server.call(Method::POST, "levels", &token, body).ok()["id"].as_str().unwrap().into()
    };
    time(
        "publishing a level",
        inputs::own_levels(499).map(|level| proved(&Course::new(level).unwrap())),
        &mut publish,
    );
    time("publishing 2,000 objects", [proved(&crowded)], &mut publish);
    let long = Ghost { level: id.clone(), ..inputs::long_run("", &crowded) };
    let mut long_id = json!(null);
    time("a 10-minute run among them", [long], |ghost| {
        long_id = server.submit(&server.join("Slow"), &ghost).ok()["ghost_id"].take()
    });
    let players = runs("grand-tour", 1000)
        .into_iter()
        .enumerate()
        .map(|(index, run)| (server.join(&format!("Player {index}")), run));
    time("a 40-second run", players, |(token, run)| _ = server.submit(&token, &run).ok());

    let (today, long_id) = (TODAY.level(), long_id.as_str().unwrap());
    for path in [
        "/api/v1/levels?limit=100",
        "/api/v1/levels?order=popular&search=river",
        &format!("/api/v1/levels/{id}"),
        &format!("/api/v1/levels/{today}"),
        &format!("/api/v1/ghosts/{long_id}"),
        "/api/v1/levels/grand-tour/leaderboard?limit=1000",
        "/api/v1/levels/grand-tour/ghosts?limit=1000",
        "/api/v1/store/purchases",
        "/",
        "/levels/grand-tour",
        &format!("/levels/{id}/map.svg"),
    ] {
        let get = || {
            server
                .http
                .get(format!("{}{path}", server.url))
                .bearer_auth(&token)
                .send()?
                .error_for_status()?
                .bytes()
        };
        time(&format!("GET {path}"), 0..9, |_| _ = get().unwrap());
    }
    let too_large = || server.try_call(Method::POST, "runs", &token, " ".repeat(200 << 20));
    time("a body of 200 MB", [()], |()| assert!(!too_large().is_ok_and(|reply| reply.status != 413)));
}
