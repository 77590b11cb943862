// What a request to the engine fails with, on either transport.

/** @typedef {{line?: number | null, message: string}} LineFault */

export class ApiError extends Error {
  /**
   * `code` is the engine's, or `unreachable`. `refused` tells bad input from trouble with the engine.
   * @param {{code: string, field?: string | null, message: string, errors?: LineFault[]}} error
   */
  constructor({ code, field = null, message, errors = [] }, refused = false) {
    super(message);
    this.code = code;
    this.field = field;
    this.errors = errors;
    this.refused = refused;
  }
}

/** @param {unknown} error @returns {error is ApiError} */
export function isRefusal(error) {
  return error instanceof ApiError && error.refused;
}

/** For `catch`: a refusal becomes null, and trouble with the engine stays an error. @param {unknown} error */
export function unlessRefused(error) {
  if (!isRefusal(error)) throw error;
  return null;
}
