// One element's life: settings go to a mode, its view goes to the DOM, and its scene goes to the canvases.
import { render } from "lit-html";
import { Clock } from "./clock.ts";
import { LiveTable } from "./engine/table.ts";
import { type Bar, engine } from "./engine/wasm.ts";
import { Input } from "./input.ts";
import { Examples } from "./modes/examples.ts";
import { Explore } from "./modes/explore.ts";
import type { Host, Mode, ModeType, View } from "./modes/mode.ts";
import { Play } from "./modes/play.ts";
import { Practice } from "./modes/practice/practice.ts";
import { keepingPlace } from "./parts/focus.ts";
import { shell } from "./parts/shell.ts";
import type { Break } from "./scene.ts";
import type { Control, ModeName, Settings, Texts } from "./settings/schema.ts";
import { ShareDialog } from "./share/dialog.ts";
import type { Addresses } from "./share/snippets.ts";
import { placeOf, State } from "./state.ts";
import { Stage } from "./views/stage.ts";
import { readTheme, type Theme } from "./views/theme.ts";

const MODE_TYPES: Record<ModeName, ModeType> = {
  explore: Explore,
  examples: Examples,
  play: Play,
  practice: Practice,
};

/** What the script knows of where it is running. */
export interface Surroundings {
  /** Where others can load the page and the script from, if that is known. */
  addresses(): Addresses | undefined;
  /** The whole page as one file, and as a SCORM zip. Only the stand-alone page can copy itself. */
  files?: { page(texts: Texts): string; scorm(texts: Texts): Uint8Array<ArrayBuffer> };
}

export class App implements Host {
  readonly state = new State();
  readonly clock = new Clock(() => this.paint());
  readonly input = new Input(this);
  readonly share = new ShareDialog(this);
  pointed: Break | undefined;
  hovered: Bar | undefined;
  refused: Host["refused"];
  printing = false;
  /** Called after each change. The stand-alone page listens. */
  onRender: (() => void) | undefined;
  mode!: Mode;
  view!: View;
  stage!: Stage;
  /** Kept, so that looking something up in another mode loses no game and no answers. */
  private readonly modes = new Map<string, { mode: Mode; key: string }>();
  private live: LiveTable | undefined;
  private stale = false;
  private connection: AbortController | undefined;

  constructor(
    private readonly element: HTMLElement,
    readonly root: ShadowRoot,
    readonly surroundings: Surroundings,
    private readonly onReady: () => void,
  ) {}

  get settings(): Settings {
    return this.state.settings;
  }

  /** The settings that reopen what is on screen. */
  get linkSettings(): Settings {
    return { ...this.settings, ...this.view.link };
  }

  get theme(): Theme {
    return readTheme(this.stage.part("app"));
  }

  connect(): void {
    const connection = new AbortController();
    this.connection = connection;
    this.stale = true;
    // At once and not in a frame, since a hidden page gets no frames and `ready` must still settle.
    queueMicrotask(() => {
      if (connection.signal.aborted) return;
      this.flush();
      this.stage ??= new Stage(this.root);
      this.input.bind(connection.signal);
      this.watchSurroundings(connection.signal);
      this.paint();
      this.onReady();
    });
  }

  disconnect(): void {
    this.connection?.abort();
    this.connection = undefined;
    this.clock.stop();
    this.freeTable();
  }

  private watchSurroundings(signal: AbortSignal): void {
    const frame = this.stage.part("frame");
    const observer = new ResizeObserver(() => this.paint());
    observer.observe(frame);
    signal.addEventListener("abort", () => observer.disconnect());
    const repaint = (): void => this.clock.requestFrame();
    // A slide deck rescales on resize. The styles make a change of the host's colours end a transition.
    window.addEventListener("resize", repaint, { signal });
    frame.addEventListener("transitionend", repaint, { signal });
    frame.addEventListener("pointerenter", repaint, { signal });
    for (const query of [
      "(prefers-color-scheme: dark)",
      "(forced-colors: active)",
      `(resolution: ${devicePixelRatio}dppx)`,
    ]) {
      matchMedia(query).addEventListener("change", () => this.update(), { signal });
    }
    const print = (event: Event): void => {
      this.printing = event.type === "beforeprint";
      this.clock.animate(0);
      this.stale = true;
      this.paint();
    };
    for (const type of ["beforeprint", "afterprint"]) window.addEventListener(type, print, { signal });
  }

  table(maxZ: number, k: number): LiveTable {
    if (this.live?.maxZ === maxZ && this.live.k === k) return this.live;
    // First, so that the new table can take the old one's memory.
    this.freeTable();
    this.live = new LiveTable(maxZ, k);
    return this.live;
  }

  private freeTable(): void {
    this.live?.handle.free();
    this.live = undefined;
  }

  allows(control: Control): boolean {
    return this.settings.controls.includes(control);
  }

  /** Takes settings from outside: attributes, or the page's address. */
  load(texts: Texts): void {
    this.state.load(texts);
    this.settle();
  }

  change(patch: Partial<Settings>): void {
    this.state.change(patch);
    this.settle();
  }

  open(mode: ModeName, patch: Partial<Settings> = {}): void {
    this.state.open(mode, patch.exercise);
    this.change(patch);
  }

  settle(): void {
    this.refused = undefined;
    this.clock.animate(0);
    this.update();
  }

  point(choice: Break | undefined, hovered?: Bar): void {
    if (choice === this.pointed && hovered?.y === this.hovered?.y && hovered?.z === this.hovered?.z) return;
    [this.pointed, this.hovered] = [choice, hovered];
    this.update();
  }

  activate(choice: Break): void {
    if (choice === this.pointed) this.mode.choose?.(choice);
    else this.point(choice);
  }

  emit(type: string, detail: unknown): void {
    this.element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  update(): void {
    if (!this.stale) queueMicrotask(() => this.flush());
    this.stale = true;
  }

  cellRect(y: number, z: number): DOMRect | undefined {
    if (!this.stage) return undefined;
    this.paint();
    const { maxZ, k } = this.view.scene.table;
    engine().checkCell(y, z, maxZ, { k });
    return this.stage.cellRect({ y, z });
  }

  private currentMode(): Mode {
    const { settings } = this;
    const Type = MODE_TYPES[settings.mode];
    const key = JSON.stringify(Type.restartsOn.map((name) => settings[name]));
    const kept = this.modes.get(placeOf(settings));
    const mode = kept?.key === key ? kept.mode : new Type(this);
    this.modes.set(placeOf(settings), { mode, key });
    return mode;
  }

  private flush(): void {
    if (!this.stale || !this.connection) return;
    this.stale = false;
    this.mode = this.currentMode();
    this.view = this.mode.view();
    const { choices, table } = this.view.scene;
    if ((this.pointed && !choices.includes(this.pointed)) || (this.hovered && !table.has(this.hovered))) {
      [this.pointed, this.hovered] = [undefined, undefined];
      this.view = this.mode.view();
    }
    keepingPlace(this.root, () => render(shell(this), this.root));
    this.clock.requestFrame();
    this.onRender?.();
  }

  private paint(): void {
    this.flush();
    const { scene } = this.view;
    const { pointed, hovered } = this;
    const { progress } = this.clock;
    const resting = progress < 1 ? undefined : scene.shown;
    // A cut of the strip has no cell.
    const outlined = pointed ? pointed.group && pointed : (hovered ?? resting);
    this.stage.paint(scene, progress, outlined, this.input.cursor);
  }
}
