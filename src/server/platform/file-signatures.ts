/**
 * The first bytes of each file type, read as Latin-1. A file's name and declared type come from the
 * sender, and cannot be trusted.
 */
export const SIGNATURE_OF = {
  pdf: /^%PDF-/,
  png: /^\x89PNG\r\n/,
  gif: /^GIF8[79]a/,
  jpeg: /^\xff\xd8\xff/,
  webp: /^RIFF.{4}WEBP/s,
};
