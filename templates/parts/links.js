// Links within the page. They must not drop the slider's choice from the address, nor, in a notebook's frame,
// where "#" counts from the notebook's own address, leave the report.
{
  const inAddress = () => new URLSearchParams(location.hash.slice(1));

  function goTo(id) {
    const target = id && document.getElementById(id);
    if (!target) return;
    if (!target.hasAttribute("tabindex")) target.tabIndex = -1;
    target.focus({ preventScroll: true });
    target.scrollIntoView();
  }

  document.addEventListener("click", (event) => {
    const id = event.target.closest('a[href^="#"]')?.getAttribute("href").slice(1);
    const [address, framed] = [inAddress(), location.protocol === "about:"];
    if (id === undefined || !(framed || address.has("depth"))) return;
    event.preventDefault();
    address.set("section", id);
    if (!framed) location.hash = address;
    goTo(id);
  });
  for (const name of ["load", "hashchange"]) addEventListener(name, () => goTo(inAddress().get("section")));
}
