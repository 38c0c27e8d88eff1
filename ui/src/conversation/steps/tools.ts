import {
  BookOpen,
  BookPlus,
  Bot,
  Brain,
  ChartColumn,
  CircleStop,
  FilePen,
  FilePlus,
  FileSearch,
  FileText,
  FolderSearch,
  Flag,
  Forward,
  Globe,
  Hammer,
  History,
  ImagePlus,
  LibraryBig,
  NotebookPen,
  Play,
  Plug,
  Search,
  SquareTerminal,
  Table2,
  TextSearch,
  UserRoundPlus,
  type LucideIcon,
} from "lucide-react";

/** The tools that have sentences of their own, and the argument that each sentence is about. */
export const TOOLS = {
  read_file: { icon: FileText, subject: "path" },
  write_file: { icon: FilePlus, subject: "path" },
  edit_file: { icon: FilePen, subject: "path" },
  stat_file: { icon: FileSearch, subject: "path" },
  search_files: { icon: FolderSearch, subject: "pattern" },
  grep_files: { icon: TextSearch, subject: "pattern" },
  write_document: { icon: FilePlus, subject: "path" },
  draw_chart: { icon: ChartColumn, subject: "path" },
  edit_cells: { icon: Table2, subject: "path" },
  search_library: { icon: LibraryBig, subject: "query" },
  remember: { icon: NotebookPen, subject: "text" },
  search_memory: { icon: Brain, subject: "query" },
  bash: { icon: SquareTerminal, subject: "command" },
  stop_job: { icon: CircleStop, subject: "job" },
  recall: { icon: History, subject: "id" },
  web_fetch: { icon: Globe, subject: "url" },
  web_search: { icon: Search, subject: "query" },
  generate_image: { icon: ImagePlus, subject: "path" },
  dispatch_to: { icon: UserRoundPlus, subject: "task" },
  run_worker: { icon: Hammer, subject: "task" },
  hand_off_to: { icon: Forward, subject: "agent" },
  use_skill: { icon: BookOpen, subject: "name" },
  run_skill: { icon: Play, subject: "name" },
  search_skills: { icon: Search, subject: "query" },
  save_skill: { icon: BookPlus, subject: "path" },
  search_connectors: { icon: Plug, subject: "query" },
  start_guest: { icon: Bot, subject: "name" },
  guest_step: { icon: Bot, subject: "title" },
  give_up: { icon: Flag, subject: "detail" },
} satisfies Record<string, { icon: LucideIcon; subject: string }>;

export const isKnownTool = (tool: string): tool is keyof typeof TOOLS => Object.hasOwn(TOOLS, tool);

/** Nothing, unless the model wrote a JSON object. */
export function parseArguments(written: string): Record<string, unknown> | null {
  try {
    const value: unknown = JSON.parse(written);
    return typeof value === "object" && !Array.isArray(value) ? (value as Record<string, unknown> | null) : null;
  } catch {
    return null;
  }
}
