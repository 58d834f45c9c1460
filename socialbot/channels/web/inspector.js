// The trace of one reply.

import { byId, element } from "./dom.js";

const WIDE = matchMedia("(min-width: 56rem)");
const panel = byId("inspector");
const toggle = byId("show-inspector");

const readable = (name) => name.replaceAll("_", " ");
const tag = (name, kind = "") => element("span", `tag ${kind}`, readable(name));
const row = (...cells) => element("li", "row", ...cells);
const name = (...text) => element("span", "name", ...text);

export function setUpInspector() {
  toggle.addEventListener("click", () => show(panel.hidden));
  WIDE.addEventListener("change", () => show(WIDE.matches));
  byId("back").addEventListener("click", close);
  panel.addEventListener("keydown", ({ key }) => key === "Escape" && close());
  show(WIDE.matches);
  inspect(null);
}

export function openInspector() {
  show(true);
  if (!WIDE.matches) panel.focus(); // it has taken the conversation's place
}

function close() {
  show(false);
  toggle.focus();
}

function show(isShown) {
  panel.hidden = !isShown;
  toggle.ariaExpanded = String(isShown);
}

export function inspect(reply) {
  const hint = "Send a message to see what the bot understood, which modules bid to answer, and how long it took.";
  byId("trace").replaceChildren(...(reply ? sections(reply) : [element("p", "none", hint)]));
}

function sections({ trace, slots, events }) {
  return [
    section("Segments and acts", trace.segments.map(segment), trace.intent && `intent: ${trace.intent}`),
    section("Entities", trace.entities.map(entity)),
    section("Bids", trace.bids.map(bid), trace.satisfaction != null && `satisfaction: ${trace.satisfaction.toFixed(2)}`),
    section("Slots", Object.entries(slots).map(pair)),
    ...(events.length ? [section("Events", events.map((event) => pair([event.name, event.data])))] : []),
    timings(trace),
  ];
}

function section(title, rows, note) {
  const heading = element("div", "heading", element("h3", "", title), note && element("span", "", note));
  return element("section", "", heading, rows.length ? element("ul", "", ...rows) : element("p", "none", "None"));
}

function segment([text, acts]) {
  return row(name(element("q", "", text)), ...acts.map((act) => tag(act)));
}

function entity([text, label, linked]) {
  const differs = linked.toLowerCase() !== text.toLowerCase();
  return row(name(differs ? `${text} → ${linked}` : linked), tag(label));
}

function bid({ module, kind, score, reason, outcome }) {
  const mood = { spoke: "good", outbid: "", declined: "" }[outcome] ?? "bad";
  const why = [score ? `${kind} ${score.toFixed(2)}` : kind, reason].filter(Boolean).join(" · ");
  return row(name(element("b", "", module), element("small", "", why)), tag(outcome, mood));
}

function pair([key, value]) {
  return row(name(key), element("code", "", typeof value === "string" ? value : JSON.stringify(value)));
}

function timings({ ms, deadline_passed: wasLate }) {
  const { gate, ...stages } = ms; // the gate's time is part of planning
  const total = Object.values(stages).reduce((sum, each) => sum + each, 0);
  const timing = ([stage, time]) => {
    const bar = element("span", "bar");
    bar.style.setProperty("--share", `${(100 * time) / (total || 1)}%`);
    return element("li", "timing", name(stage), bar, element("span", "", `${time.toFixed(1)} ms`));
  };
  const rows = Object.entries(stages).flatMap((stage) =>
    stage[0] === "plan" && gate !== undefined ? [stage, ["↳ gate", gate]] : [stage],
  );
  return section("Timings", rows.map(timing), `${total.toFixed(1)} ms${wasLate ? ", past the deadline" : ""}`);
}
