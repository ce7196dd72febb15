// The pointer and the keys.
/* global element, stage, pan, zoom, fit, getOutlook, setOutlook, pick, MOUSE_REACH, FINGER_REACH */
/* global card, tooltip, showTooltip, showCard, closeCard, findLink, goTo, openFirstMap, search, results */
"use strict";

const ZOOM_STEP = 1.5;
const PAN_STEP = 80; // pixels
const TAP_TIME = 350; // ms between the two taps of a double one

/** @type {Map<number, {x: number, y: number}>} */
const pointers = new Map();
let travelled = 0;
/** @type {{x: number, y: number, time: number, spot: Spot} | undefined} */
let lastTap;

/** @param {MouseEvent} event */
const onStage = (event) => ({ x: event.clientX, y: event.clientY - stage.offsetTop });

/** @param {PointerEvent} event */
const reachOf = (event) => (event.pointerType === "touch" ? FINGER_REACH : MOUSE_REACH);

/**
 * A second tap leads into what the first one picked, or else zooms in.
 * @param {PointerEvent} event
 */
function tap(event) {
  const { x, y } = onStage(event);
  const first = lastTap;

  lastTap = undefined;
  if (first && event.timeStamp - first.time < TAP_TIME && Math.hypot(x - first.x, y - first.y) < 2 * reachOf(event)) {
    const target = findLink(first.spot);

    closeCard();
    if (target) goTo(target);
    else zoom(ZOOM_STEP * ZOOM_STEP, x, y);
    return;
  }
  lastTap = { x, y, time: event.timeStamp, spot: pick(x, y, reachOf(event)) };
  showCard(lastTap.spot);
}

/** @param {PointerEvent} event */
function movePointer(event) {
  const last = pointers.get(event.pointerId);
  const now = onStage(event);

  if (!last) {
    if (card.hidden) showTooltip(pick(now.x, now.y, MOUSE_REACH), now.x, now.y);
    return;
  }

  const other = [...pointers.values()].find((pointer) => pointer !== last);

  pointers.set(event.pointerId, now);
  travelled += Math.hypot(now.x - last.x, now.y - last.y);
  if (other) {
    const before = Math.max(Math.hypot(last.x - other.x, last.y - other.y), 1);

    zoom(Math.hypot(now.x - other.x, now.y - other.y) / before, (now.x + other.x) / 2, (now.y + other.y) / 2);
  }
  pan((now.x - last.x) / pointers.size, (now.y - last.y) / pointers.size);
}

/** The first press is about the middle of the window. The second opens what the card offers. */
function enter() {
  const entrance = card.hidden ? null : card.querySelector(".enter");

  if (entrance instanceof HTMLElement) entrance.click();
  else showCard(pick(stage.clientWidth / 2, stage.clientHeight / 2, FINGER_REACH));
}

/** @type {(dx: number, dy: number) => () => void} */
const step = (dx, dy) => () => {
  closeCard();
  pan(dx * PAN_STEP, dy * PAN_STEP);
};

/** @type {Record<string, () => void>} */
const keys = {
  "+": () => zoom(ZOOM_STEP),
  "=": () => zoom(ZOOM_STEP),
  "-": () => zoom(1 / ZOOM_STEP),
  0: fit,
  ArrowLeft: step(1, 0),
  ArrowRight: step(-1, 0),
  ArrowUp: step(0, 1),
  ArrowDown: step(0, -1),
  Enter: enter,
  Escape: step(0, 0),
  "/": () => search.select(),
};

stage.addEventListener("pointerdown", (event) => {
  results.hidden = true;
  for (const menu of document.querySelectorAll("details")) menu.open = false;
  if (event.target instanceof Element && event.target.closest("button")) return;
  stage.setPointerCapture(event.pointerId);
  travelled = pointers.size === 0 ? 0 : Infinity;
  pointers.set(event.pointerId, onStage(event));
});
stage.addEventListener("pointermove", movePointer);
stage.addEventListener("pointerup", (event) => {
  if (pointers.delete(event.pointerId) && travelled < 0.6 * reachOf(event) + 2) tap(event);
});
stage.addEventListener("pointercancel", (event) => pointers.delete(event.pointerId));
// The click that follows a tap would land on the card that has just opened under the finger.
stage.addEventListener("touchend", (event) => {
  if (event.cancelable && event.target instanceof Element && !event.target.closest("button")) event.preventDefault();
});
stage.addEventListener("mouseleave", () => (tooltip.hidden = true));
stage.addEventListener("wheel", (event) => {
  event.preventDefault();
  zoom(Math.exp(-event.deltaY * (event.deltaMode ? 0.05 : 0.002)), onStage(event).x, onStage(event).y);
}, { passive: false });
stage.addEventListener("keydown", (event) => {
  if (event.target === stage && event.key in keys && !event.altKey && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    keys[event.key]();
  }
});
element("zoom-in").addEventListener("click", keys["+"]);
element("zoom-out").addEventListener("click", keys["-"]);
element("fit").addEventListener("click", keys[0]);
for (const menu of document.querySelectorAll("details")) {
  menu.addEventListener("keydown", (event) => {
    if (event.key === "Escape") menu.open = false;
  });
}
addEventListener("resize", () => setOutlook(getOutlook()));

openFirstMap();
stage.focus();
