// Pointing at a chart, by mouse, finger or arrow keys, shows the values that Python wrote for that place.
for (const script of document.querySelectorAll("script.readings")) {
  const [chart, drawn] = [script.parentElement, JSON.parse(script.textContent)];
  if (!drawn.places.length) continue;
  const make = (tag, properties = {}) => Object.assign(document.createElement(tag), properties);
  const tip = chart.appendChild(make("div", { className: "tip" }));
  let [readings, at] = [drawn, -1];

  function hide() {
    chart.querySelector(".pointer")?.remove();
    tip.replaceChildren();
  }

  // From the data's units to the picture's.
  function frameOf(svg) {
    const [left, bottom, right, top, lowest, highest] = svg.dataset.plot.split(" ").map(Number);
    const [first, last] = svg.dataset.x.split(" ").map(Number);
    const x = (value) => left + ((right - left) * (value - first)) / (last - first);
    return { x, y: (value) => bottom + ((top - bottom) * (value - lowest)) / (highest - lowest), top, bottom };
  }

  function show(svg, place) {
    hide();
    at = Math.min(Math.max(place, 0), readings.places.length - 1);
    const frame = frameOf(svg);
    const x = frame.x(readings.places[at]);
    const add = (parent, tag, attributes) => {
      const node = parent.appendChild(document.createElementNS(svg.namespaceURI, tag));
      for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
      return node;
    };
    const pointer = add(svg, "g", { class: "pointer" });
    add(pointer, "path", { d: `M${x},${frame.top}V${frame.bottom}`, stroke: "{{ colors.grey }}", "stroke-width": 0.6 });
    const head = tip.appendChild(make("p"));
    head.append(drawn.axis && `${drawn.axis}: `, make("b", { textContent: readings.names[at] }));
    for (const { name, color, dot, values } of readings.series.filter((each) => each.values[at])) {
      const [value, text, range] = values[at];
      const [row, swatch, y] = [tip.appendChild(make("p")), make("i"), frame.y(value)];
      swatch.style.background = color;
      row.append(swatch, name && `${name}: `, make("b", { textContent: text }));
      if (range) row.append(" ", make("small", { textContent: `(${range})` }));
      if (dot && y > frame.top - 1 && y < frame.bottom + 1) add(pointer, "circle", { cx: x, cy: y, r: 2.8, fill: color, stroke: "white" });
    }
    placeTip(svg, pointer.firstChild.getBoundingClientRect());
  }

  // Beside the pointer's line; or, where there is no room, over the chart's top.
  function placeTip(svg, line) {
    tip.style.left = "0";
    const [box, { width, height }] = [chart.getBoundingClientRect(), tip.getBoundingClientRect()];
    const x = line.left - box.left;
    const beside = [x + 12, x - 12 - width].find((left) => left >= 0 && left + width <= box.width);
    const above = Math.max(svg.getBoundingClientRect().top - height, 0);
    tip.style.left = `${beside ?? Math.max(Math.min(x - width / 2, box.width - width), 0)}px`;
    tip.style.top = `${(beside === undefined ? above : Math.max(line.top, line.bottom - height - 8)) - box.top}px`;
  }

  function nearest(svg, event) {
    const { x } = new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.getScreenCTM().inverse());
    const frame = frameOf(svg);
    const gaps = readings.places.map((place) => Math.abs(frame.x(place) - x));
    return gaps.indexOf(Math.min(...gaps));
  }

  for (const svg of chart.querySelectorAll("svg[data-plot]")) {
    svg.tabIndex = 0;
    svg.setAttribute("aria-description", drawn.hint);
    for (const name of ["pointerdown", "pointermove"]) svg.addEventListener(name, (event) => show(svg, nearest(svg, event)));
    // A finger leaves as soon as it is lifted, so its values stay until the next touch.
    svg.addEventListener("pointerleave", (event) => event.pointerType === "touch" || hide());
    svg.addEventListener("pointercancel", hide);
    svg.addEventListener("keydown", (event) => {
      const moves = { ArrowLeft: at - 1, ArrowRight: at + 1, PageDown: at - 10, PageUp: at + 10, Home: 0, End: Infinity };
      if (!(event.key in moves) || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      show(svg, moves[event.key]);
    });
  }
  chart.classList.add("pointable");
  tip.setAttribute("role", "status");
  chart.addEventListener("focusin", ({ target }) => target.matches("svg:focus-visible") && show(target, at));
  chart.addEventListener("focusout", hide);
  addEventListener("keydown", (event) => event.key === "Escape" && hide());
  addEventListener("pointerdown", (event) => chart.contains(event.target) || hide());
  addEventListener("resize", hide);
  // The slider draws other curves, and brings their values.
  chart.addEventListener("redrawn", (event) => {
    readings = event.detail ?? drawn;
    hide();
  });
}
