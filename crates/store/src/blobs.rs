use majlis_protocol::{BlobId, Problem, RoomId};

use crate::Store;
use crate::sql::{self};

impl Store {
    /// Bytes with no room belong to a draft, and last until they are discarded.
    pub async fn keep(&self, id: &BlobId, room: Option<&RoomId>, bytes: Vec<u8>) -> Result<(), Problem> {
        let query =
            sql::query("INSERT INTO blobs VALUES ($1, $2, $3)").bind(&id.0).bind(room.map(|room| &room.0)).bind(bytes);
        query.execute(self).await.map(drop)
    }

    /// With a room, only that room's bytes are found.
    pub async fn kept(&self, id: &BlobId, room: Option<&RoomId>) -> Result<Option<Vec<u8>>, Problem> {
        let query = sql::query_as("SELECT bytes FROM blobs WHERE id = $1 AND ($2 IS NULL OR room = $2)");
        let query = query.bind(&id.0).bind(room.map(|room| &room.0));
        query.fetch_optional(self).await
    }

    /// Deletes bytes that belong to a draft.
    pub async fn discard(&self, id: &BlobId) -> Result<(), Problem> {
        let query = sql::query("DELETE FROM blobs WHERE id = $1 AND room IS NULL").bind(&id.0);
        query.execute(self).await.map(drop)
    }
}
