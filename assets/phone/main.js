// The phones' page: one more guest at a LAN table. See docs/phones.md.

import { loadDeck } from "./art.js";
import { follow } from "./cues.js";
import { byId, drawWith, h, patch, redraw } from "./dom.js";
import { door } from "./door.js";
import { loadFigures } from "./files.js";
import { kept } from "./keep.js";
import { lobbyPage } from "./lobby.js";
import { showPanel } from "./panels/overlay.js";
import { unlockSound } from "./sounds.js";
import { dropStrayPresses } from "./stray_presses.js";
import { arrange } from "./table/arrange.js";
import { followPicker } from "./table/picker.js";
import { showSprites } from "./table/sprites.js";
import { tablePage } from "./table/table.js";
import { comeBack, visit, wake } from "./visit.js";
import { loadLanguage } from "./words/language.js";

function draw() {
  const { status, lobby, state } = visit;
  const playing = lobby?.stage === "playing" || lobby?.stage === "finished";
  const game = playing ? state : null;
  let page = h("img.loading", { src: "/icon.svg", alt: "" });
  if (game) page = tablePage(game);
  else if (lobby) page = lobbyPage(lobby);
  else if (status === "outside" || status === "calling") page = door();
  patch(byId("screen"), [page]);
  showSprites(game ? arrange(game) : new Map(), game);
  showPanel(game);
}

/** The code comes in the fragment, which is in no request. */
function readAddress() {
  const code = location.hash.slice(1);
  if (!/^\d{6}$/.test(code)) return;
  visit.code = code;
  if (visit.status === "outside") visit.failure = "";
  redraw();
}

async function start() {
  try {
    await Promise.all([loadLanguage(), loadFigures(), loadDeck(kept.fourColours)]);
  } catch {
    setTimeout(start, 1000);
    return;
  }
  visit.listener = (message) => {
    // Once he is in, the code need not stay in the address bar or the browser's history.
    if (message.type === "welcome") history.replaceState(null, "", "/");
    if (message.type === "update") followPicker(message.state);
    follow(message);
  };
  readAddress();
  comeBack();
  drawWith(draw);
}

dropStrayPresses();
addEventListener("hashchange", readAddress);
addEventListener("resize", redraw);
addEventListener("online", wake);
addEventListener("click", unlockSound);
document.addEventListener("visibilitychange", () => document.hidden || wake());
document.fonts.addEventListener("loadingdone", redraw);
start();
