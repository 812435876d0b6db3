//! Buying coins and redeeming gifts: real games and servers, and the stand-in for Stripe.

use std::{
    fs::{self, File},
    rc::Rc,
    sync::mpsc,
    thread,
};

use protocol::Host;
use race_in_space::controls::Key;
use reqwest::Method;
use serde_json::json;
use server::stand_in::{Act, StandIn, sign};

use crate::{
    hosted::{Api, Database, execute, on_both_databases},
    player::Player,
    shell::{Shell, finish},
    shop::{Shop, now, packs, seller},
};

on_both_databases!(
    a_pack_is_paid_for_and_arrives_once_on_each_profile,
    an_unpaid_checkout_gives_nothing,
    a_delayed_payment_arrives_only_when_the_bank_pays,
    refunds_and_disputes_take_coins_back_down_to_zero,
    events_count_once_in_any_order,
    only_a_fresh_signed_event_is_heard,
    nothing_is_lost_while_the_provider_is_down,
    a_kill_at_any_step_gives_the_coins_exactly_once,
    two_servers_credit_an_event_or_a_code_once,
    a_gift_code_works_once,
    a_restored_backup_pays_no_gift_twice
);

fn a_pack_is_paid_for_and_arrives_once_on_each_profile(database: Rc<Database>) {
    let shop = Shop::open(database);
    let mut nova = shop.customer("Nova");
    ["500 coins", "300 JPY", "2,000 coins", "TEST MODE"].iter().for_each(|text| nova.expect(text));
    let page = nova.buy_a_pouch().unwrap();
    assert!(page.starts_with(shop.stripe.url.as_str()));
    assert_eq!(nova.buy_a_pouch(), Some(page), "a second click is the same checkout");
    assert_eq!(shop.stripe.books().checkouts[0].fields["line_items[0][price_data][unit_amount]"], "300");
    nova.bide();
    nova.expect("Pay in your browser");
    assert_eq!(nova.balance(), 25);

    // No webhook comes, so this is the server's own look-up.
    shop.act(Act::Pay);
    nova.hear("500 coins have arrived");
    nova.expect("Received");
    let nova = nova.back_to_the_coins();
    assert_eq!((nova.balance(), nova.app.services.progress.profile.ledger.earned()), (525, 0));

    // Another computer, which also knows the server by a second address.
    let (code, mut laptop) = (nova.app.services.online.account().token.unwrap(), Player::at_title());
    for address in [shop.server.url.clone(), shop.server.url.replace("127.0.0.1", "localhost")] {
        laptop.app.services.choose_server(address.parse().unwrap());
        laptop.app.services.online.recover(code);
        laptop.wait(0.5);
        assert_eq!((laptop.balance(), laptop.app.services.online.purchase_sync.list().len()), (525, 1));
    }
    assert_eq!(shop.customer("Rex").balance(), 25);
}

fn an_unpaid_checkout_gives_nothing(database: Rc<Database>) {
    let shop = Shop::open(database);
    let mut nova = shop.customer("Nova");
    for way in 0..3 {
        nova.buy_a_pouch().unwrap();
        let cancel_page = shop.stripe.books().checkouts[way].fields["cancel_url"]
            .replace("https://scores.example", &shop.server.url);
        match way {
            0 => nova.click("Cancel it"),
            1 => assert!(
                shop.server
                    .http
                    .get(cancel_page)
                    .send()
                    .unwrap()
                    .text()
                    .unwrap()
                    .contains("Nothing was charged")
            ),
            _ => shop.announce(Act::Expire),
        }
        nova.bide();
        assert_eq!((nova.text().matches("Not paid").count(), nova.balance()), (way + 1, 25));
        assert!(shop.stripe.books().checkouts[way].act(Act::Pay).is_none(), "it can't be paid later");
    }

    nova.buy_a_pouch().unwrap();
    let id = nova.app.services.online.purchase_sync.list()[0].id;
    let stranger = shop.server.join("Rex");
    shop.server
        .call(Method::POST, &format!("store/purchases/{id}/cancel"), &stranger, "")
        .assert_refused(404, "not_found");
    shop.act(Act::Pay);
    nova.click("Cancel it");
    nova.hear("500 coins have arrived");
}

fn a_delayed_payment_arrives_only_when_the_bank_pays(database: Rc<Database>) {
    let shop = Shop::open(database);
    let mut nova = shop.customer("Nova");
    for (outcome, news, balance) in
        [(Act::BankDeclines, "The payment failed", 25), (Act::BankPays, "500 coins have arrived", 525)]
    {
        nova.buy_a_pouch().unwrap();
        shop.announce(Act::PayByBank);
        nova.bide();
        nova.expect("Waiting for the bank");
        assert_eq!(nova.balance(), 25);
        shop.announce(outcome);
        nova.hear(news);
        assert_eq!(nova.balance(), balance);
    }
}

