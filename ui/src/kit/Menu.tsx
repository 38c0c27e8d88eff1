import clsx from "clsx";
import type { LucideIcon } from "lucide-react";
import { DropdownMenu } from "radix-ui";
import type { ReactElement, ReactNode } from "react";

export interface Action {
  label: string;
  icon: LucideIcon;
  run: () => void;
  danger?: boolean;
}

export const MENU_ITEM = "list-row cursor-default outline-none data-highlighted:bg-hover";

interface Props {
  trigger: ReactElement;
  actions: Action[];
  /** Items that come before the actions. */
  children?: ReactNode;
}

export function Menu({ trigger, actions, children }: Props) {
  if (actions.length === 0 && !children) return null;
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>{trigger}</DropdownMenu.Trigger>
      <DropdownMenu.Content
        align="end"
        sideOffset={4}
        collisionPadding={8}
        className="floating max-w-[min(22rem,90vw)] min-w-48 p-1 text-base text-ink"
      >
        {children}
        {actions.map(({ label, icon: Icon, run, danger }) => (
          <DropdownMenu.Item key={label} onSelect={run} className={clsx(MENU_ITEM, danger && "text-bad")}>
            <Icon className={clsx(!danger && "text-muted")} />
            {label}
          </DropdownMenu.Item>
        ))}
      </DropdownMenu.Content>
    </DropdownMenu.Root>
  );
}
