/** Each has its number in `data-slot`. */
export const HOTBAR_SLOT = "#hotbar [data-slot]";
