// Makes the one-file report, the same as the command line's: see chouine_cli/html/report.py, which a test holds it to.

import { ApiError } from "../engine/errors.js";
import { rankLetter, rankOf, splitMove, suitOf } from "../game/names.js";
import { FAULTS, gradeName, turnOf } from "../review/grades.js";
import { language, percent, t } from "../text/language.js";
import { answer, openDialog } from "../ui/dialog.js";
import { box, headedTable, html, PRIMARY } from "../ui/dom.js";
import { download } from "./files.js";

// Not this module's own address, which bundling changes.
const ROOT = new URL("..", /** @type {HTMLLinkElement} */ (document.querySelector("link[data-report]")).href).href;
const SPECIFIER = /(?<= from ")\.[^"]+(?=";$)/gm;
/** @type {Record<string, string>} */
const SUIT_SIGNS = { S: "♠", H: "♥", D: "♦", C: "♣" };

/** @param {string} address @param {AbortSignal} signal */
async function sourceOf(address, signal) {
  const response = await fetch(address, { signal }).catch(() => null);
  if (response?.ok) return response.text();
  throw new ApiError({
    code: "unreachable",
    message: t("The report could not be put together. Check your connection."),
  });
}

/** @param {AbortSignal} signal */
async function importMap(signal) {
  /** @type {Record<string, string>} */
  const imports = {};
  const names = new Set(["report.js"]);
  for (const name of names) {
    const source = (await sourceOf(ROOT + name, signal)).replace(SPECIFIER, (specifier) => {
      const imported = new URL(specifier, ROOT + name).href.slice(ROOT.length);
      names.add(imported);
      return imported;
    });
    const bytes = Array.from(new TextEncoder().encode(source), (byte) => String.fromCharCode(byte));
    imports[name] = `data:text/javascript;base64,${btoa(bytes.join(""))}`;
  }
  return { imports };
}

/** @param {string} move */
function inLetters(move) {
  const { card, announcement } = splitMove(move);
  if (!card) return move === "exchange" ? t("exchange") : move;
  return [rankLetter(rankOf(card)) + SUIT_SIGNS[suitOf(card)], announcement].filter(Boolean).join("+");
}

/** For the previews of phones and mail programs, which run no script. @param {Engine.Review} deal */
function plainFaults({ label, result, names, moves }) {
  const heads = [t("Trick"), t("Played"), t("Better"), t("Winning chances given up")];
  const rows = moves.map((entry) => {
    const { trick, player, move, best, loss, grade, confidence, reasons } = entry;
    if (!FAULTS.includes(grade)) return [];
    const sure = confidence ? `, ${t("{chance} sure", { chance: percent(confidence) })}` : "";
    const cost = `${percent(loss ?? 0, 1)} (${gradeName(grade).toLowerCase()}${sure})`;
    const cells = [
      trick,
      [html("bdi", {}, names[player]), ` · ${inLetters(move)}`],
      turnOf(entry, best ?? move)
        .map(inLetters)
        .join(" "),
      [cost, reasons.map((reason) => [html("br"), reason])],
    ];
    return html(
      "tr",
      {},
      cells.map((cell) => html("td", {}, cell)),
    );
  });
  const title = html("h2", {}, label ? `${label} · ${result}` : result);
  return html("section", { class: "panel" }, title, headedTable("faults", heads, rows.flat()));
}

/** No `</script>` can come of it. @param {unknown} value */
const inScript = (value) => JSON.stringify(value).replaceAll("<", "\\u003c");

/** @param {Engine.Review | Engine.SeriesReview} review @param {AbortSignal} signal */
async function reportText(review, signal) {
  const sheets = [...document.querySelectorAll("link[data-report]")].map((link) =>
    sourceOf(link.getAttribute("href") ?? "", signal),
  );
  const [imports, ...styles] = await Promise.all([importMap(signal), ...sheets]);
  const nonce = crypto.getRandomValues(new Uint32Array(4)).join("");
  const policy = `default-src 'none'; img-src data:; script-src 'nonce-${nonce}'; style-src 'nonce-${nonce}'`;
  const title = `${review.players.map(({ name }) => name).join(" – ")} · ${t("Review of a Chouine game")}`;
  const advice = t("Open this file in a web browser to replay the deal and try the quiz. Here are its faults.");
  const head = [
    html("meta", { charset: "utf-8" }),
    html("meta", { name: "viewport", content: "width=device-width, initial-scale=1" }),
    html("meta", { "http-equiv": "Content-Security-Policy", content: policy }),
    html("title", {}, title),
    html("link", { rel: "icon", href: "data:," }),
    html("style", { nonce }, styles.join("\n")),
  ];
  const body = [
    html(
      "main",
      {},
      box("plain", html("p", {}, advice), (review.kind === "series" ? review.deals : [review]).map(plainFaults)),
    ),
    html("p", { id: "spoken", class: "unseen", role: "status" }),
    html("script", { id: "review", type: "application/json" }, inScript(review)),
    html("script", { type: "importmap", nonce }, inScript(imports)),
    html("script", { type: "module", nonce }, 'import "report.js";'),
  ];
  const page = html("html", { lang: language() }, html("head", {}, head), html("body", {}, body));
  return `<!doctype html>\n${page.outerHTML}\n`;
}

/**
 * Sharing must start from a tap of its own, so the file is made first.
 * @param {string} name @param {Engine.Review | Engine.SeriesReview} review @param {Child} others More ways to save.
 * @param {AbortSignal} signal
 */
export async function offerReport(name, review, others, signal) {
  const file = new File([await reportText(review, signal)], `${name}.html`, { type: "text/html" });
  const save = () => download(file.name, file);
  const share = () => navigator.share({ files: [file] }).catch((error) => error.name === "AbortError" || save());
  const ways = [
    navigator.canShare?.({ files: [file] }) && answer("send-report", t("Send the report"), share, PRIMARY),
    answer("save-report", t("Save the report"), save, PRIMARY),
    others,
  ];
  const text = t("The report is one file, with the replay and the quiz. It opens in any browser, even offline.");
  openDialog(t("Save or share"), [html("p", {}, text), box("stack", ways)]);
}
