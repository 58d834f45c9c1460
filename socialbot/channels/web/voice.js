// The browser's own speech output and input. Neither is used until its button is pressed.

import { byId, confirmed } from "./dom.js";

const Recognition = window.SpeechRecognition ?? window.webkitSpeechRecognition;
const LANGUAGE = navigator.language.startsWith("en") ? navigator.language : "en-US";
const PROBLEMS = {
  "not-allowed": "The browser has not been allowed to use the microphone.",
  "audio-capture": "No microphone was found.",
  "no-speech": "Nothing was heard.",
  network: "The browser cannot reach its speech service.",
  aborted: "",
};

const aloud = byId("aloud");
const listen = byId("listen");

export function speak(reply) {
  if (aloud.ariaPressed !== "true") return;
  const utterance = new SpeechSynthesisUtterance(spoken(reply.ssml));
  utterance.lang = LANGUAGE;
  // Other voices send the words to the browser's maker.
  const local = speechSynthesis.getVoices().filter((v) => v.localService && v.lang.startsWith("en"));
  utterance.voice = local.find((v) => v.default) ?? local.find((v) => v.lang === LANGUAGE) ?? local[0] ?? null;
  speechSynthesis.speak(utterance);
}

export const hush = () => window.speechSynthesis?.cancel();

// Browsers do not take SSML, but its readings of numbers and abbreviations still help.
function spoken(ssml) {
  const root = new DOMParser().parseFromString(ssml, "application/xml").documentElement;
  return [...root.childNodes].map((node) => node.getAttribute?.("alias") ?? node.textContent).join("");
}

export function setUpVoice({ onPartial, onHeard, onNotice }) {
  aloud.hidden = !window.speechSynthesis;
  aloud.addEventListener("click", () => {
    aloud.ariaPressed = String(aloud.ariaPressed !== "true");
    hush();
    speechSynthesis.getVoices(); // some browsers load their voices only once asked
  });

  let recognition = null;
  let agreed = false;
  listen.hidden = !Recognition;
  listen.addEventListener("click", async () => {
    if (recognition) return recognition.stop();
    agreed ||= await confirmed(byId("confirm-listening"));
    if (!agreed) return;
    let problem = "";
    recognition = Object.assign(new Recognition(), { lang: LANGUAGE, interimResults: true });
    recognition.onresult = ({ results }) => {
      const text = Array.from(results, (result) => result[0].transcript).join("");
      (results[results.length - 1].isFinal ? onHeard : onPartial)(text);
    };
    recognition.onerror = ({ error }) => {
      problem = PROBLEMS[error] ?? "Speech recognition does not work in this browser.";
    };
    recognition.onend = () => {
      recognition = null;
      listen.ariaPressed = "false";
      onNotice(problem);
    };
    hush();
    listen.ariaPressed = "true";
    onNotice("Listening. Your browser may send the audio to its maker.");
    recognition.start();
  });
}
