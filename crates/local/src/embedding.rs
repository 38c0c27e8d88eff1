//! The files of the model that gives passages their vectors.

use std::path::{Path, PathBuf};

use majlis_protocol::Problem;

use crate::download::{Listed, fetch_listed};

/// Reimers and Gurevych's model of 50 languages, under the Apache licence.
pub const EMBEDDING_MODEL: &str = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2";

/// The checksums are fixed, since vectors of a model that has changed could not be compared with those stored.
const FILES: [Listed; 2] = [
    Listed {
        repository: EMBEDDING_MODEL,
        name: "onnx/model_quint8_avx2.onnx",
        bytes: 118_453_870,
        checksum: "98a01d88b7de996cdea58c32ca71208c09968d143798814b2ea09d3439dc334f",
    },
    Listed {
        repository: EMBEDDING_MODEL,
        name: "tokenizer.json",
        bytes: 9_081_518,
        checksum: "2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8",
    },
];

/// Where the model and its tokenizer are kept.
pub fn embedding_files(data: &Path) -> [PathBuf; 2] {
    FILES.map(|file| data.join("embedder").join(file.name))
}

/// Goes on from where an earlier attempt ended.
pub async fn download_embedder(data: &Path, on_progress: impl Fn(u64, u64) + Sync) -> Result<(), Problem> {
    let (mut before, total) = (0, FILES.iter().map(|file| file.bytes).sum());
    for (file, whole) in FILES.iter().zip(embedding_files(data)) {
        if !whole.exists() {
            let fetched =
                fetch_listed(file, &whole.with_extension("part"), &whole, &|done, _| on_progress(before + done, total))
                    .await;
            fetched.map_err(|cause| Problem::Embedding {
                detail: format!("its model could not be downloaded: {cause}"),
            })?;
        }
        before += file.bytes;
    }
    Ok(())
}
