//! Members' daily budgets. Tokens are held before a request, in one statement, so that requests made at the same time,
//! on any server, see each other, and one whose server dies stays charged.

use majlis_protocol::Problem;

use crate::sql::query;
use crate::{Store, today};

pub struct Hold {
    key: String,
    day: String,
    tokens: u32,
}

impl Store {
    /// Gives nothing if the member's budget, or else the `usual` one, is used up, or there is no such member.
    pub async fn hold_tokens(&self, key: &str, tokens: u32, usual: Option<u64>) -> Result<Option<Hold>, Problem> {
        let (day, usual) = (today(), usual.and_then(|usual| i64::try_from(usual).ok()).unwrap_or(i64::MAX));
        // A server whose clock is behind must not turn the day back, which would clear the count.
        let update = query(
            "UPDATE devices SET tokens = $3 + CASE WHEN day >= $2 THEN tokens ELSE 0 END,
                day = CASE WHEN day >= $2 THEN day ELSE $2 END
             WHERE id = $1 AND CASE WHEN day >= $2 THEN tokens ELSE 0 END < COALESCE(daily_tokens, $4) RETURNING day",
        );
        let row = update.bind(key).bind(day).bind(i64::from(tokens)).bind(usual).fetch_optional(self).await?;
        row.map(|row| Ok(Hold { key: key.into(), day: row.get("day")?, tokens })).transpose()
    }

    /// Puts what was used in place of what was held. It belongs to the day on which the request began.
    pub async fn settle_tokens(&self, Hold { key, day, tokens }: Hold, used: u32) -> Result<(), Problem> {
        let update = query("UPDATE devices SET tokens = tokens + $3 WHERE id = $1 AND day = $2").bind(key).bind(day);
        update.bind(i64::from(used) - i64::from(tokens)).execute(self).await.map(drop)
    }
}
