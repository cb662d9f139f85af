// The Share panel: links, the clipboard and files.

/** @import { Stage } from "../player/stage.js" */
/** @import { Desk } from "./desk.js" */
import { checkSize, packBase64, unpack, unpackBase64 } from "../engine/packing.js";
import { copyText, find } from "../player/dom.js";
import { download, field, makeRoomForBoard, onSubmit } from "./panels.js";

const LINK_MARK = "#p=";

/** Firefox follows no address that is longer than a mebibyte. */
const LONGEST_LINK = 1_000_000;

/**
 * Opens the pattern that the page's address holds, and tells whether there was one that could be read.
 *
 * @param {Desk} desk
 */
export async function openLink(desk) {
  if (!location.hash.startsWith(LINK_MARK)) {
    return false;
  }
  return desk.attempt(async () => {
    const bytes = await unpackBase64(location.hash.slice(LINK_MARK.length));
    await desk.open(new TextDecoder().decode(bytes), { name: "its pattern" });
  }, "The link cannot be opened. ");
}

/** @param {File} file */
async function textOf(file) {
  checkSize(file.size);
  let bytes = new Uint8Array(await file.arrayBuffer());
  const startsWith = (/** @type {number[]} */ ...mark) => mark.every((byte, index) => bytes[index] === byte);
  if (startsWith(0x1f, 0x8b)) {
    bytes = new Uint8Array(await unpack(file, "gzip"));
  }
  if (startsWith(0x50, 0x4b, 3, 4) || file.type.startsWith("image/")) {
    throw new Error("A web page reads only text. The command life convert turns a zip or an image into RLE.");
  }
  return new TextDecoder(startsWith(0xff, 0xfe) ? "utf-16le" : startsWith(0xfe, 0xff) ? "utf-16be" : "utf-8").decode(
    bytes,
  );
}

/** @type {(stage: Stage, desk: Desk) => void} */
export function setUpSharePanel(stage, desk) {
  setUpGiving(stage, desk);
  setUpTaking(stage, desk);
}

/** @type {(stage: Stage, desk: Desk) => void} */
function setUpGiving(stage, desk) {
  const copied = find(document, "#copied", HTMLTextAreaElement);

  /** @type {(what: string, text: string) => Promise<void>} */
  async function offer(what, text) {
    Object.assign(copied, { value: text, hidden: false });
    if (await copyText(text)) {
      stage.tell(`Copied the ${what}.`);
    } else {
      copied.select();
      stage.tell(`The ${what} is selected, ready to be copied.`);
    }
  }

  async function copyLink() {
    const { text } = await stage.call("text", "", false);
    const link = location.href.split("#")[0] + LINK_MARK + (await packBase64(text));
    if (link.length > LONGEST_LINK) {
      throw new Error("This pattern is too large for a link, which holds a million characters. Save it as a file.");
    }
    await offer("link", link);
  }

  /** @param {HTMLFormElement} form */
  async function save(form) {
    const format = field(form, "format").value;
    const { text, warnings } = await stage.call("text", format, field(form, "what").value === "drawing");
    download(`${desk.description?.title}.${format}`, text);
    stage.tell(warnings.join(" "));
  }

  find(document, "#copy-link", HTMLElement).onclick = () => desk.attempt(copyLink);
  find(document, "#copy-rle", HTMLElement).onclick = () =>
    desk.attempt(async () => offer("RLE", (await stage.call("text", "rle", false)).text));
  onSubmit("#save-form", (form) => desk.attempt(() => save(form)));
  desk.addEventListener("change", () => (copied.hidden = true));
}

/** @type {(stage: Stage, desk: Desk) => void} */
function setUpTaking(stage, desk) {
  const chooser = find(document, "#file", HTMLInputElement);

  /** @param {string} text */
  function openPasted(text) {
    return desk.attempt(async () => {
      checkSize(text.length);
      await desk.open(text, { name: "the pasted text", keep: true });
    });
  }

  /** @param {File} file */
  function openFile(file) {
    makeRoomForBoard();
    return desk.attempt(async () => {
      const text = await textOf(file);
      if (/\.toml$/i.test(file.name)) {
        await stage.call("addTypes", text);
      } else {
        await desk.open(text, { name: file.name, keep: true });
      }
    }, "The file cannot be opened. ");
  }

  find(document, "#choose-file", HTMLElement).onclick = () => chooser.click();
  chooser.onchange = async () => {
    if (chooser.files?.length) {
      await openFile(chooser.files[0]);
      chooser.value = "";
    }
  };
  onSubmit("#paste-form", async (form) => (await openPasted(field(form, "text").value)) && makeRoomForBoard());
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (text && !(event.target instanceof Element && event.target.closest("input, textarea, dialog"))) {
      void openPasted(text);
    }
  });
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    if (event.dataTransfer?.files.length) {
      event.preventDefault();
      void openFile(event.dataTransfer.files[0]);
    }
  });
  addEventListener("hashchange", () => void openLink(desk));
}
