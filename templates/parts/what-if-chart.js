  // Part of what-if.js: page 1's chart, drawn again for the choice. Points come in thousandths.
  const chart = document.querySelector("#main-chart .chart") ?? byId("main-chart");
  const pictures = [...(chart?.querySelectorAll("svg[data-plot]") ?? [])].map((svg) => {
    const axis = [...svg.querySelectorAll("text")].find((node) => node.getAttribute("transform")?.includes("rotate(-90"));
    const names = [...svg.querySelectorAll("text")].filter((node) => node.textContent === data.words.random);
    for (const node of names) node.classList.add("data"); // it may stand where the choice is marked
    return { svg, axis, alt: svg.getAttribute("aria-label"), axisWords: axis?.textContent };
  });
  const caption = chart?.querySelector(".caption");
  const captionWords = caption?.textContent;

  function add(parent, tag, attributes) {
    const node = parent.appendChild(document.createElementNS(parent.namespaceURI, tag));
    for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
    return node;
  }

  // The chosen model, then the others that the chart compares it with, if their curves show the same thing.
  function curvesOf(view) {
    const all = data.pens.map((pen, place) => ({ pen, name: data.models[place], view: data.views[`${place}/${segment.value}`] }));
    const alike = (other) => other && other !== view && text(other, "axis", 0) === text(view, "axis", 0);
    return [all[model.value], ...all.filter((each) => each.pen.always && alike(each.view))];
  }

  // In the picture's units, also of a label that is turned.
  function boxOf(node) {
    const { x, y, width, height } = node.getBBox();
    const turn = node.transform.baseVal.consolidate()?.matrix;
    const corners = [[x, y], [x + width, y], [x, y + height], [x + width, y + height]].map((at) => new DOMPoint(...at).matrixTransform(turn));
    return new DOMQuad(...corners).getBounds();
  }

  // Returns a function that writes a label beside one of its anchors, where it crosses least.
  function labeller(group, [left, bottom, right, top], lines) {
    const boxes = [...group.parentNode.querySelectorAll("text:not(.data)")].map(boxOf);
    const steps = (from, to) => Array.from({ length: Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]) / 4) });
    const between = (from, to) => steps(from, to).map((_, i, all) => from.map((start, k) => start + ((to[k] - start) * i) / all.length));
    const dots = lines.flatMap((line) => line.slice(1).flatMap((point, i) => between(line[i], point)));
    const touches = (a, b) => a.x < b.x + b.width + 2 && b.x < a.x + a.width + 2 && a.y < b.y + b.height && b.y < a.y + a.height;
    const faults = (box) =>
      1e6 * (box.x < left || box.x + box.width > right + 4 || box.y < top - 9 || box.y + box.height > bottom) +
      1e3 * boxes.filter((other) => touches(box, other)).length +
      dots.filter(([x, y]) => touches(box, { x, y: y - 1, width: 0, height: 2 })).length;
    return (words, anchors, style, mostFaults) => {
      const node = add(group, "text", { "font-size": fontSize(group), stroke: "white", "stroke-width": 2.5, "paint-order": "stroke", ...style });
      node.textContent = words;
      const [width, height] = [node.getBBox().width, 10];
      const shifts = [5, 12].flatMap((gap) => [[gap, 4], [-gap - width, -4 - height], [gap, -4 - height], [-gap - width, 4], [gap + 3, -5], [-gap - 3 - width, -5], [-width / 2, gap]]);
      const places = anchors.flatMap(([x, y]) => shifts.map(([dx, dy]) => ({ x: x + dx, y: y + dy, width, height })));
      const counts = places.map(faults);
      const best = places[counts.indexOf(Math.min(...counts))];
      if (Math.min(...counts) > mostFaults) return node.remove();
      boxes.push({ ...best, x: best.x - 3, width: width + 6 }); // with its white edge
      node.setAttribute("x", best.x);
      node.setAttribute("y", best.y + 8);
    };
  }

  const fontSize = (group) => group.parentNode.querySelector("text").getAttribute("font-size");

  function draw(svg, view, at) {
    const [left, bottom, right, top, lowest, highest] = svg.dataset.plot.split(" ").map(Number);
    const height = (y) => Math.min(Math.max((y / 1000 - lowest) / (highest - lowest), 0), 1);
    const point = (x, y) => [left + ((right - left) * x) / 1000, bottom + (top - bottom) * height(y)];
    const course = (xs, ys) => [point(0, 0), ...xs.map((x, i) => point(x, ys[i]))];
    const group = add(svg, "g", { class: "drawn", fill: "none", "stroke-linejoin": "round" });
    const curves = curvesOf(view).map((each) => ({ ...each, points: course(each.view.x, each.view.y) }));
    const [{ pen, name, points }] = curves;
    const random = course([1000], [view.y.at(-1)]);
    const perfect = view.perfect ? course(view.x, view.perfect) : view.base === null ? [] : course([view.base, 1000], [1000, 1000]);
    const [foot, mark, atRandom] = [0, view.y[at], (view.y.at(-1) * view.x[at]) / 1000].map((y) => point(view.x[at], y));

    const band = [...course(view.x, view.high), ...course(view.x, view.low).reverse()];
    add(group, "polygon", { points: band.join(" "), fill: pen.color, opacity: 0.15 });
    add(group, "polyline", { points: perfect.join(" "), stroke: "{{ colors.faint }}" });
    for (const each of [...curves].reverse()) {
      const width = each.view === view ? 2 : 1.1;
      const dashes = each.pen.dashes.map((length) => length * width).join(" ") || "none";
      add(group, "polyline", { points: each.points.join(" "), stroke: each.pen.color, "stroke-width": width, "stroke-dasharray": dashes });
    }
    add(group, "polyline", { points: [foot, mark].join(" "), stroke: pen.color, "stroke-dasharray": "1 2" });
    add(group, "circle", { cx: mark[0], cy: mark[1], r: 4, fill: pen.color, stroke: "white" });
    add(group, "ellipse", { cx: atRandom[0], cy: atRandom[1], rx: 2.2, ry: 2.2, fill: "{{ colors.grey }}" });

    const label = labeller(group, [left, bottom, right, top], [...curves.map((each) => each.points), random, perfect, [foot, mark]]);
    const [ink, muted] = [{ fill: pen.color === "{{ colors.accent }}" ? "{{ colors.ink }}" : "{{ colors.text }}" }, { fill: "{{ colors.muted }}" }];
    const short = (words) => (words.length > 30 ? `${words.slice(0, 19)}…${words.slice(-10)}` : words);
    label(text(view, "mark", at), [mark], { ...ink, "font-weight": 600 }, Infinity);
    label(text(view, "random_mark", at), [atRandom], muted, 8);
    label(short(name), [55, 65, 45, 75, 35, 85, 25, 15, 8].map((place) => points[place]), ink, 999); // never on other words
    label(data.words.random, [700, 550, 850, 400, 250].map((x) => point(x, (view.y.at(-1) * x) / 1000)), muted, 8);
    const onPerfect = view.perfect ? [10, 20, 5, 30].map((place) => perfect[place]) : [perfect[1], point(view.base + 150, 1000), point(view.base / 2, 500)];
    if (perfect.length) label(data.words.perfect, onPerfect, muted, 0);
  }

  // In the form that pointing.js takes.
  function readingsOf(view) {
    const along = (read) => view.x.map((_, at) => read(at));
    const series = curvesOf(view).map(({ pen, name, view: own }) => ({
      name,
      color: pen.color,
      dot: true,
      values: along((at) => [own.y[at] / 1000, text(own, "value0", at), own === view ? text(own, "range", at) : ""]),
    }));
    const random = along((at) => [(view.y.at(-1) * view.x[at]) / 1e6, text(view, "random", at), ""]);
    series.push({ name: data.words.random, color: "{{ colors.grey }}", dot: true, values: random });
    return { places: view.x.map((x) => x / 1000), names: along((at) => text(view, "depth", at)), series };
  }

  // With no view, the chart is the plan's again.
  function showChart(view, at) {
    for (const { svg, axis, alt, axisWords } of pictures) {
      svg.querySelector(".drawn")?.remove();
      svg.classList.toggle("live", Boolean(view));
      svg.setAttribute("aria-label", view ? text(view, "alt", at) : alt);
      const sameAxis = !view || text(view, "axis", 0) === text(data.views["0/0"], "axis", 0);
      if (axis) axis.textContent = sameAxis ? axisWords : text(view, "axis", at);
      if (view) draw(svg, view, at);
      svg.dispatchEvent(new CustomEvent("redrawn", { detail: view && readingsOf(view), bubbles: true }));
    }
    if (caption) caption.textContent = view ? text(view, "caption", at) : captionWords;
  }
