//! The operator's file of coin packs.

use protocol::{
    Name,
    api::{MOST_COINS, MOST_PACKS, is_loopback},
};
use reqwest::Url;
use serde::Deserialize;
use serde_json::Value;

use super::money::Money;

pub(crate) struct Pack {
    pub id: String,
    pub name: String,
    pub coins: u32,
    pub price: Money,
}

pub struct Packs {
    /// Where a browser finds this server. Its path ends in a slash.
    pub(crate) address: Url,
    pub(crate) packs: Vec<Pack>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(rename = "format")]
    _format: Value,
    address: String,
    currency: String,
    packs: Vec<Listed>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Listed {
    id: String,
    name: String,
    #[serde(deserialize_with = "sim::whole_number")]
    coins: u32,
    /// A number or a text, kept as it was written.
    price: Box<serde_json::value::RawValue>,
}

impl std::fmt::Display for Packs {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.packs
            .iter()
            .try_for_each(|pack| write!(f, "\n  {}: {} coins for {}", pack.name, pack.coins, pack.price))
    }
}

impl Packs {
    pub fn parse(bytes: &[u8]) -> Result<Self, String> {
        let file: File = sim::read_json(bytes, 1).map_err(|error| error.to_string())?;
        let address = Url::parse(&format!("{}/", file.address.trim().trim_end_matches('/')))
            .ok()
            .filter(|url| url.scheme() == "https" || (url.scheme() == "http" && is_loopback(url)))
            .filter(|url| {
                !url.path().contains("/api/v1/") && url.query().is_none() && url.fragment().is_none()
            })
            .ok_or("address: it must be the address of this server's front page, starting with https://")?;
        Money::parse("1", &file.currency).map_err(|cause| format!("currency: {cause}"))?;
        if !(1..=MOST_PACKS).contains(&file.packs.len()) {
            return Err(format!("packs: list between 1 and {MOST_PACKS}"));
        }
        let pack = |(index, pack): (usize, &Listed)| {
            let fault = |field: &str, cause: String| format!("packs[{index}].{field}: {cause}");
            if pack.id.is_empty()
                || pack.id.len() > 64
                || file.packs[..index].iter().any(|other| other.id == pack.id)
            {
                return Err(fault("id", "each pack needs one of its own, of up to 64 characters".into()));
            } else if !(1..=MOST_COINS).contains(&pack.coins) {
                return Err(fault("coins", format!("it must be between 1 and {MOST_COINS}")));
            }
            Ok(Pack {
                id: pack.id.clone(),
                name: pack
                    .name
                    .parse::<Name>()
                    .map_err(|cause| fault("name", cause.to_string()))?
                    .to_string(),
                coins: pack.coins,
                price: Money::parse(pack.price.get().trim_matches('"'), &file.currency)
                    .map_err(|cause| fault("price", cause))?,
            })
        };
        Ok(Self { address, packs: file.packs.iter().enumerate().map(pack).collect::<Result<_, _>>()? })
    }
}
