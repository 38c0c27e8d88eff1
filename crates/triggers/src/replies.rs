//! What may leave for a channel, and the user's hand on the outbox.

use majlis_channels::PullRequest;
use majlis_protocol::*;
use majlis_store::NewLetter;

use crate::{AlwaysOn, Refusal, key_of};

const CHAT_WORDS: usize = 100;
const CHAT_CHARACTERS: usize = 2000;
const DOCUMENT_CHARACTERS: usize = 60_000;
/// More replies than this to one thread in that time, beyond two for each job, are a loop with another program.
const MOST_REPLIES: usize = 30;
const LOOP_MINUTES: i64 = 10;

impl AlwaysOn {
    /// Puts it in the outbox. The same `call` does so once.
    pub async fn reply(&self, thread: &str, text: &str, call: &str) -> Result<(), Refusal> {
        let (thread, text, id) = (self.thread_named(thread).await?, text.trim(), key_of(call));
        let (source, reply_to) = self.way_back(&thread).await?;
        let (words, characters) = (words_in(text), text.chars().count());
        let since = majlis_store::now() - LOOP_MINUTES * 60_000;
        let recent = self
            .store
            .letters(Some(&thread))
            .await?
            .iter()
            .filter(|letter| letter.at > since && letter.id != id)
            .count();
        let limit = MOST_REPLIES + if recent < MOST_REPLIES { 0 } else { 2 * self.jobs_since(&thread, since).await? };
        if recent == limit {
            self.notify(NoticeKind::NotDelivered, &thread, "It has had so many replies that they look like a loop.")
                .await?;
        }
        let fault = match source.style() {
            _ if text.is_empty() => "it is empty".into(),
            Style::Chat if words > CHAT_WORDS || characters > CHAT_CHARACTERS => format!(
                "a chat reply may have at most {CHAT_WORDS} words and {CHAT_CHARACTERS} characters, and this has {words} and \
                 {characters}. Say it more briefly, in one reply"
            ),
            _ if characters > DOCUMENT_CHARACTERS => format!("it is over {DOCUMENT_CHARACTERS} characters. Shorten it"),
            _ if recent >= limit => format!(
                "this thread has had {recent} replies in {LOOP_MINUTES} minutes, which looks like a loop. Leave it be"
            ),
            _ => {
                self.store
                    .post_letter(NewLetter {
                        id: &id,
                        source: &source.name,
                        thread: &thread,
                        reply_to: &reply_to,
                        text,
                    })
                    .await?;
                self.changed();
                return Ok(());
            }
        };
        Err(format!("not sent, because {fault}.").into())
    }

    async fn jobs_since(&self, thread: &str, since: Timestamp) -> Result<usize, Problem> {
        let mut count = 0;
        for (number, _) in self.store.jobs_of(thread).await? {
            count += usize::from(self.store.job(number).await?.job.ended.is_none_or(|ended| ended > since));
        }
        Ok(count)
    }

    /// Tries one again at once, or gives it up for good.
    pub async fn settle_letter(&self, id: &str, retry: bool) -> Result<(), Problem> {
        let letter = self.store.letters(None).await?.into_iter().find(|letter| letter.id == id);
        let letter = letter.ok_or_else(|| Problem::file(id, "no reply of that id is waiting"))?;
        let state = if retry { LetterState::Waiting } else { LetterState::Discarded };
        self.store
            .update_letter(&Letter { state, tries: letter.tries.min(1), ..letter }, 0, &[])
            .await
            .map(|()| self.changed())
    }

    /// The GitHub source through which a job may open a pull request there: its own, or any for one of the user's.
    pub async fn github_for(&self, job: &RoomId, repository: Option<&str>) -> Result<Option<SourceSettings>, Problem> {
        let job = self.record_of(job).await?.job;
        let holds = |source: &&SourceSettings| match &source.link {
            SourceLink::Github { repositories, .. } => {
                let is_its = job.source.as_ref().is_none_or(|own| *own == source.name);
                is_its
                    && repositories.iter().any(|name| repository.is_none_or(|wanted| name.eq_ignore_ascii_case(wanted)))
            }
            _ => false,
        };
        Ok(self.settings().source.iter().find(holds).filter(|_| !job.is_draft).cloned())
    }

    /// The job goes on following it. Returns its thread and its page.
    pub async fn open_pull_request(
        &self,
        job: &RoomId,
        source: &SourceSettings,
        request: &PullRequest,
    ) -> Result<(String, String), Refusal> {
        let (thread, reply_to, page) = self.channel(source).await?.open_pull_request(request).await?;
        let (thread, number) = (format!("{}/{thread}", source.name), self.record_of(job).await?.number);
        self.store.subscribe(number, &thread, Some(crate::jobs::lasting()), Some(&reply_to)).await?;
        Ok((thread, page))
    }

    /// A trigger's id stands for its thread.
    pub(crate) async fn thread_named(&self, id: &str) -> Result<String, Refusal> {
        let Some(number) = crate::recall::trigger_number(id) else { return Ok(id.trim().to_owned()) };
        Ok(self.store.surroundings(number).await?.ok_or_else(|| format!("there is no trigger {id}."))?.trigger.thread)
    }

    /// A thread need not have had a trigger yet.
    pub(crate) fn source_of(&self, thread: &str) -> Result<SourceSettings, Refusal> {
        let source = thread.split_once('/').and_then(|(name, _)| self.source(name).ok());
        Ok(source
            .ok_or_else(|| format!("{thread} is no source's thread. Copy its id, which is like SOURCE/THREAD."))?)
    }

    /// Majlis writes only where somebody who counts has written first.
    pub(crate) async fn way_back(&self, thread: &str) -> Result<(SourceSettings, String), Refusal> {
        let source = self.source_of(thread)?;
        if !source.link.has_senders() {
            return Err(format!("nobody reads {thread}. To tell the user, answer in this room.").into());
        }
        let reply_to = self.store.reply_to(thread).await?;
        Ok((source, reply_to.ok_or_else(|| format!("nothing has come on {thread}, so it cannot be written to."))?))
    }
}

/// Chinese and Japanese have no spaces, and about two characters to a word.
fn words_in(text: &str) -> usize {
    let is_unspaced = |c: char| matches!(c, '\u{3040}'..='\u{9fff}');
    let spaced =
        text.split(|c: char| c.is_whitespace() || is_unspaced(c)).filter(|word| word.contains(char::is_alphanumeric));
    spaced.count() + text.chars().filter(|c| is_unspaced(*c)).count().div_ceil(2)
}
