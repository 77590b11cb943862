import type { MoveReview, Ops } from "./protocol.js";

export type * from "./protocol.js";

export type Op = keyof Ops;

/** What a search has so far. A `review` gives the share done, from 0 to 1, and of one deal the grades, by index. */
export type Progress<Name extends Op> = Name extends "analyse"
  ? Ops[Name]["result"]
  : { done: number; moves?: Record<number, MoveReview> };

export interface AskOptions<Name extends Op> {
  /** Abandons the request: the promise rejects at once with the signal's reason. */
  signal?: AbortSignal;
  /** Ends a search early: the promise resolves with what the search has. */
  stop?: AbortSignal;
  onProgress?: (progress: Progress<Name>) => void;
}

export interface Engine {
  /** Rejects with a ChouineError if the request is refused. */
  ask<Name extends Op>(
    op: Name,
    ...rest: {} extends Ops[Name]["request"]
      ? [request?: Ops[Name]["request"], options?: AskOptions<Name>]
      : [request: Ops[Name]["request"], options?: AskOptions<Name>]
  ): Promise<Ops[Name]["result"]>;
  /** Fetches and starts Python now, and not when a request first needs it. */
  startPython(): Promise<void>;
  /** Frees the engine's memory, and rejects the requests that have no reply yet. */
  close(): void;
}

export interface EngineOptions {
  /** In a browser, called with the share of the kernel and its weights downloaded, from 0 to 1. */
  onLoad?: (share: number) => void;
  /** The same for Python, when it is first needed; and then with null, once it has started or failed to. */
  onLoadPython?: (share: number | null) => void;
  /** In a browser, the address of a copy of this package, for a bundler that leaves its files behind. */
  folder?: string | URL;
}

/** Starts the engine in a worker, and resolves once it is ready. */
export function createEngine(options?: EngineOptions): Promise<Engine>;

export class ChouineError extends Error {
  private constructor();
  /** One of the protocol's codes, `unavailable` if a part of the engine could not be loaded, or `closed`. */
  code: string;
  /** Where the fault is in the request, such as `hands[1][2]`. */
  field: string | null;
}
