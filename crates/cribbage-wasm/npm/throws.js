// Makes the rows of `advise` for `src/throws.rs`. Each crossing from the module costs more than a
// whole row does here.

/** By card number. */
const CODES = [..."A23456789TJQK"].flatMap((rank) => [..."CDHS"].map((suit) => rank + suit));

function codes(cards) {
  const all = [];
  for (const card of cards) all.push(CODES[card]);
  return all;
}

export const noThrows = () => ({ throws: [] });

export function addThrow({ throws }, rank, discard, keep, hand, crib, net) {
  throws.push({ rank, discard: codes(discard), keep: codes(keep), hand, crib, net });
}

// Each of these adds to the last row.

export function addPegging({ throws }, pegging) {
  throws.at(-1).pegging = pegging;
}

export function addChances({ throws }, win, skunk, skunked, value) {
  Object.assign(throws.at(-1), { win, skunk, skunked, value });
}

export function addEndings({ throws }, iPegOut, theyPegOut, iCountOut, theyCountOut, goesOn) {
  throws.at(-1).endings = { iPegOut, theyPegOut, iCountOut, theyCountOut, goesOn };
}
