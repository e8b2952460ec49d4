// When a page has lost its kernel and its work is kept, load it again as soon as that can succeed.
{
  const { baseUrl, kernelId } = JSON.parse(document.getElementById("jupyter-config-data").text);
  const ask = (address) => fetch(address, { cache: "no-store", redirect: "error" }).catch(() => ({}));
  let lost, waiting, lastSeen = Date.now();

  // Binder ends idle kernels to share its computers, so wait until somebody is there.
  const isWanted = () => !document.hidden && Date.now() - lastSeen < 60000;
  for (const sign of ["pointermove", "pointerdown", "keydown", "scroll", "visibilitychange"]) {
    addEventListener(sign, () => (lastSeen = Date.now()), { capture: true, passive: true });
  }

  async function revive() {
    if (!document.querySelector("body > .dl-lost")) return void (waiting = null);
    // Once Binder's server has gone, a reload would put an error page in place of Save my work.
    if (lost.isSafe && isWanted() && (await ask(document.querySelector("link[rel=icon]").href)).ok) {
      if (lost.ended || (await ask(`${baseUrl}api/kernels/${kernelId}`)).status === 404) return location.reload();
    }
    waiting = setTimeout(revive, 2000);
  }

  document.addEventListener("dicelab-lost", ({ detail }) => {
    lost = { ...detail, ended: detail.ended || lost?.ended };
    waiting ??= setTimeout(revive, 500);
  });
}
