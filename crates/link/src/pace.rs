use tokio::time::Instant;

/// Lets so many through in a second, and up to `BURST` seconds' worth at once.
pub(crate) struct Pace {
    a_second: f64,
    left: f64,
    at: Instant,
}

const BURST: f64 = 5.0;

impl Pace {
    pub fn new(a_second: u32) -> Self {
        Self { a_second: a_second.into(), left: f64::from(a_second) * BURST, at: Instant::now() }
    }

    pub fn admits(&mut self) -> bool {
        let passed = std::mem::replace(&mut self.at, Instant::now()).elapsed().as_secs_f64();
        self.left = (self.left + passed * self.a_second).min(self.a_second * BURST);
        let has_room = self.left >= 1.0;
        self.left -= f64::from(u8::from(has_room));
        has_room
    }
}
