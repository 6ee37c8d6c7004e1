// The first screen: a name, an avatar and, unless it came in the address, the code.

import { AVATARS, avatar, fan } from "./art.js";
import { join } from "./connection.js";
import { h } from "./dom.js";
import { keep, kept } from "./keep.js";
import { languageButton, purse } from "./panels/menu.js";
import { visit } from "./visit.js";
import { button, field, form } from "./widgets.js";
import { translate } from "./words/language.js";
import { avatarName } from "./words/names.js";
import { failure } from "./words/remarks.js";

const MAX_NAME_LENGTH = 20;

/** Once asked for, the code stays on the screen while it is typed. */
let asksCode = false;

export function door() {
  asksCode ||= !visit.code || visit.failure === "wrong_code";
  const calling = visit.status === "calling";
  const go = calling ? translate("JoinPanel", "Connecting…") : translate("JoinPanel", "Join");
  return h(
    ".page.door",
    h(".corners", purse(), languageButton()),
    h(
      ".banner",
      fan(["AC", "TD", "QS", "KH"]),
      h("h1", translate("Banner", "Trix")),
      h("p", translate("Banner", "The card game of the Levant")),
    ),
    form(
      "sheet",
      enter,
      field("name", kept.name, (name) => keep({ name }), {
        "aria-label": translate("choices", "Your name"),
        placeholder: translate("choices", "Your name"),
        maxlength: MAX_NAME_LENGTH,
        autocomplete: "nickname",
        enterkeyhint: "go",
        dir: kept.name ? "auto" : null,
      }),
      h(
        ".avatars",
        { role: "group", "aria-label": translate("ProfilePanel", "Avatar") },
        choices(),
      ),
      asksCode && codeField(),
      visit.failure && h("p.problem", { role: "alert" }, failure(visit.failure)),
      h("button.primary", { name: "join", disabled: calling }, go),
    ),
  );
}

function choices() {
  return AVATARS.map((_, index) =>
    button(`avatar:${index}`, avatar(index), () => keep({ avatar: index }), "bare", {
      "aria-label": avatarName(index),
      "aria-pressed": String(index === kept.avatar),
    }),
  );
}

function codeField() {
  const label = `${translate("JoinPanel", "Code")}: ${translate("JoinPanel", "Six digits")}`;
  return field("code", visit.code, (code) => Object.assign(visit, { code }), {
    "aria-label": label,
    placeholder: label,
    inputmode: "numeric",
    autocomplete: "off",
    maxlength: 12,
    dir: visit.code ? "ltr" : null,
  });
}

/** A code of the wrong length is not sent, since it would use up one of the five guesses. */
function enter() {
  if (visit.code.match(/\p{Nd}/gu)?.length === 6) join();
  else visit.failure = "short_code";
}
