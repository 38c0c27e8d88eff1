//! A sentence-transformers model in ONNX, run on this computer's processor.

use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

use rten::{Model, RunOptions, ThreadPool};
use rten_tensor::NdTensor;
use rten_tensor::prelude::*;
use tokenizers::{EncodeOptions, Override, Tokenizer};

use crate::update::on_all_cores;
use crate::{Embedder, Failure};

/// What the model was trained on.
const MOST_TOKENS: usize = 128;
const MOST_THREADS: usize = 8;

pub struct LocalEmbedder {
    name: String,
    model: Model,
    tokenizer: Tokenizer,
}

impl LocalEmbedder {
    pub fn load(name: &str, model: &Path, tokenizer: &Path) -> Result<Self, Failure> {
        let (model, tokenizer) = std::thread::scope(|scope| {
            let tokenizer = scope.spawn(|| tokenizers::from_file(tokenizer));
            (Model::load_file(model), tokenizer.join())
        });
        Ok(Self { name: name.into(), model: model?, tokenizer: tokenizer.map_err(|_| "the tokenizer is damaged")?? })
    }

    /// Each text is run alone: in a batch, the model's 8-bit scales would make a vector depend on its neighbours.
    fn embed_one(&self, text: &str, options: Option<RunOptions>) -> Result<Vec<f32>, Failure> {
        let mut whole = EncodeOptions::default();
        (whole.padding, whole.truncation) = (Override::Off, Override::Off);
        let encodings = self.tokenizer.encode(text, &whole).wait()?;
        let mut ids: Vec<_> = encodings.iter().flat_map(|encoding| encoding.ids()).map(|id| *id as i32).collect();
        // The last token closes the text, and stays.
        ids.drain((MOST_TOKENS - 1).min(ids.len().saturating_sub(1))..ids.len().saturating_sub(1));
        let shape = [1, ids.len()];
        let inputs = [
            ("input_ids", NdTensor::from_data(shape, ids)),
            ("attention_mask", NdTensor::full(shape, 1)),
            ("token_type_ids", NdTensor::zeros(shape)),
        ];
        let inputs = inputs.into_iter().filter_map(|(name, tensor)| Some((self.model.find_node(name)?, tensor.into())));
        let output = *self.model.output_ids().first().ok_or("the model has no output")?;
        let [states] = self.model.run_n(inputs.collect(), [output], options)?;
        let states: NdTensor<f32, 3> = states.try_into()?;
        let [_, tokens, length] = states.shape();
        Ok((0..length).map(|at| (0..tokens).map(|token| states[[0, token, at]]).sum::<f32>() / tokens as f32).collect())
    }
}

impl Embedder for LocalEmbedder {
    fn name(&self) -> &str {
        &self.name
    }

    fn embed(&self, texts: &[String]) -> Result<Vec<Vec<f32>>, Failure> {
        if let [query] = texts {
            return Ok(vec![self.embed_one(query, None)?]);
        }
        // A core for each text is quicker than all the cores on one.
        let (taken, vectors) = (AtomicUsize::new(0), vec![OnceLock::new(); texts.len()]);
        on_all_cores(MOST_THREADS, || {
            let options = RunOptions::default().with_thread_pool(Some(Arc::new(ThreadPool::with_num_threads(1))));
            while let number = taken.fetch_add(1, Relaxed)
                && let Some(text) = texts.get(number)
            {
                let _ = vectors[number].set(self.embed_one(text, Some(options.clone()))?);
            }
            Ok(())
        })?;
        Ok(vectors.into_iter().filter_map(OnceLock::into_inner).collect())
    }
}
