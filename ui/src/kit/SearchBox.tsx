import { Search, X } from "lucide-react";
import { useRef } from "react";
import { useTranslation } from "react-i18next";
import { IconButton } from "./IconButton";
import { Spinner } from "./Spinner";
import { TextInput } from "./TextInput";

interface Props {
  label: string;
  value: string;
  onChange: (value: string) => void;
  busy: boolean;
}

export function SearchBox({ label, value, onChange, busy }: Props) {
  const { t } = useTranslation();
  const input = useRef<HTMLInputElement>(null);
  const clear = () => {
    onChange("");
    input.current?.focus();
  };
  return (
    <div className="flex h-10 items-center gap-2.5 rounded-xl border border-edge bg-raised ps-3 pe-2 shadow-card -outline-offset-1 outline-accent has-[input:focus]:outline-2">
      <span className="grid w-4 shrink-0 place-items-center text-muted">{busy ? <Spinner /> : <Search />}</span>
      <TextInput
        bare
        ref={input}
        role="searchbox"
        aria-label={label}
        placeholder={label}
        value={value}
        onChange={onChange}
        onKeyDown={(event) => {
          if (event.key === "Escape") clear();
          // It searches as the user types, and must not submit a form around it.
          if (event.key === "Enter") event.preventDefault();
        }}
        className="h-full text-ellipsis"
      />
      {value && <IconButton small icon={X} label={t("common.clearSearch")} onClick={clear} />}
    </div>
  );
}
