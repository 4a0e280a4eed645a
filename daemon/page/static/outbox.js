// Changes to lists. Each shows at once, and waits on the device until the daemon has confirmed it.

import { command, Offline } from "./link.js";
import { state, stored, subscribe, toast, update, updateAndKeep } from "./store.js";

const TICKED_FOR_MS = 12 * 3600_000;
const MOST_TICKED = 200;
let isSending = false;

async function send() {
  if (isSending || state.link !== "online" || state.outboxFault || !state.outbox.length) return;
  isSending = true;
  const { key, ...change } = state.outbox[0];
  try {
    const answer = await command("list", change);
    if (answer?.reply && !answer.has_changed) toast(answer.reply); // such as "Your list already has apples."
    updateAndKeep({ outbox: stored("outbox", []).filter((one) => one.key !== key) });
  } catch (error) {
    if (error instanceof Offline) return;
    update({ outboxFault: error.message, toast: null });
  } finally {
    isSending = false;
  }
  send();
}

subscribe(send);

export function retry() {
  update({ outboxFault: null });
}

export function discardFailed() {
  const [failed, ...outbox] = state.outbox;
  updateAndKeep({ outbox, ticked: withoutTicked(failed.list, [failed.item]) });
  retry();
}

function withoutTicked(list, items) {
  const isRecent = (one) => Date.now() - one.at < TICKED_FOR_MS;
  return state.ticked.filter((one) => isRecent(one) && !(one.list === list && items.includes(one.item)));
}

function queue(changes, ticked) {
  const keyed = changes.map((change) => ({ ...change, key: Math.random() }));
  updateAndKeep({ outbox: [...state.outbox, ...keyed], ticked: ticked.slice(0, MOST_TICKED) });
}

export function add(list, items) {
  queue(
    items.map((item) => ({ list, edit: "add", item })),
    withoutTicked(list, items),
  );
}

export function tick(list, item) {
  queue([{ list, edit: "tick", item }], [{ list, item, at: Date.now() }, ...withoutTicked(list, [item])]);
}

export function rename(list, item, to) {
  queue([{ list, edit: "rename", item, to }], state.ticked);
}

export function forgetTicked(list) {
  updateAndKeep({ ticked: state.ticked.filter((one) => one.list !== list) });
}

// The list as it will be once the outbox is empty.
export function itemsOf(list) {
  let items = state.parts[`list:${list}`]?.items ?? [];
  for (const { edit, item, to } of state.outbox.filter((change) => change.list === list)) {
    if (edit === "add") items = [...items, item];
    else items = edit === "tick" ? items.filter((one) => one !== item) : items.map((one) => (one === item ? to : one));
  }
  return [...new Set(items)];
}

export function tickedOf(list, openItems) {
  const open = new Set(openItems);
  return withoutTicked()
    .filter((one) => one.list === list && !open.has(one.item))
    .map((one) => one.item);
}
