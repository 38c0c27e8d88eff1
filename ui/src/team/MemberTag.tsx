import { useTranslation } from "react-i18next";
import type { Member } from "../api/bindings";
import { Avatar } from "./Avatar";
import { memberName } from "./members";

export function MemberTag({ member }: { member: Member }) {
  // The name must be worded again when the language changes.
  useTranslation();
  return (
    <span className="flex min-w-0 items-center gap-2 text-sm font-semibold text-ink">
      <Avatar member={member} />
      <bdi className="name">{memberName(member)}</bdi>
    </span>
  );
}
