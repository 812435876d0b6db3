//! More states of servers, coins, publishing and their dialogs.

use std::{fs, time::Duration};

use autopilot::{Route, Skill};
use protocol::{Serial, api::Status};
use race_in_space::{content, controls::Key, editor::Draft, hosting};
use serde_json::json;
use server::{Audience, DatabaseUrl, Server, admin::Admin};
use sim::{Course, Level};
use tokio::{net::TcpListener, runtime::Runtime};

use super::Stop;
use crate::{
    player::Player,
    stub::{Relay, Stub},
};

/// A real server on loopback, and its operator.
struct Operator {
    url: String,
    admin: Admin,
    gift: Serial,
    runtime: Runtime,
}

impl Operator {
    fn start(player: &mut Player) {
        let (runtime, database) =
            (Runtime::new().unwrap(), DatabaseUrl::Sqlite(player.folder.path().join("tour.db")));
        let audience = Audience::Anyone { rate_limit: 0, behind_proxy: false };
        let config = hosting::config(&content::campaign(), database.clone(), audience);
        let listener = runtime.block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        runtime
            .spawn(runtime.block_on(Server::open(config)).unwrap().serve(listener, std::future::pending()));
        let admin = runtime.block_on(Admin::open(&database)).unwrap();
        let gift = runtime.block_on(admin.make_gifts(12_345, 1)).unwrap()[0];
        player.kept.push(Box::new(Self { url, admin, gift, runtime }));
    }

    fn of(player: &Player) -> &Self {
        player.kept.iter().find_map(|kept| kept.downcast_ref()).unwrap()
    }
}

/// The tourist's, which is as wide as any can be.
fn widest_name() -> String {
    "W".repeat(sim::MAX_NAME_CHARS)
}

fn click(player: &mut Player, labels: &[&str]) {
    for label in labels {
        player.click(label);
        player.wait(0.3);
    }
}

fn go_to(player: &mut Player, url: &str) {
    player.app.services.choose_server(url.parse().unwrap());
    player.wait(0.5);
}

fn go_to_a_stub(player: &mut Player, stub: Stub) {
    go_to(player, &stub.url);
    player.kept.push(Box::new(stub));
}

/// Lets enough time go by for the game to hear what the operator has done.
fn hear(player: &mut Player, news: &str) {
    player.frame(&[], Duration::from_secs(1000));
    player.wait(0.5);
    player.expect(news);
}

fn hop(name: String, distance: u16) -> Level {
    let mut level = Level { name, ..Draft::blank().level() };
    level.planets[1].at.0.x = distance.into();
    level
}

fn put_in_the_folder(player: &mut Player, file: &str, text: &str) {
    fs::write(player.app.services.workshop.folder().join(file), text).unwrap();
    player.wait(1.2);
}

/// The most packs, with the longest names.
fn shop() -> Stub {
    let packs = [1, 250, 1000, 30_000, 250_000, 1_000_000].map(|coins| {
        json!({ "id": "pack", "name": format!("WW{coins}{}", widest_name()), "coins": coins, "price": "$1,299.99" })
    });
    Stub::replying("200 OK", &json!({ "products": packs, "test_mode": true }).to_string())
}

/// A purchase in each state, and enough of them to scroll.
fn fill_the_history(player: &mut Player) {
    use Status::*;
    let bought =
        [Open, Processing, Paid, Expired, Failed, Refunded, Disputed, Other].map(|status| (status, true, 0));
    let rest = [(Refunded, true, 500), (Refunded, false, 0), (Paid, false, 1_000_000)];
    let purchases =
        bought.into_iter().chain(rest).map(|(status, is_bought, credited)| protocol::api::Purchase {
            id: "WW00-WW11-WW22-WW33".parse().unwrap(),
            name: widest_name(),
            coins: 1_000_000,
            price: is_bought.then(|| "$1,299.99".into()),
            status,
            credited,
            entries: 1,
            created_at: 1_800_000_000,
            url: None,
        });
    player.app.services.online.purchase_sync.purchases = Some(Ok(purchases.collect()));
    player.wait(0.1);
}

