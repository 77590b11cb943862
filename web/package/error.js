/** `code` and `field` are the protocol's. */
export class ChouineError extends Error {
  name = "ChouineError";

  constructor({ message, field = null, ...details }) {
    super(message);
    Object.assign(this, { field, ...details });
  }
}
