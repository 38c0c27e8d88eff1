export const library = {
  library: {
    title: "Library",
    search: "Search your files and past conversations",
    noMatchHint: "Search looks in the library’s folders and in your past conversations.",
    empty: "Add the folders that you look things up in",
    emptyHint: "Agents in any room can then search them, and their answers cite the file and the page.",
    download:
      "To search by meaning, Majlis downloads a model of about 130 MB from huggingface.co, once. It runs on this computer. To do without it, turn off “Search by meaning” first.",
    folders: "Folders",
    foldersHint: "Kept up to date as their files change.",
    add: "Add folder",
    addTitle: "Add a folder to the library",
    removed: "{{name}} was removed from the library. Its files stay where they are.",
    files_one: "{{count, number}} file",
    files_other: "{{count, number}} files",
    missing: "Missing",
    missingHint: "It was moved, or its drive is not connected. What was read is kept in case it comes back.",
    stage: {
      reading: "Reading files…",
      downloading: "Downloading the search model…",
      embedding: "Preparing search by meaning…",
    },
    progress: "{{done}} of {{total}}",
    meanwhile: "You can already search by words.",
    meaning: {
      title: "Search by meaning",
      local:
        "Also finds passages in other words or another language, with a model on this computer. Turning it off pauses its preparation.",
      provider:
        "Also finds passages in other words or another language. Their text is sent to {{provider}}. Turning it off pauses that.",
    },
    index: {
      title: "Search index",
      passages_one: "{{count, number}} passage",
      passages_other: "{{count, number}} passages",
      embedded: "{{embedded, number}} ready for search by meaning",
    },
    rebuild: {
      ask: "Rebuild…",
      title: "Rebuild the library?",
      warning:
        "Majlis reads and prepares every file again, which can take a while. Search finds less until it is done. Your files are not changed.",
      confirm: "Rebuild",
    },
    troubles_one: "{{count, number}} file was not read in full",
    troubles_other: "{{count, number}} files were not read in full",
    troublesHint: "Everything else can be searched. A file is read again when it changes.",
    partial: "Partly read",
  },
  passage: { title: "Source", gone: "This source is gone", openRoom: "Open the room" },
  place: { page: "Page {{number}}", slide: "Slide {{number}}", sheet: "Sheet {{name}}" },
};
