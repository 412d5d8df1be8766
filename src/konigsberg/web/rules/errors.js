/** A refusal: a `code` for programs, an English sentence, and the sentence's parts for translation. */
export class KonigsbergError extends Error {
  /** @param {string} code @param {string} message @param {Record<string, any>} details */
  constructor(code, message, details = {}) {
    super(message);
    this.name = "KonigsbergError";
    this.code = code;
    this.details = details;
  }
}
