// The settings that the page may change. The daemon sends each one's value, limits and description from its schema.

import { act, request } from "./link.js";
import { confirm, state, toast } from "./store.js";
import {
  Button,
  Card,
  chosenRoom,
  dotted,
  Failure,
  Field,
  Form,
  Header,
  html,
  Icon,
  IconButton,
  Message,
  RoomChoice,
  Select,
  Sheet,
  Slider,
  Switch,
  useWork,
} from "./ui.js";
import { useEffect, useId, useState } from "./vendor/hooks.js";
import { capitalized, day, has, language, languageName, t } from "./words.js";

const QUIETEST_DB = -70;
const VERDICT_ICONS = { ok: "circle-check", warning: "triangle-alert", fault: "circle-x" };
const percent = (share) => `${Math.round(100 * share)}%`;

// A card whose changes are saved at once. `children` is a function of `save`, which resolves to whether it worked.
function Section({ children, ...rest }) {
  const work = useWork();
  const save = async (what, fields) => {
    const answer = await work.run(() => request(what, fields));
    if (answer) toast(t("settings.saved"));
    return Boolean(answer);
  };
  return html`
    <${Card} ...${rest} action=${work.isBusy && html`
      <span class="spinner" role="status" aria-label=${t("settings.saving")} />`}>
      ${children(save)}
      <${Failure} title=${t("settings.unsaved")} error=${work.error} />
    <//>`;
}

function description(key) {
  return has(`about.${key}`) ? t(`about.${key}`) : state.parts.settings.keys[key].description.replaceAll("`", "");
}

// The control follows from the setting's schema.
function Setting({ name, save, describe = String, optionText = String }) {
  const id = useId(),
    { value, schema } = state.parts.settings.keys[name],
    [pending, setPending] = useState();
  const change = async (chosen) => {
    setPending(chosen);
    await save("setting", { key: name, value: chosen === "" ? null : chosen });
    setPending(undefined);
  };
  const common = { id, "aria-describedby": `${id}-about` },
    shown = pending ?? value;
  const label = html`<label for=${id}>${t(`setting.${name}`)}</label>`;
  let control;
  if (schema.type === "boolean") {
    control = html`<div class="beside">${label}<${Switch} ...${common} checked=${shown} onChange=${change} /></div>`;
  } else if (schema.enum) {
    const options = schema.enum.map((one) => [one ?? "", optionText(one)]);
    control = html`${label}<${Select} ...${common} options=${options} value=${shown ?? ""} onChange=${change} />`;
  } else if (schema.type === "number") {
    const step = schema.maximum > 1 ? 1 : 0.05;
    control = html`${label}
      <${Slider} ...${common} min=${schema.minimum} max=${schema.maximum} step=${step} value=${value}
        describe=${describe} onChange=${change} />`;
  } else {
    control = html`${label}
      <${Form} class="entry" onSubmit=${({ text }) => change(text.trim())}>
        <input ...${common} key=${value} name="text" maxlength="100" defaultValue=${value} />
        <${IconButton} type="submit" kind="tonal" icon="check" label=${t("save")} />
      <//>`;
  }
  return html`<div class="setting">${control}<p class="soft" id="${id}-about">${description(name)}</p></div>`;
}

function Meter({ label, share, mark, text, isReached }) {
  return html`
    <div class="meter ${isReached ? "reached" : ""}">
      <div class="beside"><span>${label}</span><span class="soft">${text}</span></div>
      <div class="track" role="meter" aria-label=${label} aria-valuemin="0" aria-valuemax="100"
        aria-valuenow=${Math.round(100 * share)}>
        <span class="fill" style=${{ width: percent(share) }} />
        ${mark !== undefined && html`<span class="mark" style=${{ left: percent(mark) }} />`}
      </div>
    </div>`;
}

const reading = () => state.parts.meter?.find((one) => one.room === chosenRoom().name) ?? { score: 0, level_db: null };

function WakeMeter() {
  const { score } = reading(),
    mark = 1 - state.parts.settings.keys["wake.sensitivity"].value;
  const text = t(score >= mark && score ? "settings.heard" : score ? "settings.nearly" : "settings.say_it");
  return html`<${Meter} label=${t("settings.try")} share=${score} mark=${mark} text=${text}
    isReached=${score && score >= mark} />`;
}

function LevelMeter() {
  const level = reading().level_db,
    share = level === null ? 0 : Math.max(0, 1 - level / QUIETEST_DB);
  return html`<${Meter} label=${t("settings.level")} share=${share}
    text=${level === null ? t("settings.no_sound") : `${level} dB`} />`;
}

// Things of the user's own, each with a button that removes it.
const Rows = ({ rows }) => html`
  <ul class="rows">
    ${rows.map(
      ({ name, detail, onRemove }) => html`
      <li class="row">
        <div class="grow"><p dir="auto">${name}</p>${detail && html`<p class="soft">${detail}</p>`}</div>
        ${
          onRemove &&
          html`
          <${IconButton} icon="trash-2" label=${t("remove", { name })}
            onClick=${async () => (await confirm(t("remove_question", { name }))) && onRemove()} />`
        }
      </li>`,
    )}
  </ul>`;

