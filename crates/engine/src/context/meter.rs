/// Less text than this between two reports says too little about the provider's tokenizer.
const SMALLEST_SAMPLE: u64 = 200;
const LARGEST_SCALE: f64 = 4.0;

/// Counts a context's tokens: what the provider last reported, plus an estimate of what came after.
pub(crate) struct Meter {
    overhead: u64,
    estimated: u64,
    /// The provider's count and our estimate, of the same request.
    anchor: Option<(u64, u64)>,
    /// How many of the provider's tokens one estimated token turned out to be. Never below 1.
    scale: f64,
}

impl Meter {
    pub fn new(overhead: u64) -> Self {
        Self { overhead, estimated: overhead, anchor: None, scale: 1.0 }
    }

    pub fn used(&self) -> u64 {
        let (reported, estimated_then) = self.anchor.unwrap_or_default();
        reported.saturating_add(((self.estimated - estimated_then) as f64 * self.scale) as u64)
    }

    /// The system prompt and the tools, in estimated tokens.
    pub fn overhead(&self) -> u64 {
        self.overhead
    }

    /// Turns the provider's tokens into estimated ones.
    pub fn unscaled(&self, tokens: u64) -> u64 {
        (tokens as f64 / self.scale) as u64
    }

    pub fn add(&mut self, tokens: u64) {
        self.estimated += tokens;
    }

    /// `whole` says that the estimate surely covers the same text. Reloaded history may start part-way.
    pub fn report(&mut self, reported: u64, whole: bool) {
        if reported == 0 {
            return;
        }
        let (reported_then, estimated_then) = self.anchor.unwrap_or_default();
        let sample = self.estimated - estimated_then;
        if sample >= SMALLEST_SAMPLE && (whole || self.anchor.is_some()) {
            self.scale = (reported.saturating_sub(reported_then) as f64 / sample as f64).clamp(1.0, LARGEST_SCALE);
        }
        self.anchor = Some((reported, self.estimated));
    }

    /// The tools have changed, so the last report no longer describes the request.
    pub fn change_overhead(&mut self, overhead: u64) {
        let history = self.estimated - self.overhead;
        self.overhead = overhead;
        self.restart(history);
    }

    /// History was rewritten, so the last report no longer describes it.
    pub fn restart(&mut self, tokens: u64) {
        self.estimated = self.overhead + tokens;
        self.anchor = None;
    }
}
