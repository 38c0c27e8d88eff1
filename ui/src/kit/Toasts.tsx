import { useTranslation } from "react-i18next";
import { Toaster } from "sonner";

export function Toasts() {
  const { t, i18n } = useTranslation();
  return (
    <Toaster
      position="top-center"
      dir={i18n.dir()}
      containerAriaLabel={t("common.notifications")}
      toastOptions={{
        unstyled: true,
        className:
          "floating pointer-events-auto flex w-full items-center gap-2 px-3.5 py-3 font-sans text-base wrap-anywhere",
        classNames: {
          actionButton: "-my-1 ms-auto h-7 shrink-0 rounded-lg px-2.5 font-medium text-accent hover:bg-hover",
          error: "[&_svg]:text-bad",
          success: "[&_svg]:text-good",
        },
      }}
    />
  );
}
