import { Plus } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useOverview, useSettingsChange } from "../api/overview";
import { Button } from "../kit/Button";
import { Notice, ProblemNotice } from "../kit/Notice";
import { Loaded } from "../kit/states";
import { SettingGroup } from "../settings/SettingGroup";
import { SwitchRow } from "../sources/SwitchRow";
import { DeviceRow } from "./DeviceRow";
import { LinkForm } from "./LinkForm";
import { PairPage } from "./PairPage";
import { useDevices } from "./useDevices";

export function DevicesSection() {
  const { t } = useTranslation();
  const { link } = useOverview().settings;
  const change = useSettingsChange();
  const status = useDevices();
  const [pairing, setPairing] = useState(false);
  if (pairing) return <PairPage onDone={() => setPairing(false)} />;
  const pair = (
    <Button small icon={Plus} onClick={() => setPairing(true)}>
      {t("devices.pair")}
    </Button>
  );
  return (
    <>
      <SwitchRow
        label={t("devices.on")}
        hint={t("devices.onHint")}
        on={link.on}
        onChange={(on) => change.mutate((api) => api.setLink({ ...link, on }))}
      />
      <ProblemNotice error={change.error} />
      <Loaded query={status}>
        {({ presence, problem, devices }) => (
          <>
            <ProblemNotice error={problem} />
            {presence === "elsewhere" && <Notice tone="info">{t("devices.elsewhere")}</Notice>}
            <SettingGroup
              label={t("devices.list")}
              hint={t(devices.length ? "devices.listHint" : "devices.none")}
              action={pair}
            >
              {devices.map((device) => (
                <DeviceRow key={device.id} device={device} />
              ))}
            </SettingGroup>
          </>
        )}
      </Loaded>
      <LinkForm />
    </>
  );
}
