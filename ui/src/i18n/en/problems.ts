export const problems = {
  problem: {
    no_model: "No model is connected. Connect one in Settings.",
    bad_url: "“{{url}}” is not a web address. Give one that starts with http:// or https://.",
    unreachable: "Could not reach {{host}} ({{detail}}). Check the address and that the server is running.",
    key_refused: "{{host}} refused the key ending in {{key_end}}. Replace it.",
    key_missing: "{{host}} needs a key. Enter one.",
    no_balance: "{{host}} says that the account has no credit left ({{detail}}). Top it up, or use another key.",
    model_busy: "{{host}} is busy ({{detail}}). Try again in a moment, or add a fallback model.",
    request_refused: "{{host}} refused the request ({{detail}}). Check the address and the model’s name.",
    reply_cut: "The reply was cut off ({{detail}}). Ask it to continue.",
    empty_reply: "The model replied with nothing. Ask again, or choose another model.",
    window_too_small:
      "The task does not fit the model’s window of {{window, number}} tokens. Choose a model with a larger window, or split the task.",
    folder_missing: "The folder {{path}} does not exist. Choose one that does.",
    file: "Could not use {{path}} ({{detail}}). Check that it exists and that you may open it.",
    too_large:
      "{{what}} is over the limit of {{limit_mb, number}} MB. Put it in the folder as a file, and name it in your message.",
    empty_message: "The message is empty. Write what you want done.",
    room_missing: "This room no longer exists. Choose another, or start a new one.",
    room_busy: "This room is running in another Majlis window or a terminal. Wait for it, or stop it there.",
    settings_unreadable:
      "{{path}} cannot be read ({{detail}}). Nothing is saved over it until you mend it or restore your settings.",
    vault_locked:
      "The stored keys cannot be unlocked ({{detail}}). Unlock the system’s keychain, or enter the key again.",
    newer_data: "This data was saved by a newer Majlis, and was left untouched. Update Majlis to open it.",
    storage: "Majlis could not read or save its data ({{detail}}). Check that the disk has room and is writable.",
    database_damaged:
      "The database is damaged ({{detail}}). Export the rooms that open, then move majlis.db aside to begin a new one.",
    bad_database: "The team’s database cannot be used ({{detail}}). Check its address, and that PostgreSQL is running.",
    deposed: "The other servers took this one for dead, and have taken over its rooms. Start it again.",
    bad_pairing_code: "That is not a pairing code. Copy the whole of it, which has an address and then a #.",
    pairing_code_spent: "That pairing code has been used or has expired. Make a new one.",
    wrong_pairing_code:
      "That pairing code was for another kind of device. Revoke that one, and make a code of the right kind.",
    not_paired: "This device is not paired, or has been revoked. Pair it with a new code.",
    bad_device: "The device {{name}} cannot be added: {{detail}}.",
    unknown_device: "There is no device {{name}}. It may have been revoked already.",
    machine_offline: "{{name}} is offline. Start “majlis daemon” there, and try again.",
    link_lost: "The link was lost, so this may or may not have been done. Look before you repeat it.",
    too_many_calls: "Too many calls came over the link at once. Wait a moment.",
    too_large_for_link: "That is over the link’s limit of {{limit_mb}} MB. Open it on the computer that holds it.",
    only_at_host: "Another device cannot attach files, grant or install. Do that on the computer that runs Majlis.",
    sync_is_off: "Sync is off. Set it up in Settings, under Sync.",
    sync_is_on: "This computer syncs already. Turn sync off before joining others.",
    sync_busy: "A sync is under way. Wait for it to end.",
    sync_on_team: "A team server keeps all in its database, and does not sync. Back that database up instead.",
    sync_target_needed: "Say where to sync. Give a folder or a relay.",
    bad_phrase: "That is not a recovery phrase. Check the spelling and the order of its 12 words.",
    nothing_to_join: "{{target}} holds nothing for that phrase. Check both, and that the other computer has synced.",
    sync_failed:
      "Could not sync with {{target}} ({{detail}}). Check that it can be reached and has room, and sync again.",
    sync_not_kept:
      "{{target}} took an upload and did not keep it whole, so it does not count. Check it, and sync again.",
    sync_damaged: {
      cut_short:
        "The synced file {{file}} is cut short, so nothing in it was used. Wait until it has been copied, or check what is stored from a computer that is up to date.",
      altered:
        "The synced file {{file}} has been altered, so nothing in it was used. Check what is stored from a computer that is up to date.",
    },
    folder_elsewhere:
      "This room works in {{path}}, which is not on this computer. Choose another folder for it in Settings, under Sync.",
    bad_call: "Something went wrong inside Majlis ({{detail}}). Try again, and restart Majlis if it goes on.",
    quota_spent:
      "{{host}} says that the plan’s limit is used up ({{detail}}). Wait until it resets, raise it, or use another key.",
    rate_limited: "{{host}} is limiting requests ({{detail}}). Wait a little, or add another key.",
    policy_refused:
      "{{host}} declined under its content policy ({{detail}}). Reword the request, or use another model.",
    not_model_server:
      "{{url}} is not a model server ({{detail}}). Check the address, which often ends in /v1, and its format.",
    model_missing: "{{host}} has no model named {{model}} ({{detail}}). Choose one that it lists.",
    no_tools: "{{model}} cannot use tools, so it cannot work on files. Choose a model that can.",
    no_local_server:
      "llama-server is not installed, so models cannot run on this computer. Install it with “{{command}}”.",
    not_downloaded: "The model {{model}} is not on this computer. Download it in Settings.",
    local_server_failed:
      "The model on this computer did not start ({{detail}}). Update llama.cpp, or choose a smaller model.",
    download_failed: "The download stopped ({{detail}}). Start it again, and it goes on from what is sound.",
    no_sandbox:
      "This system cannot confine commands ({{detail}}), so each one asks first. Linux 6.2 or later with Landlock can.",
    folder_not_allowed: {
      own_data:
        "The folder {{path}} holds Majlis’s own data or lies inside it. Choose one with only your work in it, such as {{suggestion}}.",
      credentials:
        "The folder {{path}} holds, or lies in, a folder of keys or passwords. Choose one with only your work in it, such as {{suggestion}}.",
      system:
        "The folder {{path}} holds, or lies in, a system folder. Choose one with only your work in it, such as {{suggestion}}.",
    },
    reference_in_reach:
      "The commander could read the reference {{path}}, which cannot be hidden where it is. Move it out of the folders that it can use.",
    unsupported: {
      rule: "A rule is missing: {{detail}}",
      data: "Data is missing: {{detail}}",
      skill: "A skill is missing: {{detail}}",
      permission: "A permission is missing: {{detail}}",
    },
    unknown_agent: "There is no agent named {{name}}. Choose one of these: {{known, list}}.",
    broken_agent: "The agent {{name}} cannot be used ({{detail}}). Mend its file on the Agents page.",
    bad_agent_name:
      "“{{name}}” cannot be an agent’s name. Use up to 40 letters, digits, spaces and hyphens, and not a name that Majlis uses, such as “commander”.",
    agent_exists: "There is already an agent named {{name}}. Choose another name.",
    chatter:
      "The agents passed work around {{rounds, number}} times without taking a step, so the room paused. Say how to go on.",
    unreadable: "{{path}} cannot be read: {{detail}}",
    index: "The library’s index could not be used ({{detail}}). Check that the disk has room, or rebuild the library.",
    embedding: "Search by meaning is not available, but search by words works. The cause: {{detail}}",
    passage_missing: "The cited passage is no longer in the library. Its file was moved, deleted or removed.",
    not_remembered: "That was not stored, because {{detail}}.",
    run_missing: "This run no longer exists. Its room may have been deleted.",
    run_superseded: "The room has gone on since that run, so it cannot be resumed. Send a message instead.",
    still_running: "The room is running. Stop it first.",
    undo_pruned:
      "The copies for undoing this run were removed to save space. Raise the space for Undo in Settings to keep more.",
    unknown_skill: "There is no skill named {{name}}. Settings lists those that exist.",
    broken_skill: "The skill {{name}} cannot be used ({{detail}}). Mend its SKILL.md.",
    bad_skill_name: "“{{name}}” cannot be a skill’s name. Use up to 64 letters, digits and hyphens.",
    skill_exists: "You already have a skill named {{name}}. Choose another name, or delete that one.",
    global_skill: "{{name}} is a global skill, which only the commander sees. Copy it to your own skills first.",
    skill_repeated:
      "The skill {{skill}} was tried again with the same arguments, past this data run’s limit of {{allowed, number}}. Look at its result, or allow more repeats.",
    bad_plan: "The plan cannot be run ({{detail}}). Mend it, or make a new one.",
    bad_repository:
      "{{address}} cannot be fetched. Give the https or ssh address of a git repository, or the path of one on this computer.",
    fetch_failed: "Could not fetch {{address}} ({{detail}}). Check the address, and that you may read it.",
    holds_link:
      "{{path}} is a symbolic link, which could lead out of its folder, so nothing was installed. The file itself must be there.",
    empty_package: "{{address}} holds no skill and no command-line program, so nothing was installed.",
    package_exists: "A package named {{name}} is already installed. Update it, or remove it first.",
    unknown_package: "There is no package named {{name}}. It may have been removed.",
    dependencies_failed: "“{{command}}” failed, so nothing was changed. Try again, or go without the dependencies.",
    dependencies_changed:
      "{{name}} was not updated, as it would not work without its new dependencies. Agree to install them, and update it again.",
    unknown_source: "There is no source named {{name}}. It may have been removed.",
    bad_source: "The source {{name}} cannot be used ({{detail}}). Check its settings.",
    bad_secret: "The secret cannot be used ({{detail}}). Correct it, and try again.",
    bad_quiet_hours: "“{{text}}” cannot be read as quiet hours. Give two times, such as 22:00 and 07:00.",
    cannot_listen:
      "Webhooks cannot be taken on {{address}} ({{detail}}). Choose another address, such as 127.0.0.1:8787.",
    served_elsewhere: "Another Majlis process is running the assistant. Stop it there first.",
    draft_outdated:
      "The draft was not applied, because {{paths, list}} changed after it was begun. Turn it down, and ask for it again.",
    no_team: "This computer is in no team. Join one in Settings.",
    no_team_model: "The team’s server offers no such model. Ask whoever runs it, or connect a model of your own.",
    team_key_refused: "{{host}} refused the team’s key. Tell whoever runs the team’s server.",
    budget_spent:
      "Your budget of {{daily_tokens, number}} tokens a day on the team’s model is used up. Go on tomorrow, or ask whoever runs the team’s server to raise it.",
    bad_market: "The market cannot be used ({{detail}}). Check its address, or tell whoever keeps it.",
    program_missing: "The program {{program}} was not found. Install it, or give its full path.",
    bad_command: "The command cannot be used: {{detail}}.",
    unknown_connector: "There is no connector named {{name}}. It may have been removed.",
    connector_exists: "There is already a connector named {{name}}. Choose another name, or remove that one.",
    bad_connector: "The connector’s settings cannot be used: {{detail}}.",
    connector_failed: "The connector {{name}} failed ({{detail}}). Check its settings, and try again.",
    sign_in_needed: "The connector {{name}} needs you to sign in. Do so in Settings.",
    sign_in_failed: "Signing in to {{name}} failed ({{detail}}). Try again.",
    guest_failed: "The agent {{name}} failed ({{detail}}). Check its command, and that it works by itself.",
    guest_barred: "{{name}} cannot take part ({{detail}}). Give the work to another agent.",
    cancelled: "That was cancelled, and nothing was changed.",
  },
};
