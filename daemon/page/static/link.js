// The connection to the daemon: pairing, one WebSocket, and finding the way back after it is lost.

import { confirm, forget, state, takeParts, toast, update } from "./store.js";
import { t } from "./words.js";

const API = "/wakeful-api/";
const ANSWER_MS = 5_000;
const PAIRING_MS = 60_000; // to give up on an answer that is on its way would waste the link
const SILENCE_MS = 12_000; // the daemon says something every five seconds
const LONGEST_RETRY_MS = 5_000;

// Its message is in the home's language. The daemon's other messages are English.
export class Refusal extends Error {}
export class Offline extends Refusal {}

const awaited = new Map();
let socket,
  timer,
  requests = 0,
  failures = 0,
  isConnecting = false;

function after(ms, work) {
  clearTimeout(timer);
  timer = setTimeout(work, ms);
}

function drop() {
  if (socket) {
    socket.onclose = socket.onmessage = null;
    socket.close();
  }
  socket = null;
  for (const { reject } of awaited.values()) reject(new Offline(t("offline.unsent")));
  awaited.clear();
}

function lose() {
  drop();
  update({ link: "offline" });
  after(Math.min(250 * 2 ** failures++, LONGEST_RETRY_MS), connect);
}

async function loadNewBuild() {
  await fetch("/", { cache: "reload" });
  location.reload();
}

function receive({ data }) {
  const { parts, is_whole, now_s, answers } = JSON.parse(data);
  after(SILENCE_MS, lose);
  failures = 0;
  Object.assign(state, { link: "online", clockOffsetS: now_s - Date.now() / 1000 });
  takeParts(parts, is_whole);
  if (parts.home && parts.home.build !== document.documentElement.dataset.build) loadNewBuild();
  for (const answer of answers) {
    const { resolve, reject } = awaited.get(answer.id);
    awaited.delete(answer.id);
    if (!answer.error) resolve(answer);
    else reject(answer.values ? new Refusal(t(`refusal.${answer.error}`, answer.values)) : new Error(answer.error));
  }
}

export async function connect() {
  if (isConnecting) return;
  isConnecting = true;
  clearTimeout(timer);
  drop();
  // The code is in the fragment, which a messenger's link preview does not send, and so cannot use up.
  const code = new URLSearchParams(location.hash.slice(1)).get("pair");
  const options = { method: "POST", body: code, signal: AbortSignal.timeout(code ? PAIRING_MS : ANSWER_MS) };
  const status = await fetch(API + (code ? "pair" : "session"), options).then(
    (answer) => answer.status,
    () => 0,
  );
  isConnecting = false;
  if (status !== 204 && status !== 401) return lose();
  if (code) history.replaceState(null, "", "/");
  if (status === 401) {
    forget();
    return update({ link: code ? "expired" : "unpaired" });
  }
  socket = new WebSocket(`${location.origin.replace("http", "ws")}${API}live`);
  socket.onmessage = receive;
  socket.onclose = lose;
  after(SILENCE_MS, lose);
}

// Resolves to the daemon's answer, once the parts that the request changed have arrived.
export function request(what, fields = {}) {
  return new Promise((resolve, reject) => {
    if (socket?.readyState !== WebSocket.OPEN) return reject(new Offline(t("offline.unsent")));
    awaited.set(++requests, { resolve, reject });
    socket.send(JSON.stringify({ id: requests, do: what, ...fields }));
  });
}

// Like `request`, but it puts the guard's and the skills' questions to the user. A no resolves to null.
export async function command(what, fields) {
  let answer = await request(what, fields);
  const earlier = answer.id;
  while (answer?.asks) answer = (await confirm(answer.reply)) ? await request("confirm", { earlier }) : null;
  return answer && { ...answer, undo: answer.has_changed && (() => act("undo", { earlier })) };
}

// Like `command`, for a button: a reply or a failure is shown, and a failure resolves to null.
export async function act(what, fields, { isQuiet } = {}) {
  try {
    const answer = await command(what, fields);
    if (answer?.reply && !isQuiet) toast(answer.reply, { undo: what !== "undo" && what !== "ring" && answer.undo });
    return answer;
  } catch (error) {
    toast(error.message, { isError: true });
    return null;
  }
}

// A phone that wakes up may hold a connection that died long ago.
function check() {
  if (document.hidden) return;
  if (state.link === "offline") connect();
  else if (socket && state.link === "online") {
    after(ANSWER_MS, lose);
    request("ping").catch(() => {});
  }
}

addEventListener("online", check);
addEventListener("offline", check);
document.addEventListener("visibilitychange", check);
addEventListener("hashchange", () => location.hash.startsWith("#pair=") && connect());
