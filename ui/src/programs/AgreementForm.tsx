import type { ComponentProps, KeyboardEvent } from "react";
import { Form } from "../kit/Form";
import { isComposing } from "../text/ime";

/** A form whose submission is consent. Enter in a field only leads to its button, so the warning above that is seen. */
export function AgreementForm(props: ComponentProps<typeof Form>) {
  return <Form {...props} className="space-y-4" onKeyDown={leadToButton} />;
}

function leadToButton(event: KeyboardEvent<HTMLFormElement>) {
  if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement) || isComposing(event.nativeEvent)) return;
  event.preventDefault();
  event.currentTarget.querySelector<HTMLElement>("[type=submit]")?.focus();
}
