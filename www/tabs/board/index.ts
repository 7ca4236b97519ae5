import type { BoardView } from "../../view.d.ts";
import type { TabParts } from "../parts.ts";

export function boardTab(_view: BoardView): TabParts {
  return { bar: () => [], results: () => [] };
}
