// REMOVE-AFTER-PORT: this whole file. It gives English to screens that don't use `wording::online` yet.

use std::{collections::HashMap, fmt::Display};

use protocol::{Host, api::Receipt};
use race::campaign::Stage;
use sim::Millis;

use super::{Online, Submission};
use crate::page::{Page, PageKey};

#[derive(Clone, Debug)]
pub enum Delivery {
    Waiting,
    Ranked(Receipt),
    Refused(String),
}

#[derive(Default)]
pub(super) struct Legacy {
    delivery: Option<Delivery>,
    refusals: HashMap<PageKey, String>,
}

pub fn sentence(clause: &(impl Display + ?Sized)) -> String {
    let clause = clause.to_string();
    let mut letters = clause.trim_end_matches('.').chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(['.']).collect()
}

impl Online {
    pub(super) fn refresh_legacy(&mut self) {
        let delivery = self.submission().map(|submission| match submission {
            Submission::Waiting => Delivery::Waiting,
            Submission::Ranked(receipt) => Delivery::Ranked(*receipt),
            Submission::Refused(refusal) => Delivery::Refused(sentence(refusal)),
        });
        let answered = self.server.pages.answered.iter();
        let refusals =
            answered.filter_map(|(key, (_, why))| why.as_ref().map(|why| (key.clone(), sentence(why))));
        self.server.legacy = Legacy { delivery, refusals: refusals.collect() };
    }

    pub fn delivery(&self) -> Option<&Delivery> {
        self.server.legacy.delivery.as_ref()
    }

    pub fn page(&self, key: &PageKey) -> Option<Result<&Page, &str>> {
        let refusal = self.server.legacy.refusals.get(key).map_or("", String::as_str);
        Some(self.leaderboard(key)?.map_err(|_| refusal))
    }

    pub fn refusal_of(&self, stage: &Stage, best: Option<Millis>) -> Option<String> {
        self.refusal_of_best(stage, best).map(sentence)
    }

    pub fn outage(&self) -> Option<String> {
        let cause = self.current_outage()?;
        Some(match self.host() {
            Host::Local => format!("The local leaderboard {cause}."),
            host => format!("The server at {} {cause}.", host.name()),
        })
    }
}
