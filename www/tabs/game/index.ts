import type { PlayView } from "../../view.d.ts";
import type { TabParts } from "../parts.ts";
import { history } from "./history.ts";
import { lobby } from "./lobby.ts";
import { review } from "./review.ts";
import { table } from "./table.ts";

export function playTab(room: PlayView): TabParts {
  return { ...inside(room), room: room.name };
}

function inside(room: PlayView): TabParts {
  switch (room.name) {
    case "lobby":
      return lobby(room.view);
    case "history":
      return history(room.view);
    case "table":
      return table(room.view);
    case "review":
      return review(room.view);
  }
}
