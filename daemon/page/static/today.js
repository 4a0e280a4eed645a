// The first screen: the room, the timers, the shopping list and the next alarms.

import { AlarmSummary } from "./alarms.js";
import { act, request } from "./link.js";
import { AddItems, Items, openList, titleOf } from "./lists.js";
import { itemsOf } from "./outbox.js";
import { state } from "./store.js";
import {
  Card,
  Choice,
  chosenRoom,
  dotted,
  Failure,
  Form,
  hasRooms,
  Header,
  html,
  Icon,
  IconButton,
  Message,
  Notice,
  RoomChoice,
  roomName,
  Slider,
  useEverySecond,
  useWork,
} from "./ui.js";
import { useState } from "./vendor/hooks.js";
import { alternatives, amount, capitalized, has, longDate, t } from "./words.js";

const MOST_ITEMS = 5,
  MOST_ALARMS = 3;

function Ask({ room }) {
  const [mode, setMode] = useState("ask"),
    [reply, setReply] = useState(""),
    work = useWork();
  const modes = ["ask", "announce", ...(hasRooms() ? ["everywhere"] : [])];
  const send = async ({ text }, form) => {
    setReply("");
    const fields = { text, room: mode === "everywhere" ? null : room.name };
    const answer = await work.run(() => request(mode === "ask" ? "ask" : "announce", fields));
    if (!answer) return;
    form.reset();
    setReply(answer.reply || t("done"));
  };
  const hint = t(mode === "ask" ? "today.ask_hint" : "today.announce_hint");
  return html`
    <${Choice} label=${t("today.mode")} options=${modes.map((one) => [one, t(`today.${one}`)])} value=${mode}
      onChange=${setMode} />
    <${Form} class="entry" onSubmit=${send} aria-busy=${work.isBusy}>
      <input name="text" required maxlength="500" enterkeyhint="send" aria-label=${hint} placeholder=${hint} />
      <${IconButton} type="submit" kind="primary" icon="send-horizontal" label=${t("today.send")} />
    <//>
    <div aria-live="polite" class="live">${reply && html`<p class="bubble">${reply}</p>`}</div>
    <${Failure} error=${work.error} />`;
}

function Room({ room }) {
  const phrases = alternatives(state.parts.home.phrases.map((phrase) => t("quoted", { text: capitalized(phrase) })));
  const hint = room.muted ? "muted" : room.state === "deaf" ? "deaf" : "call";
  const setVolume = (percent) => act("volume", { room: room.name, percent }, { isQuiet: true });
  return html`
    <section class="card" aria-label=${room.name ?? t("room")}>
      <div class="presence">
        <span class="badge ${room.state}"><${Icon} name=${room.state === "deaf" ? "triangle-alert" : "audio-lines"} />
          </span>
        <div>
          <p class="strong">${t(has(`state.${room.state}`) ? `state.${room.state}` : "state.deaf")}</p>
          <p class="soft">${t(`today.${hint}`, { phrases })}</p>
        </div>
        <${IconButton} icon="mic-off" kind=${room.muted ? "danger" : "tonal"}
          label=${t("today.mute")} aria-pressed=${room.muted}
          onClick=${() => act("mute", { room: room.name, muted: !room.muted })} />
      </div>
      ${
        state.parts.home.skills.includes("volume") &&
        html`
        <div class="volume">
          <${Icon} name="volume-2" />
          <${Slider} aria-label=${t("today.volume")} min=${0} max=${100} step="1" value=${Math.round(100 * room.volume)}
            describe=${(percent) => `${percent}%`} onChange=${setVolume} />
        </div>`
      }
      <${Ask} room=${room} />
    </section>`;
}

function lengthInWords(lengthS) {
  const amounts = [
    [Math.floor(lengthS / 3600), "hour"],
    [Math.floor(lengthS / 60) % 60, "minute"],
    [Math.round(lengthS % 60), "second"],
  ];
  return amounts
    .filter(([number]) => number)
    .map((one) => amount(...one))
    .join(" ");
}

