// Copies arguments into plain values before they reach the module. A getter, a proxy or a toString
// that threw while WebAssembly was running would leak its stack, and in the end break it for good.

/** More than the module reads, even in surrogate pairs. The rest need not be copied to be refused. */
const ENOUGH = 2001;

export const refusal = (code, message, options) =>
  Object.assign(new Error(message, options), { code });

/** Makes a copier refuse, with this code, whatever makes it throw. */
const refusing = (code, message, copy) => (value) => {
  try {
    return copy(value);
  } catch (cause) {
    throw refusal(code, message, { cause });
  }
};

/** Cards as a string, or as an array such as the results hold. */
export const text = refusing(
  "not-text",
  'Cards are given as text, such as "4C 5D 5H 6S".',
  (cards) => {
    const joined = Array.isArray(cards) ? cards.slice(0, ENOUGH).join(" ") : cards;
    if (typeof joined !== "string") throw new TypeError(`Found ${typeof joined}`);
    return joined.slice(0, ENOUGH);
  },
);

/** A game's record, which may be 30,000 characters long. */
export const record = refusing(
  "not-text",
  "A record is given as text, one line a deal.",
  (lines) => {
    if (typeof lines !== "string") throw new TypeError(`Found ${typeof lines}`);
    return lines.slice(0, 30 * ENOUGH);
  },
);

/** Card numbers. A plain view of them has no methods of the caller's, and costs no copy. */
export const numbers = refusing(
  "not-text",
  "Hands are given to totals as a Uint8Array of card numbers.",
  (cards) => {
    // Unlike instanceof, this holds for an array made in another frame.
    const kind = ArrayBuffer.isView(cards) ? cards[Symbol.toStringTag] : typeof cards;
    if (kind !== "Uint8Array") throw new TypeError(`Found ${kind}`);
    return new Uint8Array(cards.buffer, cards.byteOffset, cards.length);
  },
);

/** The module asks nothing of a choice but its type, unless it is a string, number or boolean. */
const choice = (value) => (typeof value === "string" ? value.slice(0, ENOUGH) : value);
const pair = (value) => (Array.isArray(value) && value.length === 2 ? [value[0], value[1]] : []);

/** How each option is copied. `src/input.rs` checks the values. */
const OPTIONS = Object.entries({
  advice: choice,
  crib: choice,
  flush: choice,
  game: choice,
  gos: choice,
  muggins: choice,
  score: pair,
  stakes: choice,
  starter: text,
  tab: choice,
  thrown: text,
  to: choice,
  wording: choice,
});

/** The options that are set. Null, like undefined, leaves one unset. */
export const options = refusing(
  "bad-option",
  "Options are given as an object whose fields can be read.",
  (given) => {
    if (typeof (given ?? {}) !== "object") throw new TypeError(`Found ${typeof given}`);
    const copied = {};
    for (const [name, copy] of OPTIONS) {
      const value = given?.[name] ?? null;
      if (value !== null) copied[name] = copy(value);
    }
    return copied;
  },
);
