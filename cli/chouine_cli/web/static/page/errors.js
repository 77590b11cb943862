// What a request to the engine fails with, on either transport.

/** `code` is the engine's, or `unreachable`. `refused` tells bad input from trouble with the engine. */
export class ApiError extends Error {
  constructor({ code, field = null, message }, refused = false) {
    super(message);
    this.code = code;
    this.field = field;
    this.refused = refused;
  }
}
