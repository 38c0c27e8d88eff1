//! The user's messages of this run that nobody has answered yet.

use majlis_protocol::{Body, Manner, Mark, Member, Message, Said, Seq};

#[derive(Default)]
pub(crate) struct Unanswered(Vec<(Seq, Said)>);

impl Unanswered {
    pub fn note(&mut self, Message { seq, author, body, task, .. }: &Message) {
        match body {
            Body::Said(said) if !said.is_summons() => self.0.push((*seq, said.clone())),
            Body::Reply(reply) if reply.calls.is_empty() && !reply.cut => {
                if reply.mark == Some(Mark::Handback) && reply.text.is_empty() && task.is_none() {
                    return self.readdress(author, &Member::Commander);
                }
                self.0.retain(|(seq, said)| *seq > reply.heard || !said.to.contains(author));
            }
            Body::Assigned(work) if work.manner == Manner::HandOff => self.readdress(author, &work.member),
            _ => {}
        }
    }

    pub fn has_come_after(&self, member: &Member, heard: Seq) -> bool {
        self.0.iter().any(|(seq, said)| *seq > heard && said.to.contains(member))
    }

    /// All that waits for the member, as one message.
    pub fn of(&self, member: &Member) -> Option<Said> {
        let all: Vec<_> = self.0.iter().map(|(_, said)| said).filter(|said| said.to.contains(member)).collect();
        let text = all.iter().map(|said| said.text.as_str()).collect::<Vec<_>>().join("\n\n");
        let attachments = all.iter().flat_map(|said| said.attachments.clone()).collect();
        (!all.is_empty()).then(|| Said { text, attachments, ..Said::default() })
    }

    fn readdress(&mut self, from: &Member, to: &Member) {
        let addressees = self.0.iter_mut().flat_map(|(_, said)| &mut said.to);
        addressees.filter(|member| *member == from).for_each(|member| member.clone_from(to));
    }
}
