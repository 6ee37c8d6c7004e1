// Quick phrases, which each reader sees in his own language, and typed lines.

import { cues } from "../cues.js";
import { h } from "../dom.js";
import { kept } from "../keep.js";
import { send, visit } from "../visit.js";
import { button, field, form } from "../widgets.js";
import { translate } from "../words/language.js";
import { personName } from "../words/names.js";
import { phrases, spoken } from "../words/remarks.js";
import { closePanel } from "./frame.js";

const MAX_CHAT_LENGTH = 200;

const draft = { text: "" };

/** @returns {import("./frame.js").Panel} */
export function chat() {
  cues.unread = false;
  // The newest comes first, and the style sheet turns the list over, so it stays scrolled to it.
  const lines = [...visit.lines]
    .reverse()
    .map((line) => h("li", h("b", `${personName(line.member)}: `), spoken(line)));
  const quick = Object.entries(phrases()).map(([phrase, text]) =>
    button(`phrase:${phrase}`, text, () => sayPhrase(phrase)),
  );
  const prompt = translate("ChatBox", "Say something");
  const notice = kept.muteChat ? translate("ChatBox", "Chat is muted") : cues.remark.get("")?.value;
  return {
    name: "chat",
    title: translate("ChatBox", "Chat"),
    body: [h("ul.log", notice && h("li.small", notice), lines), h(".phrases", quick)],
    foot: [
      form(
        "line",
        sayDraft,
        field("line", draft.text, (text) => Object.assign(draft, { text }), {
          "aria-label": prompt,
          placeholder: prompt,
          maxlength: MAX_CHAT_LENGTH,
          autocomplete: "off",
          enterkeyhint: "send",
          dir: draft.text ? "auto" : null,
        }),
        h("button.plain", { name: "send" }, translate("ChatBox", "Send")),
      ),
    ],
  };
}

/** In play it is one tap, and back to the cards. @param {string} phrase */
function sayPhrase(phrase) {
  send({ type: "say", phrase });
  if (visit.lobby?.stage === "playing") closePanel();
}

function sayDraft() {
  if (draft.text.trim()) send({ type: "say", text: draft.text });
  draft.text = "";
}