const removable = (save, kind, name, detail) => ({ name, detail, onRemove: () => save("remove", { kind, name }) });

function Adder({ title, what, children }) {
  const [isOpen, setOpen] = useState(false),
    work = useWork();
  const submit = async (fields) => (await work.run(() => request(what, fields))) && setOpen(false);
  return html`
    <${Button} icon="plus" onClick=${() => setOpen(true)}>${title}<//>
    ${
      isOpen &&
      html`
      <${Sheet} title=${title} onClose=${() => setOpen(false)}>
        <${Form} class="stack" onSubmit=${submit} aria-busy=${work.isBusy}>
          <${Field} label=${t("name")}><input name="name" required autofocus maxlength="60" /><//>
          ${children}
          <${Failure} title=${t("settings.unsaved")} error=${work.error} />
          <${Button} type="submit" kind="primary" disabled=${work.isBusy}>${t("add")}<//>
        <//>
      <//>`
    }`;
}

function Wake({ save }) {
  const { phrases } = state.parts.settings;
  const onRemove = (text) => state.parts.home.phrases.length > 1 && (() => save("phrase", { text, is_wanted: false }));
  const row = (text) => ({ name: capitalized(text), onRemove: phrases.includes(text) && onRemove(text) });
  const submit = async ({ text }, form) => (await save("phrase", { text, is_wanted: true })) && form.reset();
  return html`
    <${Rows} rows=${state.parts.home.phrases.map(row)} />
    <${Form} class="entry" onSubmit=${submit}>
      <input name="text" required maxlength="60" aria-label=${t("settings.phrase_hint")}
        placeholder=${t("settings.phrase_hint")} />
      <${IconButton} type="submit" kind="tonal" icon="plus" label=${t("add")} />
    <//>
    <${WakeMeter} />
    <${Setting} name="wake.sensitivity" save=${save} describe=${percent} />`;
}

function useDevices() {
  const [devices, setDevices] = useState({ input: [], output: [] });
  useEffect(() => void (state.link === "online" && request("audio_devices").then(setDevices, () => {})), [state.link]);
  return (kind, present) =>
    [...new Set(["default", ...devices[kind], present ?? "default"])].map((one) => [
      one,
      one === "default" ? t("settings.default") : one,
    ]);
}

function Devices({ save, optionsFor }) {
  const room = state.parts.settings.rooms.find(({ name }) => name === chosenRoom().name);
  const choice = (kind) => html`
    <${Field} label=${t(`settings.${kind}`)}>
      <${Select} options=${optionsFor(kind, room[kind])} value=${room[kind]}
        onChange=${(device) => save("audio_device", { room: room.name, kind, device })} />
    <//>`;
  return html`
    ${room?.is_local ? choice("input") : html`<p class="soft">${t("settings.remote_room")}</p>`}
    <${LevelMeter} />
    <${Setting} name="audio.gain_db" save=${save} describe=${(gain) => `${gain > 0 ? "+" : ""}${gain} dB`} />
    ${room?.is_local && choice("output")}
    <${Setting} name="audio.chimes" save=${save} />`;
}

function Skills({ save }) {
  const [pending, setPending] = useState({});
  const turn = async (name, title, isOn) => {
    setPending({ [name]: isOn });
    const rings = ["alarms", "reminders", "timers"].includes(name);
    if (isOn || !rings || (await confirm(t("settings.rings_off", { name: title }))))
      await save("skill", { name, is_on: isOn });
    setPending({});
  };
  return html`
    <ul class="rows">
      ${state.parts.settings.skills.map(({ name, is_on, is_fixed }) => {
        const title = has(`skill.${name}`) ? t(`skill.${name}`) : capitalized(name);
        return html`
          <li><label class="row">
            <span class="grow">${title}${is_fixed && html`<span class="soft">${t("settings.fixed")}</span>`}</span>
            <${Switch} checked=${pending[name] ?? is_on} disabled=${is_fixed}
              onChange=${(isOn) => turn(name, title, isOn)} />
          </label></li>`;
      })}
    </ul>`;
}

