import type { Painter, PainterName } from "../paint/drawing.js";
import { acid } from "./acid.js";
import { bars } from "./bars.js";
import { blades } from "./blades.js";
import { chains } from "./chains.js";
import { click } from "./click.js";
import { darts } from "./darts.js";
import { disarm } from "./disarm.js";
import { flame } from "./flame.js";
import { frost } from "./frost.js";
import { gas } from "./gas.js";
import { glint } from "./glint.js";
import { jaws } from "./jaws.js";
import { lightning } from "./lightning.js";
import { net } from "./net.js";
import { pit } from "./pit.js";
import { rune } from "./rune.js";
import { sand } from "./sand.js";
import { shockwave } from "./shockwave.js";
import { spikes } from "./spikes.js";
import { stone } from "./stone.js";
import { swarm } from "./swarm.js";
import { vines } from "./vines.js";
import { water } from "./water.js";
import { wind } from "./wind.js";

export const PAINTERS: Record<PainterName, Painter> = {
  acid,
  bars,
  blades,
  chains,
  click,
  darts,
  disarm,
  flame,
  frost,
  gas,
  glint,
  jaws,
  lightning,
  net,
  pit,
  rune,
  sand,
  shockwave,
  spikes,
  stone,
  swarm,
  vines,
  water,
  wind,
};
