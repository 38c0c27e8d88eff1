// The other pages and the settings, which load when one is first opened.
export { AgentsPage } from "../agents/AgentsPage";
export { AlwaysOnPage } from "../always-on/AlwaysOnPage";
export { LibraryPage } from "../library/LibraryPage";
export { MemoryPage } from "../memory/MemoryPage";
export { RemoteSettings } from "../remote/RemoteSettings";
export { SettingsDialog } from "../settings/SettingsDialog";
export { UsagePage } from "../usage/UsagePage";
