// Lists the text that is clipped, spills from its box or is broken within a number, and the charts with no scale.
() => {
  const faults = [];
  const seen = (node) => node.checkVisibility({ visibilityProperty: true });
  const beyond = (inner, outer, slack = 1) => inner.left < outer.left - slack || inner.right > outer.right + slack;
  const screen = { left: 0, right: document.documentElement.clientWidth };
  if (document.documentElement.scrollWidth > screen.right) faults.push("the page scrolls sideways");

  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (walker.nextNode()) {
    const [node, parent] = [walker.currentNode, walker.currentNode.parentElement];
    if (!node.data.trim() || parent.closest("script, select, svg") || !seen(parent)) continue;
    range.selectNodeContents(node);
    const own = range.getBoundingClientRect();
    const boxes = ["td, th, .figures p, .badge, .tip", ".scroll", "main, footer"].map((kind) => parent.closest(kind));
    if ([screen, ...boxes.filter(Boolean).map((box) => box.getBoundingClientRect())].some((box) => beyond(own, box))) {
      faults.push(`spills: ${node.data}`);
    }
    // A word with digits and many letters, such as a hash, is no number.
    for (const number of range.getClientRects().length > 1 ? node.data.matchAll(/(?<!\w)[−+]?\p{Sc}?\d([\d.,]*\d)?(\u00a0?[%×\p{Sc}])?(?!\w)/gu) : []) {
      range.setStart(node, number.index);
      range.setEnd(node, number.index + number[0].length);
      const lines = new Set([...range.getClientRects()].filter((box) => box.width > 0.5).map((box) => Math.round(box.top)));
      if (lines.size > 1) faults.push(`broken: ${number[0]}`);
    }
  }

  for (const svg of [...document.querySelectorAll(".chart svg")].filter(seen)) {
    const name = svg.closest(".chart").querySelector(".caption").textContent;
    const [frame, texts] = [svg.getBoundingClientRect(), [...svg.querySelectorAll("text")].filter((node) => getComputedStyle(node).display !== "none")];
    const [left, bottom] = svg.dataset.plot.split(" ").map(Number);
    const corner = new DOMPoint(left, bottom).matrixTransform(svg.getScreenCTM());
    const boxes = texts.map((node) => ({ words: node.textContent, box: node.getBoundingClientRect(), turned: /rotate/.test(node.getAttribute("transform")) }));
    for (const { words, box } of boxes) {
      const slack = Math.min(box.width, box.height) * 0.2; // a text's box is larger than its letters
      if (beyond(box, frame, slack) || box.top < frame.top - slack || box.bottom > frame.bottom + slack) faults.push(`clipped in ${name}: ${words}`);
      if (/\d[.,]?…|…[.,]?\d/.test(words)) faults.push(`cut in ${name}: ${words}`);
    }
    const level = boxes.filter((each) => !each.turned);
    const shared = (a, b, low, high) => Math.min(a[high], b[high]) - Math.max(a[low], b[low]);
    level.forEach((one, place) => {
      const hit = level.slice(0, place).find(({ box }) => shared(box, one.box, "left", "right") > 2 && shared(box, one.box, "top", "bottom") > box.height * 0.4);
      if (hit) faults.push(`overlap in ${name}: ${hit.words} / ${one.words}`);
    });
    // Ticks beside the plot, or figures on the bars; and ticks or names under it.
    const figures = level.filter(({ words, box }) => /^\D{0,2}\d[^a-z]*$/.test(words) && box.top < corner.y);
    if (figures.length < 2 || !level.some(({ box }) => box.top >= corner.y)) faults.push(`no scale: ${name}`);
    if (frame.width / svg.viewBox.baseVal.width < 0.95) faults.push(`too small to read: ${name}`);
  }
  return faults;
}
