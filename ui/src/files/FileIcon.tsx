import { File, FileCode, FileImage, FileSpreadsheet, FileText, Mail, Presentation } from "lucide-react";
import { extensionOf } from "../text/paths";

const KINDS = [
  { Icon: FileText, extensions: /^(md|txt|pdf|docx?|odt|rtf|epub)$/ },
  { Icon: Presentation, extensions: /^(pptx?|odp)$/ },
  { Icon: Mail, extensions: /^eml$/ },
  { Icon: FileSpreadsheet, extensions: /^([ct]sv|xlsx?|ods)$/ },
  { Icon: FileImage, extensions: /^(png|jpe?g|gif|webp|svg|bmp)$/ },
  { Icon: FileCode, extensions: /^([jt]sx?|py|rs|go|java|c|h|cpp|sh|sql|html|css|json|toml|ya?ml|xml)$/ },
];

export function FileIcon({ path }: { path: string }) {
  const { Icon } = KINDS.find(({ extensions }) => extensions.test(extensionOf(path))) ?? { Icon: File };
  return <Icon className="text-muted" />;
}
