//! Prices, in the units that Stripe counts them in.

use std::fmt;

/// Stripe's own lists, which differ from ISO 4217.
const NO_DECIMALS: [&str; 15] =
    ["bif", "clp", "djf", "gnf", "jpy", "kmf", "krw", "mga", "pyg", "rwf", "vnd", "vuv", "xaf", "xof", "xpf"];
/// Sent with two decimals, which must be zero.
const WHOLE_HUNDREDS: [&str; 2] = ["isk", "ugx"];
/// Sent with three decimals, of which the last must be zero.
const THREE_DECIMALS: [&str; 5] = ["bhd", "jod", "kwd", "omr", "tnd"];
const MOST: i64 = 99_999_999;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Money {
    pub amount: i64,
    /// In lower case.
    pub currency: String,
}

/// The decimals that Stripe is sent, and how many of them a price may use.
fn decimals(currency: &str) -> (usize, usize) {
    let kinds = [(&NO_DECIMALS[..], (0, 0)), (&WHOLE_HUNDREDS, (2, 0)), (&THREE_DECIMALS, (3, 2))];
    kinds.into_iter().find(|(list, _)| list.contains(&currency)).map_or((2, 2), |(_, decimals)| decimals)
}

impl Money {
    /// `price` is as people write it, such as 1.99.
    pub fn parse(price: &str, currency: &str) -> Result<Self, String> {
        let code = currency.trim().to_uppercase();
        iso_currency::Currency::from_code(&code)
            .filter(|currency| currency.exponent().is_some())
            .ok_or(format!("{code:?} is not a currency's three-letter code"))?;
        let (currency, price) = (code.to_lowercase(), price.trim());
        let ((sent, usable), (whole, fraction)) =
            (decimals(&currency), price.split_once('.').unwrap_or((price, "")));
        if !whole.bytes().chain(fraction.bytes()).all(|digit| digit.is_ascii_digit()) {
            return Err(format!(
                "write the price {price:?} with only digits and a decimal point, as in 1.99"
            ));
        }
        // Where three digits follow a point, it may well be marking thousands.
        if fraction.trim_end_matches('0').len() > usable || fraction.len() > sent.max(2) {
            return Err(format!("a price in {code} has {usable} decimals, which {price:.24} doesn't"));
        }
        let amount = format!("{whole}{fraction:0<sent$.sent$}")
            .parse()
            .ok()
            .filter(|amount| (1..=MOST).contains(amount));
        Ok(Self {
            amount: amount.ok_or(format!("{price:.24} {code} is not a price that can be charged"))?,
            currency,
        })
    }
}

impl fmt::Display for Money {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let ((sent, usable), code) = (decimals(&self.currency), self.currency.to_uppercase());
        let unit = 10i64.pow(sent as u32);
        match usable {
            0 => write!(f, "{} {code}", self.amount / unit),
            _ => write!(f, "{}.{:0sent$} {code}", self.amount / unit, self.amount % unit),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Money;

    #[test]
    fn a_price_is_sent_in_its_currencys_own_unit() {
        for (price, currency, amount, shown) in [
            ("1.99", "usd", 199, "1.99 USD"),
            (" 5 ", "EUR", 500, "5.00 EUR"),
            (".5", "gbp", 50, "0.50 GBP"),
            ("500.0", "jpy", 500, "500 JPY"),
            ("300", "isk", 30_000, "300 ISK"),
            ("1.25", "kwd", 1250, "1.250 KWD"),
        ] {
            let money = Money::parse(price, currency).unwrap();
            assert_eq!((money.amount, money.to_string().as_str()), (amount, shown));
        }
        let wrong = [
            ("1.5", "jpy"),
            ("1.000", "jpy"),
            ("1.000", "eur"),
            ("1,99", "eur"),
            ("1.255", "kwd"),
            ("0", "usd"),
            ("-1", "usd"),
            ("1000000", "usd"),
            ("", "jpy"),
            ("1", "euro"),
        ];
        assert!(wrong.into_iter().all(|(price, currency)| Money::parse(price, currency).is_err()));
    }
}
