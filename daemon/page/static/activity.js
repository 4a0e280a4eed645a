// Recent requests: what was heard, understood, done and said, and why Wakeful asked or refused.

import { act, request } from "./link.js";
import { state, toast } from "./store.js";
import {
  Button,
  dotted,
  Empty,
  Failure,
  Field,
  Form,
  hasRooms,
  Header,
  html,
  Icon,
  Message,
  Sheet,
  useWork,
} from "./ui.js";
import { useEffect, useState } from "./vendor/hooks.js";
import { amount, capitalized, clock, day, has, language, shortDate, t } from "./words.js";

const ICONS = {
  done: "circle-check",
  answered: "message-square-quote",
  asked: "circle-question-mark",
  refused: "circle-x",
  failed: "triangle-alert",
  silent: "mic-off",
};

const named = (intent) =>
  has(`intent.${intent}`)
    ? t(`intent.${intent}`)
    : capitalized(intent.replace(/(?<=[a-z])(?=[A-Z])|_/g, " ").toLowerCase());

function Teach({ wording, onClose }) {
  const [examples, setExamples] = useState([]),
    work = useWork();
  useEffect(
    () =>
      void request("examples").then(
        (answer) => setExamples(answer.examples),
        () => {},
      ),
    [],
  );
  const save = async (fields) => {
    if (!(await work.run(() => request("teach", fields)))) return;
    onClose();
    toast(t("activity.taught"));
  };
  return html`
    <${Sheet} title=${t("activity.teach")} onClose=${onClose}>
      <${Form} class="stack" onSubmit=${save} aria-busy=${work.isBusy}>
        <${Field} label=${t("activity.wording")}><input name="wording" required maxlength="200"
          defaultValue=${wording} /><//>
        <${Field} label=${t("activity.meaning")}><input name="meaning" required autofocus maxlength="200"
          list="examples" /><//>
        <datalist id="examples">${examples.map((text) => html`<option value=${text} />`)}</datalist>
        <p class="soft">${t("activity.meaning_hint")}</p>
        <${Failure} error=${work.error} />
        <${Button} type="submit" kind="primary" disabled=${work.isBusy}>${t("save")}<//>
      <//>
    <//>`;
}

const Fact = ({ term, children }) => html`<div><dt>${t(`activity.${term}`)}</dt><dd>${children}</dd></div>`;

function slotTexts({ time, date, repeat, ...slots }) {
  const isOfAnEntry = /^\d\d:\d\d$/.test(time) && /^\d{4}-\d\d-\d\d$/.test(date);
  const inWords = ([name, value]) =>
    /^(hour|minute|second)s$/.test(name) && value > 0 ? amount(value, name.slice(0, -1)) : value;
  if (!isOfAnEntry)
    return Object.entries({ ...slots, time, date })
      .map(inWords)
      .filter(Boolean);
  return [...Object.values(slots), `${shortDate(date)}, ${clock(`${date}T${time}`)}`];
}

const Understood = ({ intent, suggestion, slots }) => html`
  <p>
    ${intent ? named(intent) : t("activity.perhaps", { intent: named(suggestion) })}
    ${slotTexts(slots).map((value) => html` <span class="tag" dir="auto">${value}</span>`)}
  </p>`;

function Exchange({ exchange, onTeach }) {
  const { at, room, phrase, source, text, commands, actions, replies, troubles, outcome, is_false_wake } = exchange;
  const understood = commands.filter((one) => one.intent || one.suggestion),
    doubts = commands.filter((one) => one.cause);
  const markFalse = async () => {
    const answer = await act("false_wake", { exchange: exchange.id });
    if (answer) toast(t(answer.is_recorded ? "activity.marked" : "activity.marked_unrecorded"));
  };
  const canTeach = text && doubts.some((one) => !one.intent && one.cause !== "missing") && state.parts.home.can_teach;
  const how = source === "typed" ? t("activity.typed") : phrase && t("quoted", { text: capitalized(phrase) });
  return html`
    <li class="card exchange">
      <header>
        <span class="outcome ${outcome}"><${Icon} name=${ICONS[outcome]} />${t(`outcome.${outcome}`)}</span>
        <span class="soft">${dotted(how, hasRooms() && room, clock(at))}</span>
      </header>
      <p class="heard" dir="auto">${text ? t("quoted", { text }) : t("activity.nothing")}</p>
      <dl>
        ${understood.length > 0 && html`<${Fact} term="understood">${understood.map((one) => html`
          <${Understood} ...${one} />`)}<//>`}
        ${
          actions.length > 0 &&
          html`
          <${Fact} term="did">
            ${actions.map(([intent, ok]) => html`
              <p>${t(ok ? "activity.worked" : "activity.failed", { intent: named(intent) })}</p>`)}
          <//>`
        }
        ${replies.length > 0 && html`<${Fact} term="said"><p dir="auto">${replies.join(" ")}</p><//>`}
        ${
          doubts.length + troubles.length > 0 &&
          html`
          <${Fact} term="why">
            ${doubts.map(
              (one) => html`
              <p>${t(`why.${one.cause}`, { words: one.words })}</p>
              ${language === "en" && one.reason && html`<p class="soft">${capitalized(one.reason)}.</p>`}`,
            )}
            ${troubles.map((trouble) => html`<${Message} text=${trouble} />`)}
          <//>`
        }
      </dl>
      <div class="actions">
        ${canTeach && html`<${Button} kind="small" onClick=${() => onTeach(text)}>${t("activity.teach")}<//>`}
        ${phrase && !is_false_wake && html`<${Button} kind="small" onClick=${markFalse}>${t("activity.mark")}<//>`}
        ${is_false_wake && html`<span class="tag">${t("activity.false_wake")}</span>`}
      </div>
    </li>`;
}

export function Activity() {
  const [taught, setTaught] = useState(null),
    { activity, home } = state.parts;
  const days = [...new Set(activity.map(({ at }) => at.slice(0, 10)))];
  return html`
    <${Header} title=${t("tab.activity")} subtitle=${t(home.has_history ? "activity.kept" : "activity.in_memory")} />
    ${!activity.length && html`<${Empty} icon="activity" title=${t("activity.empty")}>${t("activity.empty_hint")}<//>`}
    ${days.map(
      (date) => html`
      <h2 class="day">${day(date, home.today)}</h2>
      <ul class="stack">
        ${activity.filter(({ at }) => at.startsWith(date)).map((one) => html`
          <${Exchange} key=${one.id} exchange=${one} onTeach=${setTaught} />`)}
      </ul>`,
    )}
    ${taught && html`<${Teach} wording=${taught} onClose=${() => setTaught(null)} />`}`;
}
