//! A real server that sells coins through the stand-in for Stripe, and what its customers do.

use std::{
    fs::{self, File},
    rc::Rc,
    thread,
    time::{Duration, SystemTime},
};

use race_in_space::window::{Command, Game};
use reqwest::Method;
use serde_json::{Value, json};
use server::stand_in::{Act, StandIn, sign};
use tokio::runtime::Runtime;

use crate::{
    hosted::{Api, Database, Hosted, Reply},
    player::Player,
};

pub fn packs() -> Value {
    json!({ "format": 1, "address": "https://scores.example", "currency": "JPY", "packs": [
        { "id": "pouch", "name": "Pouch", "coins": 500, "price": 300 },
        { "id": "crate", "name": "Crate", "coins": 2000, "price": "900" },
    ] })
}

/// A server that sells coins. Events reach it only when a test sends them.
pub struct Shop {
    pub server: Hosted,
    pub stripe: StandIn,
    pub database: Rc<Database>,
    pub runtime: Runtime,
}

pub fn seller(database: &Rc<Database>, stripe: &StandIn, listen: &str) -> Hosted {
    let packs = database.shell.write("packs.json", packs());
    let log = File::options().create(true).append(true).open(database.shell.0.path().join("log")).unwrap();
    let mut command = database.serve_command(&[
        "--listen",
        listen,
        "--rate-limit",
        "0",
        "--packs",
        &packs,
        "--stripe-stand-in",
        stripe.url.as_str(),
    ]);
    command
        .env("STRIPE_SECRET_KEY", &stripe.key)
        .env("STRIPE_WEBHOOK_SECRET", format!("{}\r\n", stripe.webhook_secret));
    database.host(command.env("RUST_LOG", "trace").stderr(log))
}

pub fn now() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs().cast_signed()
}

impl Api {
    pub fn webhook(&self, event: &str, signature: &str) -> u16 {
        let request = self
            .http
            .post(format!("{}/api/v1/store/webhook", self.url))
            .header("Stripe-Signature", signature);
        request.body(event.to_owned()).send().unwrap().status().as_u16()
    }

    pub fn check_out(&self, token: &str) -> Reply {
        self.call(
            Method::POST,
            "store/purchases",
            token,
            json!({ "product": "pouch", "price": 1, "coins": 9999 }),
        )
    }

    pub fn redeem(&self, token: &str, code: &str) -> Reply {
        self.call(Method::POST, "store/gifts", token, json!({ "code": code }))
    }
}

impl Shop {
    pub fn open(database: Rc<Database>) -> Self {
        let runtime = Runtime::new().unwrap();
        let stripe = runtime.block_on(StandIn::start()).unwrap();
        Self { server: seller(&database, &stripe, "127.0.0.1:0"), stripe, database, runtime }
    }

    pub fn kill_and_restart(&mut self) {
        self.server.process.kill().unwrap();
        self.server.process.wait().unwrap();
        self.server = seller(&self.database, &self.stripe, self.server.url.trim_start_matches("http://"));
    }

    /// Does something to the latest checkout, and gives its event.
    pub fn act(&self, act: Act) -> String {
        self.stripe.books().checkouts.last_mut().unwrap().act(act).unwrap()
    }

    pub fn send(&self, event: &str) -> u16 {
        self.server.webhook(event, &sign(&self.stripe.webhook_secret, now(), event.as_bytes()))
    }

    pub fn announce(&self, act: Act) {
        assert_eq!(self.send(&self.act(act)), 200);
    }

    /// Of the latest purchase, as the database has it, with no look-up.
    pub fn ledger(&self, player: &str) -> (String, u64, u64) {
        let sale = &self.database.admin(&["purchases", player, "--json"]).json()[0];
        (
            sale["status"].as_str().unwrap().into(),
            sale["credited"].as_u64().unwrap(),
            sale["entries"].as_u64().unwrap(),
        )
    }

    pub fn customer(&self, name: &str) -> Player {
        let mut player = Player::named(name);
        player.join(&self.server.url);
        player.back_to_the_coins()
    }
}

impl Drop for Shop {
    fn drop(&mut self) {
        let log = fs::read_to_string(self.database.shell.0.path().join("log")).unwrap();
        assert!(
            thread::panicking()
                || log.contains("test mode")
                    && !log.contains(&self.stripe.key)
                    && !log.contains(&self.stripe.webhook_secret)
        );
    }
}

impl Player {
    /// By way of a restart, past any news.
    pub fn back_to_the_coins(self) -> Self {
        let mut player = self.restart(None);
        player.wait(0.5);
        if player.sees("coins have arrived") || player.sees("taken back") {
            player.click("OK");
        }
        ["Store", "Get coins"].iter().for_each(|label| player.click(label));
        player.wait(0.3);
        player
    }

    /// Gives the page that the game opens.
    pub fn buy_a_pouch(&mut self) -> Option<String> {
        ["POUCH", "Check out"].iter().for_each(|label| self.click(label));
        self.wait(0.3);
        self.app
            .commands()
            .into_iter()
            .find_map(|order| if let Command::Browse(page) = order { Some(page.into()) } else { None })
    }

    /// Lets enough time go by for the game to ask the server again.
    pub fn bide(&mut self) {
        self.frame(&[], Duration::from_secs(1000));
        self.wait(0.4);
    }

    #[track_caller]
    pub fn hear(&mut self, news: &str) {
        self.bide();
        self.expect(news);
        self.click("OK");
    }
}