function Checkup() {
  const [checks, setChecks] = useState(),
    work = useWork();
  const run = async () => setChecks((await work.run(() => request("checkup")))?.checks);
  const rows = (some) => html`
    <ul class="rows">
      ${some.map(
        ({ check, verdict, message }) => html`
        <li class="row check ${verdict}">
          <${Icon} name=${VERDICT_ICONS[verdict]} />
          <div class="grow">
            <p class="strong"><span lang="en">${capitalized(check)}</span><span
              class="unseen">: ${t(`verdict.${verdict}`)}</span></p>
            <${Message} text=${message} />
          </div>
        </li>`,
      )}
    </ul>`;
  const passed = checks?.filter((one) => one.verdict === "ok");
  return html`
    <${Card} icon="stethoscope" title=${t("settings.checkup")} action=${work.isBusy && html`<span class="spinner" />`}>
      <p class="soft" role="status">${t(work.isBusy ? "settings.checking" : "settings.checkup_hint")}</p>
      ${
        checks &&
        html`
        ${rows(["fault", "warning"].flatMap((verdict) => checks.filter((one) => one.verdict === verdict)))}
        <details><summary>${t("settings.passed", { count: passed.length })}</summary>${rows(passed)}</details>`
      }
      <${Failure} error=${work.error} />
      <${Button} disabled=${work.isBusy} onClick=${run}>${t("settings.check")}<//>
    <//>`;
}

function Paired() {
  const { devices, device: own, home } = state.parts;
  const rows = devices.map(({ id, name, seen }) => ({
    name,
    detail: id === own ? t("settings.this_device") : dotted(t("settings.seen"), day(seen, home.today)),
    onRemove: () =>
      request("unpair", { device: id }).catch((error) => id === own || toast(error.message, { isError: true })),
  }));
  return html`<${Card} icon="smartphone" title=${t("settings.devices")}><${Rows} rows=${rows} /><${Message}
    text=${t("settings.devices_hint")} lang=${language} /><//>`;
}

export function Settings() {
  const { stations, rooms, taught } = state.parts.settings,
    optionsFor = useDevices();
  useEffect(() => {
    const watch = (is_on) => request("meter", { is_on }).catch(() => {});
    watch(true);
    return () => watch(false);
  }, [state.link]);
  const sample = () => act("sample", { room: chosenRoom().name, text: t("settings.sample_text") }, { isQuiet: true });
  const named = rooms.filter((room) => room.name !== null);
  return html`
    <${Header} title=${t("tab.settings")} />
    <${RoomChoice} />
    <div class="cards">
      <${Section} icon="audio-lines" title=${t("settings.wake")}>${(save) => html`<${Wake} save=${save} />`}<//>
      <${Section} icon="speech" title=${t("settings.speech")}>${(save) => html`
        <${Setting} name="language.heard" save=${save}
          optionText=${(codes) => codes.split(",").map(languageName).join(", ")} />
        <${Setting} name="audio.voice" save=${save}
          optionText=${(voice) => (has(`voice.${voice}`) ? t(`voice.${voice}`) : voice)} />
        <${Button} icon="play" onClick=${sample}>${t("settings.sample")}<//>`}
      <//>
      <${Section} icon="speaker" title=${t("settings.audio")}>${(save) => html`
        <${Devices} save=${save} optionsFor=${optionsFor} />`}<//>
      ${
        state.parts.home.skills.includes("weather") &&
        html`
        <${Section} icon="map-pin" title=${t("skill.weather")}>${(save) => html`
          <${Setting} name="skills.weather.place" save=${save} />
          <${Setting} name="skills.weather.units" save=${save}
            optionText=${(units) => t(`units.${units ?? "local"}`)} />`}
        <//>`
      }
      ${
        state.parts.home.skills.includes("media") &&
        html`
        <${Section} icon="radio" title=${t("settings.stations")}>${(save) => html`
          ${!stations.length && html`<p class="soft">${t("settings.no_stations")}</p>`}
          <${Rows} rows=${stations.map(({ name, host }) => removable(save, "station", name, host))} />
          <${Adder} title=${t("settings.add_station")} what="station">
            <${Field} label=${t("settings.stream")}><input name="url" type="url" required maxlength="1000"
              placeholder="https://" /><//>
          <//>`}
        <//>`
      }
      ${
        taught.length > 0 &&
        html`
        <${Section} icon="message-square-quote" title=${t("settings.taught")}>${(save) => html`
          <${Rows} rows=${taught.map(({ name, meaning }) => removable(save, "wording", name, meaning))} />`}
        <//>`
      }
      <${Section} icon="door-open" title=${t("settings.rooms")}>${(save) => html`
        ${!named.length && html`<p class="soft">${t("settings.one_room")}</p>`}
        <${Rows} rows=${named.map(({ name, is_local, input }) => ({
          name,
          detail: is_local ? (input === "default" ? t("settings.default") : input) : t("settings.network_device"),
          onRemove: is_local && named.length > 1 && (() => save("remove", { kind: "room", name })),
        }))} />
        <${Adder} title=${t("settings.add_room")} what="room">
          ${["input", "output"].map(
            (kind) => html`
            <${Field} label=${t(`settings.${kind}`)}><${Select} name=${kind} options=${optionsFor(kind)} /><//>`,
          )}
          ${!named.length && html`
            <${Field} label=${t("settings.first_room")}><input name="first_name" required maxlength="60" /><//>`}
        <//>`}
      <//>
      <${Section} icon="puzzle" title=${t("settings.skills")}>${(save) => html`<${Skills} save=${save} />`}<//>
      <${Checkup} />
      <${Paired} />
    </div>`;
}
