use std::collections::HashMap;

use majlis_protocol::{Problem, Timestamp};

use crate::Store;
use crate::sql::{self, Row};

/// One version of an agent's private skill, or of its competence profile.
#[derive(Clone)]
pub struct LessonRecord {
    pub id: String,
    pub agent: String,
    /// With none, it is the profile.
    pub skill: Option<String>,
    pub text: String,
    pub reason: String,
    pub at: Timestamp,
    pub is_reverted: bool,
}

impl Store {
    /// Oldest first.
    pub async fn lessons(&self, agent: Option<&str>) -> Result<Vec<LessonRecord>, Problem> {
        let query = sql::query("SELECT * FROM lessons WHERE $1 IS NULL OR agent = $1 ORDER BY at, id").bind(agent);
        let lesson = |row: &Row| {
            Ok(LessonRecord {
                id: row.get("id")?,
                agent: row.get("agent")?,
                skill: row.get("skill")?,
                text: row.get("text")?,
                reason: row.get("reason")?,
                at: row.get("at")?,
                is_reverted: row.get::<i64>("reverted")? != 0,
            })
        };
        let rows = query.fetch_all(self).await;
        rows?.iter().map(lesson).collect()
    }

    /// Of one that is stored already, only whether it is reverted can change.
    pub async fn save_lesson(&self, lesson: &LessonRecord) -> Result<(), Problem> {
        let query = sql::query(
            "INSERT INTO lessons VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (id) DO UPDATE SET reverted = $7",
        );
        let query =
            query.bind(&lesson.id).bind(&lesson.agent).bind(&lesson.skill).bind(&lesson.text).bind(&lesson.reason);
        let query = query.bind(lesson.at).bind(i32::from(lesson.is_reverted));
        query.execute(self).await.map(drop)
    }

    /// For each agent: when its model was last asked, and up to when its work has been reflected on.
    pub async fn reflections(&self) -> Result<HashMap<String, (Timestamp, Timestamp)>, Problem> {
        let query = sql::query_as("SELECT agent, tried, covered FROM reflections");
        let rows: Vec<(String, _, _)> = query.fetch_all(self).await?;
        Ok(rows.into_iter().map(|(agent, tried, covered)| (agent, (tried, covered))).collect())
    }

    pub async fn note_reflection(&self, agent: &str, tried: Timestamp, covered: Timestamp) -> Result<(), Problem> {
        let query = sql::query(
            "INSERT INTO reflections VALUES ($1, $2, $3) ON CONFLICT (agent) DO UPDATE SET tried = $2, covered = $3",
        );
        let query = query.bind(agent).bind(tried).bind(covered);
        query.execute(self).await.map(drop)
    }
}
