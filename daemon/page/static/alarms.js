// Alarms and reminders. An entry's `kind` is the name of its skill.

import { act, command, Refusal } from "./link.js";
import { state, toast } from "./store.js";
import {
  Button,
  Card,
  Choice,
  chosenRoom,
  Clock,
  dotted,
  Empty,
  Failure,
  Field,
  Form,
  hasRooms,
  Header,
  html,
  Icon,
  roomName,
  roomOptions,
  Select,
  Sheet,
  Switch,
  useWork,
} from "./ui.js";
import { useState } from "./vendor/hooks.js";
import { amount, capitalized, clock, day, listed, shortDate, t, weekday } from "./words.js";

const ICONS = { alarms: "alarm-clock", reminders: "bell" };
const WEEK = [0, 1, 2, 3, 4, 5, 6];
const NAMED_WEEKS = { "0123456": "repeat.day", "01234": "repeat.weekdays", 56: "repeat.weekend" };

function repetition({ repeat: { unit, interval, weekdays, nth }, until }) {
  const days = unit === "week" && interval === 1 && NAMED_WEEKS[weekdays.join("")];
  const names = days ? t(days) : listed(weekdays.map((one) => weekday(one, "short")));
  const rate =
    interval > 1 ? t("repeat.every", { length: amount(interval, unit) }) : unit !== "week" && t(`repeat.${unit}`);
  const end = until && t("repeat.until", { date: shortDate(until, state.parts.home.today) });
  return dotted(rate, nth === null && (interval === 1 || weekdays.length > 1) && names, end);
}

export function AlarmSummary({ entry, isNext }) {
  const { today } = state.parts.home,
    at = entry.due;
  const timing = entry.repeat && !isNext ? repetition(entry) : entry.off ? t("alarms.off") : day(at, today);
  const hidesItsDay = entry.repeat && (entry.repeat.interval > 1 || ["month", "year"].includes(entry.repeat.unit));
  const snoozed = entry.snoozed && t("alarms.snoozed");
  const skipped =
    entry.skipped.length > 2
      ? `${shortDate(entry.skipped[0])} – ${shortDate(entry.skipped.at(-1))}`
      : listed(entry.skipped.map((one) => shortDate(one)));
  return html`
    <span class="summary">
      <${Clock} at=${at} />
      <span class="grow">
        ${entry.label && html`<span class="label" dir="auto">${capitalized(entry.label)}</span>`}
        <span class=${entry.label ? "soft" : "label"}>
          ${dotted(timing, !isNext && hidesItsDay && day(at, today), roomName(entry.room), snoozed)}
        </span>
        ${!isNext && skipped && html`<span class="skips">${t("alarms.skips", { days: skipped })}</span>`}
      </span>
      ${isNext && html`<${Icon} name=${ICONS[entry.kind]} />`}
    </span>`;
}

// How the editor shows an entry's recurrence. One that it cannot express is "kept" as it is.
function repeatMode({ repeat }) {
  if (!repeat) return "once";
  if (repeat.interval > 1 || repeat.nth !== null) return "kept";
  return { day: "week", week: "week", month: "month", year: "year" }[repeat.unit] ?? "kept";
}

