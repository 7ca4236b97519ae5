import type { BoardView, View } from "../../view.d.ts";
import type { TabParts } from "../parts.ts";
import { lobby } from "./lobby.ts";
import { scoreboard } from "./scoreboard.ts";

export function boardTab(view: BoardView, { dispute }: View): TabParts {
  return view.name === "lobby" ? lobby(view.view) : scoreboard(view.view, dispute);
}
