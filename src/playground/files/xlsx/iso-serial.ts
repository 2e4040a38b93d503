const SECONDS_PER_DAY = 86_400;
/** The serial number of 1 January 1970, from which Date counts. */
const UNIX_EPOCH = 25_569;
const DAYS_BEFORE_1904 = 1462;
/** Excel counts a 29 February 1900, so the days up to this one have a number less than their distance implies. */
const LAST_BEFORE_LEAP_DAY = 60;

const MOMENT = /^(\d{4}-\d\d-\d\d)?(?:[T ]?(\d\d?):(\d\d)(?::(\d\d(?:\.\d+)?))?)?(?:Z|[+-]\d\d:?\d\d)?$/;
const DURATION = /^P(?:(\d+)D)?(?:T(?:(\d+)H)?(?:(\d+)M)?(?:(\d+(?:\.\d+)?)S)?)?$/;

function shareOfDay([hours = "0", minutes = "0", seconds = "0"]: string[]): number {
  return (Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds)) / SECONDS_PER_DAY;
}

function dayNumber(date: string, date1904: boolean): number {
  const time = Date.parse(date);
  // Date would take 30 February for a day in March.
  if (new Date(time).getUTCDate() !== Number(date.slice(-2))) return NaN;
  const days = time / (1000 * SECONDS_PER_DAY) + UNIX_EPOCH;
  if (date1904) return days - DAYS_BEFORE_1904;
  return days > 0 && days <= LAST_BEFORE_LEAP_DAY ? days - 1 : days;
}

/**
 * The serial number of an ISO 8601 date, time or duration, or NaN for other text. The time is the one written,
 * whatever zone follows it and wherever the file is opened.
 */
export function isoSerial(text: string, date1904: boolean): number {
  const duration = DURATION.exec(text);
  if (duration?.slice(1).some(Boolean)) return Number(duration[1] ?? 0) + shareOfDay(duration.slice(2));
  const [, date, ...time] = MOMENT.exec(text) ?? [];
  if (!date && !time[0]) return NaN;
  return (date ? dayNumber(date, date1904) : 0) + shareOfDay(time);
}
