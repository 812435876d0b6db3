//! `admin …`: looking after a server's database, whether or not the server is running.

use std::path::PathBuf;

use anyhow::{Context, Result};
use progress::save::DataFolder;
use protocol::{Day, GhostId, Serial, api::MOST_COINS};
use race::campaign::Campaign;
use serde_json::json;
use server::{
    DatabaseUrl,
    admin::{Admin, Flag, Sale, Subject},
};
use tokio::runtime::Runtime;

use super::{Output, serve::Database};
use crate::hosting;

#[derive(clap::Args)]
#[command(after_help = "PLAYER is a name, or # and a player's id.")]
pub struct Arguments {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    database: Database,
}

#[derive(clap::Subcommand)]
enum Command {
    /// List leading runs with inhuman input rates, and near copies
    Flags {
        /// How many places of each leaderboard to look at
        #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u16).range(1..=1000))]
        top: u16,
    },
    /// Remove a run. Its pilot's next best takes its place
    RemoveRun { ghost_id: GhostId },
    /// Remove a published level, with its leaderboard
    RemoveLevel { level_id: GhostId },
    /// Give a player a plain name, and keep anyone from taking the old one
    RemoveName { player: String },
    /// Hide a player's runs and refuse new ones
    Ban { player: String },
    /// Undo a ban
    Unban { player: String },
    /// Make single-use gift codes. They are shown only this once
    Gift {
        #[arg(long, value_parser = clap::value_parser!(u32).range(1..=i64::from(MOST_COINS)))]
        coins: u32,
        #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=10_000))]
        count: u16,
    },
    /// Withdraw a gift code, and take its coins back if it has been used
    RevokeGift { code: Serial },
    /// List a player's purchases and gifts, or find one by its ID or Stripe's
    Purchases {
        #[arg(value_name = "PLAYER-or-ID")]
        player: String,
    },
    /// Copy the database to a new SQLite file
    Backup { file: PathBuf },
    /// Copy a backup into a database that has no players
    Restore { file: PathBuf },
}

impl Arguments {
    pub(super) fn run(self, campaign: &Campaign, folder: Result<DataFolder>, output: Output) -> Result<()> {
        let url = self.database.url(folder)?;
        let source = if let Command::Restore { file } = &self.command {
            DatabaseUrl::Sqlite(file.clone())
        } else {
            url.clone()
        };
        Runtime::new()?.block_on(async {
            let admin = Admin::open(&source).await.with_context(|| source.to_string())?;
            let done = self.command.run(&admin, &url, campaign, output).await;
            admin.close().await;
            done
        })
    }
}

impl Command {
    async fn run(
        self,
        admin: &Admin,
        url: &DatabaseUrl,
        campaign: &Campaign,
        output: Output<'_>,
    ) -> Result<()> {
        let report = |done: &str, player: Subject| {
            output.print(&format!("{done} {} (#{})", player.name, player.id.0), &json!({ "player": player }))
        };
        let copied = |rows: u64, to: String| {
            output.print(&format!("Copied {rows} rows to {to}"), &json!({ "rows": rows }))
        };
        match self {
            Self::Flags { top } => {
                let flags = admin.flags(hosting::levels(campaign), top.into()).await?;
                let text = if flags.is_empty() {
                    "No run is flagged".into()
                } else {
                    flags.iter().map(describe).collect::<Vec<_>>().join("\n")
                };
                output.print(&text, &json!(flags))
            }
            Self::RemoveRun { ghost_id } => {
                report(&format!("Removed {ghost_id}, a run of"), admin.remove_run(ghost_id).await?)
            }
            Self::RemoveLevel { level_id } => {
                let name = admin.remove_level(level_id).await?;
                output.print(&format!("Removed {level_id}, {name}"), &json!({ "level": name }))
            }
            Self::RemoveName { player } => report("The player is now", admin.remove_name(&player).await?),
            Self::Ban { player } => report("Banned", admin.set_banned(&player, true).await?),
            Self::Unban { player } => report("Lifted the ban on", admin.set_banned(&player, false).await?),
            Self::Gift { coins, count } => {
                let codes: Vec<String> =
                    admin.make_gifts(coins, count.into()).await?.into_iter().map(String::from).collect();
                output.print(&codes.join("\n"), &json!({ "codes": codes }))
            }
            Self::RevokeGift { code } => {
                let used = admin.revoke_gift(code).await?;
                output.print(
                    if used { "Withdrawn, and its coins taken back" } else { "Withdrawn unused" },
                    &json!({ "used": used }),
                )
            }
            Self::Purchases { player } => {
                let sales = admin.purchases(&player).await?;
                let line = |Sale { purchase, session, player }: &Sale| {
                    format!(
                        "{}  {}  {player}  {:?}, {} of {} coins, {}  {session}",
                        purchase.id,
                        Day((purchase.created_at / 86_400) as u32),
                        purchase.status,
                        purchase.credited,
                        purchase.coins,
                        purchase.price.as_deref().unwrap_or("a gift")
                    )
                };
                let text = if sales.is_empty() {
                    "No purchases".into()
                } else {
                    sales.iter().map(line).collect::<Vec<_>>().join("\n")
                };
                output.print(&text, &json!(sales))
            }
            Self::Backup { file } => {
                let name = file.display().to_string();
                copied(admin.back_up(&file).await.context(name.clone())?, name)
            }
            Self::Restore { .. } => {
                copied(admin.restore_into(url).await.context(url.to_string())?, url.to_string())
            }
        }
    }
}

fn describe(Flag { level, rank, player, name, time_ms, ghost_id, reasons }: &Flag) -> String {
    format!(
        "{ghost_id}  {level}, rank {rank}, {time_ms}, by {name} (#{})\n          {}",
        player.0,
        reasons.join("\n          ")
    )
}