function Editor({ entry, kinds, onClose }) {
  const isNew = entry.id === undefined,
    work = useWork();
  const [kind, setKind] = useState(entry.kind),
    [mode, setMode] = useState(repeatMode(entry));
  const [days, setDays] = useState(entry.repeat?.unit === "day" ? WEEK : (entry.repeat?.weekdays ?? [0, 1, 2, 3, 4]));
  const modes = ["once", "week", "month", "year"].map((one) => [one, t(`repeat.${one}`)]);
  if (repeatMode(entry) === "kept") modes.push(["kept", repetition(entry)]);
  const finish = async (what, fields) => {
    const answer = await work.run(async () => {
      const given = await command(what, { kind, entry: entry.id, ...fields });
      if (given && !given.has_changed) throw new Refusal(given.reply); // such as "That time has already passed."
      return given;
    });
    if (!answer) return;
    onClose();
    toast(answer.reply, { undo: answer.undo });
  };
  const save = ({ time, date, label, room }) =>
    finish("set_entry", {
      time,
      date: date || null,
      label: label.trim() || null,
      repeat: mode,
      weekdays: mode === "week" ? days : [],
      room: room || null,
    });
  const toggle = (one) => setDays(WEEK.filter((other) => days.includes(other) !== (other === one)));
  const press = (button) => () => finish("entry", { press: button });
  return html`
    <${Sheet} title=${t(isNew ? `alarms.new_${kind}` : `alarms.edit_${kind}`)} onClose=${onClose}>
      <${Form} class="stack" onSubmit=${save} aria-busy=${work.isBusy}>
        ${
          isNew &&
          kinds.length > 1 &&
          html`
          <${Choice} label=${t("alarms.kind")} options=${kinds.map((one) => [one, t(`alarms.one_${one}`)])}
            value=${kind} onChange=${setKind} />`
        }
        <div class="pair">
          <${Field} label=${t("alarms.time")}>
            <input type="time" name="time" required autofocus defaultValue=${entry.due?.slice(11, 16) ?? "07:00"} />
          <//>
          <${Field} label=${t("alarms.repeat")}><${Select} options=${modes} value=${mode} onChange=${setMode} /><//>
        </div>
        ${
          mode === "week" &&
          html`
          <div class="weekdays" role="group" aria-label=${t("alarms.days")}>
            ${WEEK.map(
              (one) => html`
              <label>
                <input type="checkbox" aria-label=${weekday(one, "long")} checked=${days.includes(one)}
                  required=${!days.length}
                  onChange=${() => toggle(one)} />
                <span aria-hidden="true">${capitalized(weekday(one, "short")).slice(0, 2)}</span>
              </label>`,
            )}
          </div>`
        }
        ${
          ["once", "month", "year"].includes(mode) &&
          html`
          <${Field} label=${t(mode === "once" ? "alarms.date_if_any" : "alarms.date")}>
            <input type="date" name="date" required=${mode !== "once"} min=${state.parts.home.today} max="2199-12-31"
              defaultValue=${entry.due?.slice(0, 10)} />
          <//>`
        }
        <${Field} label=${t(`alarms.label_${kind}`)}>
          <input name="label" maxlength="200" required=${kind === "reminders"} defaultValue=${entry.label} />
        <//>
        ${
          hasRooms() &&
          html`
          <${Field} label=${t("room")}>
            <select name="room">
              ${roomOptions().every(([name]) => name !== entry.room) && html`
                <option value="">${roomName(entry.room)}</option>`}
              ${roomOptions().map(([name]) => html`
                <option defaultSelected=${name === entry.room} value=${name}>${name}</option>`)}
            </select>
          <//>`
        }
        <${Failure} error=${work.error} />
        <${Button} type="submit" kind="primary">${t("save")}<//>
        ${
          !isNew &&
          html`
          <div class="actions wide">
            ${
              entry.repeat &&
              !entry.off &&
              html`
              <${Button} icon="skip-forward" onClick=${press("skip")}>
                ${t("alarms.skip", { day: shortDate(entry.due) })}<//>`
            }
            ${entry.skipped.length > 0 && kind === "alarms" && html`
              <${Button} onClick=${press("on")}>${t("alarms.unskip")}<//>`}
            <${Button} icon="trash-2" kind="danger" onClick=${press("delete")}>${t("delete")}<//>
          </div>`
        }
      <//>
    <//>`;
}

function Entry({ entry, onEdit }) {
  const name = dotted(clock(entry.due), entry.label);
  const turn = (isOn) => act("entry", { kind: entry.kind, entry: entry.id, press: isOn ? "on" : "off" });
  return html`
    <li class="row ${entry.off ? "off" : ""}">
      <button class="grow plain" aria-haspopup="dialog" onClick=${() => onEdit(entry)}><${AlarmSummary}
        entry=${entry} /></button>
      ${entry.kind === "alarms" && html`<${Switch} aria-label=${name} checked=${!entry.off} onChange=${turn} />`}
    </li>`;
}

export function Alarms() {
  const [edited, setEdited] = useState(null),
    { home, schedule } = state.parts;
  const kinds = Object.keys(ICONS).filter((kind) => home.skills.includes(kind));
  const missed = schedule.filter((entry) => entry.missed).sort((one, other) => other.missed.localeCompare(one.missed));
  // Alarms are in the order of the clock, so that one stays in its place when it is switched or skipped.
  const order = (entry) => (entry.kind === "alarms" ? entry.due.slice(11) : entry.due) + entry.id;
  const setOf = (kind) =>
    schedule.filter((one) => one.kind === kind && one.due).sort((one, other) => order(one).localeCompare(order(other)));
  const begin = () => setEdited({ kind: kinds[0], room: chosenRoom().name });
  return html`
    <${Header} title=${t("tab.alarms")}>${kinds.length > 0 && html`
      <${Button} icon="plus" kind="tonal" onClick=${begin}>${t("add")}<//>`}<//>
    ${!kinds.length && html`<${Empty} icon="puzzle" title=${t("off.title")}>${t("off.text")}<//>`}
    ${kinds.length > 0 && !schedule.length && html`
      <${Empty} icon="alarm-clock" title=${t("alarms.empty")}>${t("alarms.empty_hint")}<//>`}
    <div class="cards">
      ${kinds
        .filter((kind) => setOf(kind).length)
        .map(
          (kind) => html`
        <${Card} key=${kind} icon=${ICONS[kind]} title=${t(`skill.${kind}`)}>
          <ul class="rows">${setOf(kind).map((entry) => html`
            <${Entry} key=${entry.id} entry=${entry} onEdit=${setEdited} />`)}</ul>
        <//>`,
        )}
      ${
        missed.length > 0 &&
        html`
        <${Card} icon="triangle-alert" title=${t("alarms.missed")}>
          <ul class="rows">
            ${missed.map((entry) => html`
              <li class="row missed"><${AlarmSummary} entry=${{ ...entry, due: entry.missed }} isNext /></li>`)}
          </ul>
        <//>`
      }
    </div>
    ${edited && html`<${Editor} entry=${edited} kinds=${kinds} onClose=${() => setEdited(null)} />`}`;
}
