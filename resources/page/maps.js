// Going from one map to another. Each is a step of the browser's history, which remembers the view.
/* global maps, element, make, findMap, stage, map, showMap, showLayers, getOutlook, loadFacts, closeCard */
/* exported goTo, openFirstMap */
"use strict";

/**
 * The maps that lead to one, from the outermost to itself.
 * @param {MapData} last
 */
function listTrail(last) {
  const trail = [last];

  for (let above = findMap(last.parent); above; above = findMap(above.parent)) trail.unshift(above);
  return trail;
}

/**
 * Each with those that it leads to right after it.
 * @type {(parent: number | null) => MapData[]}
 */
const listInOrder = (parent) => maps.filter((each) => each.parent === parent).flatMap((each) => [each, ...listInOrder(each.id)]);

/**
 * @param {MapData} target
 * @param {MapData} [current]
 */
function makeMapButton(target, current) {
  const button = make("button", [make("bdi", [target.name])], () => goTo(target));

  if (target === current) button.setAttribute("aria-current", "page");
  return button;
}

/** @param {MapData} chosen */
function listLayers(chosen) {
  /** @type {Set<string>} */
  const switched = new Set();

  element("switches").hidden = chosen.layers.length === 0;
  element("layers").replaceChildren(...chosen.layers.map(({ id, label, shown }) => {
    const box = Object.assign(document.createElement("input"), { type: "checkbox", name: id, checked: shown });

    box.addEventListener("change", () => {
      if (!switched.delete(id)) switched.add(id);
      showLayers(switched);
    });
    return make("label", [box, label]);
  }));
}

/**
 * @param {MapData} chosen
 * @param {Outlook} [outlook]
 */
async function choose(chosen, outlook) {
  const trail = listTrail(chosen);

  closeCard();
  listLayers(chosen);
  element("maps").replaceChildren(...listInOrder(null).map((each) => {
    const button = makeMapButton(each, chosen);

    button.style.paddingInlineStart = `${16 * listTrail(each).length - 4}px`;
    return button;
  }));
  element("trail").hidden = trail.length < 2;
  stage.classList.toggle("inside", trail.length > 1);
  element("trail").replaceChildren(...trail.flatMap((each) => ["›", makeMapButton(each, chosen)]).slice(1));
  element("insets").replaceChildren(...chosen.insets.map(({ link }) => make("div", [makeMapButton(findMap(link) || chosen)])));
  await Promise.all([showMap(chosen, outlook), loadFacts(chosen)]);
  document.body.dataset.ready = "";
}

/** @type {Map<MapData, Outlook | undefined>} */
const outlooks = new Map();

/** @param {MapData} target */
function leaveFor(target) {
  outlooks.set(map, getOutlook());
  element("chooser").removeAttribute("open");
  stage.focus();
  return choose(target, outlooks.get(target));
}

/** @param {MapData} target */
function goTo(target) {
  if (target !== map) history.pushState(null, "", `#map-${target.id}`);
  return leaveFor(target);
}

const findAddressed = () => maps.find(({ id }) => location.hash === `#map-${id}`) || maps[0];

function openFirstMap() {
  element("chooser").hidden = maps.length < 2;
  addEventListener("popstate", () => leaveFor(findAddressed()));
  choose(findAddressed());
}
