import type { ScheduleSettings } from "@pilecheck/core/config/automation-schema";
import type { Job } from "./tiers.ts";

export const WEEKDAYS = ["Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"];

/** In local time. With neither `weekday` nor `day` it comes every day. */
export interface Moment {
  hour: number;
  minute: number;
  weekday?: number;
  day?: number;
}

export type Timetable = Record<Job, Moment[]>;

export interface Slot {
  /** As the wall clock shows it. */
  name: string;
  at: Date;
}

/** Far enough to meet a monthly slot twice. */
const REACH_DAYS = 63;

function momentsOf(...texts: (string | false)[]): Moment[] {
  return texts.flatMap((text) => {
    if (!text) return [];
    const [minute, hour, day] = text.split(/[ :]/).reverse();
    const weekday = WEEKDAYS.indexOf(day ?? "");
    return {
      hour: Number(hour),
      minute: Number(minute),
      ...(day && (weekday < 0 ? { day: Number(day) } : { weekday })),
    };
  });
}

export function timetableOf(settings: ScheduleSettings = {}): Timetable {
  const { daily = "03:00", weekly = "Sat 21:00", monthly = "1 22:00", digest = ["08:00", "18:00"] } = settings;
  return {
    event: [],
    daily: momentsOf(daily),
    weekly: momentsOf(weekly),
    monthly: momentsOf(monthly),
    digest: momentsOf(...digest),
  };
}

export function twoDigits(number: number): string {
  return String(number).padStart(2, "0");
}

export function clockOf({ hour, minute }: Moment): string {
  return `${twoDigits(hour)}:${twoDigits(minute)}`;
}

function dayOf(date: Date): string {
  return `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`;
}

export function localTime(time: Date | string): string {
  const date = new Date(time);
  return `${dayOf(date)} ${clockOf({ hour: date.getHours(), minute: date.getMinutes() })}`;
}

export function describeMoment(moment: Moment): string {
  if (moment.day) return `day ${moment.day} at ${clockOf(moment)}`;
  return moment.weekday === undefined ? clockOf(moment) : `${WEEKDAYS[moment.weekday]} ${clockOf(moment)}`;
}

/** Oldest first. `Date` moves a time that the clocks jump over to after the jump, and takes the first of a repeated one. */
function slotsAround(moments: Moment[], now: Date): Slot[] {
  const slots: Slot[] = [];
  for (let offset = -REACH_DAYS; offset <= REACH_DAYS; offset += 1) {
    const noon = new Date(now.getFullYear(), now.getMonth(), now.getDate() + offset, 12);
    for (const moment of moments) {
      const { hour, minute, weekday = noon.getDay(), day = noon.getDate() } = moment;
      if (weekday !== noon.getDay() || day !== noon.getDate()) continue;
      const at = new Date(noon.getFullYear(), noon.getMonth(), day, hour, minute);
      slots.push({ name: `${dayOf(noon)} ${clockOf(moment)}`, at });
    }
  }
  return slots.sort((a, b) => a.at.getTime() - b.at.getTime());
}

export function slotsBetween(moments: Moment[], since: Date, now: Date): Slot[] {
  return slotsAround(moments, now).filter(({ at }) => since < at && at <= now);
}

export function nextSlot(moments: Moment[], now: Date): Slot | undefined {
  return slotsAround(moments, now).find(({ at }) => at > now);
}
