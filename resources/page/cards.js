// What is said of a spot: in a tooltip under the mouse, and in a card after a click or a tap.
/* global element, make, findMap, holds, stage, map, view, words, pan, ring, drawPiece, findLegend, goTo */
/* exported showTooltip, showCard, closeCard, findLink */
"use strict";

const MOST_LISTED = 12;
const LONG_TEXT = 600; // characters, from which the tooltip is wider
const PROSE = 60; // characters, from which a value has the card's whole width
const CLEARANCE = 50; // pixels between a card and what it is about

const tooltip = element("tooltip");
const card = element("card");

/** @param {Thing} thing */
const titleOf = ({ name, kind }) => name || kind;

/** @param {Spot} spot */
const findLink = ({ things: [first] }) => first && findMap(first.link);

/** @param {string[]} facts */
const makeRows = (facts) => facts.map((text, i) => Object.assign(make(i % 2 ? "dd" : "dt", [text]),
  { className: facts[i | 1].length > PROSE ? "prose" : "" }));

/** @type {(label: string, others: Thing[]) => string[]} */
const listOthers = (label, others) => (others.length === 0 ? []
  : [label, others.slice(0, MOST_LISTED).map(titleOf).join("; ") + (others.length > MOST_LISTED ? "; …" : "")]);

/**
 * Beside a point of the stage, and never under the bar.
 * @type {(spot: Spot, left: number, top: number) => void}
 */
function showTooltip(spot, left, top) {
  const { things: [thing, ...others], regions: [region, ...sharers], ground } = spot;
  const target = findLink(spot);
  const lines = [
    ...(thing ? [thing.kind, thing.name, ...thing.facts] : []),
    ...(target ? [words.link, target.name] : []),
    ...listOthers(words.also, others.filter((other) => other !== region)),
    ...(region && region !== thing ? [region.kind, region.name, ...region.facts.slice(0, thing ? 2 : undefined)] : []),
    ...listOthers(words.square, sharers),
    ...ground,
  ];

  tooltip.className = lines.join("").length > LONG_TEXT ? "long" : "";
  tooltip.replaceChildren(...makeRows(lines));
  tooltip.hidden = lines.length === 0;

  /** @type {(at: number, size: number, room: number) => number} */
  const beside = (at, size, room) => Math.max(0, at + 18 + size < room ? at + 18 : at - 12 - size);

  tooltip.style.left = tooltip.style.top = "0";
  const { offsetWidth, offsetHeight } = tooltip;
  tooltip.style.left = `${beside(left, offsetWidth, innerWidth)}px`;
  tooltip.style.top = `${stage.offsetTop + beside(top, offsetHeight, stage.clientHeight)}px`;
}

function closeCard() {
  if (card.contains(document.activeElement)) stage.focus();
  card.hidden = true;
  ring();
}

/**
 * @param {(string | Node)[]} heading
 * @param {Node[]} parts
 */
function openCard(heading, parts) {
  const hadFocus = card.contains(document.activeElement);

  element("heading").replaceChildren(...heading);
  element("card-body").replaceChildren(...parts);
  card.hidden = false;
  tooltip.hidden = true;
  element("card-body").scrollTop = 0;
  if (hadFocus) element("card-body").focus();
}

/**
 * Moves the map if the card covers that point of it.
 * @param {{x: number, y: number}} at
 */
function uncover({ x, y }) {
  const box = card.getBoundingClientRect();
  const [left, top] = [view.x + x * view.scale, view.y + y * view.scale + stage.offsetTop];

  if (left < box.left - CLEARANCE / 2 || top < box.top - CLEARANCE / 2 || top > box.bottom + CLEARANCE / 2) return;
  if (box.left > 0) pan(box.left - CLEARANCE - left, 0);
  else pan(0, box.top - CLEARANCE - top);
}

/**
 * The place's own map comes first, and then those that show the spot more closely.
 * @type {(spot: Spot, thing: Thing | undefined) => HTMLElement[]}
 */
function makeEntrances({ x, y }, thing) {
  const isArea = map.areas.some((area) => area === thing);
  const links = [thing && thing.link, ...map.insets.filter(({ box }) => !isArea && holds(box, x, y)).map(({ link }) => link)];

  return links.flatMap((link) => {
    const target = findMap(link);

    return target ? [Object.assign(make("button", [`${words.enter}: `, make("bdi", [target.name])], () => goTo(target)), { className: "enter" })] : [];
  });
}

/**
 * About one of the things at a spot, with a button for each of the others.
 * @param {Spot} spot
 * @param {Thing} [chosen]
 */
function showCard(spot, chosen) {
  const all = [...new Set([...spot.things, ...spot.regions])];
  const thing = chosen || all[0];
  const others = all.filter((other) => other !== thing);
  const entrances = makeEntrances(spot, thing);
  const ground = thing ? spot.ground : spot.ground.slice(2);
  /** @type {(children: (string | Node)[]) => HTMLElement} */
  const makeRow = (children) => Object.assign(make("div", children), { className: "others" });

  if (!thing && spot.ground.length === 0) {
    closeCard();
    return;
  }

  const [name, kind] = thing ? [titleOf(thing), thing.name && thing.kind] : [spot.ground[1], spot.ground[0]];

  openCard([make("bdi", [name]), make("small", [kind])], [
    ...(entrances.length > 0 ? [makeRow(entrances)] : []),
    ...(thing && thing.facts.length > 0 ? [make("dl", makeRows(thing.facts))] : []),
    ...(ground.length > 0 ? [make("dl", makeRows(ground))] : []),
  ]);
  if (others.length > 0) {
    const row = makeRow([words.also, ...others.map((other) => make("button", [titleOf(other)], () => showCard(spot, other)))]);

    // Above a long text they would leave no room for it, and below it nobody would find them.
    element("card-body").insertBefore(row, others.length <= 2 ? element("card-body").querySelector("dl") : null);
  }

  const at = thing && !thing.box ? thing : spot;

  ring(at);
  uncover(at);
}

async function showLegend() {
  const legend = findLegend();

  if (!legend) return;
  ring();
  openCard([element("legend").textContent || ""], [await drawPiece(legend, Math.min(Math.max((innerWidth - 28) / legend.width, 1.2), 1.6))]);
}

element("close").addEventListener("click", closeCard);
element("legend").addEventListener("click", showLegend);
card.addEventListener("keydown", (event) => event.key === "Escape" && closeCard());
