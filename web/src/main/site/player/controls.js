/** @import { Status } from "../engine/api.js" */
/** @import { Stage } from "./stage.js" */
import { find, setText } from "./dom.js";

export const CONTROLS = `
  <div class="controls" part="controls">
    <dl class="figures">
      <div><dt>Generation</dt><dd class="generation">0</dd></div>
      <div><dt>Population</dt><dd class="population">0</dd></div>
    </dl>
    <div class="transport">
      <button class="reset" data-icon="reset" aria-label="Reset" title="Reset (R)"></button>
      <button class="back" data-icon="back" aria-label="Step back" title="Step back (B)"></button>
      <button class="play primary" title="Play or pause (Space)">
        <i data-icon="play"></i><i data-icon="pause"></i><span>Play</span>
      </button>
      <button class="step" data-icon="step" aria-label="Step" title="Step (N)"></button>
    </div>
    <label class="speed"><span>Speed</span><input type="range" min="0" aria-label="Speed"></label>
  </div>`;

/** The bar below the cells: play, step, reset, speed, generation and population. */
export class Controls {
  #root;
  #speed;

  /**
   * @param {HTMLElement} root
   * @param {Stage} stage
   */
  constructor(root, stage) {
    this.#root = root;
    this.#button("reset").onclick = () => stage.send("reset");
    this.#button("back").onclick = () => stage.send("step", -1);
    this.#button("play").onclick = () => stage.playOrPause();
    this.#button("step").onclick = () => stage.send("step", 1);
    this.#speed = find(root, ".speed input", HTMLInputElement);
    this.#speed.oninput = () => stage.send("setSpeed", this.#speed.valueAsNumber);
  }

  /** @param {string} name */
  #button(name) {
    return find(this.#root, `button.${name}`, HTMLButtonElement);
  }

  /** @param {Status} status */
  show(status) {
    const play = this.#button("play");
    play.classList.toggle("running", status.playing || status.travelling);
    setText(find(play, "span", HTMLElement), status.playing ? "Pause" : status.travelling ? "Stop" : "Play");
    // A button that is really disabled would drop the keyboard's focus.
    this.#button("back").ariaDisabled = String(!status.canStepBack);
    this.#showFigure(".generation", status.generationText, status.generation);
    this.#showFigure(".population", status.populationText, status.population);
    setText(find(this.#root, ".speed span", HTMLElement), status.speedText);
    this.#speed.max = String(status.fastestSpeed);
    this.#speed.ariaValueText = status.speedText;
    if (!this.#speed.matches(":active")) {
      this.#speed.valueAsNumber = status.speed;
    }
  }

  /** @type {(selector: string, rounded: string, exact: string) => void} */
  #showFigure(selector, rounded, exact) {
    const figure = find(this.#root, selector, HTMLElement);
    setText(figure, rounded);
    figure.title = exact;
  }
}
