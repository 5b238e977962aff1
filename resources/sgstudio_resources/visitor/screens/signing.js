// Asking: a countdown, signing to the camera, and waiting for the result.

import { Failure, upload } from "../api.js";
import { closeCamera, eachFrame, openCamera, record, Stillness } from "../camera.js";
import { announce, button, h, icon, iconButton, sleep } from "../dom.js";
import { framingGuide } from "../drawings.js";
import { LiveQuestion } from "../live.js";
import { words } from "../words.js";
import { loading } from "./notices.js";

const COUNTDOWN_SECONDS = 3;
const MORE_SECONDS = 5;
const MAX_QUESTION_SECONDS = 30;
const SCREEN_OF = { answered: "answer", unsure: "unsure", no_signing: "noSigning" };

const queryOf = ({ app, exhibit }) => ({ exhibit: exhibit.code, language: app.language });

const replaceWith = ({ app, view }, next) => app.go({ at: view.at, ...next }, { replace: true });

function showResult(context, result) {
  replaceWith(context, {
    screen: SCREEN_OF[result.status],
    result: { ...result, language: context.app.language },
    question: result.candidates[0]?.question,
  });
}

class Stage {
  video = h("video", { playsinline: true, autoplay: true, "aria-label": words.yourCamera });
  #title = h("h1", {}, words.getReady);
  #count = h("p", { class: "count", "aria-hidden": "true" });
  #hint = h("p", { class: "hint" }, icon("shield"), words.notKept);
  #rest = h("div", { class: "rest" });
  #actions = h("div", { class: "actions" });

  constructor(onCancel) {
    this.video.muted = true;
    this.video.onresize = () =>
      this.element.style.setProperty("--shape", this.video.videoWidth / this.video.videoHeight);
    this.element = h("div", { class: "stage", "data-phase": "opening" },
      h("div", { class: "top" }, iconButton("close", words.cancel, onCancel), this.#title),
      h("div", { class: "viewfinder" },
        this.video, framingGuide(), this.#count, h("span", { class: "spinner" }), this.#rest),
      this.#hint,
      this.#actions);
  }

  show(phase, title) {
    this.element.dataset.phase = phase;
    if (this.#title.textContent === title || !this.element.isConnected) return;
    this.#title.textContent = title;
    announce(title);
  }

  offer(control) {
    const hadFocus = this.#actions.contains(document.activeElement);
    this.#actions.replaceChildren(control ?? "");
    if (hadFocus) control?.focus();
  }

  async countDown(signal) {
    let left = COUNTDOWN_SECONDS;
    this.show("countdown", words.getReady);
    this.offer(button("plain", "timer", words.moreTime, () => {
      this.#count.textContent = left += MORE_SECONDS;
    }));
    for (; left > 0; left--) {
      this.#count.textContent = left;
      await sleep(1, signal);
    }
    this.#hint.replaceChildren(icon("down"), words.lowerHands);
    this.show("waiting", words.signNow);
    navigator.vibrate?.(100);
  }

  follow({ phase, framed, rest }) {
    this.show(framed ? phase : "unframed", framed ? words.signNow : words.stepBack);
    this.#rest.style.setProperty("--rest", rest);
  }
}

async function ask(context, stage) {
  const { signal } = context;
  let stream;
  try {
    stream = await openCamera(signal);
  } catch {
    return signal.aborted || replaceWith(context, { screen: "noCamera" });
  }
  stage.video.srcObject = stream;
  const awake = navigator.wakeLock?.request().catch(() => {});
  signal.addEventListener("abort", async () => (await awake)?.release());
  await stage.countDown(signal);

  const signing = new AbortController();
  const stop = () => signing.abort();
  const stopped = new Promise((resolve) => (signing.signal.onabort = resolve));
  const endRecording = record(stream);
  const stillness = new Stillness();
  const live = new LiveQuestion(queryOf(context), (progress) => {
    if (progress.ended) stop();
    if (!signing.signal.aborted) stage.follow(progress);
  }, signal);
  let onOurOwn = false;
  live.result.then((result) => {
    onOurOwn = !result;
    if (result) stop();
    else if (!signing.signal.aborted) stage.follow({ phase: "waiting", framed: true, rest: 0 });
  });
  eachFrame(stage.video, (picture, seconds) => {
    live.add(picture, seconds);
    if (stillness.see(picture, seconds) && onOurOwn) stop();
  }, signing.signal);
  stage.offer(button("primary", "check", words.done, stop));
  stream.getVideoTracks()[0].onended = stop;
  sleep(MAX_QUESTION_SECONDS, signal).then(stop, stop);
  await stopped;

  const recording = endRecording();
  closeCamera(stream);
  signal.throwIfAborted();
  stage.show("thinking", words.thinking);
  stage.offer(null);
  live.end();
  const result = await live.result;
  const next = result ? null : { screen: "sending", recording: await recording };
  signal.throwIfAborted();
  if (result) showResult(context, result);
  else replaceWith(context, next);
}

export function signing(context) {
  const stage = new Stage(() => context.app.back());
  ask(context, stage).catch((error) => {
    if (context.signal.aborted) return;
    reportError(error);
    replaceWith(context, { screen: "noCamera" });
  });
  return stage.element;
}

export function sending(context) {
  const { recording } = context.view;
  upload(recording, queryOf(context), context.signal).then(
    (result) => showResult(context, result),
    (error) => {
      if (error instanceof Failure) replaceWith(context, { screen: "notSent", code: error.code, recording });
    });
  return loading(words.thinking);
}
