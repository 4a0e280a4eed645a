// What the page knows. The daemon sends it in parts, and the lists are also kept on the device for use away from home.

const listeners = new Set();

export function stored(key, otherwise) {
  try {
    return JSON.parse(localStorage.getItem(key)) ?? otherwise;
  } catch {
    return otherwise;
  }
}

export function keep(key, value) {
  localStorage.setItem(key, JSON.stringify(value));
}

function fromDevice() {
  return {
    parts: stored("parts", {}),
    outbox: stored("outbox", []), // changes to lists that the daemon has not confirmed yet
    ticked: stored("ticked", []),
    room: stored("room", null),
  };
}

export const state = {
  ...fromDevice(),
  link: "connecting", // or online, offline, unpaired, or expired for a pairing link that did not work
  outboxFault: null,
  clockOffsetS: 0, // from this device's clock to the daemon's
  toast: null,
  question: null,
};

export function update(changes = {}) {
  Object.assign(state, changes);
  for (const listener of listeners) listener();
}

export function updateAndKeep(changes) {
  update(changes);
  for (const [key, value] of Object.entries(changes)) keep(key, value);
}

export function subscribe(listener) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function takeParts(changed, isWhole) {
  // Until the daemon has read the lists, those that the device has are better than none.
  const isFinal = isWhole && (changed.lists || !changed.home.skills.includes("lists"));
  const merged = Object.entries(isFinal ? changed : { ...state.parts, ...changed }).filter(([, part]) => part !== null);
  update({ parts: Object.fromEntries(merged) });
  const isKept = (name) => name === "home" || name.startsWith("list");
  if (Object.keys(changed).some(isKept)) keep("parts", Object.fromEntries(merged.filter(([name]) => isKept(name))));
}

// A device that is no longer paired keeps nothing of the home's but its own unsent changes.
export function forget() {
  for (const key of ["parts", "ticked", "room"]) localStorage.removeItem(key);
  update(fromDevice());
}

let toasts = 0;

export function toast(text, { undo, isError } = {}) {
  update({ toast: { text, undo, isError, id: ++toasts } });
}

// Resolves to whether the user said yes.
export function confirm(text) {
  state.question?.resolve(false);
  return new Promise((resolve) => update({ question: { text, resolve } })).finally(() => update({ question: null }));
}

// Another tab of this browser has ticked something.
addEventListener("storage", () => update({ outbox: stored("outbox", []), ticked: stored("ticked", []) }));
