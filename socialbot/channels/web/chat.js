// The conversation.

import { button, byId, confirmed, element } from "./dom.js";
import { inspect, openInspector, setUpInspector } from "./inspector.js";
import * as server from "./server.js";
import { hush, setUpVoice, speak } from "./voice.js";

const log = byId("log");
const input = byId("text");
let botName = "Bot";
let queue = Promise.resolve();

const notify = (text) => (byId("notice").textContent = text);
const scrollToEnd = () => (byId("scroller").scrollTop = byId("scroller").scrollHeight);

// One request at a time, so that turns arrive in the order they were typed.
function inOrder(work) {
  queue = queue.then(work).catch((failure) => notify(failure.message));
}

function addSaid(text) {
  const bubble = element("p", "bubble", element("span", "unseen", "You: "), element("span", "words", text));
  byId("welcome").hidden = true;
  log.querySelector(".choices")?.remove();
  return log.appendChild(element("div", "turn", element("div", "message user", bubble)));
}

function addReply(turn, id, reply, liked = null) {
  const message = byId("reply").content.firstElementChild.cloneNode(true);
  message.querySelector(".unseen").textContent = `${botName}: `;
  message.querySelector(".words").textContent = reply.text;
  message.querySelector(".sources").append(...reply.sources.map(source));
  setUpThumbs(message, id, liked);
  message.querySelector(".inspect").addEventListener("click", () => {
    select(message, reply);
    openInspector();
  });
  if (reply.buttons.length && turn === log.lastElementChild) {
    const choices = reply.buttons.map(({ title, payload }) => button(title, () => choose(payload, title)));
    message.querySelector(".bubble").after(element("div", "choices", ...choices));
  }
  turn.append(message);
  if (reply.ended) turn.append(element("p", "divider", "The conversation has ended. Write to start another."));
  select(message, reply);
}

function select(message, reply) {
  log.querySelector(".selected")?.classList.remove("selected");
  message.classList.add("selected");
  inspect(reply);
}

function source({ title, url }) {
  if (!/^https?:\/\//i.test(url)) return element("li", "", element("span", "", title));
  const link = element("a", "", title);
  Object.assign(link, { href: url, target: "_blank", rel: "noopener noreferrer" });
  const site = link.hostname.replace(/^(www|en)\./, "");
  if (site) link.append(" ", element("small", "", site));
  return element("li", "", link);
}

function setUpThumbs(message, id, liked) {
  const thumbs = [[message.querySelector(".like"), true], [message.querySelector(".dislike"), false]];
  const show = () => thumbs.forEach(([thumb, value]) => (thumb.ariaPressed = String(liked === value)));
  for (const [thumb, value] of thumbs) {
    thumb.addEventListener("click", () =>
      inOrder(async () => {
        const wanted = liked === value ? null : value;
        await server.rate(id, wanted);
        liked = wanted;
        show();
      }),
    );
  }
  show();
}

function send(text, shown = text) {
  if (!text.trim()) return;
  hush();
  notify("");
  deliver(addSaid(shown), text, server.newMessageId());
  scrollToEnd();
}

// The pressed button is about to go, so the keyboard's focus needs a new home.
function choose(payload, title) {
  send(payload, title);
  (matchMedia("(pointer: coarse)").matches ? byId("scroller") : input).focus();
}

function deliver(turn, text, id) {
  inOrder(async () => {
    byId("thinking").hidden = false;
    scrollToEnd();
    try {
      const reply = await server.say(text, id);
      addReply(turn, id, reply);
      speak(reply);
    } catch (failure) {
      const problem = element("p", "problem", `No reply. ${failure.message} `);
      const again = () => {
        problem.remove();
        input.focus();
        deliver(turn, text, id); // the same id, so a turn that did arrive is not taken twice
      };
      problem.append(button("Try again", again));
      turn.append(problem);
    }
    byId("thinking").hidden = true;
    scrollToEnd();
  });
}

async function showTranscript() {
  const { bot, turns } = await server.transcript();
  document.title = byId("name").textContent = botName = bot;
  byId("avatar").textContent = [...bot][0];
  const typedMeanwhile = [...log.children];
  let offered = [];
  for (const { text, message_id: id, reply, liked } of turns) {
    const pressed = offered.find(({ payload }) => payload === text);
    addReply(addSaid(pressed?.title ?? text), id, reply, liked);
    offered = reply.buttons;
  }
  log.append(...typedMeanwhile);
  byId("welcome").hidden = log.children.length > 0;
  scrollToEnd();
}

async function forget() {
  await server.forget();
  hush();
  log.replaceChildren();
  inspect(null);
  byId("welcome").hidden = false;
  notify("Everything stored about you has been erased.");
}

function sendInput() {
  send(input.value);
  input.value = "";
}

byId("composer").addEventListener("submit", (event) => {
  event.preventDefault();
  sendInput();
});
byId("forget").addEventListener("click", async () => {
  if (await confirmed(byId("confirm-forgetting"))) inOrder(forget);
});
for (const starter of byId("welcome").querySelectorAll("button")) {
  starter.addEventListener("click", () => choose(starter.textContent));
}
addEventListener("resize", () => document.activeElement === input && scrollToEnd()); // a phone's keyboard
setUpInspector();
setUpVoice({
  onPartial: (text) => (input.value = text),
  onHeard(text) {
    input.value = text;
    sendInput();
  },
  onNotice: notify,
});
inOrder(showTranscript);
inOrder(() => (log.ariaLive = "polite")); // a screen reader need not hear the old turns again