pub const STOPS: &[Stop] = &[
    ("address-refused", |player| {
        Operator::start(player);
        click(player, &["Settings", "Leaderboard server", "Join a server"]);
        player.answer("http://[1");
        player.expect("That is not a server's address");
    }),
    ("name-joining", |player| {
        player.answer(&Operator::of(player).url.clone());
        player.expect("Your name on this server");
    }),
    ("recovery-code", |player| {
        player.click("I have a code");
        player.answer(&Operator::of(player).gift.to_string());
        player.expect("That is a gift code");
    }),
    ("recovery-refused", |player| {
        player.answer(&widest_name());
        player.expect("The code didn't work");
    }),
    ("server-looking", |player| {
        click(player, &["OK"]);
        player.expect("Only looking");
    }),
    ("server-connected", |player| {
        click(player, &["Join as a new player", "Join"]);
        player.wait(0.5);
        player.expect("Connected");
    }),
    ("server-code", |player| player.click("Show my recovery code")),
    ("recovered", |player| {
        click(player, &["Copy", "Enter a recovery code"]);
        player.answer(&player.app.services.online.account().token.unwrap().to_string());
        player.expect("Welcome back");
    }),
    ("same-server", |player| {
        player.click("OK");
        let relay = Relay::to(Operator::of(player).url.replace("http://", ""));
        go_to(player, &relay.url);
        player.kept.push(Box::new(relay));
        player.expect("Is this the same server?");
    }),
    ("server-recognised", |player| click(player, &["Cancel"])),
    ("coins-not-sold", |player| {
        go_to(player, &Operator::of(player).url.clone());
        click(player, &["Back", "Back", "Store", "Get coins"]);
        player.expect("This server doesn't sell coins");
    }),
    ("gift-refused", |player| {
        player.click("Redeem a gift code");
        player.answer("WW00-WW11-WW22-WW33");
        player.expect("no such gift code");
    }),
    ("gift-arrived", |player| {
        player.answer(&Operator::of(player).gift.to_string());
        player.expect("12,345 coins have arrived");
    }),
    ("gift-withdrawn", |player| {
        player.click("OK");
        let Operator { admin, gift, runtime, .. } = Operator::of(player);
        runtime.block_on(admin.revoke_gift(*gift)).unwrap();
        hear(player, "12,345 coins were taken back");
    }),
    ("my-levels-unreadable", |player| {
        click(player, &["OK", "Back", "Back", "My levels"]);
        for index in 0..11 {
            let level = hop(format!("WW{index}"), 400 + index);
            fs::write(
                player.app.services.workshop.folder().join(format!("hop-{index}.json")),
                level.to_json(),
            )
            .unwrap();
        }
        put_in_the_folder(player, &format!("x{}.json", widest_name()), "{ 1");
        player.expect("Can't be read");
    }),
    ("my-levels-delete", |player| player.click("Delete")),
    ("my-levels-needs-work", |player| {
        player.click("Cancel");
        let buried = hop(widest_name(), 1).to_json().replace(r#": "goal""#, r#": "WW1""#);
        put_in_the_folder(player, "y.json", &buried);
        player.expect("Needs work");
    }),
    ("my-levels-full", |player| put_in_the_folder(player, "z.json", &hop(widest_name(), 300).to_json())),
    ("my-levels-exported", |player| click(player, &["Save as a file"])),
    ("publish-unfinished", |player| click(player, &["Close", "Publish"])),
    ("publish", |player| {
        player.tap(Key::Enter);
        player.wait(1.0);
        let course = Course::new(hop(widest_name(), 300)).unwrap();
        let tries = Skill::PRACTISED.tries(&course, &Route::safe(&course), 42, 10);
        player.fly(&tries.iter().find(|run| run.time().is_some()).unwrap().inputs);
        click(player, &["Levels", "Publish"]);
        player.expect("Publish this level?");
    }),
    ("published", |player| {
        player.tap(Key::Enter);
        player.wait(0.5);
        player.expect("Published as");
    }),
    ("published-again", |player| {
        click(player, &["Close", "Publish"]);
        player.tap(Key::Enter);
        player.wait(0.5);
        player.expect("Already published as");
    }),
    ("published-levels", |player| {
        click(player, &["Close", "Most played"]);
        player.expect("RECORD");
    }),
    ("level-id", |player| player.click("Open an ID")),
    ("level-unknown", |player| player.answer("WWWWWWWW")),
    ("search", |player| click(player, &["OK", "Cancel", "Search"])),
    ("search-empty", |player| {
        player.answer(&widest_name().repeat(2));
        player.expect("No level has a name like that");
    }),
    ("banned", |player| {
        let Operator { admin, runtime, .. } = Operator::of(player);
        runtime.block_on(admin.set_banned(&widest_name(), true)).unwrap();
        hear(player, "You can't send runs here");
    }),
    ("server-banned", |player| click(player, &["OK", "Back", "Settings", "Leaderboard server"])),
    // 0.0.0.0 leads to this computer, and yet isn't a loopback address.
    #[cfg(unix)]
    ("plain-http", |player| {
        go_to(player, &Operator::of(player).url.replace("127.0.0.1", "0.0.0.0"));
        click(player, &["Cancel", "Unencrypted connection"]);
        player.expect("Send your runs unencrypted?");
    }),
    #[cfg(unix)]
    ("server-plain-http", |player| click(player, &["Cancel"])),
    ("moved", |player| {
        let to = format!("{}/{}/", Operator::of(player).url, widest_name().repeat(3));
        let reply =
            format!("HTTP/1.1 301 Moved\r\nLocation: {to}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n");
        go_to_a_stub(player, Stub::at("127.0.0.1:0", Some(reply)));
        player.expect("Use that address from now on?");
    }),
    ("server-moved", |player| click(player, &["Cancel"])),
    ("outage", |player| {
        go_to_a_stub(player, shop());
        player.expect("Leaderboards are offline");
    }),
    ("server-offline", |player| click(player, &["OK"])),
    ("published-offline", |player| click(player, &["Back", "Back", "My levels", "Newest"])),
    ("coins-offline", |player| click(player, &["Back", "Store", "Get coins"])),
    ("coins-full", fill_the_history),
    ("coins-offer", |player| player.click("1 coin")),
    ("coins-no-checkout", |player| click(player, &["Check out"])),
    ("import", |player| click(player, &["OK", "Back", "Back", "Replays", "Import a ghost"])),
    ("import-refused", |player| player.answer("RIS1.WW")),
    ("seed", |player| click(player, &["OK", "Back", "Daily race", "Enter a seed"])),
];
