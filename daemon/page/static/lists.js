// The lists. Adding, ticking and renaming go through the outbox, and so also work away from home.

import { act } from "./link.js";
import { add, forgetTicked, itemsOf, rename, tick, tickedOf } from "./outbox.js";
import { keep, state, stored, toast, update } from "./store.js";
import { Button, Choice, Empty, Failure, Field, Form, Header, html, IconButton, Sheet } from "./ui.js";
import { useEffect, useRef, useState } from "./vendor/hooks.js";
import { Component } from "./vendor/preact.js";
import { capitalized, language, t } from "./words.js";

const STRETCH_ROWS = 25,
  MOST_UNSEARCHED = 100,
  MOST_CHARACTERS = 200;

export const titleOf = (list) => (list === "shopping" ? t("lists.shopping") : capitalized(list));

export function openList(list) {
  keep("list", list);
  update();
}

// The comma of "1,5 kg" separates nothing.
const split = (text) =>
  text
    .split(/\n|,(?!\d)/)
    .map((item) =>
      item
        .replace(/^\s*[-•*] /, "")
        .replace(/\s+/g, " ")
        .trim(),
    )
    .filter(Boolean);

// A row goes when it is ticked, so the keyboard's focus moves to the one that takes its place.
function passFocus(box) {
  const card = box.closest(".card"),
    boxes = () => [...card.querySelectorAll("input")],
    at = boxes().indexOf(box);
  if (box.matches(":focus-visible")) setTimeout(() => (boxes()[at] ?? boxes().at(-1))?.focus());
}

class Row extends Component {
  shouldComponentUpdate(props) {
    return props.list !== this.props.list || props.language !== this.props.language;
  }

  render({ list, item, isTicked, onEdit }) {
    const toggle = ({ target }) => {
      passFocus(target);
      if (isTicked) return add(list, [item]);
      tick(list, item);
      toast(t("lists.ticked_off", { item }), { undo: () => add(list, [item]) });
    };
    return html`
      <div class="row item" role="listitem">
        <label><input type="checkbox" class="tick" checked=${isTicked} onChange=${toggle} /><span dir="auto">${item}
          </span></label>
        ${onEdit && html`
          <${IconButton} icon="pencil" label=${t("edit", { name: item })} onClick=${() => onEdit(item)} />`}
      </div>`;
  }
}

// Its rows exist only while it is near the screen, so a list of thousands costs no more than a short one.
function Stretch({ items, isFirst, ...rest }) {
  const [height, setHeight] = useState(isFirst ? null : `${3 * items.length}rem`),
    box = useRef();
  useEffect(() => {
    const note = (seen) => setHeight(isFirst || seen.at(-1).isIntersecting ? null : `${box.current.offsetHeight}px`);
    const watch = new IntersectionObserver(note, { rootMargin: "1000px" });
    watch.observe(box.current);
    return () => watch.disconnect();
  }, []);
  return html`
    <div ref=${box} class="stretch" style=${{ height }}>
      ${!height && items.map((item) => html`<${Row} key=${item} item=${item} language=${language} ...${rest} />`)}
    </div>`;
}

export function Items({ items, ...rest }) {
  const starts = Array.from({ length: Math.ceil(items.length / STRETCH_ROWS) }, (_, at) => at * STRETCH_ROWS);
  return html`
    <div class="rows" role="list">
      ${starts.map((at) => html`<${Stretch} items=${items.slice(at, at + STRETCH_ROWS)} isFirst=${!at} ...${rest} />`)}
    </div>`;
}

export function AddItems({ list, onInput }) {
  const submit = ({ text }, form) => {
    add(list, split(text));
    form.reset();
    onInput?.("");
  };
  const paste = (event) => {
    const text = event.clipboardData.getData("text").trim();
    if (!text.includes("\n")) return;
    event.preventDefault();
    add(list, split(text));
  };
  return html`
    <${Form} class="entry" onSubmit=${submit}>
      <input name="text" required maxlength=${MOST_CHARACTERS} enterkeyhint="done" autocapitalize="none"
        onPaste=${paste}
        aria-label=${t("lists.add_hint")} placeholder=${t("lists.add_hint")}
          onInput=${({ target }) => onInput?.(target.value)} />
      <${IconButton} type="submit" kind="primary" icon="plus" label=${t("add")} />
    <//>`;
}

function EditItem({ list, item, onClose }) {
  const save = ({ text }) => {
    const to = text.replace(/\s+/g, " ").trim();
    onClose();
    if (!to || to === item) return;
    rename(list, item, to);
    toast(t("lists.renamed", { item: to }), { undo: () => rename(list, to, item) });
  };
  return html`
    <${Sheet} title=${t("lists.edit")} onClose=${onClose}>
      <${Form} class="stack" onSubmit=${save}>
        <${Field} label=${t("lists.item")}><input name="text" required autofocus maxlength=${MOST_CHARACTERS}
          defaultValue=${item} /><//>
        <${Button} type="submit" kind="primary">${t("save")}<//>
      <//>
    <//>`;
}

