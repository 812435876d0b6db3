//! `demo-checkout`: the game, a server and a stand-in for Stripe, all in a scratch folder.

use anyhow::{Error, Result};
use progress::save::DataFolder;
use race::campaign::Campaign;
use serde_json::json;
use server::{Audience, Config, DatabaseUrl, Packs, Payments, Server, Stripe, stand_in::StandIn};
use tempfile::TempDir;
use tokio::{net::TcpListener, runtime::Runtime};

use crate::{
    app::App,
    hosting,
    platform::{self, Pacing},
    screens::TitleScreen,
    services::Services,
};

pub(super) fn run(campaign: Campaign) -> Result<()> {
    let (scratch, runtime) = (TempDir::new()?, Runtime::new()?);
    let address = runtime.block_on(async {
        let (stand_in, listener) = (StandIn::start().await?, TcpListener::bind("127.0.0.1:0").await?);
        let address = format!("http://{}", listener.local_addr()?);
        stand_in.books().webhook = Some(format!("{address}/api/v1/store/webhook").parse()?);
        let packs = [("Pouch", 250, "0.99"), ("Crate", 1000, "2.99"), ("Cargo Hold", 3000, "6.99")]
            .map(|(name, coins, price)| json!({ "id": name, "name": name, "coins": coins, "price": price }));
        let packs = json!({ "format": 1, "address": address, "currency": "usd", "packs": packs });
        let payments = Payments {
            stripe: Stripe::new(&stand_in.key, &stand_in.webhook_secret, Some(stand_in.url.clone())).map_err(Error::msg)?,
            packs: Packs::parse(packs.to_string().as_bytes()).map_err(Error::msg)?,
        };
        let database = DatabaseUrl::Sqlite(scratch.path().join("server.db"));
        let config = hosting::config(&campaign, database.clone(), Audience::Anyone { rate_limit: 0, behind_proxy: false });
        tokio::spawn(Server::open(Config { payments: Some(payments), ..config }).await?.serve(listener, std::future::pending()));
        let gift = server::admin::Admin::open(&database).await?.make_gifts(100, 1).await?.remove(0);
        eprintln!("This is a demonstration on a scratch profile. No money moves, and nothing is kept.\nA gift code to try: {gift}");
        let (stop, folder) = (super::serve::stop_signal()?, scratch.path().to_owned());
tokio::spawn(async move { stop.await; std::process::exit(std::fs::remove_dir_all(folder).is_err().into()) });
anyhow::Ok(address)
    })?;

    let mut services = Services::new(DataFolder::at(scratch.path()), crate::hosting::start_local);
    services.progress.profile.change().name = Some("Demonstration".into());
    services.choose_server(address.parse().map_err(Error::msg)?);
    services.online.offer_name();
    services.online.purchase_sync.eager = true;
    let mut app = App::showing(services, |services| Box::new(TitleScreen::new(services)));
    app.banner = Some(t!(status_demonstration));
    app.open_the_coin_store();
    platform::run(app, Pacing::Display, platform::USUAL_SIZE)
}
