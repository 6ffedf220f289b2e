/** What one student, or one group, may ask of the server. */
export const MAX_UPLOAD_MB = 8;
export const MAX_UPLOAD_FILES = 50;
export const UPLOADS_PER_HOUR = 30;
export const CHALLENGES_PER_HOUR = 10;

export const TOO_LARGE = `The upload is past the limit of ${MAX_UPLOAD_MB} MB or ${MAX_UPLOAD_FILES} files. Remove what is not needed, and send a folder as one zip.`;

const HOUR_MS = 3_600_000;

/** Minutes until there is room for one more; 0 if there is room now. `times` are oldest first. */
export function minutesToWait(times: readonly number[], perHour: number): number {
  return Math.max(0, Math.ceil(((times.at(-perHour) ?? 0) + HOUR_MS - Date.now()) / 60_000));
}
