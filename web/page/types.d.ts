// Types that every layer uses. The namespace `Engine` is made from the protocol's schemas, by `make lint`.

/** What an element may hold. Null, undefined and false are left out. */
type Child = Node | string | number | boolean | null | undefined | Child[];

type Attributes = Record<string, unknown>;

/** A deal with its moves, as the engine writes it; or a match, which has `deals`; or only a deal's `winner`. */
interface Recorded extends Partial<Engine.Position> {
  moves?: string[];
  draws?: string[][];
  winner?: number | null;
  comment?: string;
  deals?: Recorded[];
  parties?: number;
  manches?: number;
  players?: number;
}

/** The id and arguments of each sentence of a result, by its text. */
type Messages = Record<string, unknown>;

/** Work that the page can abandon. */
type Task = (signal: AbortSignal) => unknown;
