//! What selling coins needs: the packs, Stripe, gift codes and the ledger.

pub(crate) mod gifts;
pub(crate) mod ledger;
pub(crate) mod money;
mod packs;
pub(crate) mod signature;
pub(crate) mod stripe;

pub use self::{packs::Packs, stripe::Stripe};

pub struct Payments {
    pub stripe: Stripe,
    pub packs: Packs,
}
