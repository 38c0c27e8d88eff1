export const consent = {
  consent: {
    asker: {
      commander: "The commander asks, in “{{room}}”",
      agent: "{{name}} asks, in “{{room}}”",
      system: "Majlis asks, in “{{room}}”",
      user: "For something that you started in “{{room}}”",
    },
    subject: "The exact command or address",
    content: "What the files would hold",
    long: "Lines: {{lines, number}}. Scroll to read all of it.",
    paths: "Files concerned",
    leavesSandbox:
      "This leaves the sandbox. It can reach all that your account can, and Undo covers only this room’s folders.",
    once: "Allow once",
    thisRun: "Allow this run",
    deny: "Deny",
    later: "Decide later",
    next: "Show the next request",
    answer: "Answer",
    waiting: "Waiting for your answer",
    others_one: "{{count, number}} more waiting",
    others_other: "{{count, number}} more waiting",
    putOff_one: "{{count, number}} request is waiting for your answer.",
    putOff_other: "{{count, number}} requests are waiting for your answer.",
    outcome: {
      waiting: "Asked you about {{what}}",
      once: "You allowed {{what}} once",
      this_run: "You allowed {{what}} for this run",
      deny: "You denied {{what}}",
      unanswered: "Nobody answered about {{what}}",
    },
    category: {
      network: {
        name: "network access",
        title: "Let this command use the network?",
        why: "With the network, it could send your files’ contents out of this computer.",
      },
      delete: {
        name: "permanent changes",
        title: "Run a command that Undo may not reverse?",
        why: "It could destroy something of which Majlis has no copy.",
      },
      privilege: {
        name: "higher privileges",
        title: "Let this command run as another user?",
        why: "As an administrator, it could change anything on this computer.",
      },
      sensitive: {
        name: "access to secrets",
        title: "Let this command touch keys or passwords?",
        why: "It names a place where secrets are kept. Whatever it prints is sent to the model.",
      },
      outside: {
        name: "leaving the sandbox",
        title: "Run this command outside the sandbox?",
        why: "Allow it only if you understand the command. Majlis asks about each such command.",
      },
      made_up_address: {
        name: "an unfamiliar address",
        title: "Open an address that the model wrote itself?",
        why: "It came from neither you nor a page, and an address can carry private text out. Allowing it allows this site for the run.",
      },
      private_address: {
        name: "a private address",
        title: "Open an address on your own network?",
        why: "It is on this computer or a private network, where services often trust whoever asks. Allowing it allows this host for the run.",
      },
      runs_later: {
        name: "a change to what git runs",
        title: "Keep a change to what git runs?",
        why: "Git would later run these files outside the sandbox. They have been put back, and allowing it applies the change again.",
      },
      connectors: {
        name: "a connected tool",
        title: "Use a tool of a server that you added?",
        why: "It acts outside Majlis, where Undo does not reach.",
      },
    },
  },
};
