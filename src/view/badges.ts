import { heightOf, kindIn } from '../sim/frame.ts';
import type { CameraRig } from './camera-rig.ts';
import type { Picture } from './picture.ts';
import type { SceneView } from './scene-view.ts';

/** An agent whose radius covers fewer pixels than this has no badge, unless it is selected. */
const SMALLEST_PIXELS = 4;
const MOST_BADGES = 60;
/** With more entities than this, badges go only to agents within so many of their radii of the middle of the view. */
const CROWD = { entities: 300, radii: 20 };
const HEIGHT = 17;
const BAR = { width: 30, height: 4 };
const FONT = '600 11px Inter, system-ui, sans-serif';
const INK = '#161a22';

interface Box {
  left: number;
  right: number;
  top: number;
}

/** Each agent's state, by name and colour, and its health bar: drawn flat over the scene. */
export class Badges {
  readonly canvas = document.createElement('canvas');
  private readonly pen = this.canvas.getContext('2d')!;
  private readonly widths = new Map<string, number>();

  constructor(private readonly rig: CameraRig) {}

  resize(pixelRatio: number): void {
    this.canvas.width = this.rig.width * pixelRatio;
    this.canvas.height = this.rig.height * pixelRatio;
    this.pen.scale(pixelRatio, pixelRatio);
    this.pen.font = FONT;
    this.pen.textAlign = 'center';
    this.pen.textBaseline = 'middle';
  }

  draw(picture: Picture, view: SceneView): void {
    this.pen.clearRect(0, 0, this.rig.width, this.rig.height);
    if (!picture.overlays.badges) return;
    if (view.signs) this.drawSigns(picture);
    const taken: Box[] = [];
    const badges = this.agentsToBadge(picture).map((id) => ({
      id,
      ...this.drawBar(picture, id, view.bar?.(picture, id)),
    }));
    for (const { id, x, y } of badges)
      if (id === picture.selected || (view.labelled?.(picture, id) ?? true))
        this.drawLabel(picture, view, id, x, y, taken);
  }

  /** The label of each kind that is not an agent, on the ground in front of the first of that kind. */
  private drawSigns(picture: Picture): void {
    const { kind, count, legend, pose } = picture.frame;
    legend.kinds.forEach(({ machine, label, radius }, index) => {
      const id = machine === undefined ? kind.subarray(0, count).indexOf(index + 1) : -1;
      if (id < 0 || this.rig.pixelsPerUnit(pose.x[id], pose.z[id], radius) <= 0) return;
      const { x, y } = this.rig.toScreen(picture.x(id), picture.y(id), picture.z(id) + radius * pose.size[id]);
      const width = this.widthOf(label) + 12;
      this.pill(x - width / 2, y, width, HEIGHT, '#161a22b0');
      this.pen.fillStyle = '#ffffff';
      this.pen.fillText(label, x, y + HEIGHT / 2 + 0.5);
    });
  }

  /** The selected agent first, then those nearest the camera. In a crowd, only the few in the middle of the view. */
  private agentsToBadge({ frame, selected }: Picture): number[] {
    const { x, z } = frame.pose;
    const { target } = this.rig.controls;
    const radii = frame.legend.kinds.map(({ radius }) => radius);
    const pixelsOf = (id: number): number =>
      radii[frame.kind[id] - 1] * this.rig.pixelsPerUnit(x[id], z[id], radii[frame.kind[id] - 1]);
    const reach = frame.count > CROWD.entities ? CROWD.radii : Infinity;
    const [states = []] = frame.states;
    const candidates: number[] = [];
    for (let id = 0; id < frame.count; id++) {
      if (!states[id] || id === selected) continue;
      const isCentral = Math.abs(x[id] - target.x) + Math.abs(z[id] - target.z) <= reach * radii[frame.kind[id] - 1];
      if (isCentral && pixelsOf(id) >= SMALLEST_PIXELS) candidates.push(id);
    }
    const found = candidates.sort((a, b) => pixelsOf(b) - pixelsOf(a)).slice(0, MOST_BADGES);
    return kindIn(frame, selected) && states[selected] && pixelsOf(selected) > 0 ? [selected, ...found] : found;
  }

  /** Returns the pixel above which the label goes. */
  private drawBar(picture: Picture, id: number, share: number | undefined): { x: number; y: number } {
    const { frame } = picture;
    const kind = kindIn(frame, id)!;
    const spot = this.rig.toScreen(picture.x(id), picture.y(id) + heightOf(kind) * frame.pose.size[id], picture.z(id));
    const barTop = spot.y - BAR.height - 2;
    if (share !== undefined) {
      this.pill(spot.x - BAR.width / 2 - 1, barTop - 1, BAR.width + 2, BAR.height + 2, '#161a22b0');
      const color = share > 0.6 ? '#7be08f' : share > 0.3 ? '#f6c445' : '#ff6b5a';
      if (share > 0) this.pill(spot.x - BAR.width / 2, barTop, BAR.width * Math.min(1, share), BAR.height, color);
    }
    return { x: spot.x, y: share === undefined ? spot.y : barTop };
  }

  private drawLabel(picture: Picture, view: SceneView, id: number, x: number, y: number, taken: Box[]): void {
    const { pen } = this;
    const { frame } = picture;
    const path = frame.legend.paths[kindIn(frame, id)!.machine!][frame.states[0][id]];
    const label = view.caption?.(path) ?? path.split('.').at(-1)!;
    const width = this.widthOf(label) + 12;
    const box = { left: x - width / 2, right: x + width / 2, top: y - HEIGHT - 3 };
    const isCovered = (): boolean =>
      taken.some((other) => other.left < box.right && box.left < other.right && Math.abs(other.top - box.top) < HEIGHT);
    // A badge that would cover another steps up once, and otherwise stays away.
    if (isCovered()) box.top -= HEIGHT + 1;
    if (isCovered()) return;
    taken.push(box);
    if (id === picture.selected) this.pill(box.left - 2, box.top - 2, width + 4, HEIGHT + 4, '#ffffff');
    else this.pill(box.left - 1, box.top - 1, width + 2, HEIGHT + 2, '#161a2270');
    this.pill(box.left, box.top, width, HEIGHT, picture.stateColor(id));
    pen.fillStyle = INK;
    pen.fillText(label, x, box.top + HEIGHT / 2 + 0.5);
  }

  private pill(left: number, top: number, width: number, height: number, color: string): void {
    this.pen.fillStyle = color;
    this.pen.beginPath();
    this.pen.roundRect(left, top, width, height, height / 2);
    this.pen.fill();
  }

  private widthOf(label: string): number {
    if (!this.widths.has(label)) this.widths.set(label, this.pen.measureText(label).width);
    return this.widths.get(label)!;
  }
}
