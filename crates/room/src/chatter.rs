//! Notices members that pass words around while no work gets done.

use majlis_protocol::{Manner, Member};

const MOST_ROUNDS: u32 = 24;
const MOST_HAND_OFFS: u32 = 8;
/// A result of this many bytes is more than a courtesy.
pub(crate) const SUBSTANCE: usize = 200;

/// Counted since the user last spoke, or anyone took a step or gave a result of substance.
#[derive(Default)]
pub(crate) struct Chatter {
    pub rounds: u32,
    hand_offs: u32,
    giver: Option<Member>,
}

impl Chatter {
    pub fn note_round(&mut self, giver: &Member, manner: Manner) {
        self.rounds += 1;
        self.hand_offs += u32::from(manner == Manner::HandOff);
        self.giver = Some(giver.clone());
    }

    /// The member who has kept it going for too long.
    pub fn culprit(&self) -> Option<&Member> {
        self.giver.as_ref().filter(|_| self.rounds >= MOST_ROUNDS || self.hand_offs >= MOST_HAND_OFFS)
    }
}
