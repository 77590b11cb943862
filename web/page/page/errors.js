// What a request to the engine fails with, on either transport.

/** `code` is the engine's, or `unreachable`. `refused` tells bad input from trouble with the engine. */
export class ApiError extends Error {
  constructor({ code, field = null, message, errors = [] }, refused = false) {
    super(message);
    this.code = code;
    this.field = field;
    this.errors = errors; // of a written record, each with its `line`
    this.refused = refused;
  }
}

/** For `catch`: a refusal becomes null, and trouble with the engine stays an error. */
export function unlessRefused(error) {
  if (!error.refused) throw error;
  return null;
}
