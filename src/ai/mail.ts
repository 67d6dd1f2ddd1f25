/** Something that waits for an agent. It is plain data, so a snapshot keeps it. */
export interface Letter {
  /** The tick, with its fraction so that timers within one tick keep their order. Infinity while a lock holds it. */
  due: number;
  /** The index of the state that it dies with, or -1. */
  owner: number;
  /** The index of the exit to take, or -1 to offer `event` to every active state. */
  exit: number;
  event?: string;
  data?: unknown;
}

/** Each agent's letters, earliest first and otherwise in the order sent. A policy group's are its delayed operations. */
export class Mail<Item extends { due: number } = Letter> {
  boxes = new Map<number, Item[]>();

  post(agent: number, letter: Item): void {
    const box = this.boxes.get(agent) ?? [];
    box.splice(box.findLastIndex((other) => other.due <= letter.due) + 1, 0, letter);
    this.boxes.set(agent, box);
  }

  /** Removes and returns the agent's first letter, if it is due. */
  take(agent: number, now: number): Item | undefined {
    const box = this.boxes.get(agent);
    if (!box || box[0].due > now) return undefined;
    if (box.length === 1) this.boxes.delete(agent);
    return box.shift();
  }

  discard(agent: number, unwanted: (letter: Item) => boolean): void {
    const kept = this.boxes.get(agent)?.filter((letter) => !unwanted(letter));
    if (kept?.length) this.boxes.set(agent, kept);
    else this.boxes.delete(agent);
  }

  /** Cancels the timers and held exits of a state that is being left. */
  cancel(this: Mail, agent: number, owner: number): void {
    if (this.boxes.has(agent)) this.discard(agent, (letter) => letter.owner === owner);
  }

  /** The agents with a letter that is due, by id. */
  due(now: number): number[] {
    const agents: number[] = [];
    this.boxes.forEach((box, agent) => box[0].due <= now && agents.push(agent));
    return agents.sort((a, b) => a - b);
  }
}