function NewList({ onClose }) {
  const create = async ({ name }) => {
    const earlier = state.parts.lists.names;
    onClose();
    await act("whole_list", { list: name, edit: "create" });
    const made = state.parts.lists.names.find((one) => !earlier.includes(one));
    if (made) openList(made);
  };
  return html`
    <${Sheet} title=${t("lists.new")} onClose=${onClose}>
      <${Form} class="stack" onSubmit=${create}>
        <${Field} label=${t("name")}><input name="name" required autofocus maxlength="60" /><//>
        <${Button} type="submit" kind="primary">${t("add")}<//>
      <//>
    <//>`;
}

// `navigator.clipboard` needs TLS, which most homes lack.
function copy(text) {
  const fill = (event) => {
    event.preventDefault();
    event.clipboardData.setData("text/plain", text);
  };
  const field = Object.assign(document.createElement("textarea"), {
    value: text,
    readOnly: true,
    className: "unseen",
    oncopy: fill,
  });
  const focused = document.activeElement;
  document.body.append(field);
  field.select();
  const isCopied = document.execCommand("copy");
  field.remove();
  focused.focus();
  toast(t(isCopied ? "lists.copied" : "failed"), { isError: !isCopied });
}

function List({ list }) {
  const [edited, setEdited] = useState(null),
    [typed, setTyped] = useState("");
  const items = itemsOf(list),
    ticked = tickedOf(list, items),
    { fault } = state.parts[`list:${list}`] ?? {};
  const sought = items.length > MOST_UNSEARCHED ? typed.trim().toLowerCase() : "";
  const shown = sought ? items.filter((item) => item.toLowerCase().includes(sought)) : items;
  const asText = () => [titleOf(list), ...items.map((item) => `- ${item}`)].join("\n");
  const empty = (edit) => act("whole_list", { list, edit });
  return html`
    <section class="card" aria-label=${titleOf(list)}>
      <${AddItems} list=${list} onInput=${setTyped} />
      <${Failure} title=${t("lists.unreadable")} text=${fault} />
      ${!items.length && !fault && html`
        <${Empty} icon="shopping-basket" title=${t("lists.empty")}>${t("lists.empty_hint")}<//>`}
      <${Items} list=${list} items=${shown} onEdit=${setEdited} />
    </section>
    <div class="actions">
      ${
        items.length > 0 &&
        html`
        <${Button} icon="copy" onClick=${() => copy(asText())}>${t("lists.copy")}<//>
        ${
          navigator.share &&
          html`
          <${Button} icon="share-2" onClick=${() => navigator.share({ text: asText() }).catch(() => {})}>
            ${t("lists.share")}<//>`
        }
        <${Button} icon="trash-2" onClick=${() => empty("clear")}>${t("lists.clear")}<//>`
      }
      ${
        !items.length &&
        !fault &&
        list !== state.parts.lists.shopping &&
        html`
        <${Button} icon="trash-2" onClick=${() => empty("delete")}>${t("lists.delete")}<//>`
      }
    </div>
    ${
      ticked.length > 0 &&
      html`
      <section class="card ticked" aria-label=${t("lists.ticked")}>
        <header>
          <h2>${t("lists.ticked")}</h2>
          <button class="more" onClick=${() => forgetTicked(list)}>${t("lists.hide")}</button>
        </header>
        <${Items} list=${list} items=${ticked} isTicked />
      </section>`
    }
    ${edited !== null && html`<${EditItem} list=${list} item=${edited} onClose=${() => setEdited(null)} />`}`;
}

export function Lists() {
  const [isNaming, setNaming] = useState(false),
    { lists } = state.parts;
  if (!lists) {
    return html`
      <${Header} title=${t("tab.lists")} />
      ${!state.parts.home.skills.includes("lists") && html`
        <${Empty} icon="puzzle" title=${t("off.title")}>${t("off.text")}<//>`}`;
  }
  const list = lists.names.find((one) => one === stored("list")) ?? lists.shopping;
  const options = lists.names.map((one) => [one, html`${titleOf(one)} <small>${itemsOf(one).length || ""}</small>`]);
  return html`
    <${Header} title=${t("tab.lists")}><${Button} icon="plus" kind="tonal" onClick=${() => setNaming(true)}>
      ${t("lists.new")}<//><//>
    <${Failure} title=${t("lists.unreadable")} text=${lists.fault} />
    <${Choice} kind="chips" label=${t("tab.lists")} options=${options} value=${list} onChange=${openList} />
    <${List} key=${list} list=${list} />
    ${isNaming && html`<${NewList} onClose=${() => setNaming(false)} />`}`;
}
