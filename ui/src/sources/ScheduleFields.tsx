import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Field } from "../kit/Field";
import { LongField } from "../kit/LongField";
import { Select } from "../kit/Select";
import { NumberField, OptionalField, TimeField } from "./fields";
import { ownZone, type SourceOf } from "./kinds";
import { REPEATS, toTimetable, toWhen, type Timetable } from "./timetable";

interface Props {
  source: SourceOf<"schedule">;
  onChange: (source: SourceOf<"schedule">) => void;
}

/** The first of January 2023 was a Sunday, which is cron's day 0. */
const weekdayName = (day: number, language: string) =>
  new Date(2023, 0, 1 + day).toLocaleDateString(language, { weekday: "long" });

export function ScheduleFields({ source, onChange }: Props) {
  const { t, i18n } = useTranslation();
  const [table, setTable] = useState(() => toTimetable(source.when));
  const { repeat } = table;
  const zone = source.zone || ownZone();
  const zones = [...new Set([ownZone(), zone, "UTC", ...Intl.supportedValuesOf("timeZone")])];
  function change(part: Partial<Timetable>) {
    const next = { ...table, ...part };
    // Cron starts from what the friendlier controls said.
    if (part.repeat === "cron" && repeat !== "once") next.cron = source.when;
    setTable(next);
    onChange({ ...source, when: toWhen(next) });
  }
  return (
    <>
      <LongField
        required
        rows={3}
        label={t("sources.schedule.task")}
        hint={t("sources.schedule.taskHint")}
        value={source.task}
        onChange={(task) => onChange({ ...source, task })}
      />
      <div className="grid gap-3 sm:auto-cols-fr sm:grid-flow-col">
        <Select
          label={t("sources.schedule.repeat")}
          value={repeat}
          options={REPEATS.map((value) => [value, t(`sources.schedule.repeats.${value}`)])}
          onChange={(repeat) => change({ repeat })}
        />
        {repeat === "weekly" && (
          <Select
            label={t("sources.schedule.weekday")}
            value={table.weekday}
            options={[1, 2, 3, 4, 5, 6, 0].map((day) => [String(day), weekdayName(day, i18n.language)])}
            onChange={(weekday) => change({ weekday })}
          />
        )}
        {repeat === "once" && (
          <Field
            required
            type="date"
            dir="ltr"
            label={t("sources.schedule.date")}
            value={table.date}
            onChange={(date) => change({ date })}
          />
        )}
        {repeat === "hourly" ? (
          <Field
            required
            type="number"
            min={0}
            max={59}
            label={t("sources.schedule.minute")}
            value={table.minute}
            onChange={(minute) => change({ minute })}
          />
        ) : repeat === "cron" ? (
          <Field
            required
            dir="ltr"
            placeholder="30 8 * * 0-4"
            label={t("sources.schedule.cron")}
            hint={t("sources.schedule.cronHint")}
            value={table.cron}
            onChange={(cron) => change({ cron })}
          />
        ) : (
          <TimeField label={t("sources.schedule.time")} value={table.time} onChange={(time) => change({ time })} />
        )}
      </div>
      <Select
        label={t("sources.schedule.zone")}
        value={zone}
        options={zones.map((name) => [name, name.replaceAll("_", " ")])}
        onChange={(zone) => onChange({ ...source, zone })}
      />
      <OptionalField
        label={t("sources.schedule.thread")}
        hint={t("sources.schedule.threadHint")}
        value={source.thread}
        onChange={(thread) => onChange({ ...source, thread })}
      />
      <NumberField
        placeholder="720"
        label={t("sources.schedule.late")}
        hint={t("sources.schedule.lateHint")}
        value={source.late_minutes}
        onChange={(late_minutes) => onChange({ ...source, late_minutes })}
      />
    </>
  );
}
