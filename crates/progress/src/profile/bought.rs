//! Coins that come from a server, which may later take them back and return them again.

use std::collections::HashMap;

use protocol::Serial;

use super::{Deal, Ledger};

/// So that no server can make the profile too large to read.
const MAX_ENTRIES: usize = 8000;

/// What a profile has entered for one pack or gift.
#[derive(Default)]
struct Account {
    entries: u32,
    /// What the server last said was due.
    due: u32,
    /// Each time that coins were taken back and not yet returned: how many coins were asked for, and how many there were to take.
    clawbacks: Vec<(u32, u32)>,
}

impl Account {
    /// Moves to a new amount due, and gives the change in coins. Taking stops at `balance` and leaves
    /// no debt. Undoing it, latest first, returns only what was really taken.
    fn move_to(&mut self, due: u32, balance: u32) -> i32 {
        let before = std::mem::replace(&mut self.due, due);
        self.entries += 1;
        if due < before {
            let taken = (before - due).min(balance);
            self.clawbacks.push((before - due, taken));
            return -taken.cast_signed();
        }
        let (mut rise, mut given) = (due - before, 0);
        while rise > 0
            && let Some((asked, taken)) = self.clawbacks.pop()
        {
            let undone = rise.min(asked);
            let returned = undone.min(taken);
            (rise, given) = (rise - undone, given + returned);
            if undone < asked {
                self.clawbacks.push((asked - undone, taken - returned));
            }
        }
        (given + rise).cast_signed()
    }
}

/// The ledger's entries for packs and gifts, read once for a whole list of them.
pub struct BoughtCoins {
    accounts: HashMap<String, Account>,
    entries: usize,
}

impl BoughtCoins {
    pub fn of(ledger: &Ledger) -> Self {
        let mut bought = Self { accounts: HashMap::new(), entries: 0 };
        for (deal, coins) in ledger.entries() {
            if let ["bought", id, _, due] = deal.split('/').collect::<Vec<_>>()[..]
                && let Ok(due) = due.parse::<u32>()
            {
                bought
                    .accounts
                    .entry(id.into())
                    .or_default()
                    .move_to(due.min(protocol::api::MOST_COINS), coins.unsigned_abs());
                bought.entries += 1;
            }
        }
        bought
    }

    pub fn due(&self, id: Serial) -> u32 {
        self.accounts.get(&id.to_string()).map_or(0, |account| account.due)
    }

    /// Enters a change in what is due, and gives the coins that came or went.
    pub fn settle(&mut self, id: Serial, due: u32, ledger: &mut Ledger) -> i32 {
        if self.entries >= MAX_ENTRIES {
            return 0;
        }
        let account = self.accounts.entry(id.to_string()).or_default();
        let coins = account.move_to(due, ledger.balance().clamp(0, u32::MAX.into()) as u32);
        self.entries += 1;
        if ledger.enter(Deal::Bought { id, entry: account.entries, due }, coins) { coins } else { 0 }
    }
}

#[cfg(test)]
mod tests {
    use super::Account;

    #[test]
    fn what_was_forgiven_is_neither_collected_nor_returned() {
        // Each step is what is due, the balance then, and the change.
        let cases: [&[(u32, u32, i32)]; 2] = [
            &[(1000, 0, 1000), (500, 135, -135), (0, 3000, -500), (500, 0, 500), (1000, 0, 135)],
            &[(1000, 0, 1000), (500, 1000, -500), (0, 0, 0), (500, 0, 0), (750, 0, 250), (1000, 0, 250)],
        ];
        for steps in cases {
            let mut account = Account::default();
            for &(due, balance, change) in steps {
                assert_eq!(account.move_to(due, balance), change, "{steps:?}");
            }
        }
    }
}
