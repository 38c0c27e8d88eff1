//! The model that gives vectors: the one on this computer, or a provider's.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use majlis_knowledge::{Embedder, Failure, LocalEmbedder};
use majlis_local::{EMBEDDING_MODEL, embedding_files};
use majlis_protocol::{ModelSettings, Settings};
use majlis_providers::Route;
use tokio_util::sync::CancellationToken;

use crate::App;

/// The local model takes some 400 MB, and a second to load again.
const KEPT_FOR: Duration = Duration::from_secs(120);

/// With when it was last asked for.
pub(super) type Loaded = Arc<Mutex<Option<(Arc<LocalEmbedder>, Instant)>>>;

struct Hosted {
    name: String,
    route: Arc<Route>,
    app: App,
    patience: Patience,
}

/// How long a provider is waited for.
#[derive(Clone)]
pub(super) struct Patience {
    pub cancel: CancellationToken,
    pub limit: Option<Duration>,
}

/// All that is needed to reach the model again, since an index keeps its old vectors until the new ones are complete.
pub(super) fn name(model: Option<&ModelSettings>) -> String {
    let plain = model.map(|model| ModelSettings { context_window: None, price: None, ..model.clone() });
    plain.and_then(|model| serde_json::to_string(&model).ok()).unwrap_or(EMBEDDING_MODEL.into())
}

impl App {
    /// Blocks.
    pub(super) fn embedder(
        &self,
        name: &str,
        settings: &Settings,
        patience: Patience,
    ) -> Result<Arc<dyn Embedder>, Failure> {
        if let Ok(model) = serde_json::from_str::<ModelSettings>(name) {
            if settings.models.all().all(|connected| connected.base_url != model.base_url) {
                return Err(
                    "the provider that made the index's vectors has been removed, and the new ones are not complete"
                        .into(),
                );
            }
            let model = settings.models.embedding.clone().filter(|chosen| chosen.is(&model)).unwrap_or(model);
            let route = self.route(&model, self.runtime.block_on(self.stored_keys(&model.base_url))?, settings)?;
            return Ok(Arc::new(Hosted { name: name.into(), route, app: self.clone(), patience }));
        }
        let mut loaded = self.stacks.embedders.lock().unwrap_or_else(PoisonError::into_inner);
        let embedder = match loaded.take() {
            Some((embedder, _)) => embedder,
            None => {
                let [model, tokenizer] = embedding_files(&self.home);
                let embedder = LocalEmbedder::load(name, &model, &tokenizer)?.into();
                self.runtime.spawn(unload_when_idle(self.stacks.embedders.clone()));
                embedder
            }
        };
        Ok(loaded.insert((embedder, Instant::now())).0.clone())
    }

    pub(super) fn has_local_embedder(&self) -> bool {
        embedding_files(&self.home).iter().all(|file| file.exists())
    }
}

async fn unload_when_idle(loaded: Loaded) {
    let is_idle =
        |(embedder, used): &mut (Arc<_>, Instant)| Arc::strong_count(embedder) == 1 && used.elapsed() >= KEPT_FOR;
    loop {
        tokio::time::sleep(KEPT_FOR).await;
        if loaded.try_lock().is_ok_and(|mut loaded| loaded.take_if(is_idle).is_some()) {
            return;
        }
    }
}

impl Embedder for Hosted {
    fn name(&self) -> &str {
        &self.name
    }

    fn embed(&self, texts: &[String]) -> Result<Vec<Vec<f32>>, Failure> {
        self.app.runtime.block_on(async {
            let Patience { cancel, limit } = &self.patience;
            let asked = cancel
                .run_until_cancelled(tokio::time::timeout(limit.unwrap_or(Duration::MAX), self.route.embed(texts)));
            let (vectors, spend) = asked.await.and_then(Result::ok).ok_or("the provider did not answer in time")??;
            self.app.spend_aside(spend).await?;
            Ok(vectors)
        })
    }
}
