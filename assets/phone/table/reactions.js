// The reactions, one tap each, on either side of the line above the hand.

import { h } from "../dom.js";
import { served } from "../files.js";
import { kept } from "../keep.js";
import { send, visit } from "../visit.js";
import { button } from "../widgets.js";
import { translate } from "../words/language.js";
import { reactions } from "../words/table_talk.js";

export function reactionBar() {
  if (!kept.reactions || visit.status !== "inside") return null;
  const stickers = Object.entries(reactions()).map(([reaction, name]) =>
    button(
      `react:${reaction}`,
      h("img", { src: served(`stickers/${reaction}.svg`), alt: name }),
      () => send({ type: "react", reaction }),
      "sticker",
    ),
  );
  const label = translate("SettingsPanel", "Reactions");
  return h(".reactions", { role: "group", "aria-label": label }, stickers);
}
