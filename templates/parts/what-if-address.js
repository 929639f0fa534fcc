  // Part of what-if.js: the choice in the address, as in #depth=30&model=Champion&segment=region:North.
  let [lastWritten, pendingWrite] = [-Infinity, 0];

  // Null unless this report has all of it: the address may be that of another month's.
  function choiceInAddress() {
    const given = new URLSearchParams(location.hash.slice(1));
    const percent = /^([1-9]\d?|100)$/.test(given.get("depth")) ? given.get("depth") : -1;
    const modelPlace = data.models.indexOf(given.get("model") ?? data.models[0]);
    const choice = [percent, modelPlace, data.segment_keys.indexOf(given.get("segment") ?? "")];
    return choice.includes(-1) ? null : choice;
  }

  function keepInAddress() {
    if (location.protocol === "about:") return; // a notebook's frame has no address
    clearTimeout(pendingWrite);
    // Browsers refuse more than ten changes of address a second.
    const wait = lastWritten + 120 - performance.now();
    if (wait > 0) {
      pendingWrite = setTimeout(keepInAddress, wait);
      return;
    }
    lastWritten = performance.now();
    const choice = new URLSearchParams({ depth: depth.value });
    if (data.models.length > 1) choice.set("model", data.models[model.value]);
    if (segment.value !== "0") choice.set("segment", data.segment_keys[segment.value]);
    history.replaceState(null, "", location.href.split("#")[0] + (isPlan() ? "" : `#${choice}`));
  }
