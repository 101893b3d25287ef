// Small improvements. Every page works without them.
document.documentElement.classList.add("scripted");

// Nothing may move between a press and its release, or the press would land on something else.
let released = Promise.resolve();
document.addEventListener("pointerdown", () => {
  released = new Promise((done) => {
    for (const end of ["pointerup", "pointercancel"]) document.addEventListener(end, () => setTimeout(done), { once: true });
    setTimeout(done, 1000);
  });
});

// Pages are asked for one by one, and only the last is shown, so no late reply replaces what was wanted since.
let coming = null;
let posted = Promise.resolve();

// What was entered on a page that is leaving would look accepted, and be lost.
function awaitPage(page) {
  coming = page;
  for (const field of document.querySelectorAll("main :is(label, input, select, textarea)")) field.inert = Boolean(page);
}

document.addEventListener("htmx:config:request", (event) => {
  const { ctx } = event.detail;
  const { method, action, body } = ctx.request;
  const whole = ctx.target === document.body;
  const asks = `${method} ${action} ${new URLSearchParams(body)}`;
  if (whole && asks === coming?.asks) return event.preventDefault();
  if (whole) awaitPage({ ctx, asks });
  // Changes reach the server in the order they were made. A link, which may be to emergency advice, waits for none.
  const earlier = whole && method === "POST" && posted;
  if (earlier) posted = new Promise((done) => (ctx.done = done));
  ctx.fetch = async (...request) => {
    await earlier;
    const reply = await fetch(...request);
    await released;
    return reply;
  };
});
document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
  ctx.done?.();
  if (ctx === coming?.ctx) awaitPage(null);
});
window.addEventListener("popstate", () => awaitPage(null));
const isOvertaken = (ctx) => ctx.target === document.body && ctx !== coming?.ctx;

// The reply to a form as it was would put its old values back.
document.addEventListener("change", ({ target }) => target.form?.matches("[hx-trigger*=change]") && htmx.trigger(target.form, "htmx:abort"), true);

// A swap is a new page to the reader: go to its top, and to what matters most on it.
document.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => {
  if (ctx.target !== document.body) return;
  const pressed = ctx.request.submitter;
  const twin = pressed?.closest(".chip") && document.querySelector(`.chip button[value="${CSS.escape(pressed.value)}"]`);
  const first = (selector) => document.querySelector(selector);
  const target = first(".errors") ?? (first("[data-focus]") ? null : twin) ?? first("[data-focus], h1");
  if (target !== twin) {
    target.tabIndex = -1;
    window.scrollTo(0, 0);
  }
  target.focus();
});

// A request that failed leaves the page as it is, with a notice and a button that sends it again.
function offerRetry({ request, sourceElement: source, sourceEvent: event, target }) {
  const notice = document.getElementById("offline");
  // A page that polls says for itself when it is stale.
  if (!notice || event.type === "every") return;
  const retry = Object.assign(document.createElement("button"), { className: "link", textContent: "Try again" });
  retry.addEventListener("click", () => htmx.ajax(request.method, request.action, { source, event }));
  notice.querySelector("button")?.remove();
  notice.append(" ", retry);
  notice.hidden = false;
  document.getElementById("no-connection")?.remove();
  // Someone who is typing keeps their place.
  if (target === document.body || ["click", "submit"].includes(event.type)) notice.focus();
}

document.addEventListener("htmx:error", ({ detail: { ctx } }) => ctx && !isOvertaken(ctx) && offerRetry(ctx));

document.addEventListener("htmx:after:request", (event) => {
  const { ctx } = event.detail;
  if (isOvertaken(ctx)) return event.preventDefault();
  // Our own error page is worth showing whole, but not in a fragment's place. A proxy's has no emergency advice.
  if (ctx.response.headers.has("Signpost-Problem") ? ctx.target !== document.body : ctx.response.status >= 500) {
    event.preventDefault();
    offerRetry(ctx);
  } else if (ctx.sourceEvent.type !== "every") {
    document.getElementById("offline")?.setAttribute("hidden", "");
  }
});

function showConnection() {
  document.getElementById("no-connection")?.remove();
  if (navigator.onLine) return;
  const textContent = "You are offline. You can carry on when the connection is back. In an emergency, call for an ambulance.";
  const notice = Object.assign(document.createElement("p"), { id: "no-connection", className: "panel caution", role: "status", textContent });
  document.getElementById("offline")?.before(notice);
}
window.addEventListener("offline", showConnection);
window.addEventListener("online", showConnection);

// It keeps a page of emergency advice for when there is no connection.
navigator.serviceWorker?.register(new URL("../worker.js", document.currentScript.src)).catch(() => {});

// Answers that exclude each other: "None of these" and any tick; an answer and its own "Not sure".
document.addEventListener("input", ({ target }) => {
  if (target.type === "checkbox" ? !target.checked : !target.matches("input")) return;
  const rivals = [...(target.closest("[data-either]")?.querySelectorAll("input:not([type=hidden])") ?? [])];
  if (target.name === "none") rivals.push(...target.form.querySelectorAll("[name=yes]"));
  if (target.name === "yes") rivals.push(target.form.elements.none);
  for (const rival of rivals.filter((input) => input !== target)) {
    if (rival.type === "checkbox") rival.checked = false;
    else rival.value = "";
  }
});

document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-print]")) window.print();
});

// A page restored from the browser's memory could show answers that have since been erased.
window.addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
