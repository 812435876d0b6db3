//! What must hold for any bytes at all. `fuzzing.rs` tries seeded ones, and `fuzz/` lets libFuzzer choose.

use std::{fs, sync::LazyLock};

use glam::vec2;
use progress::save::DataFolder;
use protocol::Token;
use race_in_space::{
    app::App,
    content,
    controls::{Input, Key},
    hosting,
    window::Game,
};
use reqwest::{Method, blocking::Client};
use server::{Audience, DatabaseUrl, Server};
use sim::{Course, Ghost};
use ui::paint::Canvas;

pub const SAVES: [&str; 4] =
    ["profile.json", "playerAchievements.json", "settings.json", "online/accounts.json"];

pub fn level(bytes: &[u8]) {
    let Ok(course) = Course::parse(bytes) else { return };
    assert_eq!(Course::parse(course.level.to_json().as_bytes()).unwrap().hash, course.hash);
    let end = sim::replay(&course, &"40B 20TL 90T 30R 60V".parse().unwrap(), |_, _| {});
    assert!(end.pilot.at.is_finite() && end.pilot.velocity.is_finite());
}

pub fn ghost(bytes: &[u8]) {
    static COURSE: LazyLock<Course> =
        LazyLock::new(|| content::campaign().find("first-hop").unwrap().course.clone());
    let Ok(ghost) = Ghost::parse(bytes) else { return };
    assert_eq!(Ghost::from_code(&ghost.to_code()).unwrap().unwrap().to_json(), ghost.to_json());
    assert!(sim::verify(&COURSE, &ghost).end.tick <= sim::MAX_TICKS);
}

pub fn code(bytes: &[u8]) {
    if let Some(Ok(read)) = Ghost::from_code(&String::from_utf8_lossy(bytes)) {
        ghost(read.to_json().as_bytes());
    }
}

/// The first byte chooses the file. The game must start on it, play, and close with it readable or kept.
pub fn save(bytes: &[u8]) {
    let Some((&which, content)) = bytes.split_first() else { return };
    let scratch = tempfile::tempdir().unwrap();
    let path = scratch.path().join(SAVES[usize::from(which) % SAVES.len()]);
    fs::create_dir(scratch.path().join("online")).unwrap();
    fs::write(&path, content).unwrap();
    let (mut app, mut canvas) = (
        App::with(
            race_in_space::services::Services::new(
                DataFolder::at(scratch.path()),
                race_in_space::hosting::start_local,
            ),
            None.into(),
        ),
        Canvas::default(),
    );
    // Whatever server the bytes name, none is called.
    app.services.online.switch_to(Default::default());
    let was_refused = !app.services.storage.take_problems().is_empty();
    for key in [Key::Enter, Key::Space, Key::Enter, Key::Up] {
        canvas.begin(vec2(1280.0, 720.0));
        let _ = app.frame(
            &[Input::KeyDown(key), Input::KeyUp(key)],
            std::time::Duration::from_millis(200),
            &mut canvas,
        );
    }
    app.close();
    let kept = [path.with_extension("damaged-1.json"), path]
        .iter()
        .any(|path| fs::read(path).is_ok_and(|kept| kept == content));
    assert!(!was_refused || kept);
}

/// A line such as `POST runs`, and then a body. It goes to a server in this process, as a player.
pub fn request(bytes: &[u8]) {
    static SERVER: LazyLock<(String, Token, Client)> = LazyLock::new(|| {
        let runtime = Box::leak(Box::new(tokio::runtime::Runtime::new().unwrap()));
        let database = DatabaseUrl::Sqlite(
            tempfile::tempdir_in(std::env::current_exe().unwrap().with_file_name(""))
                .unwrap()
                .keep()
                .join("fuzzed.db"),
        );
        let config = hosting::config(
            &content::campaign(),
            database,
            Audience::Anyone { rate_limit: 0, behind_proxy: false },
        );
        let config =
            server::Config { clock: server::Clock::Stopped(protocol::Day(20_820).start()), ..config };
        let listener = runtime.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
        let (api, token) = (format!("http://{}/api/v1/", listener.local_addr().unwrap()), Token::random());
        runtime
            .spawn(runtime.block_on(Server::open(config)).unwrap().serve(listener, std::future::pending()));
        let http = Client::builder().no_proxy().tls_certs_only([]).build().unwrap();
        http.post(format!("{api}players"))
            .json(&serde_json::json!({ "name": "Fuzz", "token": token }))
            .send()
            .unwrap()
            .error_for_status()
            .unwrap();
        (api, token, http)
    });
    let (line, body) =
        bytes.split_at(bytes.iter().position(|&byte| byte == b'\n').unwrap_or(bytes.len()).min(2000));
    let (line, (api, token, http)) = (String::from_utf8_lossy(line), &*SERVER);
    let (method, path) = line.split_once(' ').unwrap_or(("GET", &line));
    let method = [Method::POST, Method::PATCH, Method::DELETE]
        .into_iter()
        .find(|known| known == method)
        .unwrap_or_default();
    let request = http.request(method, format!("{api}{path}")).bearer_auth(token).body(body.to_vec());
    let reply = match request.send() {
        // Not every text can be an address, and a server may hang up on a body that it has no use for.
        Err(error) if error.is_builder() || error.is_request() && body.len() > 1 => return,
        reply => reply.unwrap(),
    };
    let (status, is_api) = (reply.status(), reply.url().path().starts_with("/api/"));
    let text = reply.text().unwrap_or_default();
    assert!(!status.is_server_error(), "{line:?} gave {status}");
    assert!(
        status.is_success()
            || !is_api
            || text.is_empty()
            || serde_json::from_str::<protocol::api::Failure>(&text).is_ok(),
        "{line:?} gave {text}"
    );
}
