// Makes the font of four suits from their SVGs, which are 20 units square.
import { readFileSync, writeFileSync } from "node:fs";
import svg2ttf from "svg2ttf";
import svgpath from "svgpath";

const FOLDER = "www/widgets/suits";
const SUITS = { clubs: "♣", diamonds: "♦", hearts: "♥", spades: "♠" };

const glyphs = Object.entries(SUITS).map(([suit, character]) => {
  const [, path] = readFileSync(`${FOLDER}/${suit}.svg`, "utf8").match(/ d="(.*?)"/);
  // A font's y runs upwards.
  const d = svgpath(path).matrix([50, 0, 0, -50, 0, 1000]).round(0);
  return `<glyph glyph-name="${suit}" unicode="${character}" d="${d}"/>`;
});
const face = `<font-face font-family="Suits" units-per-em="1000" ascent="1000" descent="0"/>`;
const font = `<svg><font id="Suits" horiz-adv-x="1000">${face}${glyphs.join("")}</font></svg>`;
writeFileSync(`${FOLDER}/suits.ttf`, svg2ttf(font, { ts: 0, description: " ", url: " " }).buffer);
