// The pieces that the screens are made of. Preact sets every value as text, and nothing here sets markup.

import { Refusal } from "./link.js";
import { state, updateAndKeep } from "./store.js";
import { useEffect, useId, useLayoutEffect, useRef, useState } from "./vendor/hooks.js";
import htm from "./vendor/htm.js";
import { h } from "./vendor/preact.js";
import { clockParts, language, t } from "./words.js";

export const html = htm.bind(h);
const ICONS = new URL("vendor/icons.svg", import.meta.url).pathname;

export const Icon = ({ name }) => html`<svg class="icon" aria-hidden="true"><use href="${ICONS}#${name}" /></svg>`;

export const IconButton = ({ icon, label, kind = "", ...rest }) => html`
  <button type="button" class="icon-button ${kind}" aria-label=${label} title=${label} ...${rest}>
    <${Icon} name=${icon} />
  </button>`;

export const Button = ({ icon, kind = "", children, ...rest }) => html`
  <button type="button" class="button ${kind}" ...${rest}>${icon && html`
    <${Icon} name=${icon} />`}${children}</button>`;

export const Header = ({ title, subtitle, children }) => html`
  <header class="screen-header">
    <div>
      <h1 tabindex="-1">${title}</h1>
      ${subtitle && html`<p class="soft">${subtitle}</p>`}
    </div>
    ${children}
  </header>`;

export function Card({ icon, title, action, children }) {
  const id = useId();
  return html`
    <section class="card" aria-labelledby=${id}>
      <header><${Icon} name=${icon} /><h2 id=${id}>${title}</h2>${action}</header>
      ${children}
    </section>`;
}

export const Empty = ({ icon, title, children }) => html`
  <div class="empty">
    <span class="badge"><${Icon} name=${icon} /></span>
    <p class="strong">${title}</p>
    <p class="soft">${children}</p>
  </div>`;

export const Notice = ({ kind = "fault", icon = "triangle-alert", title, children }) => html`
  <div class="notice ${kind}" role=${kind === "fault" ? "alert" : "status"}>
    <${Icon} name=${icon} />
    <div>${title && html`<p class="strong">${title}</p>`}${children}</div>
  </div>`;

// A message of the daemon's, which is English and puts commands between backticks.
export const Message = ({ text, lang = "en" }) => html`
  <p class="message" lang=${lang}>${text.split("`").map((part, at) => (at % 2 ? html`
    <code>${part}</code>` : part))}</p>`;

// `error` is what a request threw, and `text` a fault that the daemon reports.
export function Failure({ error, text = error?.message, title = t("failed") }) {
  const notice = useRef();
  useEffect(() => void (error && notice.current.base.scrollIntoView({ block: "nearest" })), [error]);
  return (
    text &&
    html`
    <${Notice} ref=${notice} title=${title}><${Message} text=${text}
      lang=${error instanceof Refusal ? language : "en"} /><//>`
  );
}

export const Switch = ({ onChange, ...rest }) => html`
  <input type="checkbox" role="switch" class="switch"
    onChange=${(event) => onChange(event.target.checked)} ...${rest} />`;

export const Field = ({ label, children }) => html`<label class="field"><span>${label}</span>${children}</label>`;

export const Select = ({ options, onChange, ...rest }) => html`
  <select onChange=${onChange && ((event) => onChange(event.target.value))} ...${rest}>
    ${options.map(([value, text]) => html`<option value=${value}>${text}</option>`)}
  </select>`;

export function Choice({ label, options, value, onChange, kind = "segments" }) {
  const name = useId();
  return html`
    <div class=${kind} role="radiogroup" aria-label=${label}>
      ${options.map(
        ([one, text]) => html`
        <label key=${one}>
          <input type="radio" name=${name} checked=${one === value} onChange=${() => onChange(one)} /><span>${text}
            </span>
        </label>`,
      )}
    </div>`;
}

// It shows the thumb's own place from the first touch until `onChange` has settled.
export function Slider({ value, onChange, describe, min, max, ...rest }) {
  const [held, setHeld] = useState(null);
  const shown = held ?? value;
  const settle = async ({ target }) => {
    const chosen = target.valueAsNumber;
    await onChange(chosen);
    setHeld((now) => (now === chosen ? null : now));
  };
  return html`
    <span class="slider">
      <input type="range" min=${min} max=${max} ...${rest} value=${shown} aria-valuetext=${describe(shown)}
        style=${{ "--share": `${(100 * (shown - min)) / (max - min)}%` }}
        onInput=${({ target }) => setHeld(target.valueAsNumber)} onChange=${settle} />
      <span aria-hidden="true">${describe(shown)}</span>
    </span>`;
}

export const Clock = ({ at }) => html`
  <span class="clock">
    ${clockParts(at).map(({ type, value }) => (type === "dayPeriod" ? html`<small>${value}</small>` : value))}
  </span>`;

// `onSubmit` gets the form's fields by name, and the form.
export function Form({ onSubmit, children, ...rest }) {
  const submit = (event) => {
    event.preventDefault();
    onSubmit(Object.fromEntries(new FormData(event.target)), event.target);
  };
  return html`<form autocomplete="off" onSubmit=${submit} ...${rest}>${children}</form>`;
}

export function Sheet({ title, onClose, children }) {
  const dialog = useRef(),
    id = useId();
  useLayoutEffect(() => {
    const shown = dialog.current;
    shown.showModal();
    return () => shown.close(); // which gives the focus back
  }, []);
  return html`
    <dialog ref=${dialog} aria-labelledby=${id} onCancel=${onClose}
      onMouseDown=${(event) => event.target === dialog.current && onClose()}>
      <div class="sheet">
        <header><h2 id=${id}>${title}</h2><${IconButton} icon="x" label=${t("close")} onClick=${onClose} /></header>
        ${children}
      </div>
    </dialog>`;
}

// For work whose progress and failure are shown in place. `run` resolves to undefined if the work fails.
export function useWork() {
  const [status, setStatus] = useState({});
  const run = async (work) => {
    setStatus({ isBusy: true });
    try {
      const result = await work();
      setStatus({});
      return result;
    } catch (error) {
      setStatus({ error });
    }
  };
  return { ...status, run };
}

export function useEverySecond() {
  const [, setCount] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setCount((count) => count + 1), 1000);
    return () => clearInterval(timer);
  }, []);
}

export function chosenRoom() {
  const rooms = state.parts.rooms ?? [];
  return rooms.find((room) => room.name === state.room) ?? rooms[0];
}

export const hasRooms = () => state.parts.rooms?.length > 1;
export const roomName = (name) => hasRooms() && (name === "*" ? t("all_rooms") : name);
export const roomOptions = () => state.parts.rooms.map(({ name }) => [name, name]);

export const RoomChoice = () =>
  hasRooms() &&
  html`
  <${Choice} kind="chips" label=${t("room")} options=${roomOptions()} value=${chosenRoom().name}
    onChange=${(room) => updateAndKeep({ room })} />`;

export const dotted = (...parts) => parts.filter(Boolean).join(" · ");
