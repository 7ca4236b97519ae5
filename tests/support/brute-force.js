// The rules written out again, slowly, to check and to time the package against.

export const DECK = [..."A23456789TJQK"].flatMap((rank) => [..."CDHS"].map((suit) => rank + suit));
const JACK = 10;

/** Cards here are places in `DECK`. The last one is the starter. */
export function points(cards, isCrib) {
  let total = 0;
  const sums = [0];
  const held = new Array(15).fill(0);
  for (const card of cards) {
    const value = Math.min(10, (card >> 2) + 1);
    for (let set = sums.length - 1; set >= 0; set--) {
      if (sums[set] + value < 15) sums.push(sums[set] + value);
      else if (sums[set] + value === 15) total += 2;
    }
    total += 2 * held[card >> 2]++;
  }
  for (let low = 0, high = 0; low < 13; low = ++high) {
    let runs = 1;
    while (held[high]) runs *= held[high++];
    if (high - low >= 3) total += runs * (high - low);
  }
  const size = cards.length - 1;
  const suit = cards[size] & 3;
  let suited = 0;
  for (let place = 0; place < size; place++) {
    if ((cards[place] & 3) === (cards[0] & 3)) suited++;
    if (cards[place] === JACK * 4 + suit) total++;
  }
  if (suited < size) return total;
  return total + ((cards[0] & 3) === suit ? size + 1 : isCrib ? 0 : size);
}

function sets(items, size) {
  if (size === 0) return [[]];
  return items.flatMap((item, at) =>
    sets(items.slice(at + 1), size - 1).map((set) => [item, ...set]),
  );
}

/** Each throw's mean hand and crib, by counting every crib. */
export function bruteForce(deal, thrown = 2) {
  const cards = deal.map((code) => DECK.indexOf(code));
  const unseen = [...DECK.keys()].filter((card) => !cards.includes(card));
  const fills = sets(unseen, 4 - thrown);
  return sets(cards, thrown).map((discard) => {
    const keep = cards.filter((card) => !discard.includes(card));
    let [hand, crib] = [0, 0];
    for (const starter of unseen) hand += points([...keep, starter], false);
    for (const fill of fills) {
      const five = [...discard, ...fill, 0];
      for (const starter of unseen) {
        five[4] = starter;
        if (!fill.includes(starter)) crib += points(five, true);
      }
    }
    const cribs = fills.length * (unseen.length - fills[0].length);
    return {
      discard: discard.map((card) => DECK[card]),
      hand: hand / unseen.length,
      crib: crib / cribs,
    };
  });
}

export function randomDeal(random, size = 6) {
  const deck = [...DECK];
  return Array.from({ length: size }, () => deck.splice(random(deck.length), 1)[0]);
}

/** Hands as `points` takes them. */
export const randomHands = (random, hands, size = 5) =>
  Array.from({ length: hands }, () => randomDeal(random, size).map((card) => DECK.indexOf(card)));
