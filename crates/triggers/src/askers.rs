//! On whose behalf the router acts. It is read from the stream, so no text can claim to be someone else.

use std::collections::BTreeSet;

use majlis_protocol::*;

use crate::{AlwaysOn, Refusal};

const MESSAGES_LOOKED_BACK: Seq = 400;
const USER: &str = "user";

/// A source's name. The user is the one with none.
type Patron = Option<String>;

/// Those whose messages have come since the router's last answer.
#[derive(Default)]
pub(crate) struct Askers {
    /// Each with how directly it has asked, and on which thread.
    heard: BTreeSet<(Call, Patron, Option<String>)>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Call {
    Outcome,
    Overheard,
    Addressed,
}

impl Askers {
    pub fn include(&self, patron: &Patron) -> bool {
        self.heard.iter().any(|(_, asker, _)| asker.is_none() || asker == patron)
    }

    pub fn threads(&self) -> impl Iterator<Item = &String> {
        self.heard.iter().filter_map(|(.., thread)| thread.as_ref())
    }

    pub fn are_several(&self) -> bool {
        only(self.heard.iter().map(|(_, asker, _)| asker)).is_none()
    }

    /// The one who has asked most directly, with the thread if there is just one.
    fn likeliest(&self) -> Option<(Patron, Option<String>)> {
        let first = self.heard.last()?.0;
        let nearest = self.heard.iter().filter(|(call, ..)| *call == first);
        let patron = only(nearest.clone().map(|(_, asker, _)| asker))?.clone();
        // Nothing gets the user's rights by a guess.
        let is_sure = patron.is_some() || !self.are_several();
        is_sure.then(|| (patron, only(nearest.map(|(.., thread)| thread)).cloned().flatten()))
    }
}

fn only<T: PartialEq>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|first| items.all(|other| other == *first))
}

impl AlwaysOn {
    pub async fn is_answering_user(&self) -> Result<bool, Problem> {
        Ok(self.askers().await?.include(&None))
    }

    /// The router's latest messages.
    pub(crate) async fn lately(&self) -> Result<Vec<Message>, Problem> {
        let room = RoomId::router();
        let from = self.store.last_seq(&room).await?.saturating_sub(MESSAGES_LOOKED_BACK);
        self.store.messages(&room, from, Seq::MAX).await
    }

    pub(crate) async fn askers(&self) -> Result<Askers, Problem> {
        let messages = self.lately().await?;
        let replies = messages
            .iter()
            .rev()
            .filter_map(|message| if let Body::Reply(reply) = &message.body { Some(reply) } else { None });
        let heard = replies.clone().next().map_or(0, |reply| reply.heard);
        let answered =
            replies.skip(1).find(|reply| reply.calls.is_empty() && !reply.cut).map_or(0, |reply| reply.heard);
        let mut askers = Askers::default();
        for message in messages.iter().filter(|message| message.seq > answered && message.seq <= heard) {
            let Body::Said(said) = &message.body else { continue };
            askers.heard.extend(match said.arrival.as_deref() {
                None => Some((Call::Addressed, None, None)),
                Some(Arrival::Trigger { trigger } | Arrival::HandedBack { trigger, .. }) => {
                    let call = if trigger.is_addressed { Call::Addressed } else { Call::Overheard };
                    Some((call, Some(trigger.source.clone()), Some(trigger.thread.clone())))
                }
                Some(Arrival::Outcome { job }) => {
                    Some((Call::Outcome, job.source.clone(), job.threads.first().cloned()))
                }
                _ => None,
            });
        }
        // The end of a job of the user's lends their rights to no stranger who writes at the same time.
        if askers.heard.iter().any(|(call, asker, _)| *call != Call::Outcome && asker.is_some()) {
            askers.heard.retain(|(call, asker, _)| *call != Call::Outcome || asker.is_some());
        }
        Ok(askers)
    }

    /// The source whose folder, grants and budget some work has, and the thread that it is for.
    pub(crate) async fn behalf(
        &self,
        askers: &Askers,
        named: Option<&str>,
    ) -> Result<(Patron, Option<String>), Refusal> {
        let (source, thread) = match named.map(str::trim) {
            Some(USER) => (None, None),
            Some(id) => {
                let thread = self.thread_named(id).await?;
                (Some(crate::sources::owner_of(&self.source_of(&thread)?).to_owned()), Some(thread))
            }
            None => askers
                .likeliest()
                .ok_or(format!("give `for`: the id of the trigger that this is for, or \"{USER}\"."))?,
        };
        if !askers.include(&source) {
            return Err(
                format!("{} has not asked for anything just now.", source.as_deref().unwrap_or("the user")).into()
            );
        }
        Ok((source, thread))
    }
}
