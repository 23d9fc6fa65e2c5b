"use strict";
const $ = (id) => document.getElementById(id);
const percent = (share) => (share === null ? "–" : `${Math.floor(100 * share + 1e-6)}%`);
const steps = []; // What this tab can undo, oldest first.
let state, picker;
let busy = false;

/** Children that are strings become text, never markup. */
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

async function call(name, body = {}) {
  const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(`api/${name}`, request).catch(() => {
    throw new Error("The review has stopped, so this was not saved. Your earlier decisions are safe.");
  });
  if (!response.ok) throw new Error((await response.json().catch(() => ({}))).error ?? response.statusText);
  return response.json();
}

function report(message) {
  $("error").textContent = message;
  $("error").hidden = !message;
}

/** One action at a time, so that a key can't decide on a text that is not shown yet. */
async function act(action) {
  if (busy) return;
  document.body.ariaBusy = busy = true;
  report("");
  try {
    await action();
  } catch (error) {
    report(error.message);
  }
  $("undo").disabled = !steps.length;
  document.body.ariaBusy = busy = false;
}

const labelOf = (id) => state.labels.find((label) => label.id === id) ?? { id, name: id };
const about = (label) => label.description || (label.example ? `For example: ${label.example}` : "");

async function load(text = null) {
  state = await call("state", { text });
  const { card, quality } = state;
  $("pack").textContent = state.pack;
  Object.assign($("bar"), { max: state.total, value: state.reviewed });
  $("progress").textContent = `${state.reviewed} of ${state.total} reviewed`;
  $("quality").textContent = quality
    ? `On the last ${quality.rows} random texts: ${percent(quality.precision)} of facts right, ${percent(quality.recall)} found`
    : "Quality is shown after 10 random texts";
  $("card").hidden = !card;
  $("done").hidden = !!card;
  if (!card) return;
  if (card.degraded.length) report(`A part has failed, so proposals are weaker. ${card.degraded.join("; ")}`);
  $("drawn").textContent = card.random ? "Drawn at random" : "Chosen among the least certain";
  $("text").replaceChildren(...card.parts.map(([words, mark]) => (mark ? element("mark", {}, words) : words)));
  $("proposer").textContent = card.by_model ? "Proposed by the language model" : "Proposed";
  const rows = card.facts.map(({ id, sure, confidence }) => [
    element("strong", {}, labelOf(id).name),
    element("span", {}, `${sure ? "" : "unsure, "}${percent(confidence)}`),
    element("p", { className: "note" }, about(labelOf(id))),
  ]);
  if (!rows.length) rows.push([element("strong", {}, "No fact")]);
  $("facts").replaceChildren(...rows.map((row) => element("li", {}, ...row)));
}

/** Save the labels for the text that is shown, or for the ticked texts of a group's panel. */
function decide(labels, panel = null) {
  return act(async () => {
    const texts = panel ? [...panel.querySelectorAll(":checked")].map((box) => box.text) : [state.card.text];
    if (!texts.length) throw new Error("Tick at least one text.");
    const ids = (isNew) => labels.filter((label) => !!label.isNew === isNew).map((label) => label.id);
    $("saved").textContent = labels.some((label) => label.isNew) ? "Learning the new label…" : "Saving…";
    const decision = { texts, labels: ids(false), new_labels: ids(true), group: !!panel };
    const { token } = await call("decide", decision).finally(() => ($("saved").textContent = "Not saved."));
    steps.push({ token, panel, text: state.card?.text });
    const names = labels.map((label) => label.name).join(", ") || "no fact";
    $("saved").textContent = `Saved${panel ? ` ${texts.length} texts` : ""} as ${names}.`;
    if (panel) panel.hidden = true;
    await load(panel && !texts.includes(state.card?.text) ? state.card?.text : null);
  });
}

function skip() {
  return act(async () => {
    const { text } = state.card;
    await load();
    steps.push({ text });
    $("saved").textContent = state.card?.text === text ? "This is the last text." : "Skipped. It comes again at the end.";
  });
}

function undo() {
  return act(async () => {
    const { token, panel, text } = steps.pop();
    if (token) await call("undo", { token });
    if (panel) panel.hidden = false;
    show(panel?.isConnected ? "groups" : "texts");
    await load(text);
    $("saved").textContent = "Undone.";
  });
}

function show(view) {
  for (const name of ["texts", "groups"]) {
    $(name).hidden = name !== view;
    $(`show-${name}`).ariaPressed = name === view;
  }
}

async function showGroups() {
  show("groups");
  $("groups").replaceChildren(element("p", { className: "panel" }, "Grouping the texts that gave no fact…"));
  const groups = await call("groups").catch((error) => report(error.message));
  const none = element("p", { className: "panel" }, "No groups were found among the texts that gave no fact.");
  $("groups").replaceChildren(...(groups?.length ? groups.map(groupPanel) : [none]));
}

