//! Writes verified runs to the database. Runs that arrive together share one commit.

use std::sync::Arc;

use protocol::{
    GhostId,
    api::{Code, PlayerId, Receipt},
};
use sim::Millis;
use tokio::sync::{mpsc, oneshot};

use crate::{
    Error,
    database::{
        BoardId, Database, WriteTransaction, insert, now, select_in,
        tables::{ChangeRow, RunRow},
    },
    error::{Because, Result},
    honesty::{Source, StoredRuns, Suspect},
    live_standings::LiveStandings,
    standings::Standings,
    verified_run::{VerifiedRun, check_input_rate},
};

/// Two inserts vary with a batch's size, and a connection keeps 100 prepared.
const MAX_BATCH: usize = 30;
const MAX_WAITING: usize = 2048;

pub(crate) struct Submission {
    pub board: BoardId,
    pub player: PlayerId,
    pub run: VerifiedRun,
    /// Whether the board is one of `levels`, which counts its players.
    pub is_counted: bool,
}

pub(crate) struct RunWriter(mpsc::Sender<(Submission, oneshot::Sender<Result<Receipt>>)>);

/// A run that is stored, or about to be.
#[derive(sqlx::FromRow)]
struct KnownRun {
    id: i64,
    player: i64,
    time_ms: i64,
    flight: i64,
    presses: i64,
    removed: i64,
}

impl RunWriter {
    pub fn start(database: Arc<Database>, live_standings: Arc<LiveStandings>) -> Self {
        let (sender, mut queue) = mpsc::channel::<(_, oneshot::Sender<_>)>(MAX_WAITING);
        tokio::spawn(async move {
            let (mut waiting, mut stored) = (Vec::new(), StoredRuns::default());
            // Reading a million runs takes seconds, in which other servers can go on writing. If it
            // fails, the first batch carries on from there.
            if let Ok(mut connection) = database.pool.acquire().await {
                let _ = stored.catch_up(&mut connection).await;
            }
            while queue.recv_many(&mut waiting, MAX_BATCH).await > 0 {
                let (batch, replies): (Vec<_>, Vec<_>) = waiting.drain(..).unzip();
                let written =
                    write_batch(&database, &live_standings, &mut stored, batch).await.inspect_err(|error| {
                        tracing::error!("{error}");
                        database.set_failing(true);
                    });
                let mut outcomes = written.into_iter().flatten();
                for reply in replies {
                    // A client that has hung up will send the run again.
                    let _ = reply.send(outcomes.next().unwrap_or_else(|| Err(Error::unwritable())));
                }
            }
        });
        Self(sender)
    }

    /// Returns once the run is durable.
    pub async fn write(&self, submission: Submission) -> Result<Receipt> {
        let (reply, outcome) = oneshot::channel();
        self.0.try_send((submission, reply)).map_err(|_| Error::unavailable())?;
        outcome.await.map_err(|_| Error::unavailable())?
    }
}

async fn write_batch(
    database: &Database,
    live_standings: &LiveStandings,
    stored: &mut StoredRuns,
    batch: Vec<Submission>,
) -> Result<Vec<Result<Receipt>>> {
    let mut transaction = database.write(batch.len()).await?;
    let ids = transaction.ids();
    // With no gap in the ids, nobody else has written.
    if stored.through + 1 < ids.start {
        stored.catch_up(transaction.connection()).await?;
    }
    // Nobody else can write now, so the standings stay current until the commit.
    let suspects = {
        let standings = live_standings.current().await?;
        // A player may repeat a run of their own, unless the operator has removed it.
        let trusted = |player| {
            standings.member(player).is_some_and(|member| !member.has_had_a_run_removed).then_some(player)
        };
        batch
            .iter()
            .flat_map(|sent| stored.suspects(sent.board, &sent.run.changes, trusted(sent.player)))
            .collect()
    };
    let suspects = Suspect::read(suspects, transaction.connection()).await?;
    let statement = "SELECT id, player, time_ms, flight, presses, removed FROM runs WHERE flight IN";
    let fingerprints = batch.iter().map(|sent| sent.run.fingerprint).collect();
    let mut pending = PendingRows {
        known: select_in(transaction.connection(), statement, fingerprints).await?,
        suspects,
        ..PendingRows::default()
    };
    let run_ids: Vec<_> = {
        let standings = live_standings.recent();
        batch.iter().map(|submission| pending.add(submission, &standings, &mut transaction)).collect()
    };
    insert(transaction.connection(), pending.runs).await?;
    insert(transaction.connection(), pending.changes).await?;
    for board in pending.newcomers {
        sqlx::query("UPDATE levels SET players = players + 1 WHERE board = $1")
            .bind(board.0)
            .execute(transaction.connection())
            .await?;
    }
    transaction.commit().await?;

    let mut sent = Vec::new();
    for (id, Submission { board, player, run, .. }) in run_ids.into_iter().zip(batch) {
        if let Ok(&id) = id.as_ref()
            && id > stored.through
        {
            stored.index.add(board, Source { run: id, player, time: run.time }, run.changes);
            stored.through = id;
            database.set_failing(false);
        }
        sent.push((id, board, player, run.time));
    }
    stored.through = ids.end - 1;

    let standings = live_standings.current().await?;
    let receipt = |(run, board, player, time_ms): (Result<i64>, _, _, _)| {
        let (run, best) = (run?, standings.best(board, player).ok_or_else(removed)?);
        Ok(Receipt {
            ghost_id: GhostId::of(run, database.salt),
            time_ms,
            rank: standings.rank(board, &best),
            total: standings.total(board),
            best: best.run == run,
        })
    };
    Ok(sent.into_iter().map(receipt).collect())
}

