// The frame round the screens: navigation, what rings, the state of the connection, questions and brief messages.

import { Activity } from "./activity.js";
import { Alarms } from "./alarms.js";
import { act, connect } from "./link.js";
import { Lists } from "./lists.js";
import { discardFailed, retry } from "./outbox.js";
import { Settings } from "./settings.js";
import { state, subscribe, update } from "./store.js";
import { Today } from "./today.js";
import { Button, dotted, Empty, hasRooms, Header, html, Icon, Message, Notice, Sheet } from "./ui.js";
import { useEffect, useLayoutEffect, useRef, useState } from "./vendor/hooks.js";
import { render } from "./vendor/preact.js";
import { t, useLanguage } from "./words.js";

const SCREENS = {
  today: { icon: "house", View: Today, worksAway: true },
  lists: { icon: "list-checks", View: Lists, worksAway: true },
  alarms: { icon: "alarm-clock", View: Alarms },
  activity: { icon: "activity", View: Activity },
  settings: { icon: "settings", View: Settings },
};
const LOGO = new URL("logo.svg", import.meta.url).pathname;
const TOAST_MS = 7000;

function Welcome({ reason }) {
  return html`
    <main class="welcome">
      <img src=${LOGO} alt="" width="72" height="72" />
      <h1>${t(`${reason}.title`)}</h1>
      <p class="soft">${t(`${reason}.text`)}</p>
      ${reason !== "unreachable" && html`<code lang="en">wakeful page</code>`}
    </main>`;
}

function Ring({ room }) {
  const { skill, name } = room.ring;
  const answer = (press) => act("ring", { room: room.name, press });
  return html`
    <div class="ring" role="alert">
      <${Icon} name="bell-ring" />
      <div>
        <p class="strong">${t(`ring.${["timers", "reminders"].includes(skill) ? skill : "alarms"}`)}</p>
        <p>${dotted(name, hasRooms() && room.name)}</p>
      </div>
      <div class="actions">
        <${Button} onClick=${() => answer("snooze")}>${t("ring.snooze")}<//>
        <${Button} kind="primary" onClick=${() => answer("stop")}>${t("ring.stop")}<//>
      </div>
    </div>`;
}

function Banners() {
  const { link, outbox, outboxFault, parts } = state;
  if (link === "offline") {
    return html`
      <${Notice} kind="warning" icon="wifi-off" title=${t("offline.title")}>
        <p>${t("offline.text")}</p>
        <p>${t("offline.waiting", { count: outbox.length })}</p>
      <//>`;
  }
  return html`
    ${parts.rooms?.filter((room) => room.ring).map((room) => html`<${Ring} key=${room.name} room=${room} />`)}
    ${
      outboxFault &&
      outbox[0] &&
      html`
      <${Notice} title=${t("lists.unsaved", { item: outbox[0].item })}>
        <${Message} text=${outboxFault} />
        <div class="actions">
          <${Button} onClick=${retry}>${t("retry")}<//><${Button} onClick=${discardFailed}>${t("discard")}<//>
        </div>
      <//>`
    }`;
}

function Toast() {
  const { toast } = state;
  const close = () => state.toast === toast && update({ toast: null });
  useEffect(() => {
    const timer = setTimeout(close, toast?.isError ? 2 * TOAST_MS : TOAST_MS);
    return () => clearTimeout(timer);
  }, [toast]);
  return html`
    <div class="toasts" role="status">
      ${
        toast &&
        html`
        <div class="toast ${toast.isError ? "fault" : ""}" key=${toast.id}>
          <span>${toast.text}</span>
          ${toast.undo && html`<button onClick=${() => (close(), toast.undo())}>${t("undo")}</button>`}
        </div>`
      }
    </div>`;
}

const Question = ({ text, resolve }) => html`
  <${Sheet} title=${text} onClose=${() => resolve(false)}>
    <div class="actions wide">
      <${Button} autofocus onClick=${() => resolve(false)}>${t("no")}<//>
      <${Button} kind="primary" onClick=${() => resolve(true)}>${t("yes")}<//>
    </div>
  <//>`;

function Screen({ name }) {
  const { View, worksAway } = SCREENS[name];
  if (worksAway || state.parts.rooms) return html`<${View} />`;
  return html`
    <${Header} title=${t(`tab.${name}`)} />
    ${state.link === "offline" && html`<${Empty} icon="wifi-off" title=${t("away.title")}>${t("away.text")}<//>`}`;
}

function App() {
  const [, redraw] = useState();
  useLayoutEffect(() => subscribe(() => redraw({})), []);
  const name = Object.keys(SCREENS).find((one) => location.hash === `#${one}`) ?? "today";
  const shown = useRef(name);
  useEffect(() => {
    document.title = `${t(`tab.${name}`)} · Wakeful`;
    if (shown.current === name) return;
    shown.current = name;
    scrollTo(0, 0);
    document.querySelector("h1").focus(); // so that a screen reader says where it is
  });
  if (state.link === "unpaired" || state.link === "expired") return html`<${Welcome} reason=${state.link} />`;
  if (!state.parts.home) return state.link === "offline" && html`<${Welcome} reason="unreachable" />`;
  return html`
    <nav aria-label=${t("screens")}>
      <p class="brand"><img src=${LOGO} alt="" width="32" height="32" />Wakeful</p>
      ${Object.entries(SCREENS).map(
        ([one, { icon }]) => html`
        <a href="#${one}" aria-current=${one === name ? "page" : null}>
          <${Icon} name=${icon} /><span>${t(`tab.${one}`)}</span>
        </a>`,
      )}
    </nav>
    <main class=${name}><${Banners} /><${Screen} name=${name} /></main>
    <${Toast} />
    ${state.question && html`<${Question} ...${state.question} />`}`;
}

let wantedLanguage;

async function followLanguage() {
  const code = state.parts.home?.language ?? navigator.language.split("-")[0];
  if (code === wantedLanguage) return;
  await useLanguage((wantedLanguage = code));
  update();
}

await followLanguage();
subscribe(followLanguage);
addEventListener("hashchange", () => update({ toast: null }));
document.body.replaceChildren();
render(html`<${App} />`, document.body);
connect();
