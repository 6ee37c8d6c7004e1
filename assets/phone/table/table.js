// The table, but for the cards in play, which sprites.js lays over it.

import { fan, icon, tile } from "../art.js";
import { cues } from "../cues.js";
import { h } from "../dom.js";
import { served } from "../files.js";
import { keep } from "../keep.js";
import { seatOffer } from "../lending.js";
import { chatTool, menuTool, openPanel } from "../panels/frame.js";
import { hasBegun, SEATS, thrownInBy } from "../reading.js";
import { send, visit } from "../visit.js";
import { button, tool } from "../widgets.js";
import { contractsLeft, dealCount, kingdomLine, presentDeal } from "../words/contracts.js";
import { fill, translate } from "../words/language.js";
import { cardName } from "../words/names.js";
import { linkTrouble, pauseReason, thrownIn } from "../words/remarks.js";
import { showsLayout } from "./arrange.js";
import { forcedDecision, isExplained, playIfForced, playsItself, skip } from "./pace.js";
import { isAsked, picker, playLifted } from "./picker.js";
import { prompt } from "./prompt.js";
import { reactionBar } from "./reactions.js";
import { scoreboard } from "./scoreboard.js";
import { seatSign } from "./seats.js";

/** @param {State} state @param {Lobby} lobby @param {import("../dom.js").Child} notice */
export function tablePage(state, lobby, notice) {
  const { view } = state;
  const question = prompt(state);
  const covered = question || thrownInBy(view.deal) !== undefined;
  const opening = !covered && !hasBegun(view.deal) && !showsLayout(state);
  const { partners } = view.rules;
  const putBack = () => (picker.lifted ? Object.assign(picker, { lifted: null }) : skip());
  return h(
    ".table",
    {
      "aria-label": translate("AccessibleTable", "Card table"),
      role: "group",
      states: { partners },
    },
    plaque(state),
    partners && scoreboard(state),
    h(
      ".tools.upper",
      !partners && tool("scores", translate("Toolbar", "Scores"), () => openPanel("scores")),
      menuTool(),
    ),
    SEATS.map((seat) => seatSign(state, seat)),
    h(".middle", { onclick: putBack }, opening && announcement(state)),
    question,
    notice,
    h(".note", note(state)),
    !question && reactionBar(),
    h(".hand", { onclick: putBack }),
    view.seat === null && seatOffer(lobby),
    h(
      ".tools.lower",
      tool("last_trick", translate("Toolbar", "Last trick"), () => openPanel("last_trick"), {
        disabled: !view.deal.tricks.length,
      }),
      chatTool(),
    ),
  );
}

/** A press on it opens the contract's aim and rules. @param {State} state */
function plaque(state) {
  const { view } = state;
  const { name, aim, cost, emblem } = presentDeal(state);
  const named = view.deal.contract !== null;
  // The bare figures of these two do not say what earns them.
  const line = { trex: `${aim}: ${cost}`, layout: aim }[view.deal.contract ?? ""] ?? cost;
  const content = [
    named && h("span", { "aria-hidden": "true" }, tile(emblem[emblem.length - 1])),
    h(
      ".lines",
      h(
        "p.title",
        h("b", named ? name : translate("signs", "New deal")),
        h("span", dealCount(view)),
      ),
      h("p", named ? line : contractsLeft(view)),
      view.kingdom && h("p.kingdom", kingdomLine(state)),
    ),
    h("span.mark", { "aria-hidden": "true" }, translate("signs", "?")),
  ];
  const title = translate("SignButtons", "The contract's aim and rules");
  return button("plaque", content, () => openPanel("contract"), "plaque", { title });
}

/** @param {State} state */
function announcement(state) {
  const { name, aim, cost, emblem } = presentDeal(state);
  return h(
    ".opening",
    { key: name },
    emblem.length ? fan(emblem) : h("img.crown", { src: served("crown.svg"), alt: "" }),
    h("div", h("h2", name), isExplained(state) && [h("p", aim), h("p.small", cost)]),
  );
}

/** The line above the hand. @param {State} state */
function note(state) {
  const { view } = state;
  const say = (/** @type {string} */ tone, /** @type {string} */ text) =>
    h(`p.pill.${tone}`, { key: text }, text);
  const remark = cues.remark.get("");
  if (visit.status !== "inside") return say("light", linkTrouble());
  if (state.paused) return say("light", pauseReason(state));
  if (isAsked(state, "playing") && picker.lifted) {
    const text = fill(translate("phone", "Play the {card}"), { card: cardName(picker.lifted) });
    return button("play", text, () => playLifted(state), "primary");
  }
  if (remark?.value) return say("light", remark.value);
  const rest = [icon("hurry"), translate("Offers", "Play the rest")];
  const hurry = state.may_hurry && button("hurry", rest, () => send({ type: "hurry" }));
  if (playsItself(state)) return say("dark", translate("remarks", "Playing your only card"));
  if (isAsked(state, "playing")) {
    return [say("turn", translate("remarks", "Your turn")), hurry || forcedOffer(state)];
  }
  if (state.phase === "passing" && view.deal.turn === view.seat) {
    return say("light", translate("remarks", "No card of yours fits, so you pass"));
  }
  if (state.phase === "redeal" && !isAsked(state, "redeal")) {
    return say("dark", translate("remarks", "Waiting to hear if anyone asks for a redeal"));
  }
  const shower = thrownInBy(view.deal);
  if (shower !== undefined) return say("light", thrownIn(state, shower));
  if (state.phase === "doubling" && !isAsked(state, "doubling")) {
    return say("dark", translate("remarks", "Waiting to hear who doubles"));
  }
  return view.seat === null ? say("dark", translate("remarks", "You are watching")) : [null, hurry];
}

/** @param {State} state */
function forcedOffer(state) {
  const accept = () => {
    keep({ playForced: true });
    playIfForced(state);
  };
  const text = translate("Offers", "Always play forced cards");
  return !!forcedDecision(state) && button("forced", text, accept);
}
