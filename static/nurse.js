// The nurse's station: keys, the queue's refresh, and the intake page's autosave. Every page works without it.
// `released` is from signpost.js.
const $ = (id) => document.getElementById(id);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const isTyping = (element) => element.matches("input, textarea, select");
const isPlain = (event) => !(event.altKey || event.ctrlKey || event.metaKey);
const POLL = 5000;

class SignedOut extends Error {}

async function ask(url, body) {
  const headers = { Accept: "application/json", "HX-Request": "true" };
  const response = await fetch(url, { method: body ? "POST" : "GET", body, headers, signal: AbortSignal.timeout(15000) });
  if (response.status === 401) throw new SignedOut();
  if (!response.ok) throw new Error(response.status);
  return response.json();
}

// Replaces a part of the page, keeping its focus, its typing and what was unfolded.
const shown = new WeakMap();
function patch(region, html) {
  if (!region || shown.get(region) === html) return;
  shown.set(region, html);
  const focused = region.contains(document.activeElement) && document.activeElement;
  const place = all("button", region).indexOf(focused);
  const { selectionStart, selectionEnd } = focused;
  const kept = all("input[id], select[id], details[id]", region);
  region.innerHTML = html;
  for (const old of kept) Object.assign($(old.id) ?? {}, old.matches("details") ? { open: old.open } : { value: old.value });
  rove(region);
  if (!focused || (focused === region && !region.matches("[data-list]"))) return;
  const buttons = all("button", region);
  const heir = region.matches("[data-list]") ? firstOpen(region) : buttons[Math.min(place, buttons.length - 1)];
  const owner = $(region.id.replace(/-notes$/, ""));
  if (owner.matches("div")) owner.tabIndex = -1;
  ((focused !== region && $(focused.id)) || heir || owner).focus({ preventScroll: true });
  if (Number.isInteger(selectionStart)) $(focused.id)?.setSelectionRange(selectionStart, selectionEnd);
}

// A row of chips or readings is one stop for Tab. The arrow keys move within it.
function rove(region) {
  if (region.matches("[data-roving]")) all("button", region).forEach((button, place) => (button.tabIndex = place ? -1 : 0));
}
const entrance = (row) => row && (row.querySelector("input") ?? row);
const firstOpen = (list) => entrance(list.querySelector("[data-open]") ?? list.querySelector("[data-row]"));

function step(among, from, event) {
  const by = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[event.key];
  const next = by && among[among.indexOf(from) + by];
  if (!next) return false;
  event.preventDefault();
  next.focus();
  return true;
}

// Browsers differ on the modifier for an access key. Plain Alt works in all, unless it types a character, as on a Mac.
document.addEventListener("keydown", (event) => {
  if (!event.altKey || event.ctrlKey || event.metaKey) return;
  const link = all("[accesskey]").find(({ accessKey }) => accessKey === event.key.toLowerCase());
  if (!link) return;
  event.preventDefault();
  link.click();
});

document.addEventListener("keydown", (event) => {
  if (!isPlain(event) || $("intake")) return;
  if (isTyping(event.target)) return event.key === "Escape" && event.target.blur();
  // A scanner types a code wherever the focus is, and its letters must not set off the keys.
  if ($("board") && /^[A-Z\d]$/.test(event.key) && (event.shiftKey || /\d/.test(event.key))) return $("code").focus();
  const target = all("[data-key]").find((element) => element.dataset.key === event.key.toLowerCase());
  if (target && !event.repeat) {
    event.preventDefault();
    return isTyping(target) ? target.focus() : target.click();
  }
  step(all(".patients a").filter((link) => !link.closest("details:not([open])")), event.target, event);
});

document.addEventListener("submit", (event) => {
  if (!event.target.matches("[data-once]")) return;
  if (Date.now() - event.target.sentAt < 2000) event.preventDefault();
  else event.target.sentAt = Date.now();
});

document.addEventListener("click", async ({ target }) => {
  const source = $(target.closest("[data-copy]")?.dataset.copy);
  if (!source) return;
  try {
    await navigator.clipboard.writeText(source.value);
    $("said").textContent = "Copied.";
  } catch {
    // Browsers offer the clipboard only over HTTPS.
    source.closest("details").open = true;
    source.select();
    $("said").textContent = "The text is selected below. Press Ctrl+C.";
  }
});

function keepFresh(board) {
  let updated = new Date();
  async function refresh() {
    try {
      const { board: html } = await ask(board.dataset.refresh);
      await released;
      patch(board, html);
      updated = new Date();
    } catch (error) {
      if (error instanceof SignedOut) location.assign(location.pathname);
    }
    setTimeout(refresh, POLL);
  }
  setTimeout(refresh, POLL);
  // On its own timer, so that a request that hangs is noticed too.
  setInterval(() => {
    const stale = Date.now() - updated > 3 * POLL;
    if (stale === !$("stale").hidden) return;
    $("stale").textContent = `This list is out of date. It last refreshed at ${updated.toLocaleTimeString()}. Still trying.`;
    $("stale").hidden = !stale;
    board.classList.toggle("stale", stale);
  }, 1000);
}

