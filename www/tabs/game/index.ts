import type { PlayView } from "../../view.d.ts";
import type { TabParts } from "../parts.ts";
import { invitation } from "./friends.ts";
import { lobby } from "./lobby.ts";
import { review } from "./review.ts";
import { table } from "./table/index.ts";
import { writing } from "./writing.ts";
import { yourGames } from "./your-games.ts";

export function playTab(screen: PlayView): TabParts {
  return { screen: screen.name, ...parts(screen) };
}

function parts(screen: PlayView): TabParts {
  switch (screen.name) {
    case "lobby":
      return lobby(screen.view);
    case "invitation":
      return invitation(screen.view);
    case "yourGames":
      return yourGames(screen.view);
    case "writing":
      return writing(screen.view);
    case "table":
      return table(screen.view);
    case "review":
      return review(screen.view);
  }
}
