// Looks up the texts and points that Python worked out. It computes no figure.
addEventListener("DOMContentLoaded", () => {
  const byId = (id) => document.getElementById(id);
  const data = JSON.parse(byId("what-if-data").textContent);
  const [panel, depth, model, segment, changed] = ["what-if", "depth", "model", "segment", "changed"].map(byId);
  const slots = [...document.querySelectorAll("[data-slot]")].map((node) => [node, node.textContent]);
  const charts = [...document.querySelectorAll("#main-chart svg")].map((svg) => [svg, svg.getAttribute("aria-label")]);

  function draw(svg, view, at, label) {
    const [left, bottom, right, top, lowest, highest] = svg.dataset.plot.split(" ").map(Number);
    const x = (value) => left + ((right - left) * value) / 1000;
    const height = (value) => Math.min(Math.max((value / 1000 - lowest) / (highest - lowest), 0), 1);
    const y = (value) => bottom + (top - bottom) * height(value);
    const path = (xs, ys) => xs.map((value, i) => `${x(value)},${y(ys[i])}`);
    const add = (parent, tag, attributes) => {
      const node = parent.appendChild(document.createElementNS(svg.namespaceURI, tag));
      for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
      return node;
    };
    const group = add(svg, "g", { class: "drawn", fill: "none", "stroke-linejoin": "round" });
    const [origin, markX, markY] = [`${left},${y(0)}`, x(view.x[at]), y(view.y[at])];
    const band = [origin, ...path(view.x, view.high), ...path(view.x, view.low).reverse()];
    add(group, "polygon", { points: band.join(" "), fill: "{{ colors.accent }}", opacity: 0.15 });
    if (view.base !== null) {
      add(group, "polyline", { points: path([0, view.base, 1000], [0, 1000, 1000]).join(" "), stroke: "{{ colors.faint }}" });
    }
    add(group, "polyline", { points: [origin, ...path(view.x, view.y)].join(" "), stroke: "{{ colors.accent }}", "stroke-width": 2 });
    add(group, "path", { d: `M${markX},${y(0)}V${markY}`, stroke: "{{ colors.accent }}", "stroke-dasharray": "1 2" });
    add(group, "circle", { cx: markX, cy: markY, r: 4, fill: "{{ colors.accent }}", stroke: "white" });
    const flipped = view.x[at] > 650;
    add(group, "text", {
      x: markX + (flipped ? -7 : 9),
      y: Math.min(markY + 15, bottom - 5),
      fill: "{{ colors.ink }}",
      stroke: "white",
      "stroke-width": 3,
      "paint-order": "stroke",
      "font-size": 8.2,
      "font-weight": 600,
      "text-anchor": flipped ? "end" : "start",
    }).textContent = label;
  }

  function show() {
    const at = depth.value - 1;
    const view = data.views[`${model.value}/${segment.value}`];
    const live = at + 1 !== data.start || model.value !== "0" || segment.value !== "0";
    const text = (slot) =>
      view.slots[slot].map((piece) => (Array.isArray(piece) ? data.texts[view.columns[piece[0]][at]] : piece)).join("");
    panel.querySelector("output").textContent = live ? data.depths[at] : data.plan;
    depth.setAttribute("aria-valuetext", text("headline"));
    changed.hidden = !live;
    for (const [node, original] of slots) node.textContent = live ? text(node.dataset.slot) : original;
    for (const [svg, alt] of charts) {
      svg.querySelector(".drawn")?.remove();
      svg.classList.toggle("live", live);
      svg.setAttribute("aria-label", live ? text("alt") : alt);
      if (live) draw(svg, view, at, text("mark"));
    }
  }

  function reset() {
    [depth.value, model.value, segment.value] = [data.start, 0, 0];
    show();
  }

  panel.addEventListener("input", show);
  changed.querySelector("button").addEventListener("click", () => {
    reset();
    depth.focus();
  });
  addEventListener("beforeprint", reset);
  panel.hidden = false;
  show();
});