function autosave(form) {
  const { elements } = form;
  const address = form.getAttribute("action");
  const drafts = all("[data-draft]", form);
  // As the server sent them: typing can begin before this script arrives.
  const saved = new Map(drafts.map((field) => [field, field.defaultValue ?? field.querySelector("[selected]")?.value ?? ""]));
  // Presses wait here in order, each with what was on the screen when it was made.
  const presses = [];
  let [wanted, busy, failed, timer, lastVersion] = [false, null, false, 0, 0];

  const measures = () => all("[data-measure] > :first-child", form).filter((box) => box.value);
  const unsaved = () => presses.length > 0 || measures().length > 0 || drafts.some((field) => field.value !== saved.get(field));
  const busyBox = () => document.activeElement.closest("[data-measure]")?.firstElementChild;
  const isAnswering = () => $("questions").contains(document.activeElement);

  function report(text, trouble = false) {
    $("saved").textContent = text;
    $("saved").className = trouble ? "mark bad" : "";
  }

  function payload(press) {
    const data = new URLSearchParams(new FormData(form));
    // A reading is half typed until its box is left: 15 is on the way to 150.
    const box = busyBox();
    if (box && press?.reading !== `${box.name} ${box.value}`) data.delete(box.name);
    if (isAnswering()) data.set("pinned", "yes");
    for (const [name, value] of Object.entries(press?.fields ?? {})) data.set(name, value);
    return data;
  }

  function show(reply, sent, data, pressed) {
    // A refusal may lead the nurse to its cause, but not away from something begun since.
    const stayed = pressed && pressed.focus === document.activeElement.id;
    for (const field of drafts.filter(({ name }) => reply.fields[name])) {
      const [text, base] = reply.fields[field.name];
      // Typing since the request left is never replaced. If the text changed under it, the next save shows both.
      if (field.value === sent.get(field) && field.value !== text) field.value = text;
      else if (sent.get(field) !== text && field.value !== text) continue;
      elements[`base-${field.name}`].value = base;
      saved.set(field, text);
    }
    // The search box was emptied at the press, so what it holds now is new.
    for (const name of reply.taken ?? []) if (name !== "query" && $(name)?.value === data.get(name)) $(name).value = "";
    // The questions stay as they are if the nurse has come to them, or answered more, since the request left.
    if (presses.some(({ fields }) => /^(answer |deny_rest)/.test(fields.do)) || (isAnswering() && !data.has("pinned"))) {
      delete reply.regions.questions;
      wanted = true;
    }
    for (const [id, html] of Object.entries(reply.regions)) patch($(id), html);
    for (const note of reply.taken ? all("[data-error]", form) : []) {
      const name = note.id.replace(/-error$/, "");
      if (!data.has(name)) continue;
      note.textContent = reply.errors[name] ?? "";
      $(name)?.setAttribute("aria-invalid", name in reply.errors);
    }
    elements.seen.value = lastVersion = reply.version;
    if (pressed || reply.refusal) $("refusal").textContent = reply.refusal?.text ?? "";
    if (pressed && reply.refusal?.control === "query") elements.query.value ||= data.get("query");
    if (stayed) $(reply.refusal?.control)?.focus();
    if (reply.said) $("said").textContent = reply.said;
  }

  async function exchange() {
    if (failed || !(presses.length || wanted)) {
      const { version, token } = await ask(`${address}/version`);
      for (const field of all("[name=csrf_token]")) field.value = token;
      if (form.hidden) [form.hidden, $("signed-out").hidden, wanted] = [false, true, true];
      if (!failed && !wanted && version === (lastVersion || +elements.seen.value)) return;
    }
    const [press] = presses;
    const saving = Boolean(press || wanted);
    const data = payload(press);
    // A refresh saves nothing, so it may replace only text that is already saved.
    const sent = new Map(drafts.map((field) => [field, saving ? field.value : saved.get(field)]));
    wanted = false;
    let reply;
    try {
      reply = await ask(saving ? address : `${address}/refresh`, data);
    } catch (error) {
      wanted ||= saving;
      throw error;
    }
    if (press) presses.shift();
    if (reply.go) {
      // Closed, but typed in since. Sending that brings the offer to reopen.
      wanted = drafts.some((field) => field.value !== sent.get(field)) || measures().some((box) => box.value !== data.get(box.name));
      return wanted || leave(reply.go);
    }
    await released;
    show(reply, sent, data, press);
    const refused = Object.keys(reply.errors).length > 0 || (reply.refusal && unsaved());
    if (saving || failed) report(refused ? "Not all saved" : wanted || timer || presses.length ? "Saving…" : "Saved", refused);
    failed = false;
  }

  // One request at a time, so that none overtakes another.
  function run() {
    busy ??= (async () => {
      try {
        do await exchange();
        while (presses.length || wanted);
      } catch (error) {
        failed = true;
        report(unsaved() ? "Not saved. Still trying." : "No connection. This may be out of date.", true);
        if (error instanceof SignedOut && !form.hidden) {
          [form.hidden, $("signed-out").hidden] = [true, false];
          $("signed-out").focus();
        }
      }
      busy = null;
    })();
    return busy;
  }

  function saveSoon(delay) {
    if (!failed) report("Saving…");
    // Not put off by further typing, so the assessment keeps up with a long story.
    if (delay && timer) return;
    clearTimeout(timer);
    timer = setTimeout(() => {
      [timer, wanted] = [0, true];
      run();
    }, delay);
  }

  function press(action) {
    const { seen, asking, query, reason } = elements;
    const fields = { do: action, seen: seen.value, asking: asking.value, reason: reason.value };
    if (/^(top|add) /.test(action)) {
      [fields.query, query.value] = [query.value, ""];
      query.focus();
    }
    const box = busyBox();
    presses.push({ fields, focus: document.activeElement.id, reading: box && `${box.name} ${box.value}` });
    report("Saving…");
    run();
  }

  function leave(url) {
    window.removeEventListener("beforeunload", warn);
    location.assign(url);
  }

  function warn(event) {
    if (!unsaved()) return;
    saveSoon(0);
    event.preventDefault();
  }

  function answerKey(event) {
    const { target, key } = event;
    const row = target.closest("[data-row]");
    const list = target.closest("[data-list]");
    const rows = list ? all("[data-row]", list) : [];
    if (row && /^Arrow(Up|Down)/.test(key) && !target.matches("select") && step(rows, row, event)) return;
    if (row && list.id === "matches" && ["ArrowUp", "Escape"].includes(key)) return $("query").focus();
    if (isTyping(target) && !(row && key === "u")) return;
    if (key === "0" && list?.id === "questions" && $("deny-rest")) {
      list.focus();
      return event.repeat || $("deny-rest").click();
    }
    const wantedKey = key === "Enter" && target === row && list.id === "matches" ? (event.shiftKey ? "n" : "y") : key.toLowerCase();
    const within = row ?? target.closest("#triage");
    const button = within && all("[data-answer]", within).find(({ dataset }) => dataset.answer === wantedKey);
    if (!button) return step(all("button", target.closest("[data-roving]") ?? target), target, event);
    event.preventDefault();
    if (event.repeat) return;
    if (list?.id === "questions") {
      row.removeAttribute("data-open");
      (entrance(rows.slice(rows.indexOf(row)).concat(rows).find((each) => each.matches("[data-open]"))) ?? list).focus();
    }
    button.click();
  }

  form.addEventListener("keydown", (event) => {
    const { target, key } = event;
    if (!isPlain(event) || event.isComposing) return;
    if (target.id === "query" && key === "ArrowDown") {
      event.preventDefault();
      $("matches").querySelector("[data-row]")?.focus();
    } else if (key === "Enter" && target.matches("input")) {
      event.preventDefault();
      if (target.id === "query") return target.value.trim() && press(event.shiftKey ? "top no" : "top yes");
      if (target.id === "reason") return $("confirm")?.click();
      if (target.closest("[data-row]")) return press("save");
      const stops = all("input:not([type=hidden]), select, textarea, #close", form).filter((stop) => !stop.closest("aside"));
      stops[stops.indexOf(target) + 1]?.focus();
    } else answerKey(event);
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    press(event.submitter?.value ?? "save");
  });
  form.addEventListener("input", ({ target }) => {
    if (target.matches("[data-draft], #query")) saveSoon(target.id === "query" ? 100 : 350);
  });
  form.addEventListener("focusout", ({ target, relatedTarget }) => {
    const group = target.closest("[data-measure]");
    const box = group?.firstElementChild;
    if (box && !group.contains(relatedTarget) && (box.value || box.ariaInvalid === "true")) saveSoon(0);
  });
  document.addEventListener("click", async (event) => {
    const link = event.target.closest("a[href]:not([target])");
    if (!link || (event.detail && (event.ctrlKey || event.metaKey || event.shiftKey))) return;
    event.preventDefault();
    if (link.hash) {
      const place = $(link.hash.slice(1));
      const control = place.id === "vitals" ? place.querySelector("input") : place.id === "questions" && firstOpen(place);
      return (control || place).focus();
    }
    document.activeElement.blur();
    wanted ||= unsaved();
    if (wanted) await run();
    location.assign(link.href);
  });
  window.addEventListener("beforeunload", warn);
  window.addEventListener("focus", run);
  setInterval(run, POLL);
  all("[data-roving]").forEach(rove);
  if (unsaved()) saveSoon(0);
  else $("complaint").selectionStart = $("complaint").value.length;
}

if ($("board")) keepFresh($("board"));
if ($("intake")) autosave($("intake"));
