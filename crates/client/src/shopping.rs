//! The store's requests. Their answers are cut to what a screen can show.

use protocol::{
    Token,
    api::{MOST_PACKS, MOST_PURCHASES, Product, Products, Purchase, Purchases},
};
use reqwest::Method;

use super::{
    Download,
    client::{Ask, Client, Failure, printable},
};

fn fit(text: &str) -> String {
    printable(text, sim::MAX_NAME_CHARS)
}

fn tidy(purchase: Purchase) -> Purchase {
    Purchase { name: fit(&purchase.name), price: purchase.price.as_deref().map(fit), ..purchase }
}

pub(super) fn products(client: &Client) -> Result<Products, Failure> {
    let Products { products, test_mode } = client.request(Method::GET, &["store", "products"], None).ask()?;
    let tidy = |product: Product| Product { name: fit(&product.name), price: fit(&product.price), ..product };
    Ok(Products { products: products.into_iter().take(MOST_PACKS).map(tidy).collect(), test_mode })
}

pub(super) fn purchases(client: &Client, token: Token) -> Result<Vec<Purchase>, Failure> {
    let Purchases { purchases } = client.request(Method::GET, &["store", "purchases"], Some(token)).ask()?;
    Ok(purchases.into_iter().take(MOST_PURCHASES).map(tidy).collect())
}

pub(super) fn post(
    client: &Client,
    path: &[&str],
    token: Option<Token>,
    body: &impl serde::Serialize,
) -> Result<Download, Failure> {
    client
        .request(Method::POST, &[&["store"], path].concat(), token)
        .json(body)
        .ask()
        .map(tidy)
        .map(Download::Purchase)
}
