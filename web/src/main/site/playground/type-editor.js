// The form for a new cell type, beside a soup that runs under the type as it is typed.

/** @import { TypeForm } from "../engine/api.js" */
/** @import { Stage } from "../player/stage.js" */
/** @import { Desk } from "./desk.js" */
import { find, messageOf } from "../player/dom.js";
import { LifePlayer } from "../player/life-player.js";
import { download, field, onSubmit } from "./panels.js";

/** @type {(stage: Stage, desk: Desk) => void} */
export function setUpTypeEditor(stage, desk) {
  const dialog = find(document, "#type-editor", HTMLDialogElement);
  const words = find(dialog, "#type-words", HTMLElement);
  const preview = find(dialog, "life-player", LifePlayer);
  const form = onSubmit("#type-editor form", (_, event) => use(event.submitter === field(form, "save")).catch(refuse));

  const filledIn = () => /** @type {TypeForm} */ (Object.fromEntries(new FormData(form)));

  /** @param {unknown} error */
  function refuse(error) {
    words.classList.add("error");
    words.textContent = messageOf(error);
  }

  async function tryOut() {
    const trial = await stage.call("tryType", filledIn());
    words.classList.remove("error");
    words.textContent = trial.words;
    if (!dialog.open) {
      dialog.showModal();
    }
    await preview.open(trial.soup);
  }

  /** @param {boolean} save */
  async function use(save) {
    const toml = await stage.call("useType", filledIn());
    if (save) {
      download(`${filledIn().name.trim()}.toml`, toml);
    }
    dialog.close();
  }

  async function begin() {
    const model = await stage.call("typeForm");
    field(form, "shape").replaceChildren(...model.shapes.map((shape) => new Option(shape)));
    for (const [name, value] of Object.entries(model.form)) {
      field(form, name).value = value;
    }
    preview.setAttribute("theme", stage.isDark ? "dark" : "light");
    await tryOut();
  }

  form.oninput = () => dialog.open && tryOut().catch(refuse);
  field(form, "cancel").onclick = () => dialog.close();
  find(document, "#invent", HTMLElement).onclick = () => desk.attempt(begin);
}
