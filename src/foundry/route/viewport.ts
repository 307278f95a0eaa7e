/** Keeps a board that is larger than its window where the user scrolled it, both ways, when it is redrawn. */
export class Viewport {
  #scroll = { left: 0, top: 0 };

  /** Call after each render. `square` is brought to the middle if it or a neighbour is out of sight. */
  restore(root: HTMLElement, square?: Element | null): void {
    const board = root.querySelector<HTMLElement>(".tnt-board");
    if (!board) return;
    const remember = (): unknown => (this.#scroll = { left: board.scrollLeft, top: board.scrollTop });
    board.scrollTo(this.#scroll);
    if (square) {
      const [frame, { x, y, width }] = [board.getBoundingClientRect(), square.getBoundingClientRect()];
      const shift = (from: number, room: number): number =>
        from < width || from > room - 2 * width ? from - (room - width) / 2 : 0;
      board.scrollBy(shift(x - frame.x, board.clientWidth), shift(y - frame.y, board.clientHeight));
    }
    remember();
    board.onscroll = () => board.isConnected && remember();
  }
}
