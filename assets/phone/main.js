// The phones' page: one more guest at a shared table. See docs/reference/phones.md.

import { loadDeck, storePictures } from "./art.js";
import { keepAwake, renewAwake } from "./awake.js";
import { guardHistory, onBack } from "./back_button.js";
import { followChat } from "./chat_log.js";
import { comeBack, leave, listen, sleep, wake } from "./connection.js";
import { follow } from "./cues.js";
import { byId, drawWith, h, patch, redraw } from "./dom.js";
import { door } from "./door.js";
import { loadFigures, reloadIfOutdated, served } from "./files.js";
import { installWorker, keepStore } from "./installing.js";
import { findInvitation, IS_FAR } from "./invitation.js";
import { kept } from "./keep.js";
import { lobbyPage } from "./lobby.js";
import { noticeCard } from "./notice_card.js";
import { followNotices } from "./notices.js";
import { followPad, stepBack } from "./pad/draft.js";
import { showNextQuestion } from "./pad/form.js";
import { padPage } from "./pad/page.js";
import { choosePanel, goBack, showPanel } from "./panels/overlay.js";
import { forgetRecent, restoreRecent } from "./recent.js";
import { unlockSound } from "./sounds.js";
import { dropStrayPresses } from "./stray_presses.js";
import { arrange } from "./table/arrange.js";
import { followPace } from "./table/pace.js";
import { followPicker } from "./table/picker.js";
import { showSprites } from "./table/sprites.js";
import { tablePage } from "./table/table.js";
import { visit } from "./visit.js";
import { loadLanguage } from "./words/language.js";

const RETRY_MILLISECONDS = 1000;

function draw() {
  const { status, lobby, state, pad } = visit;
  const playing = lobby?.stage === "playing" || lobby?.stage === "finished";
  const game = playing ? state : null;
  const panel = pad ? null : choosePanel(game);
  const notice = lobby && !panel ? noticeCard(lobby) : null;
  let page = h("img.loading", { src: served("icon.svg"), alt: "" });
  if (lobby) page = game ? tablePage(game, lobby, notice) : lobbyPage(lobby, notice);
  else if (pad) page = padPage(pad);
  else if (status === "outside" || status === "calling") page = door();
  patch(byId("screen"), [page]);
  if (pad) showNextQuestion();
  showSprites(game ? arrange(game) : new Map(), game);
  showPanel(panel, game);
  // A code that has been scanned stays in the address until it has been used.
  if (status === "inside" || !location.hash) guardHistory(!!(lobby || pad));
  keepAwake(!!lobby && (status === "inside" || status === "returning"));
}

/** @param {Message} message @param {Before} before */
function hear(message, before) {
  if (message.type === "greeting") reloadIfOutdated();
  if (message.type === "welcome") {
    storePictures();
    keepStore();
  }
  followNotices(message, before);
  if (message.type === "update") followPicker(message.state);
  if (message.type === "update") followPace(message.state);
  followChat(message);
  followPad(message);
  follow(message);
}

/** The code or the invitation's secret comes in the fragment, which is in no request. */
function readFragment() {
  const invitation = findInvitation(location.href);
  const code = location.hash.match(/^#(\d{6})$/)?.[1] ?? "";
  return IS_FAR ? invitation && { invitation, pasted: "" } : code && { code };
}

function readAddress() {
  const given = readFragment();
  if (visit.status === "inside") return location.hash && history.back();
  if (!given) return;
  if (visit.ending) leave(0);
  Object.assign(visit, given);
  if (visit.status === "outside") visit.failure = "";
  redraw();
}

async function start() {
  const { dataset } = document.documentElement;
  reloadIfOutdated();
  try {
    await Promise.all([loadLanguage(), loadFigures(), loadDeck(kept.fourColours)]);
  } catch {
    dataset.trouble ??= "waiting";
    setTimeout(start, RETRY_MILLISECONDS);
    return;
  }
  if (dataset.trouble && dataset.trouble !== "waiting") return;
  byId("trouble").remove();
  Object.assign(visit, readFragment());
  if (IS_FAR && location.hash && !visit.invitation) visit.failure = "bad_link";
  restoreRecent(kept.ticket.table);
  // Someone who scans a code is shown the last table only if a game was cut short there.
  if (visit.code && visit.code !== kept.ticket.code && (visit.ending || !kept.ticket.game)) {
    forgetRecent();
  }
  listen(hear);
  comeBack();
  drawWith(draw);
  if (IS_FAR) installWorker();
}

function show() {
  wake();
  renewAwake();
}

dropStrayPresses();
onBack(() => (visit.pad ? stepBack() : goBack()));
addEventListener("hashchange", readAddress);
addEventListener("resize", redraw);
addEventListener("online", wake);
addEventListener("online", redraw);
addEventListener("offline", () => visit.link?.doubt());
addEventListener("offline", redraw);
addEventListener("click", unlockSound);
addEventListener("click", renewAwake);
addEventListener("pagehide", sleep);
addEventListener("pageshow", show);
document.addEventListener("freeze", sleep);
document.addEventListener("resume", show);
document.addEventListener("visibilitychange", () => (document.hidden ? sleep() : show()));
document.fonts.addEventListener("loadingdone", redraw);
start();
