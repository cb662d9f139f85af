// What the Java in org.lifeform.web offers, and what it answers. The Java methods of the same names say what each does.
// A number that may not fit a double travels as a string of digits. A position is in pixels of the picture.

export interface Api {
  // Session
  open(text: string, name: string, rule: string, script: string, forDrawing: boolean): Opened;
  resize(width: number, height: number): void;
  play(): void;
  pause(): void;
  hold(still: boolean): void;
  step(direction: number): void;
  reset(): void;
  setSpeed(level: number): void;
  goTo(generation: string): void;
  advance(generations: string): string;

  // Painter
  setDark(dark: boolean): void;
  showAges(shown: boolean): void;
  showCounts(shown: boolean): void;
  pan(dx: number, dy: number): void;
  zoom(steps: number, x: number, y: number): void;
  fit(): void;

  // Pencil
  chooseState(state: number): void;
  startStroke(x: number, y: number): void;
  extendStroke(x: number, y: number): void;
  endStroke(): void;
  pick(x: number, y: number): void;
  movePick(dx: number, dy: number): void;
  unpick(): void;
  togglePicked(): void;
  undo(): void;
  redo(): void;

  // Workshop
  describe(dark: boolean): Description;
  setRule(text: string): void;
  setBoard(size: string, edges: string): void;
  addTypes(toml: string): void;
  typeForm(): { form: TypeForm; shapes: string[] };
  tryType(form: TypeForm): { words: string; soup: string };
  useType(form: TypeForm): string;

  // Texts
  text(format: string, ofDrawing: boolean): { text: string; warnings: string[] };
  drawing(): Drawing;
  emptyBoard(): string;
  randomSoup(seed: number): string;

  // Exports
  bundled(): { name: string; title: string; about: string }[];
  thumbnail(text: string, side: number, dark: boolean): Bitmap;
  identify(text: string): string;
  soup(ruleFile: string, symmetry: string, root: string, number: string): string;
  underRule(ruleFile: string, cells: string): string;
}

export interface Opened {
  /** Whether the pattern's script asks to play at once, or null if it does not say. */
  autostart: boolean | null;
}

/** The state of the game after a turn. */
export interface Status {
  generation: string;
  population: string;
  generationText: string;
  populationText: string;
  playing: boolean;
  /** Whether it is on its way to a generation. */
  travelling: boolean;
  speed: number;
  fastestSpeed: number;
  speedText: string;
  canStepBack: boolean;
  canUndo: boolean;
  canRedo: boolean;
  /** Changes with every edit. */
  revision: number;
  /** What becomes of the picked cell, or "". */
  why: string;
  notices: string[];
  /** The milliseconds until the next turn is due, or -1 if none is. */
  wait: number;
}

export interface Bitmap {
  width: number;
  height: number;
  /** Red, green, blue and alpha for each pixel. */
  pixels: ArrayBuffer;
}

export interface Picture extends Bitmap {
  cellSize: number;
  labels: { x: number; y: number; text: string }[];
  /** The top-left corners of the picked cell and then of its neighbours. */
  picked: { x: number; y: number; alive: boolean }[];
  /** Four numbers for each cell that shows a count: the x and y of its corner, the count, and its colour. */
  counts: Int32Array;
}

export interface Description {
  title: string;
  comments: string[];
  /** The name of the cell type, or else the notation. */
  rule: string;
  notation: string;
  isConway: boolean;
  words: string[];
  types: string[];
  states: { name: string; state: number; colour: number; chosen: boolean }[];
  size: string;
  edges: string;
}

export interface Drawing {
  title: string;
  text: string;
  generation: string;
  /** Whether it was edited in a later generation than the pattern's first. */
  isLater: boolean;
}

export type TypeForm = Record<
  "name" | "survives" | "born" | "becomes" | "range" | "shape" | "symbols" | "colour",
  string
>;

export type ToWorker =
  | { kind: "start"; wasm: ArrayBuffer; megabytes: number }
  | { kind: "call"; id: number; name: keyof Api; values: unknown[] }
  | { kind: "wantPicture" };

export type FromWorker =
  | { kind: "answer"; id: number; value: unknown }
  | { kind: "refusal"; id: number; message: string }
  | { kind: "status"; status: Status }
  | { kind: "picture"; picture: Picture }
  | { kind: "crash"; message: string };