fn refunds_and_disputes_take_coins_back_down_to_zero(database: Rc<Database>) {
    let shop = Shop::open(database);
    let mut nova = shop.customer("Nova");
    nova.buy_a_pouch().unwrap();
    for (act, balance) in
        [(Act::Pay, 525), (Act::Inquire, 525), (Act::RefundHalf, 275), (Act::FailRefund, 525)]
    {
        shop.announce(act);
        nova = nova.back_to_the_coins();
        assert_eq!(nova.balance(), balance, "{act:?}");
    }
    ["Back", "Hazard", "Buy for 180", "Buy"].iter().for_each(|label| nova.click(label));
    nova.wait(0.1);
    let (left, worn) = (nova.balance(), nova.app.services.progress.wardrobe());
    assert!(left < 500);
    for (act, balance) in [(Act::Dispute, 0), (Act::WinDispute, left), (Act::Refund, 0)] {
        shop.announce(act);
        nova = nova.back_to_the_coins();
        assert_eq!(
            (nova.balance(), nova.app.services.progress.wardrobe() == worn),
            (balance, true),
            "{act:?}"
        );
    }
    nova.expect("Refunded");
    nova.buy_a_pouch().unwrap();
    shop.announce(Act::Pay);
    nova = nova.back_to_the_coins();
    assert_eq!(nova.balance(), 500, "no debt is left");

    // A refund whose webhook is lost is found a day later.
    shop.act(Act::Refund);
    execute(&shop.database.url, "UPDATE purchases SET checked_at = checked_at - 90000");
    nova.hear("500 coins were taken back");
}

fn events_count_once_in_any_order(database: Rc<Database>) {
    let shop = Shop::open(database);
    let token = shop.server.join("Nova");
    for order in [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
        assert_eq!(shop.server.check_out(&token).ok()["coins"], 500, "the server sets the pack");
        let events = [Act::PayByBank, Act::BankPays, Act::RefundHalf].map(|act| shop.act(act));
        order.iter().chain(&order).for_each(|&event| assert_eq!(shop.send(&events[event]), 200));
        assert_eq!(shop.ledger("Nova"), ("refunded".into(), 250, 1));
    }
    for object in [
        json!({ "object": "customer" }),
        json!({ "object": "checkout.session", "id": "cs_other" }),
        json!({ "object": "charge", "payment_intent": "pi_other" }),
    ] {
        assert_eq!(shop.send(&json!({ "data": { "object": object } }).to_string()), 200);
    }
}

fn only_a_fresh_signed_event_is_heard(database: Rc<Database>) {
    let shop = Shop::open(database);
    shop.server.check_out(&shop.server.join("Nova")).ok();
    let (event, secret) = (shop.act(Act::Pay), &shop.stripe.webhook_secret);
    let wrong = [
        String::new(),
        sign("whsec_guess", now(), event.as_bytes()),
        sign(secret, now() - 3600, event.as_bytes()),
        sign(secret, now(), b"{}"),
    ];
    assert_eq!(wrong.map(|signature| shop.server.webhook(&event, &signature)), [400; 4]);
    assert_eq!(shop.ledger("Nova"), ("open".into(), 0, 0));
    assert_eq!((shop.send(&event), shop.ledger("Nova")), (200, ("paid".into(), 500, 1)));
}

fn nothing_is_lost_while_the_provider_is_down(database: Rc<Database>) {
    let shop = Shop::open(database);
    let mut nova = shop.customer("Nova");
    shop.stripe.books().is_down = true;
    assert_eq!(nova.buy_a_pouch(), None);
    nova.hear("the payment provider isn't answering");
    nova.expect("Nothing yet");

    // It is back, but its first answer is lost.
    shop.stripe.books().is_down = false;
    shop.stripe.books().interruption = Some(Box::new(|| true));
    nova.buy_a_pouch().unwrap();
    assert_eq!(shop.stripe.books().checkouts.len(), 1);

    let event = shop.act(Act::Pay);
    shop.stripe.books().is_down = true;
    assert_eq!(shop.send(&event), 503, "so that Stripe sends it again");
    nova.bide();
    assert_eq!((nova.sees("Pay in your browser"), nova.balance()), (true, 25));
    shop.stripe.books().is_down = false;
    assert_eq!(shop.send(&event), 200);
    nova.hear("500 coins have arrived");
}

