//! The `Stripe-Signature` header of a webhook.

use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;

/// Seconds, as in Stripe's own libraries. A retry is signed afresh.
const TOLERANCE: u64 = 300;

fn mac(secret: &str, time: i64, body: &[u8]) -> Hmac<Sha256> {
    let mac = Hmac::<Sha256>::new_from_slice(secret.as_bytes()).expect("a key may be of any length");
    mac.chain_update(format!("{time}.")).chain_update(body)
}

pub fn sign(secret: &str, time: i64, body: &[u8]) -> String {
    format!("t={time},v1={}", hex::encode(mac(secret, time, body).finalize().into_bytes()))
}

/// While a secret is being replaced there is a `v1` for each. Other schemes prove nothing.
pub(super) fn check(secret: &str, header: &str, body: &[u8], now: i64) -> Result<(), &'static str> {
    let values =
        |name: &'static str| header.split(',').filter_map(move |part| part.trim().strip_prefix(name));
    let time = values("t=")
        .next()
        .and_then(|time| time.parse().ok())
        .ok_or("it has no Stripe-Signature with a time")?;
    let mac = mac(secret, time, body);
    if !values("v1=").flat_map(hex::decode).any(|signature| mac.clone().verify_slice(&signature).is_ok()) {
        return Err("its signature doesn't match STRIPE_WEBHOOK_SECRET");
    }
    (now.abs_diff(time) <= TOLERANCE)
        .then_some(())
        .ok_or("it was signed over five minutes from the server's time")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_fresh_v1_signature_of_the_very_body_is_accepted() {
        // What Stripe's Python library gives for these values.
        const HEADER: &str =
            "t=1800000000,v1=0407ae4b7b9b423bd900b6323efe149daf738bbc002167b147ade91d2729a911";
        let (secret, body, time) = ("whsec_example", br#"{"id":"evt_1"}"#, 1_800_000_000);
        assert_eq!(sign(secret, time, body), HEADER);
        let passes = |header: &str, late: i64| check(secret, header, body, time + late).is_ok();
        assert!(passes(HEADER, 300) && passes(&HEADER.replace(",v1", ",v1=00,v0=zz,v1"), 0));
        assert!(!passes(HEADER, 301) && !passes(HEADER, -301) && !passes(&HEADER.replace("v1", "v0"), 0));
        assert!(!passes(&HEADER[..HEADER.len() - 2], 0) && !passes("t=1800000000,v1=", 0) && !passes("", 0));
        assert!(check(secret, HEADER, br#"{"id": "evt_1"}"#, time).is_err());
    }
}
