//! Statements that read or write many rows at once.

use sqlx::{
    Any, AnyConnection, AssertSqlSafe, Executor, FromRow,
    any::{AnyArguments, AnyRow},
};

use super::tables::Table;
use crate::error::Result;

/// `$1, $2, …`, with `count` of them after the first `before`.
fn placeholders(before: usize, count: usize) -> String {
    (before + 1..=before + count).map(|number| format!("${number}")).collect::<Vec<_>>().join(",")
}

/// The rows of a statement that ends in `IN`, for these numbers. With none, nothing is asked.
pub(crate) async fn select_in<Row: for<'r> FromRow<'r, AnyRow> + Send + Unpin>(
    executor: impl Executor<'_, Database = Any>,
    statement: &str,
    mut numbers: Vec<i64>,
) -> Result<Vec<Row>> {
    let Some(&first) = numbers.first() else { return Ok(Vec::new()) };
    // Padding keeps it to a few prepared statements.
    numbers.resize(numbers.len().next_power_of_two(), first);
    let query = sqlx::query_as(AssertSqlSafe(format!("{statement} ({})", placeholders(0, numbers.len()))));
    Ok(numbers.into_iter().fold(query, |query, number| query.bind(number)).fetch_all(executor).await?)
}

/// Inserts the rows in one statement. With none, nothing is asked.
pub(crate) async fn insert<Row: Table>(connection: &mut AnyConnection, rows: Vec<Row>) -> Result<()> {
    if rows.is_empty() {
        return Ok(());
    }
    let width = Row::COLUMNS.len();
    let values: Vec<_> = (0..rows.len()).map(|row| placeholders(row * width, width)).collect();
    let statement =
        format!("INSERT INTO {} ({}) VALUES ({})", Row::NAME, Row::COLUMNS.join(", "), values.join("),("));
    let mut arguments = AnyArguments::default();
    for row in rows {
        row.bind(&mut arguments).map_err(sqlx::Error::Encode)?;
    }
    sqlx::query_with(AssertSqlSafe(statement), arguments).execute(connection).await?;
    Ok(())
}
