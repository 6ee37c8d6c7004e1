// The first screen: a name, an avatar and, unless it came in the address, the code or the
// invitation.

import { AVATARS, avatar, fan } from "./art.js";
import { join } from "./connection.js";
import { h } from "./dom.js";
import { findInvitation, IS_FAR } from "./invitation.js";
import { keep, kept } from "./keep.js";
import { languageButton, purse } from "./panels/menu.js";
import { visit } from "./visit.js";
import { button, field, form } from "./widgets.js";
import { translate } from "./words/language.js";
import { avatarName } from "./words/names.js";
import { failure } from "./words/remarks.js";

const MAX_NAME_LENGTH = 20;

const ASKED_AGAIN = ["wrong_code", "stale_link", "no_table"];

/** Once it is asked for, the field stays on the screen while it is filled in. */
let asksWayIn = false;

export function door() {
  asksWayIn ||= !(IS_FAR ? visit.invitation : visit.code) || ASKED_AGAIN.includes(visit.failure);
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
      IS_FAR ? enterByInvitation : enterByCode,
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
      asksWayIn && (IS_FAR ? invitationField() : codeField()),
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

function invitationField() {
  const label = translate("phone", "Paste the invitation's link");
  return field("invitation", visit.pasted, (pasted) => Object.assign(visit, { pasted }), {
    "aria-label": label,
    placeholder: label,
    inputmode: "url",
    autocomplete: "off",
    dir: visit.pasted ? "ltr" : null,
  });
}

function enterByInvitation() {
  const pasted = visit.pasted.trim();
  const invitation = pasted ? findInvitation(pasted) : visit.invitation;
  if (!invitation) {
    const isCode = /^(\p{Nd}\s*){6}$/u.test(pasted);
    visit.failure = isCode ? "code_from_afar" : pasted ? "bad_link" : "no_link";
  } else if (invitation.origin !== location.origin) {
    location.assign(invitation.link);
  } else {
    history.replaceState(null, "", invitation.link);
    visit.invitation = invitation;
    join();
  }
}

/** A code of the wrong length is not tried, since it would use up one of the five guesses. */
function enterByCode() {
  // Arabic and Persian digits each have their value in their last four bits.
  const digits = visit.code.match(/[\d٠-٩۰-۹]/g)?.map((digit) => digit.charCodeAt(0) % 16) ?? [];
  if (digits.length === 6) {
    visit.code = digits.join("");
    join();
  } else {
    visit.failure = "short_code";
  }
}
