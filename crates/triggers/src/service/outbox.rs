//! Sends a source's replies: in order within a thread, and side by side across threads.

use std::collections::HashSet;
use std::convert::Infallible;
use std::pin::pin;
use std::time::Duration;

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use majlis_channels::{Channel, Outgoing, Unsent};
use majlis_protocol::{Letter, LetterState, NoticeKind, Problem, SourceSettings};
use majlis_store::Pending;

use super::{PAUSE, Service, growing, pause, until};

const AT_ONCE: usize = 8;
const LONGEST_WAIT: Duration = Duration::from_secs(600);
/// One that is refused outright is given up after this many. Any other is tried for as long as it takes.
const MOST_REFUSALS: u32 = 8;
const TRIES_BEFORE_NOTICE: u32 = 3;

impl Service {
    pub(super) async fn send_letters(&self, source: &SourceSettings, channel: &dyn Channel) -> Infallible {
        let (mut sending, mut busy, mut stirred) =
            (FuturesUnordered::new(), HashSet::new(), self.on.stirred.subscribe());
        loop {
            stirred.mark_unchanged();
            // A send that stood still meanwhile might hold the store.
            let (mut look, mut ended) = (pin!(self.on.store.next_letters(&source.name)), Vec::new());
            let letters = loop {
                tokio::select! {
                    letters = &mut look => break letters,
                    Some(id) = sending.next() => ended.push(id),
                }
            };
            let mut wait = letters.is_err().then_some(PAUSE);
            for pending in letters.unwrap_or_default() {
                let id = pending.letter.id.clone();
                if pending.due > majlis_store::now() {
                    wait = wait.or(Some(until(pending.due)));
                } else if busy.len() < AT_ONCE && busy.insert(id.clone()) {
                    sending.push(async move {
                        if let Err(problem) = self.send(pending, channel).await {
                            pause(problem).await;
                        }
                        id
                    });
                }
            }
            if ended.is_empty() {
                tokio::select! {
                    Some(id) = sending.next() => ended.push(id),
                    _ = stirred.changed() => {}
                    () = tokio::time::sleep(wait.unwrap_or_default()), if wait.is_some() => {}
                }
            }
            busy.retain(|id| !ended.contains(id));
        }
    }

    async fn send(&self, Pending { letter, reply_to, .. }: Pending, channel: &dyn Channel) -> Result<(), Problem> {
        // Counted first, so that after a crash the next try knows that this one may have arrived.
        let mut letter = Letter { tries: letter.tries + 1, ..letter };
        self.on.store.update_letter(&letter, 0, &[]).await?;
        let thread = letter.thread.split_once('/').map_or("", |(_, thread)| thread).to_owned();
        let outgoing = Outgoing {
            id: letter.id.clone(),
            thread,
            reply_to,
            text: letter.text.clone(),
            written: letter.at,
            is_retry: letter.tries > 1,
        };
        let (mut wait, mut echoes) = (growing(letter.tries, LONGEST_WAIT), Vec::new());
        match channel.send(&outgoing).await {
            Ok(ids) => (letter.state, letter.detail, echoes) = (LetterState::Sent, None, ids),
            Err(Unsent::Later(why, asked)) => {
                (letter.detail, wait) = (Some(why), wait.max(asked.unwrap_or_default().min(6 * LONGEST_WAIT)))
            }
            Err(Unsent::Refused(why)) => {
                letter.detail = Some(why);
                letter.state = if letter.tries >= MOST_REFUSALS { LetterState::GivenUp } else { LetterState::Waiting };
            }
        }
        self.on.store.update_letter(&letter, majlis_store::now() + wait.as_millis() as i64, &echoes).await?;
        if let Some(why) = letter.detail.as_ref().filter(|_| letter.tries == TRIES_BEFORE_NOTICE) {
            self.on.notify(NoticeKind::NotDelivered, &letter.thread, why).await?;
        }
        self.on.changed();
        Ok(())
    }
}
