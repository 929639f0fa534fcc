// The slider. It looks up the texts and points that Python worked out, and computes no figure.
addEventListener("DOMContentLoaded", () => {
  const byId = (id) => document.getElementById(id);
  const data = JSON.parse(byId("what-if-data").textContent);
  const [panel, depth, model, segment, changed] = ["what-if", "depth", "model", "segment", "changed"].map(byId);
  const slots = [...document.querySelectorAll("[data-slot]")].map((node) => [node, [...node.childNodes]]);
  const tiles = [...document.querySelectorAll(".figures > p")].map((node) => [node, node.className]);
  const badge = document.querySelector("header .badge");
  const planned = { words: badge?.textContent, classes: badge?.className };
  const [warnings, named] = [document.createElement("p"), document.createElement("span")];
  // The slider stands at a whole percent, and the plan may not.
  let depthChosen = false;

  const text = (view, slot, at) =>
    (view.slots[slot] ?? []).map((piece) => (Array.isArray(piece) ? data.texts[view.columns[piece[0]][at]] : piece)).join("");

{% include "parts/what-if-chart.js" %}

{% include "parts/what-if-address.js" %}

  function isPlan() {
    const atPlan = Number(depth.value) === data.start && (data.starts_at_plan || !depthChosen);
    return atPlan && model.value === "0" && segment.value === "0";
  }

  // No line may break within a number: see `with_numbers_whole` in screen.py.
  function write(node, words) {
    const within = (className, pieces) => {
      const node = Object.assign(document.createElement("bdi"), { className });
      node.append(...pieces);
      return node;
    };
    const lossesWhole = (run) => run.split(/(−\p{Sc}[\d.,]*\d)/u).map((piece, i) => (i % 2 ? within("", [piece]) : piece));
    const phrase = (run) => run.split(/(?<=\p{L}\u00a0)/u).flatMap((word) => [...lossesWhole(word), document.createElement("wbr")]).slice(0, -1);
    const runs = node.matches("[data-slot^=label]") ? words.split(/([^ ]*\p{L}\u00a0[^ ]*)/u) : [words];
    node.replaceChildren(...runs.flatMap((run, i) => (i % 2 ? within("phrase", phrase(run)) : lossesWhole(run))));
  }

  function showTiles(live, troubles) {
    for (const [tile, classes] of tiles) {
      const value = tile.querySelector("b");
      tile.className = live ? "" : classes;
      tile.style.setProperty("--letters", value?.textContent.length);
      const shown = { value0: ["harm"], value3: ["loss", "over_budget", "may_lose"] }[value?.dataset.slot] ?? [];
      const trouble = troubles.find((each) => shown.includes(each.name));
      if (trouble) tile.classList.add(trouble.status);
    }
  }

  // A report that is unfit stays so. "Ready to use" was said of the plan's model on all rows, and of no other.
  function showBadge(troubles) {
    if (!badge) return;
    const set = (words, classes) => Object.assign(badge, { textContent: words, className: classes });
    set(planned.words, planned.classes);
    if (badge.matches(".unfit, .failed")) return;
    if (troubles.length) set(troubles.slice(0, 2).map((each) => each.badge).join(" · "), `badge ${troubles[0].status}`);
    else if (badge.matches(".ready") && (model.value !== "0" || segment.value !== "0")) set(data.words.other, "badge other");
  }

  function show() {
    const [at, live] = [depth.value - 1, !isPlan()];
    const view = data.views[`${model.value}/${segment.value}`];
    const troubles = live ? data.troubles.filter((each) => view.troubles[each.name]?.[at] === "1") : [];
    panel.querySelector("output").textContent = live ? data.depths[at] : data.plan;
    panel.classList.toggle("live", live);
    changed.hidden = !live;
    for (const [node, original] of slots) {
      if (live && node.dataset.slot in view.slots) write(node, text(view, node.dataset.slot, at));
      else node.replaceChildren(...original);
    }
    depth.setAttribute("aria-valuetext", live ? text(view, "headline", at) : data.plan);
    write(warnings, troubles.map((each) => text(view, each.name, at)).join(" "));
    warnings.className = `warnings ${troubles[0]?.status ?? ""}`;
    named.replaceChildren(Object.assign(document.createElement("b"), { textContent: text(view, "choice", at) }));
    named.append(` ${text(view, "remark", at)} `);
    for (const node of document.querySelectorAll(".of-plan")) node.style.visibility = live ? "hidden" : "";
    showTiles(live, troubles);
    showBadge(troubles);
    showChart(live ? view : null, at);
  }

  function choose(choice) {
    depthChosen = Boolean(choice);
    [depth.value, model.value, segment.value] = choice ?? [data.start, 0, 0];
    show();
  }

  panel.addEventListener("input", (event) => {
    depthChosen ||= event.target === depth;
    show();
    keepInAddress();
  });
  changed.querySelector("button").addEventListener("click", () => {
    choose(null);
    keepInAddress();
    depth.focus();
  });
  addEventListener("hashchange", () => choose(choiceInAddress()));
  document.fonts.ready.then(show); // the chart's labels are placed by their size
  warnings.setAttribute("role", "status");
  changed.before(warnings);
  changed.prepend(named);
  panel.hidden = false;
  choose(choiceInAddress());
});
