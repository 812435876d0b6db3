//! The life of one checkout, and the objects and events that Stripe would show for it.

use protocol::Serial;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{
    database::now,
    store::{money::Money, stripe::API_VERSION},
};

/// What a buyer, a bank or the seller can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Act {
    Pay,
    PayByBank,
    Expire,
    BankPays,
    BankDeclines,
    Refund,
    RefundHalf,
    FailRefund,
    Inquire,
    Dispute,
    WinDispute,
    LoseDispute,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stage {
    Open,
    Expired,
    Processing,
    Declined,
    Paid,
}

pub struct Checkout {
    pub id: String,
    /// As they were sent.
    pub fields: super::api::Fields,
    pub(super) price: Money,
    pub(super) url: String,
    pub(super) stage: Stage,
    /// Each one's amount and status.
    pub(super) refunds: Vec<(i64, &'static str)>,
    pub(super) dispute: Option<&'static str>,
}

impl Checkout {
    pub(super) fn refunded(&self) -> i64 {
        self.refunds.iter().filter(|(_, status)| *status == "succeeded").map(|(amount, _)| amount).sum()
    }

    pub(super) fn allows(&self, act: Act) -> bool {
        match act {
            Act::Pay | Act::PayByBank | Act::Expire => self.stage == Stage::Open,
            Act::BankPays | Act::BankDeclines => self.stage == Stage::Processing,
            Act::WinDispute | Act::LoseDispute => self.dispute == Some("needs_response"),
            Act::FailRefund => self.refunds.last().is_some_and(|(_, status)| *status == "succeeded"),
            Act::Refund | Act::RefundHalf | Act::Inquire | Act::Dispute => {
                self.stage == Stage::Paid
                    && self.refunded() < self.price.amount
                    && !matches!(self.dispute, Some("needs_response" | "lost"))
            }
        }
    }

    /// Gives the body of the event that Stripe would send, or `None` if it can't be done now.
    pub fn act(&mut self, act: Act) -> Option<String> {
        self.allows(act).then_some(())?;
        let left = self.price.amount - self.refunded();
        let mut reach = |stage, kind| {
            self.stage = stage;
            (kind, self.session(false))
        };
        let (kind, object) = match act {
            Act::Pay => reach(Stage::Paid, "checkout.session.completed"),
            Act::PayByBank => reach(Stage::Processing, "checkout.session.completed"),
            Act::Expire => reach(Stage::Expired, "checkout.session.expired"),
            Act::BankPays => reach(Stage::Paid, "checkout.session.async_payment_succeeded"),
            Act::BankDeclines => reach(Stage::Declined, "checkout.session.async_payment_failed"),
            Act::Refund | Act::RefundHalf => {
                self.refunds.push((if act == Act::Refund { left } else { left / 2 }, "succeeded"));
                ("charge.refunded", self.charge())
            }
            Act::FailRefund => {
                self.refunds.last_mut()?.1 = "failed";
                ("refund.failed", self.refund_list().pop()?)
            }
            Act::Inquire | Act::Dispute | Act::WinDispute | Act::LoseDispute => {
                let step = act as usize - Act::Inquire as usize;
                self.dispute = Some(["warning_needs_response", "needs_response", "won", "lost"][step]);
                (["charge.dispute.created", "charge.dispute.closed"][step / 2], self.dispute_list().pop()?)
            }
        };
        let event = json!({
            "id": format!("evt_{}", Serial::random()), "object": "event", "api_version": API_VERSION, "created": now(),
            "livemode": false, "type": kind, "data": { "object": object },
        });
        Some(format!("{event:#}"))
    }

    pub(super) fn intent(&self) -> Option<String> {
        (!matches!(self.stage, Stage::Open | Stage::Expired)).then(|| self.id.replace("cs_test", "pi"))
    }

    fn part(&self, prefix: &str, object: &str, amount: i64, status: &str) -> Value {
        json!({
            "id": self.id.replace("cs_test", prefix), "object": object, "amount": amount, "currency": self.price.currency,
            "status": status, "payment_intent": self.intent(),
        })
    }

    fn charge(&self) -> Value {
        let status = ["", "", "pending", "failed", "succeeded"][self.stage as usize];
        let mut charge = self.part("ch", "charge", self.price.amount, status);
        (charge["amount_refunded"], charge["disputed"]) =
            (self.refunded().into(), self.dispute.is_some().into());
        charge
    }

    pub(super) fn refund_list(&self) -> Vec<Value> {
        let refunds = self.refunds.iter().enumerate();
        refunds
            .map(|(number, &(amount, status))| self.part(&format!("re_{number}"), "refund", amount, status))
            .collect()
    }

    pub(super) fn dispute_list(&self) -> Vec<Value> {
        Vec::from_iter(self.dispute.map(|status| self.part("du", "dispute", self.price.amount, status)))
    }

    /// Unless it is `expanded`, its payment is only an id.
    pub(super) fn session(&self, expanded: bool) -> Value {
        let intent = self.intent().map(|id| {
            let status = ["", "", "processing", "requires_payment_method", "succeeded"][self.stage as usize];
            if expanded { json!({ "id": id, "object": "payment_intent", "status": status, "latest_charge": self.charge() }) } else { id.into() }
        });
        let status = ["open", "expired", "complete"][(self.stage as usize).min(2)];
        json!({
            "id": self.id, "object": "checkout.session", "mode": "payment", "livemode": false, "status": status,
            "payment_status": if self.stage == Stage::Paid { "paid" } else { "unpaid" }, "payment_intent": intent,
            "amount_total": self.price.amount, "currency": self.price.currency,
            "client_reference_id": self.fields.get("client_reference_id"), "url": (self.stage == Stage::Open).then_some(&self.url),
        })
    }
}
