import type { Description } from "./card.js";

/** A public name of our Python package. scripts/python-names.ts reads them from its source. */
export interface PythonName extends Description {
  readonly name: string;
  readonly kind: "class" | "function" | "method" | "property" | "constant";
  /** The module to import it from, unless it is a member of a class. */
  readonly module?: string;
  /** What it holds or returns, as it is annotated. */
  readonly type?: string;
  /** A class's, with those that it inherits. */
  readonly members?: readonly PythonName[];
}
