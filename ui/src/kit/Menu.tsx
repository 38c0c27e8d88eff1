import clsx from "clsx";
import { Check, type LucideIcon } from "lucide-react";
import { DropdownMenu } from "radix-ui";
import type { ComponentProps, ReactElement, ReactNode } from "react";

export interface Action {
  label: string;
  icon: LucideIcon;
  run: () => void;
  danger?: boolean;
}

const MENU_ITEM = "list-row cursor-default outline-none data-highlighted:bg-hover";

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

/** One choice of a `DropdownMenu.RadioGroup`, with a tick while it is the chosen one. */
export function MenuChoice({ className, children, ...item }: ComponentProps<typeof DropdownMenu.RadioItem>) {
  return (
    <DropdownMenu.RadioItem {...item} className={clsx(MENU_ITEM, className)}>
      {children}
      <DropdownMenu.ItemIndicator>
        <Check className="text-accent" />
      </DropdownMenu.ItemIndicator>
    </DropdownMenu.RadioItem>
  );
}