fn a_kill_at_any_step_gives_the_coins_exactly_once(database: Rc<Database>) {
    let mut shop = Shop::open(database);
    let mut nova = shop.customer("Nova");
    let token = nova.app.services.online.account().token.unwrap().to_string();

    // The server dies after Stripe has made the checkout, and before it hears so.
    let ((made, is_made), (dead, is_dead)) = (mpsc::channel(), mpsc::channel::<()>());
    shop.stripe.books().interruption =
        Some(Box::new(move || made.send(()).is_ok() && is_dead.recv().is_ok()));
    let api = shop.server.api.clone();
    let asking = thread::spawn(move || {
        api.try_call(Method::POST, "store/purchases", &token, r#"{"product":"pouch"}"#.into()).is_err()
    });
    is_made.recv().unwrap();
    shop.kill_and_restart();
    drop(dead);
    assert!(asking.join().unwrap());

    for step in 0..4 {
        let profile = nova.folder.path().join("profile.json");
        nova.buy_a_pouch().unwrap();
        assert_eq!(shop.stripe.books().checkouts.len(), step + 1);
        let kill_at = |shop: &mut Shop, nova: Player, now: usize| {
            if now != step {
                return nova;
            }
            shop.kill_and_restart();
            nova.back_to_the_coins()
        };
        nova.app.services.storage.writer.flush();
        let unpaid = fs::read(&profile).unwrap();
        nova = kill_at(&mut shop, nova, 0);
        let event = shop.act(Act::Pay);
        nova = kill_at(&mut shop, nova, 1);
        assert_eq!(shop.send(&event), 200);
        nova = kill_at(&mut shop, nova, 2);
        nova.bide();
        // The last kill is of a game that had been told, and hadn't saved yet.
        let folder = nova.close();
        if step == 3 {
            fs::write(&profile, unpaid).unwrap();
        }
        assert_eq!(shop.send(&event), 200);
        nova = Player::start(folder, None).back_to_the_coins();
        assert_eq!((nova.balance(), shop.ledger("Nova").2), (525 + 500 * step as i64, 1), "step {step}");
    }

    let (copy, file) = (shop.database.another(), shop.database.shell.0.path().join("backup.db"));
    assert_eq!(
        shop.database.admin(&["backup", file.to_str().unwrap()]).status
            + copy.admin(&["restore", file.to_str().unwrap()]).status,
        0
    );
    assert_eq!(copy.admin(&["purchases", "Nova"]).stdout, shop.database.admin(&["purchases", "Nova"]).stdout);
}

fn two_servers_credit_an_event_or_a_code_once(database: Rc<Database>) {
    let shop = Shop::open(database);
    let second = seller(&shop.database, &shop.stripe, "127.0.0.1:0");
    let (apis, tokens) = (
        [&shop.server.api, &second.api],
        Vec::from_iter((0..8).map(|player| second.join(&format!("Player {player}")))),
    );
    let at_once = |call: &(dyn Fn(&Api, &str) -> u16 + Sync)| {
        thread::scope(|scope| {
            let calls = Vec::from_iter(
                tokens
                    .iter()
                    .zip(apis.into_iter().cycle())
                    .map(|(token, api)| scope.spawn(move || call(api, token))),
            );
            calls.into_iter().map(|call| call.join().unwrap()).filter(|&status| status == 200).count()
        })
    };
    let codes = shop.database.admin(&["gift", "--coins", "70", "--count", "5"]).stdout;
    for (round, code) in codes.lines().enumerate() {
        assert_eq!(at_once(&|api, _| api.check_out(&tokens[0]).status), 8);
        assert_eq!(shop.stripe.books().checkouts.len(), round + 1);
        let event = shop.act(Act::Pay);
        let signature = sign(&shop.stripe.webhook_secret, now(), event.as_bytes());
        assert_eq!(at_once(&|api, _| api.webhook(&event, &signature)), 8);
        assert_eq!(at_once(&|api, token| api.redeem(token, code).status), 1);
    }
    assert_eq!(execute(&shop.database.url, "SELECT id FROM ledger"), 10);
}

fn a_gift_code_works_once(database: Rc<Database>) {
    let (server, mut nova) = (database.serve(), Player::named("Nova"));
    let codes = database.admin(&["gift", "--coins", "70", "--count", "2"]).stdout;
    let (code, spare) = codes.trim().split_once('\n').unwrap();
    assert_eq!(execute(&database.url, &format!("SELECT coins FROM gifts WHERE code_hash = '{code}'")), 0);
    assert_eq!(server.get("store/products").ok()["products"], json!([]));
    nova.join(&server.url);
    let mut nova = nova.back_to_the_coins();
    nova.expect("This server doesn't sell coins");
    assert_eq!(database.admin(&["revoke-gift", spare]).status, 0);
    let typed = format!(" {} ", code.to_lowercase().replace('-', " "));
    for (code, news) in [
        ("AAAA-AAAA-AAAA-AAAA", "no such gift code"),
        (&typed, "70 coins have arrived"),
        (code, "already redeemed"),
        (spare, "withdrawn"),
    ] {
        nova.click("Redeem a gift code");
        nova.answer(code);
        nova.expect(news);
        nova.tap(Key::Escape);
    }
    assert_eq!(nova.balance(), 95);
    let rex = server.join("Rex");
    server.redeem(&rex, code).assert_refused(409, "used_gift");
    server.check_out(&rex).assert_refused(404, "not_found");
    assert_eq!(database.admin(&["revoke-gift", code]).status, 0);
    nova.hear("70 coins were taken back");
}

fn a_restored_backup_pays_no_gift_twice(database: Rc<Database>) {
    let (server, mut nova, restored) = (database.serve(), Player::named("Nova"), database.another());
    nova.join(&server.url);
    let (code, file) =
        (database.admin(&["gift", "--coins", "70"]).stdout, database.shell.0.path().join("backup.db"));
    database.admin(&["backup", file.to_str().unwrap()]);
    assert_eq!(restored.admin(&["restore", file.to_str().unwrap()]).status, 0);
    let token = nova.app.services.online.account().token.unwrap();
    for server in [server, restored.serve()] {
        server.redeem(&token.to_string(), &code).ok();
        nova.app.services.choose_server(server.url.parse().unwrap());
        nova.app.services.online.recover(token);
        nova.wait(0.5);
        assert_eq!((nova.balance(), nova.app.services.online.purchase_sync.list().len()), (95, 1));
    }
}

#[test]
fn with_no_server_the_store_says_that_it_sells_nothing() {
    let player = Player::at_title().back_to_the_coins();
    player.expect("Coins aren't sold here");
    assert!(!player.sees("USD"));
}

#[test]
fn only_a_secure_or_a_local_checkout_is_opened() {
    let [near, far] = ["localhost:7878", "scores.example"].map(|host| host.parse::<Host>().unwrap());
    for (page, opened) in [
        ("https://checkout.example/pay#a", [true, true]),
        ("http://127.0.0.1:9/pay", [true, false]),
        ("http://checkout.example/", [false, false]),
        ("http://localhost.example/", [false, false]),
        ("https://checkout.example@other.example/", [false, false]),
        ("file:///pay", [false, false]),
        ("javascript:pay()", [false, false]),
        ("--flag", [false, false]),
    ] {
        assert_eq!([&near, &far].map(|host| host.checkout_page(page).is_some()), opened, "{page}");
    }
}

#[test]
fn a_wrong_key_is_never_repeated() {
    let shop = Shop::open(Database::sqlite());
    let stranger = shop.runtime.block_on(StandIn::start()).unwrap();
    let mut command = shop.database.serve_command(&[
        "--listen",
        "127.0.0.1:0",
        "--packs",
        "packs.json",
        "--stripe-stand-in",
        stranger.url.as_str(),
    ]);
    let log = File::options().append(true).open(shop.database.shell.0.path().join("log")).unwrap();
    let server = shop.database.host(
        command
            .env("STRIPE_SECRET_KEY", &shop.stripe.key)
            .env("STRIPE_WEBHOOK_SECRET", &shop.stripe.webhook_secret)
            .stderr(log),
    );
    let reply = server.check_out(&server.join("Nova"));
    reply.assert_refused(503, "payments_unavailable");
    assert!(!reply.body.to_string().contains("sk_"));
}

#[test]
fn a_server_with_bad_packs_or_keys_does_not_start() {
    let shell = Shell::new();
    for (field, value, key, message) in [
        ("/packs/1/price", json!(9.5), "sk_test_hidden", "packs[1].price: a price in JPY has 0 decimals"),
        ("/packs/1/id", json!("pouch"), "sk_test_hidden", "packs[1].id"),
        ("/packs/0/coins", json!(0), "sk_test_hidden", "packs[0].coins"),
        ("/address", json!("http://scores.example"), "sk_test_hidden", "https://"),
        ("/format", json!(1), "pk_test_hidden", "STRIPE_SECRET_KEY"),
        ("/format", json!(1), "sk_live_hidden", "only a test key"),
    ] {
        let mut packs = packs();
        *packs.pointer_mut(field).unwrap() = value;
        let mut command = shell.command(&[
            "serve",
            "--packs",
            &shell.write("packs.json", packs),
            "--stripe-stand-in",
            "http://127.0.0.1:9",
        ]);
        let ran = finish(command.env("STRIPE_SECRET_KEY", key).env("STRIPE_WEBHOOK_SECRET", "whsec_hidden"));
        ran.assert_refused(message);
        assert!(!ran.stderr.contains("hidden"));
    }
}
