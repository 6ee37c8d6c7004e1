// Quick phrases, which each reader sees in their own language, and typed lines.

import { chatLog, sayDraft, sayPhrase } from "../chat_log.js";
import { cues } from "../cues.js";
import { h } from "../dom.js";
import { kept } from "../keep.js";
import { me, visit } from "../visit.js";
import { button, field, form } from "../widgets.js";
import { translate } from "../words/language.js";
import { personName } from "../words/names.js";
import { phrases, spoken } from "../words/remarks.js";
import { closePanel } from "./frame.js";

const MAX_CHAT_LENGTH = 200;

/** @param {Lobby} lobby @returns {import("./frame.js").Panel} */
export function chat(lobby) {
  chatLog.unread = false;
  const words = (/** @type {Person} */ person, /** @type {Line} */ line) => [
    h("b", `${personName(person)}: `),
    spoken(line),
  ];
  const said = kept.muteChat ? [] : chatLog.lines.map((line) => h("li", words(line.member, line)));
  const unsent = chatLog.unsent.map((line) =>
    h("li.unsent", words(me(lobby), line), h("small", translate("phone", "Not sent yet"))),
  );
  // The newest comes first, and the style sheet turns the list over, so it stays scrolled to it.
  const lines = [...said, ...unsent].reverse();
  const quick = Object.entries(phrases()).map(([phrase, text]) =>
    button(`phrase:${phrase}`, text, () => pressPhrase(phrase)),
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
        field("line", chatLog.draft, (draft) => Object.assign(chatLog, { draft }), {
          "aria-label": prompt,
          placeholder: prompt,
          maxlength: MAX_CHAT_LENGTH,
          autocomplete: "off",
          enterkeyhint: "send",
          dir: chatLog.draft ? "auto" : null,
        }),
        h("button.plain", { name: "send" }, translate("ChatBox", "Send")),
      ),
    ],
  };
}

/** In play it is one tap, and back to the cards. @param {string} phrase */
function pressPhrase(phrase) {
  sayPhrase(phrase);
  if (visit.status === "inside" && visit.lobby?.stage === "playing") closePanel();
}
