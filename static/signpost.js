// Small improvements. Every page works without them.
document.documentElement.classList.add("scripted");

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

document.addEventListener("htmx:error", () => {
  const notice = document.getElementById("offline");
  notice.hidden = false;
  notice.focus();
});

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
