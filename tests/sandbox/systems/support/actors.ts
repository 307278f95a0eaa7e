// What every system's package has in common, beside its own type and data.
import { CART_ID, PARTY_ID } from "../../world/ids.js";

export const PARTY = { _id: PARTY_ID, name: "The Party", img: "icons/portraits/4a4458/three-friends.svg" };
export const CART = { _id: CART_ID, name: "Cart", img: "icons/portraits/6b5233/old-wagon.svg" };
export const ROPE_TEXT = "<p>Fifty feet of hemp.</p>";
export const SPELL_TEXT = "<p>A burst of flame.</p>";