function Timer({ timer }) {
  useEverySecond();
  const leftS = Math.max(
    0,
    Math.round(timer.paused ? timer.left_s : timer.ends_s - state.clockOffsetS - Date.now() / 1000),
  );
  const [hours, ...rest] = [Math.floor(leftS / 3600), Math.floor(leftS / 60) % 60, leftS % 60];
  const digits = (hours ? [hours, ...rest] : rest).map((one, at) => String(one).padStart(at ? 2 : 1, "0")).join(":");
  const name = timer.name ? capitalized(timer.name) : lengthInWords(timer.length_s);
  const press = (button) => act("timer", { timer: timer.id, press: button }, { isQuiet: button !== "cancel" });
  const toggle = timer.paused ? "resume" : "pause";
  return html`
    <li class="row timer ${timer.paused ? "off" : ""}">
      <div class="grow">
        <span class="clock" role="timer">${digits}</span>
        <p class="soft">${dotted(name, roomName(timer.room), timer.paused && t("timer.paused"))}</p>
        <progress max=${timer.length_s} value=${leftS} aria-hidden="true" />
      </div>
      <${IconButton} kind="tonal" icon=${timer.paused ? "play" : "pause"} label=${t(`timer.${toggle}`, { name })}
        onClick=${() => press(toggle)} />
      <${IconButton} icon="x" label=${t("timer.cancel", { name })} onClick=${() => press("cancel")} />
    </li>`;
}

const More = ({ screen, children, ...rest }) => html`
  <a class="more" href="#${screen}" ...${rest}>${children}<${Icon} name="chevron-right" /></a>`;

function Shopping() {
  const list = state.parts.lists.shopping,
    items = itemsOf(list),
    fault = state.parts[`list:${list}`]?.fault;
  const more = items.length > MOST_ITEMS ? t("today.all", { count: items.length }) : t("today.open");
  return html`
    <${Card} icon="shopping-basket" title=${titleOf(list)}
      action=${html`<${More} screen="lists" onClick=${() => openList(list)}>${more}<//>`}>
      <${Failure} title=${t("lists.unreadable")} text=${fault} />
      ${!items.length && !fault && html`<p class="soft">${t("lists.empty")}</p>`}
      <${Items} list=${list} items=${items.slice(0, MOST_ITEMS)} />
      <${AddItems} list=${list} />
    <//>`;
}

export function Today() {
  const { home, timers, schedule, faults, lists } = state.parts,
    room = chosenRoom();
  const isHome = room && state.link !== "offline";
  const next = schedule?.filter((entry) => entry.due && !entry.off).slice(0, MOST_ALARMS);
  return html`
    <${Header} title=${t("tab.today")} subtitle=${isHome && longDate(home.today)} />
    ${
      isHome &&
      faults.length > 0 &&
      html`
      <${Notice} title=${t("today.faults")}>${faults.map((text) => html`<${Message} text=${text} />`)}<//>`
    }
    ${isHome && html`<${RoomChoice} />`}
    <div class="cards">
      ${isHome && html`<${Room} room=${room} />`}
      ${
        timers?.length > 0 &&
        html`
        <${Card} icon="timer" title=${t("skill.timers")}>
          <ul class="rows">${timers.map((timer) => html`<${Timer} key=${timer.id} timer=${timer} />`)}</ul>
        <//>`
      }
      ${lists && html`<${Shopping} />`}
      ${
        next &&
        html`
        <${Card} icon="alarm-clock" title=${t("today.next")} action=${html`
          <${More} screen="alarms">${t("today.open")}<//>`}>
          ${!next.length && html`<p class="soft">${t("alarms.empty")}</p>`}
          <ul class="rows">${next.map((entry) => html`
            <li class="row"><${AlarmSummary} entry=${entry} isNext /></li>`)}</ul>
        <//>`
      }
    </div>`;
}
