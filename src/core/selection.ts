// Which rows of a list are ticked, and which one the keys and the preview are on.

export class Selection {
  current: string | undefined;
  readonly ticked = new Set<string>();
  #ids: string[] = [];
  /** Where a range starts. */
  #anchor: string | undefined;
  /** What the last range ticked, which the next one from the same anchor takes back. */
  #range: string[] = [];

  get index(): number {
    return this.#ids.indexOf(this.current ?? "");
  }

  /** What a command acts on: those that are ticked, or else the current one. */
  get chosen(): string[] {
    return this.#ids.filter((id) => (this.ticked.size > 0 ? this.ticked.has(id) : id === this.current));
  }

  /** A row that is out of the list loses its tick, so that nothing unseen is deleted. */
  list(ids: string[]): void {
    const [index, listed] = [Math.max(this.index, 0), new Set(ids)];
    this.#ids = ids;
    for (const id of this.ticked) if (!listed.has(id)) this.ticked.delete(id);
    if (!listed.has(this.current ?? "")) this.moveTo(this.idAt(index));
  }

  /** Beyond either end it gives the row at that end. */
  idAt(index: number): string | undefined {
    return this.#ids[Math.min(Math.max(index, 0), this.#ids.length - 1)];
  }

  moveTo(id: string | undefined): void {
    this.current = this.#anchor = id;
    this.#range = [];
  }

  toggle(id: string): void {
    if (!this.ticked.delete(id)) this.ticked.add(id);
    this.moveTo(id);
  }

  extendTo(id: string): void {
    const ends = [this.#anchor ?? id, id].map((end) => this.#ids.indexOf(end)).filter((end) => end >= 0);
    for (const one of this.#range) this.ticked.delete(one);
    this.#range = this.#ids
      .slice(Math.min(...ends), Math.max(...ends) + 1)
      .filter((one) => !this.ticked.has(one));
    for (const one of this.#range) this.ticked.add(one);
    this.current = id;
  }

  tickAll(isTicked: boolean): void {
    this.ticked.clear();
    for (const id of isTicked ? this.#ids : []) this.ticked.add(id);
    this.#range = [];
  }
}
