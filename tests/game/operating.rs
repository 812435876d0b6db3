//! A server on a machine that is short of disk or files, or whose database is still starting.

#![cfg(unix)]

use std::{
    fs::{self, File},
    net::{TcpListener, TcpStream},
    process::{Command, Stdio},
    rc::Rc,
};

use crate::{
    hosted::{Database, Hosted, runs},
    player::eventually,
    shell::Running,
};

/// A server that is started after these shell commands, and what it has logged so far.
fn serve_after(commands: &str, database: &Rc<Database>) -> (Hosted, impl Fn() -> String + use<>) {
    let (serve, log) = (
        database.serve_command(&["--listen", "127.0.0.1:0", "--rate-limit", "0"]),
        database.shell.0.path().join("log"),
    );
    let mut shell = Command::new("sh");
    shell
        .args(["-c", &format!("{commands}; exec \"$@\""), "sh"])
        .arg(serve.get_program())
        .args(serve.get_args());
    (database.host(shell.stderr(File::create(&log).unwrap())), move || fs::read_to_string(&log).unwrap())
}

#[test]
#[cfg(target_os = "linux")]
fn health_says_when_the_disk_is_full_and_when_it_no_longer_is() {
    // Past the limit a write fails, as it does on a full disk.
    let (server, _) = serve_after("trap '' XFSZ; ulimit -S -f 800", &Database::sqlite());
    let health = || server.http.get(format!("{}/healthz", server.url)).send().unwrap();
    let (token, runs) = (server.join("Nova"), runs("first-hop", 200));
    assert_eq!(health().status(), 200);
    let refused = runs.iter().find(|run| server.submit(&token, run).status == 503).unwrap();
    for _ in 0..3 {
        let reply = health();
        assert!(reply.status() == 503 && reply.text().unwrap().contains("its disk may be full"));
    }
    let unlimited = Some((rlimit::INFINITY, rlimit::INFINITY));
    rlimit::prlimit(server.process.id().cast_signed(), rlimit::Resource::FSIZE, unlimited, None).unwrap();
    assert_eq!(health().status(), 200);
    server.submit(&token, refused).ok();
}

#[test]
fn idle_connections_past_the_limit_on_files_shut_nobody_out() {
    let (server, log) = serve_after("ulimit -n 160", &Database::sqlite());
    let idle = Vec::from_iter((0..120).map(|_| TcpStream::connect(server.address()).unwrap()));
    server.submit(&server.join("Nova"), &runs("first-hop", 1)[0]).ok();
    assert!(
        log().contains("leaves room for 64 connections") && log().contains("the quietest are being closed"),
        "{}",
        log()
    );
    assert_eq!(idle[0].peek(&mut [0]).unwrap_or(0), 0);
}

#[test]
#[cfg(target_os = "linux")]
fn a_low_limit_on_files_is_raised_where_it_can_be() {
    let (server, _) = serve_after("ulimit -n 1000; ulimit -S -n 160", &Database::sqlite());
    server.get("leaderboard").ok();
    let (mut soft, mut hard) = (0, 0);
    rlimit::prlimit(
        server.process.id().cast_signed(),
        rlimit::Resource::NOFILE,
        None,
        Some((&mut soft, &mut hard)),
    )
    .unwrap();
    assert_eq!(soft, 1000);
}

#[test]
fn the_server_waits_for_a_database_that_is_starting() {
    // It hangs up at once, as a port that is forwarded to a container does.
    let (starting, shell) = (TcpListener::bind("127.0.0.1:0").unwrap(), crate::shell::Shell::new());
    let (url, log) =
        (format!("postgres://me@{}/scores", starting.local_addr().unwrap()), shell.0.path().join("log"));
    let mut command =
        shell.command(&["serve", "--listen", "127.0.0.1:0", "--database-wait", "600", "--database", &url]);
    let mut server =
        Running(command.stdout(Stdio::null()).stderr(File::create(&log).unwrap()).spawn().unwrap());
    starting.set_nonblocking(true).unwrap();
    let mut tries = 0;
    eventually(|| {
        assert!(server.0.try_wait().unwrap().is_none(), "{:?}", fs::read_to_string(&log));
        tries += usize::from(starting.accept().is_ok());
        tries == 6
    });
    assert_eq!(fs::read_to_string(log).unwrap().matches("waiting up to 600 s").count(), 1);
}
