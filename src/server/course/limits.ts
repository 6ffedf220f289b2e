/** What one student, or one group, may ask of the server. */
export const MAX_UPLOAD_MB = 8;
export const MAX_UPLOAD_BYTES = MAX_UPLOAD_MB * 2 ** 20;
export const MAX_UPLOAD_FILES = 50;
export const UPLOADS_PER_HOUR = 30;
export const CHALLENGES_PER_HOUR = 10;

export const TOO_LARGE = `The upload is past the limit of ${MAX_UPLOAD_MB} MB or ${MAX_UPLOAD_FILES} files. Remove what is not needed, and send a folder as one zip.`;