fn removed() -> Error {
    Code::RemovedRun.because("the server's operator has removed this run")
}

/// What one batch will write.
#[derive(Default)]
struct PendingRows<'a> {
    known: Vec<KnownRun>,
    suspects: Vec<Suspect>,
    accepted: Vec<&'a Submission>,
    bests: Vec<((BoardId, PlayerId), Millis)>,
    runs: Vec<RunRow>,
    changes: Vec<ChangeRow>,
    newcomers: Vec<BoardId>,
}

impl<'a> PendingRows<'a> {
    /// The run's id: a new one, or the one that it was given when it was first sent.
    fn add(
        &mut self,
        submission: &'a Submission,
        standings: &Standings,
        transaction: &mut WriteTransaction,
    ) -> Result<i64> {
        let &Submission { board, player, ref run, .. } = submission;
        crate::players::in_good_standing(standings, player)?;
        let (time_ms, presses) = (i64::from(run.time.0), run.presses() as i64);
        let alike = || self.known.iter().filter(|known| known.flight == run.fingerprint);
        let is_copy = |known: &KnownRun| run.copies(known.flight, known.presses as usize);
        if let Some(sent) = alike().find(|known| known.player == player.0 && known.time_ms == time_ms) {
            return if sent.removed == 0 {
                check_input_rate(&run.inputs).map(|()| sent.id)
            } else {
                Err(removed())
            };
        } else if alike().any(|known| known.removed != 0 && is_copy(known)) {
            return Err(removed());
        } else if alike().any(|known| known.player != player.0 && is_copy(known)) {
            return Err(Code::CopiedRun.because("another player has already sent this very flight"));
        }
        let stored = self.suspects.iter().map(|run| (run.board, run.player, &run.presses, run.is_removed));
        let accepted = self.accepted.iter().map(|sent| (sent.board, sent.player, &sent.run.changes, false));
        let source = stored.chain(accepted).find(|&(on, by, presses, is_removed)| {
            on == board && (by != player || is_removed) && run.changes.copies(presses)
        });
        if let Some((.., is_removed)) = source {
            return Err(if is_removed {
                removed()
            } else {
                Code::CopiedRun.because("this nearly copies another player's run")
            });
        }
        check_input_rate(&run.inputs)?;
        self.accepted.push(submission);

        let id = transaction.next_id();
        self.known.push(KnownRun {
            id,
            player: player.0,
            time_ms,
            flight: run.fingerprint,
            presses,
            removed: 0,
        });
        self.runs.push(RunRow {
            id,
            board: board.0,
            player: player.0,
            time_ms,
            flight: run.fingerprint,
            presses,
            removed: 0,
            sent_at: now(),
            inputs: run.inputs.to_string(),
        });

        let in_batch = self.bests.iter().rfind(|(row, _)| *row == (board, player)).map(|&(_, time)| time);
        let best = in_batch.or(standings.best(board, player).map(|best| best.time));
        self.newcomers.extend((submission.is_counted && best.is_none()).then_some(board));
        if best.is_none_or(|best| run.time < best) {
            self.bests.push(((board, player), run.time));
            self.changes.push(ChangeRow {
                id,
                player: player.0,
                board: Some(board.0),
                run: Some(id),
                time_ms: Some(time_ms),
            });
        }
        Ok(id)
    }
}