function groupPanel({ name, size, texts, nearest_label: nearest }) {
  const boxes = texts.map((text) =>
    element("label", { dir: "auto" }, element("input", { type: "checkbox", checked: true, text }), text),
  );
  const hint = `${size} texts${nearest ? `, nearest to ${labelOf(nearest).name}` : ""}. Untick those that don't belong.`;
  const panel = element(
    "div",
    { className: "panel" },
    element("h2", {}, name),
    element("p", { className: "note" }, hint),
    element(
      "div",
      { className: "actions" },
      element("button", { onclick: () => pick(`The ticked texts of “${name}”`, panel) }, "Label them, or make a new label"),
      element("button", { onclick: () => decide([], panel) }, "They state no fact"),
    ),
    element("div", { className: "members" }, ...boxes),
  );
  return panel;
}

function pick(title, panel = null) {
  if (busy) return;
  picker = { panel, chosen: [], options: [], at: 0 };
  $("picker-text").textContent = title;
  $("picker").showModal();
  search("");
}

const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").replace(/[_=-]/g, " ").toLowerCase().trim();

function search(typed) {
  $("search").value = typed;
  $("search").focus();
  const query = plain(typed), name = typed.trim();
  const holds = (text) => query.split(/\s+/).every((word) => plain(text).includes(word));
  const rank = (label) => (plain(label.name) === query ? 0 : holds(label.name) ? 1 : 2);
  const found = state.labels.filter((label) => holds(`${label.name} ${about(label)}`) && !picker.chosen.includes(label));
  found.sort((one, other) => rank(one) - rank(other));
  const prefixes = state.dimensions.length === 1 || name.includes("=") ? [""] : state.dimensions.map((each) => `${each}=`);
  const made = prefixes.map((prefix) => ({ id: prefix + name, name: prefix + name, isNew: true }));
  const isKnown = (label) => state.labels.some((each) => plain(each.name) === plain(label.name));
  picker.options = [...found, ...(name ? made.filter((label) => !isKnown(label)) : [])];
  // A typo must not become a label by itself: a new one has to be moved to.
  picker.at = found.length && (name || !picker.chosen.length) ? 0 : -1;
  drawPicker();
}

function drawPicker() {
  const { chosen, options, at } = picker;
  const drop = (label) => () => { picker.chosen = chosen.filter((each) => each !== label); search(""); };
  $("chosen").replaceChildren(...chosen.map((label) => element("button", { onclick: drop(label) }, `${label.name} ×`)));
  const rows = options.map((label, number) => {
    const add = (event) => { event.stopPropagation(); choose(label, true); };
    const title = element("strong", {}, label.isNew ? `New label “${label.name}”` : label.name);
    return element(
      "li",
      { id: `option-${number}`, role: "option", ariaSelected: number === at, onclick: () => choose(label, false) },
      element("div", {}, title, element("p", { className: "note" }, about(label))),
      element("button", { onclick: add, tabIndex: -1, ariaLabel: `Add ${label.name}, and choose another` }, "+"),
    );
  });
  $("options").replaceChildren(...rows);
  $("search").setAttribute("aria-activedescendant", rows[at]?.id ?? "");
  rows[at]?.scrollIntoView({ block: "nearest" });
  $("save").hidden = !chosen.length;
}

function choose(label, more) {
  if (label) picker.chosen.push(label);
  if (more) return search("");
  if (!picker.chosen.length) return;
  $("picker").close();
  decide(picker.chosen, picker.panel);
}

$("search").oninput = (event) => search(event.target.value);
$("search").onkeydown = (event) => {
  const move = { ArrowDown: 1, ArrowUp: -1 }[event.key], label = picker.options[picker.at];
  if (event.isComposing || !(move || event.key === "Enter")) return;
  event.preventDefault();
  if (move) {
    picker.at = Math.max(0, Math.min(picker.options.length - 1, picker.at + move));
    drawPicker();
  } else if (label || !event.target.value) choose(label, event.shiftKey);
};
$("save").onclick = () => choose(null, false);
$("cancel").onclick = () => $("picker").close();
$("accept").onclick = () => decide(state.card.facts.map((fact) => labelOf(fact.id)));
$("change").onclick = () => pick(state.card.text);
$("no-fact").onclick = () => decide([]);
$("skip").onclick = skip;
$("undo").onclick = undo;
$("show-texts").onclick = () => show("texts");
$("show-groups").onclick = showGroups;
document.onkeydown = (event) => {
  if ($("picker").open || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  const button = [...document.querySelectorAll("[data-key]")].find((each) => each.dataset.key === event.key.toLowerCase());
  if (!button?.offsetParent) return;
  event.preventDefault();
  button.click();
};
act(load);
