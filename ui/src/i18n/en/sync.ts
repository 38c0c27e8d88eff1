export const sync = {
  sync: {
    setUp: {
      title: "Begin on this computer",
      hint: "Choose a cloud drive’s folder or a relay. Only your computers can read what is put there.",
      open: "Set up",
      submit: "Turn sync on",
    },
    join: {
      title: "Join or restore",
      hint: "With your recovery phrase, or a code from a computer that syncs.",
      open: "Join",
      submit: "Join and sync",
    },
    move: {
      title: "Where it syncs",
      open: "Change",
      submit: "Sync there",
    },
    secret: "Recovery phrase or code",
    secretHint: "With a code, give a folder only if it has another path on this computer.",
    target: "Sync through",
    folder: {
      choice: "A folder",
      label: "Folder to sync through",
      hint: "One that Dropbox, iCloud Drive, OneDrive or the like copies to your other computers.",
    },
    relay: {
      choice: "A relay",
      label: "Relay’s address",
      hint: "A Majlis relay with a store. It cannot read what it keeps.",
    },
    phrase: {
      title: "Recovery phrase",
      hint: "Twelve words that restore everything on a new computer.",
      open: "Show",
      warning:
        "Write these words down, and keep them safe. They open all that you sync, and nobody can give them back to you.",
      done: "I have written it down",
    },
    invite: {
      title: "Add a computer",
      hint: "A code saves typing the phrase. It turns on the link for devices.",
      open: "Make a code",
      steps:
        "On the other computer, open Sync in Settings, choose Join, and paste this code. It works once, within ten minutes, while this window is open.",
    },
    never: "Not synced yet",
    lastGood: "Last good sync: {{when}}",
    now: "Sync now",
    nowHint: "It syncs when you ask, and reads back all that it sends.",
    waiting:
      "Some messages wait for their room to stop running, or for a file that is still on its way. Sync again later.",
    ignored: "Files that Majlis did not name were ignored, such as {{name}}. They may be your drive’s conflict copies.",
    missing: "Folders that are not on this computer",
    missingHint: "Their rooms can be read. To go on with them, choose where they work here.",
    conflicts: "Conflicts",
    conflictsHint: "These were changed in two places at once. Nothing was lost.",
    ask: {
      title: "This changes what is here",
      hint: "Your other computers have changed these. Majlis keeps a copy of each, apart from keys.",
      go: "Go ahead",
    },
    kind: {
      room: "Room",
      title: "Title",
      setting: "Setting",
      memory: "Memory",
      lesson: "Lesson",
      file: "File",
      key: "Key",
    },
    fate: {
      replaced: "Replaced by another computer’s version.",
      deleted: "Deleted, as on another computer.",
      both_kept: "Both versions are kept, side by side.",
      later_kept: "The later version counts. The earlier one is among the copies.",
      restored: "Deleted on one computer and changed on another, so it stays.",
    },
    keys: "Sync keys too",
    keysHint: "Those of models and of search. Turn it on at each computer that is to have them.",
    copies: "Copies of what was replaced",
    verify: {
      title: "Check what is stored",
      hint: "Reads every file again, and makes good any that is damaged.",
      open: "Check",
    },
    off: {
      title: "Stop syncing",
      hint: "All your data stays, here and there.",
      open: "Turn off",
      warning:
        "This computer forgets the recovery phrase. To join again you will need it, or a code from another computer.",
      confirm: "Turn sync off",
    },
    export: {
      title: "Export everything",
      hint: "Rooms, memory, agents, skills and settings, as Markdown and JSON, with no keys.",
      open: "Export",
      done: "Everything is in {{path}}",
    },
  },
};
