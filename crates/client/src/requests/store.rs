//! Coin packs, purchases and gifts.

use protocol::{
    Serial, Token,
    api::{CheckingOut, Code, MOST_PACKS, MOST_PURCHASES, Product, Products, Purchase, Purchases, Redeeming},
};

use crate::{
    connection::Connection,
    error::{Refusal, RequestError},
    http::printable_name,
};

fn sanitise(purchase: Purchase) -> Purchase {
    let (name, price) = (printable_name(&purchase.name), purchase.price.as_deref().map(printable_name));
    Purchase { name, price, ..purchase }
}

pub fn products(connection: &Connection) -> Result<Products, RequestError> {
    let Products { products, test_mode } = connection.get(&["store", "products"])?.send()?;
    let sanitise = |product: Product| Product {
        name: printable_name(&product.name),
        price: printable_name(&product.price),
        ..product
    };
    Ok(Products { products: products.into_iter().take(MOST_PACKS).map(sanitise).collect(), test_mode })
}

pub fn purchases(connection: &Connection, token: Token) -> Result<Vec<Purchase>, RequestError> {
    let Purchases { purchases } = connection.get(&["store", "purchases"])?.token(token).send()?;
    Ok(purchases.into_iter().take(MOST_PURCHASES).map(sanitise).collect())
}

pub fn check_out(connection: &Connection, token: Token, product: String) -> Result<Purchase, RequestError> {
    connection.post(&["store", "purchases"])?.token(token).json(&CheckingOut { product }).send().map(sanitise)
}

pub fn cancel(connection: &Connection, token: Token, id: Serial) -> Result<Purchase, RequestError> {
    let request = connection.post(&["store", "purchases", &id.to_string(), "cancel"])?;
    request.token(token).json(&()).send().map(sanitise)
}

pub fn redeem(connection: &Connection, token: Token, code: Serial) -> Result<Purchase, RequestError> {
    match connection.post(&["store", "gifts"])?.token(token).json(&Redeeming { code }).send() {
        Err(error) if error.code() == Some(Code::NotFound) => Err(Refusal::UnknownGiftCode.into()),
        gift => gift.map(sanitise),
    }
}
