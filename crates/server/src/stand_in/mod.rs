//! A stand-in for Stripe, on loopback, for the tests and the demonstration. No money exists in it.

mod api;
mod checkout;
mod page;

use std::{collections::HashMap, io, net::Ipv4Addr, sync::Arc};

use parking_lot::{Mutex, MutexGuard};
use protocol::Serial;
use reqwest::Url;
use tokio::net::TcpListener;

pub use self::checkout::{Act, Checkout};
pub use crate::store::signature::sign;

#[derive(Clone)]
pub struct StandIn(Arc<Account>);

pub struct Account {
    pub url: Url,
    pub key: String,
    pub webhook_secret: String,
    books: Mutex<Books>,
}

#[derive(Default)]
pub struct Books {
    /// Oldest first.
    pub checkouts: Vec<Checkout>,
    /// Where its page sends events, if anywhere.
    pub webhook: Option<Url>,
    pub is_down: bool,
    /// Called once, when a checkout has been made but not yet answered for. If it gives `true`, the answer is lost.
    pub interruption: Option<Box<dyn FnOnce() -> bool + Send>>,
    /// By idempotency key: what was asked, and which checkout it made.
    requests: HashMap<String, (api::Fields, usize)>,
}

impl std::ops::Deref for StandIn {
    type Target = Account;

    fn deref(&self) -> &Account {
        &self.0
    }
}

impl StandIn {
    /// It runs for as long as the runtime that starts it.
    pub async fn start() -> io::Result<Self> {
        let (listener, secret) = (TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?, || {
            Serial::random().to_string().replace('-', "")
        });
        let stand_in = Self(Arc::new(Account {
            url: format!("http://{}", listener.local_addr()?).parse().map_err(io::Error::other)?,
            key: format!("sk_test_{}", secret()),
            webhook_secret: format!("whsec_{}", secret()),
            books: Mutex::default(),
        }));
        let router = api::router(stand_in.clone()).merge(page::router()).with_state(stand_in.clone());
        tokio::spawn(axum::serve(listener, router).into_future());
        Ok(stand_in)
    }

    pub fn books(&self) -> MutexGuard<'_, Books> {
        self.0.books.lock()
    }
}

impl Books {
    fn find(&mut self, session: &str) -> Option<&mut Checkout> {
        self.checkouts.iter_mut().find(|checkout| checkout.id == session)
    }
}
