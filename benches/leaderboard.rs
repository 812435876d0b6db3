//! Loads a real server over loopback: `cargo bench --bench leaderboard`. `docs/performance.md` has the method.

use std::{
    cell::RefCell,
    collections::HashSet,
    io::{BufRead, BufReader},
    process::{Command, Stdio},
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use autopilot::{Route, Run, Skill};
use clap::Parser;
use futures_util::future::try_join_all;
use race_in_space::content;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use rayon::prelude::*;
use serde_json::{Value, json};
use sim::{Buttons, Course, Ghost, Inputs};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
};

const CONNECTIONS: usize = 32;
const LEVELS: [&str; 5] = ["afterburner", "slingshot", "moonshot", "ring-road", "sunrise"];
/// A player's runs on a level come in fives, of which the first is a new best.
const GROUP: usize = 5;
const TIMED_RUNS: usize = 100_000;
const TIMED_READS: usize = 300_000;

#[derive(Parser)]
struct Arguments {
    /// An empty database, in place of a new SQLite file
    #[arg(long)]
    database: Option<String>,
    /// Load a server that is already running at this address, in place of starting one. Several are loaded in turn
    #[arg(long, value_name = "ADDR")]
    running: Vec<String>,
    /// How many runs to store before timing
    #[arg(long, default_value_t = 1_000_000)]
    runs: usize,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<()> {
    let (arguments, scratch) = (Arguments::parse(), tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?);
    let players = arguments.runs / GROUP / LEVELS.len();
    let improving = (TIMED_RUNS / GROUP / LEVELS.len()).min(players);
    let campaign = content::campaign();
    let courses = LEVELS.map(|id| campaign.find(id).expect("it is in the campaign").course.clone());
    // The last players come first, as `measure` takes each one's runs from the end.
    let counts = (0..players).rev().map(|player| GROUP * (1 + usize::from(player < improving)));
    let runs: Vec<_> =
        LEVELS.par_iter().zip(&courses).map(|(id, course)| flights(id, course, counts.clone())).collect();

    let mut command = Command::new(env!("CARGO_BIN_EXE_race-in-space"));
    command.args(["serve", "--listen", "127.0.0.1:0", "--rate-limit", "0", "--data-dir"]).arg(scratch.path());
    command
        .args(arguments.database.iter().flat_map(|url| ["--database", url]))
        .env("RUST_LOG", "error")
        .stdout(Stdio::piped());
    let mut start = || -> Result<_> {
        let mut server = command.spawn()?;
        let line = BufReader::new(server.stdout.take().context("no output")?)
            .lines()
            .next()
            .context("the server didn't start")??;
        Ok((server, line.replace("listening on http://", "")))
    };
    let runtime = tokio::runtime::Builder::new_current_thread().enable_io().build()?;
    for address in &arguments.running {
        println!("{address}");
        runtime.block_on(measure(address, players, improving, runs.clone()))?;
    }
    if !arguments.running.is_empty() {
        return Ok(());
    }
    let (mut server, address) = start()?;
    let measured = runtime.block_on(measure(&address, players, improving, runs));
    server.kill()?;
    server.wait()?;
    let began = Instant::now();
    start()?.0.kill()?;
    println!("restart after a kill: {:.2} s", began.elapsed().as_secs_f64());
    measured
}

/// Different runs of about 15 s, each with its time. Each player has a modelled pilot's try of their own,
/// and `counts` of runs that differ from it by three stray ticks of reverse.
fn flights(id: &str, course: &Course, counts: impl Iterator<Item = usize>) -> Vec<(u32, String)> {
    let route = Route::safe(course);
    // Past the seeds of the shipped ghosts, which would be refused as copies.
    let tries = (10_000..).flat_map(|seed| Skill::PRACTISED.tries(course, &route, seed, 400));
    let mut tries = tries.filter(|run| run.time().is_some_and(|time| (12_000..18_000).contains(&time.0)));
    let mut rng = Pcg64Mcg::seed_from_u64(1);
    let own_runs = |count: usize| {
        let vary = |run: Run| {
            let mut seen = HashSet::new();
            let runs = (0..2 * count).filter_map(|_| {
                let mut ticks: Vec<_> = run.inputs.each_tick().collect();
                for _ in 0..3 {
                    let tick = rng.random_range(ticks.len() / 2..ticks.len() - 60);
                    ticks[tick] = ticks[tick] | Buttons::REVERSE;
                }
                let inputs: Inputs = ticks.into_iter().chain([Buttons::NONE; 30]).collect();
                let end = sim::replay(course, &inputs, |_, _| {});
                let time = end
                    .finish_time()
                    .filter(|time| seen.insert((time.0, (end.pilot.at * 100.0).as_ivec2())))?;
                Some((time.0, json!(Ghost::of_run(id, course, inputs.first(end.tick), &end)).to_string()))
            });
            Some(runs.take(count).collect::<Vec<_>>()).filter(|runs| runs.len() == count)
        };
        tries.find_map(vary).expect("the tries never end")
    };
    counts.flat_map(own_runs).collect()
}

async fn measure(
    address: &str,
    players: usize,
    improving: usize,
    mut runs: Vec<Vec<(u32, String)>>,
) -> Result<()> {
    let joined = RefCell::new(Vec::new());
    let joins = (0..players)
        .map(|player| vec![post("players", "", &json!({ "name": format!("Pilot {player}") }).to_string())]);
    load("joins", address, joins.collect(), |reply| {
        joined.borrow_mut().extend(serde_json::from_slice::<Value>(reply))
    })
    .await?;
    let joined = joined.into_inner();

    let (mut stored, mut timed) = (Vec::new(), Vec::new());
    for (index, player) in joined.iter().enumerate() {
        for runs in &mut runs {
            let mut own = runs.split_off(runs.len() - GROUP * (1 + usize::from(index < improving)));
            own.sort();
            let mut requests: Vec<_> = own
                .iter()
                .map(|(_, run)| post("runs", player["token"].as_str().unwrap_or_default(), run))
                .collect();
            stored.push(requests.split_off(requests.len() - GROUP));
            timed.extend((!requests.is_empty()).then_some(requests));
        }
    }
    load("filling", address, stored, |_| {}).await?;
    let bests = RefCell::new(0);
    load("submissions", address, timed, |reply| {
        *bests.borrow_mut() += usize::from(reply.ends_with(b"true}"))
    })
    .await?;
    println!("  of which new bests: {}", bests.borrow());

    let mut rng = Pcg64Mcg::seed_from_u64(2);
    let mut reads = |query: &mut dyn FnMut(usize) -> String| {
        let read = |index: usize| {
            let (level, query) = (LEVELS[index % LEVELS.len()], query(rng.random_range(0..players)));
            vec![format!(
                "GET /api/v1/levels/{level}/leaderboard?limit=10{query} HTTP/1.1\r\nHost: bench\r\n\r\n"
            )]
        };
        (0..TIMED_READS).map(read).collect()
    };
    load("reads, top ten", address, reads(&mut |_| String::new()), |_| {}).await?;
    load("reads, any page", address, reads(&mut |offset| format!("&offset={offset}")), |_| {}).await?;
    load(
        "any player's rank",
        address,
        reads(&mut |player| format!("&around={}", joined[player]["id"])),
        |_| {},
    )
    .await
}

fn post(path: &str, token: &str, body: &str) -> String {
    let headers = format!(
        "Host: bench\r\nAuthorization: Bearer {token}\r\nContent-Type: application/json\r\nContent-Length: {}",
        body.len()
    );
    format!("POST /api/v1/{path} HTTP/1.1\r\n{headers}\r\n\r\n{body}")
}

/// Each connection takes a group of requests and sends them in order. Any refusal is an error. It
/// speaks HTTP itself, because a whole client would take much of the two cores from the server.
async fn load(name: &str, address: &str, groups: Vec<Vec<String>>, read: impl Fn(&[u8])) -> Result<()> {
    let (groups, began) = (RefCell::new(groups.into_iter()), Instant::now());
    let connection = async || {
        let (mut stream, mut buffer, mut waits) =
            (TcpStream::connect(address).await?, Vec::with_capacity(8192), Vec::new());
        stream.set_nodelay(true)?;
        for request in std::iter::from_fn(|| groups.borrow_mut().next()).flatten() {
            let sent = Instant::now();
            stream.write_all(request.as_bytes()).await?;
            buffer.clear();
            let (status, body) = loop {
                ensure!(stream.read_buf(&mut buffer).await? > 0, "the server hung up");
                if let Some(reply) = parse(&buffer)? {
                    break reply;
                }
            };
            waits.push(sent.elapsed());
            ensure!(status == 200, "{name}: {}", String::from_utf8_lossy(&buffer));
            read(&buffer[body..]);
        }
        Ok(waits)
    };
    let mut waits: Vec<Duration> = try_join_all((0..CONNECTIONS).map(|_| connection())).await?.concat();
    let rate = waits.len() as f64 / began.elapsed().as_secs_f64();
    waits.sort();
    let [median, p99, longest] =
        [50, 99, 100].map(|percent| waits[(waits.len() - 1) * percent / 100].as_secs_f64() * 1000.0);
    println!(
        "{name}: {} at {rate:.0} a second; median {median:.1} ms, p99 {p99:.1} ms, longest {longest:.0} ms",
        waits.len()
    );
    Ok(())
}

/// The status and where the body starts, once the reply is whole.
fn parse(buffer: &[u8]) -> Result<Option<(u16, usize)>> {
    let mut headers = [httparse::EMPTY_HEADER; 16];
    let mut reply = httparse::Response::new(&mut headers);
    let httparse::Status::Complete(body) = reply.parse(buffer)? else { return Ok(None) };
    let length = reply
        .headers
        .iter()
        .find(|header| header.name.eq_ignore_ascii_case("content-length"))
        .context("no length")?;
    Ok((buffer.len() >= body + str::from_utf8(length.value)?.parse::<usize>()?)
        .then_some((reply.code.unwrap_or(0), body)))
}
