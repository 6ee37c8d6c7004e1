// The end of a deal and the end of the game. The table's state opens and closes these.

import { avatar, tile } from "../art.js";
import { cues } from "../cues.js";
import { h } from "../dom.js";
import { seatOffer } from "../lending.js";
import { cannotSit, startButton } from "../lobby.js";
import { inFanOrder, isSameBet, ownChips, playsForChips, SEATS } from "../reading.js";
import { answer, canAfford, me, myDecision, secondsLeft, sit } from "../visit.js";
import { button, nameLabel, points, tool } from "../widgets.js";
import { present } from "../words/contracts.js";
import { explain } from "../words/explanation.js";
import { fill, listed, SEPARATOR, signed, translate } from "../words/language.js";
import { personName, placeName, seatName, seatNames, sideName } from "../words/names.js";
import { pauseReason, settled } from "../words/remarks.js";
import { houseRules, stakeName, termsInBrief } from "../words/terms.js";
import { chatTool, menuTool, openPanel } from "./frame.js";
import { purse } from "./menu.js";
import { faces, ranking } from "./sheet.js";

/** @param {State} state @returns {import("./frame.js").Panel} */
export function dealResult(state) {
  const { view } = state;
  const line = view.sheet[view.sheet.length - 1];
  const rows = SEATS.map((seat) => {
    const sofar = [placeName(view.standing.places[seat]), signed(view.standing.points[seat])];
    return h(
      "li.row",
      { states: { own: seat === view.seat }, vars: { nth: seat } },
      avatar(state.players[seat].avatar),
      h(".who", nameLabel(seatName(state, seat)), h("span.small", sofar.join(SEPARATOR))),
      points(line.shares[seat]),
      h("p.small", explain(line.scores, [seat])),
      h(
        ".dealt",
        { role: "group", "aria-label": translate("DealResultPanel", "Hand as dealt") },
        inFanOrder(line.hands[seat]).map((card) => tile(card)),
      ),
    );
  });
  const pooled = view.sides.map((side) =>
    h("b", `${sideName(state, side)} `, points(line.points[side[0]])),
  );
  const go = view.finished
    ? translate("DealResultPanel", "Final standings")
    : translate("DealResultPanel", "Next deal");
  return {
    name: "result",
    title: fill(translate("DealResultPanel", "{contract}: the result"), {
      contract: present(line.contract, view.rules).name,
    }),
    body: [pooled.length < SEATS.length && h("p.pooled", pooled), h("ul", rows)],
    foot: [
      chatTool(),
      h("p.small", wait(state)),
      view.seat !== null &&
        button("ready", go, () => answer(state), "primary", { disabled: !myDecision(state) }),
    ],
  };
}

/** @param {State} state */
function wait(state) {
  if (state.paused) return pauseReason(state);
  const mine = myDecision(state);
  if (mine) {
    const left = secondsLeft(state, mine);
    return left === null
      ? ""
      : translate("DealResultPanel", "The game goes on in %Ln second(s)", "", left);
  }
  const others = state.decisions
    .map((each) => each.seat)
    .filter((seat) => seat !== state.view.seat);
  const text = translate("DealResultPanel", "Waiting for {names}");
  return others.length ? fill(text, { names: seatNames(state, others) }) : "";
}

/** @param {State} state @param {Lobby} lobby @returns {import("./frame.js").Panel} */
export function standings(state, lobby) {
  const { view, settlement } = state;
  const { places } = view.standing;
  const winners = SEATS.filter((seat) => places[seat] === 1);
  const [title, wins, total] = ranking(view);
  const chips = state.terms.stake ? settlement : null;
  const own = ownChips(state);
  const ranked = [...view.sides].sort(([first], [second]) => places[first] - places[second]);
  const rows = ranked.map((side, nth) =>
    h(
      "li.row",
      { states: { own: side.includes(view.seat ?? -1) }, vars: { nth } },
      h("b.place", placeName(places[side[0]])),
      faces(state, side),
      h(
        ".who",
        nameLabel(seatNames(state, side)),
        chips &&
          side.some((seat) => playsForChips(state, seat)) &&
          h("span.small", `${translate("StandingsPanel", "Chips")} `, points(chips[side[0]])),
      ),
      total(side[0]),
    ),
  );
  const problem = cues.remark.get("")?.value ?? cannotSit(lobby);
  const stars = winners.map((seat) => h("span.star", avatar(state.players[seat].avatar)));
  return {
    name: "standings",
    title: verdict(state, winners),
    mark: h(".stars", stars),
    body: [
      seatOffer(lobby),
      h("p.small.ranking", `${title} ${wins}`),
      h("ol", rows),
      own !== null && h(".corners", h("b", settled(own)), purse()),
      !isSameBet(state.terms, lobby.terms) && h("p.small", nextTerms(lobby.terms)),
      problem ? h("p.problem", { role: "alert" }, problem) : h("p.small", rematchLine(lobby)),
    ],
    foot: [
      h(
        ".tools",
        menuTool(),
        tool("scores", translate("Toolbar", "Scores"), () => openPanel("scores")),
        chatTool(),
      ),
      startButton(lobby) || rematch(lobby),
    ],
  };
}

/** @param {State} state @param {Seat[]} winners */
function verdict(state, winners) {
  if (!winners.includes(state.view.seat ?? -1)) {
    const names = seatNames(state, winners);
    return fill(translate("StandingsPanel", "First place: {names}"), { names });
  }
  return winners.length === state.view.sides[0].length
    ? translate("StandingsPanel", "You win!")
    : translate("StandingsPanel", "You share first place!");
}

/** @param {Terms} terms */
function nextTerms(terms) {
  const all = [...termsInBrief(terms), houseRules(terms.rules)].join(SEPARATOR);
  return fill(translate("phone", "The next game: {terms}"), { terms: all });
}

/** @param {Lobby} lobby */
function rematch(lobby) {
  const { terms } = lobby;
  if (me(lobby).agreed) return h("p.waiting", translate("StandingsPanel", "You are in"));
  const text =
    me(lobby).seat === null
      ? translate("StandingsPanel", "Sit down")
      : translate("StandingsPanel", "Rematch");
  const content = [text, terms.stake > 0 && h("small", stakeName(terms.stake))];
  return button("again", content, () => sit(terms), "primary", { disabled: !canAfford(terms) });
}

/** @param {Lobby} lobby */
function rematchLine(lobby) {
  const seated = lobby.members.filter((member) => member.seat !== null);
  const waiting = seated.filter((member) => !member.agreed);
  if (!waiting.length || waiting.length === seated.length) return "";
  const names = listed(waiting.map(personName));
  return fill(translate("StandingsPanel", "A rematch is waiting for {names}."), { names });
}
