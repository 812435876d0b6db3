//! A row of each table, field for column. The migrations say what the columns mean.

use sqlx::{
    Arguments, FromRow,
    any::{AnyArguments, AnyRow},
    error::BoxDynError,
};

pub(crate) trait Table: for<'r> FromRow<'r, AnyRow> + Send + Unpin {
    const NAME: &str;
    const COLUMNS: &[&str];

    /// Adds its values in the order of [`Self::COLUMNS`].
    fn bind(self, arguments: &mut AnyArguments) -> Result<(), BoxDynError>;
}

/// Declares the rows, so that a column's name and its value can't get out of step.
macro_rules! tables {
    ($($table:ident => $row:ident { $($column:ident: $type:ty,)+ })+) => {
        $(
            #[derive(FromRow)]
            pub(crate) struct $row {
                $(pub $column: $type,)+
            }

            impl Table for $row {
                const NAME: &str = stringify!($table);
                const COLUMNS: &[&str] = &[$(stringify!($column)),+];

                fn bind(self, arguments: &mut AnyArguments) -> Result<(), BoxDynError> {
                    $(arguments.add(self.$column)?;)+
                    Ok(())
                }
            }
        )+

        /// Visits the tables in the order in which they are declared.
        pub(crate) async fn visit_all(visitor: &mut impl Visitor) -> crate::error::Result<()> {
            $(visitor.visit::<$row>().await?;)+
            Ok(())
        }
    };
}

/// Something to do with every table.
pub(crate) trait Visitor {
    async fn visit<Row: Table>(&mut self) -> crate::error::Result<()>;
}

tables! {
    clock => ClockRow {
        id: i64,
        last_id: i64,
        salt: i64,
    }
    boards => BoardRow {
        id: i64,
        level: String,
        level_hash: String,
        rules: i64,
    }
    levels => LevelRow {
        board: i64,
        author: Option<i64>,
        name: String,
        name_key: String,
        players: i64,
        removed: i64,
        published_at: i64,
        file: String,
    }
    players => PlayerRow {
        id: i64,
        name: String,
        name_key: String,
        token_hash: String,
        bot: i64,
        banned: i64,
        joined_at: i64,
    }
    removed_names => RemovedNameRow {
        name_key: String,
    }
    runs => RunRow {
        id: i64,
        board: i64,
        player: i64,
        time_ms: i64,
        flight: i64,
        presses: i64,
        removed: i64,
        sent_at: i64,
        inputs: String,
    }
    changes => ChangeRow {
        id: i64,
        player: i64,
        board: Option<i64>,
        run: Option<i64>,
        time_ms: Option<i64>,
    }
    purchases => PurchaseRow {
        id: i64,
        serial: String,
        player: i64,
        name: String,
        coins: i64,
        amount: i64,
        currency: String,
        status: String,
        session: String,
        url: String,
        created_at: i64,
        checked_at: i64,
        checks: i64,
    }
    ledger => LedgerRow {
        id: i64,
        purchase: i64,
        coins: i64,
        status: String,
        entered_at: i64,
    }
    gifts => GiftRow {
        code_hash: String,
        coins: i64,
        made_at: i64,
        revoked: i64,
        purchase: Option<i64>,
    }
}

#[cfg(test)]
mod tests {
    use std::{collections::BTreeSet, time::SystemTime};

    use super::*;
    use crate::database::{Database, DatabaseUrl};

    impl Visitor for BTreeSet<String> {
        async fn visit<Row: Table>(&mut self) -> crate::error::Result<()> {
            self.extend(Row::COLUMNS.iter().map(|column| format!("{}.{column}", Row::NAME)));
            Ok(())
        }
    }

    /// A backup would silently leave out a table or a column that isn't declared here.
    #[tokio::test]
    async fn the_rows_have_every_column_that_the_migrations_make() {
        let folder = tempfile::tempdir().unwrap();
        let url = DatabaseUrl::Sqlite(folder.path().join("new.db"));
        let database = Database::open(&url, SystemTime::now()).await.unwrap();
        let statement = "SELECT t.name || '.' || c.name FROM sqlite_schema t, pragma_table_info(t.name) c \
            WHERE t.type = 'table' AND t.name <> '_sqlx_migrations'";
        let made: Vec<String> = sqlx::query_scalar(statement).fetch_all(&database.pool).await.unwrap();
        let mut declared = BTreeSet::new();
        visit_all(&mut declared).await.unwrap();
        assert_eq!(declared, BTreeSet::from_iter(made));
    }
}
