// Give this page's kernel back when the page is left.
{
  const { baseUrl, kernelId } = JSON.parse(document.getElementById("jupyter-config-data").text);
  const xsrf = () => document.cookie.match(/(?:^|; )_xsrf=([^;]*)/)?.[1];

  // The server heeds a POST only if it repeats this cookie, which no other site can read.
  // JupyterLab's pages set one, but a no-code link never passes through them.
  if (!xsrf()) {
    const random = crypto.getRandomValues(new Uint8Array(16));
    const token = [...random].map((byte) => byte.toString(16).padStart(2, "0")).join("");
    document.cookie = `_xsrf=${token}; path=${baseUrl}; SameSite=Lax`;
  }

  // Voila does this on beforeunload, which iOS never fires, and which other browsers also fire
  // when the page then stays. Its listener is added after ours, and is stopped here.
  addEventListener("beforeunload", (event) => event.stopImmediatePropagation());
  addEventListener("pagehide", () => {
    const form = new FormData();
    form.append("_xsrf", xsrf());
    navigator.sendBeacon(`${baseUrl}voila/api/shutdown/${kernelId}`, form);
  });

  // The Back button can bring the page back as it was, but its kernel has gone.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
}
