// The end of a deal and the end of the game. The table's state opens and closes these.

import { avatar } from "../art.js";
import { cues } from "../cues.js";
import { h } from "../dom.js";
import { seatOffer } from "../lending.js";
import { cannotSit, startButton } from "../lobby.js";
import { isSameBet, ownChips, playsForChips, SEATS } from "../reading.js";
import { answer, canAfford, me, myDecision, secondsLeft, sit } from "../visit.js";
import { button, nameLabel, points, tool } from "../widgets.js";
import { present } from "../words/contracts.js";
import { placeSoFar } from "../words/explanation.js";
import { fill, listed, SEPARATOR, translate } from "../words/language.js";
import { personName, seatNames } from "../words/names.js";
import { pauseReason, settled } from "../words/remarks.js";
import { outcome, tieNotes } from "../words/result.js";
import { houseRules, stakeName, termsInBrief } from "../words/terms.js";
import { eveningStrip } from "./evening.js";
import { chatTool, menuTool, openPanel } from "./frame.js";
import { purse } from "./menu.js";
import { handsAsDealt, resultGrid } from "./result_grid.js";
import { faces, totals } from "./sheet.js";

/** @param {State} state @returns {import("./frame.js").Panel} */
export function dealResult(state) {
  const { view } = state;
  const line = view.sheet[view.sheet.length - 1];
  const contract = present(line.contract, view.rules).name;
  const go = view.finished
    ? translate("DealResultPanel", "Final standings")
    : translate("DealResultPanel", "Next deal");
  return {
    name: "result",
    title: outcome(state),
    mark: h("p.small", fill(translate("DealResultPanel", "{contract}: the result"), { contract })),
    body: [
      resultGrid(state, line),
      ...tieNotes(state).map((note) => h("p.small.tie", note)),
      handsAsDealt(state, line),
    ],
    foot: [
      h(
        ".tools",
        view.deal.tricks.length > 0 &&
          tool("last_trick", translate("Toolbar", "Last trick"), () => openPanel("last_trick")),
        tool("scores", translate("Toolbar", "Scores"), () => openPanel("scores")),
        chatTool(),
      ),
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
  const sums = totals(view);
  const chips = state.terms.stake ? settlement : null;
  const own = ownChips(state);
  const ranked = [...view.sides].sort(([first], [second]) => places[first] - places[second]);
  const rows = ranked.map((side, nth) =>
    h(
      "li.row",
      { states: { own: side.includes(view.seat ?? -1) }, vars: { nth } },
      h("b.place", placeSoFar(view, places, side[0])),
      faces(state, side),
      h(
        ".who",
        nameLabel(seatNames(state, side)),
        chips &&
          side.some((seat) => playsForChips(state, seat)) &&
          h("span.small", `${translate("StandingsPanel", "Chips")} `, points(chips[side[0]])),
      ),
      sums.map(({ figure }) => figure(side[0])),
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
      h(
        "p.small.ranking",
        sums.map(({ title, note }) => h("span", note ? `${title}\n${note}` : title)),
      ),
      h("ol", rows),
      own !== null && h(".corners", h("b", settled(own)), purse()),
      !isSameBet(state.terms, lobby.terms) && h("p.small", nextTerms(lobby.terms)),
      problem ? h("p.problem", { role: "alert" }, problem) : h("p.small", rematchLine(lobby)),
      eveningStrip(lobby),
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
  const { seat, rules } = state.view;
  const [names, won] = [seatNames(state, winners), winners.includes(seat ?? -1)];
  if (rules.partners) {
    if (winners.length === SEATS.length) return translate("StandingsPanel", "It is a draw");
    if (seat === null) return fill(translate("StandingsPanel", "The winners: {names}"), { names });
    return won ? translate("StandingsPanel", "We win!") : translate("StandingsPanel", "They win");
  }
  if (!won) return fill(translate("StandingsPanel", "First place: {names}"), { names });
  return winners.length === 1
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
